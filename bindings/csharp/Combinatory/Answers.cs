#nullable enable

using System.Collections.Generic;

namespace Combinatory
{
    /// <summary>What came of looking for a win.</summary>
    public enum Outcome
    {
        /// <summary>A budget ran out first.</summary>
        Unknown,

        /// <summary>A route wins.</summary>
        Solved,

        /// <summary>No route wins.</summary>
        Impossible,
    }

    /// <summary>An answer, with names for the fields that games use most.</summary>
    public abstract class Answer
    {
        private protected Answer(Json json) => Json = json;

        /// <summary>Every field, as the JSON interface gives it.</summary>
        public Json Json { get; }

        private protected Outcome ReadOutcome() => Json["outcome"].AsString() switch
        {
            "solved" => Outcome.Solved,
            "impossible" => Outcome.Impossible,
            _ => Outcome.Unknown,
        };
    }

    /// <summary>The values that a board can reach.</summary>
    public sealed class Values : Answer
    {
        internal Values(Json json) : base(json) { }

        /// <summary>How many were found.</summary>
        public long Count => Json["count"].AsLong();

        /// <summary>The smallest, or null if there are none.</summary>
        public string? Min => Json["min"].AsString();

        /// <summary>The largest, or null if there are none.</summary>
        public string? Max => Json["max"].AsString();

        /// <summary>Those that were asked for, ascending.</summary>
        public IReadOnlyList<string> Listed => Engine.Strings(Json["values"]);

        /// <summary>False if a budget ran out, so that there may be more.</summary>
        public bool Finished => Json["finished"].AsBool();
    }

    /// <summary>Whether a level can be won, and how.</summary>
    public sealed class Solution : Answer
    {
        internal Solution(Json json) : base(json) { }

        /// <summary>Whether it can be won.</summary>
        public Outcome Outcome => ReadOutcome();

        /// <summary>A route that wins, such as <c>"R* R+"</c>, or null.</summary>
        public string? Route => Json["route"].AsString();
    }

    /// <summary>What to do next.</summary>
    public sealed class Hint : Answer
    {
        internal Hint(Json json) : base(json) { }

        /// <summary>Whether the level can be won at all.</summary>
        public Outcome Outcome => ReadOutcome();

        /// <summary>The moves to take back first, or null if no win was found.</summary>
        public int? Undo => Json["undo"].IsNull ? null : Json["undo"].AsInt();

        /// <summary>The move to make then, or null if the game is won there.</summary>
        public string? Next => Json["next"].AsString();
    }

    /// <summary>What a route comes to.</summary>
    public sealed class Replay : Answer
    {
        internal Replay(Json json) : base(json) { }

        /// <summary>Whether every move is legal, and the route may finish where it does.</summary>
        public bool Legal => Json["legal"].AsBool();

        /// <summary>Whether it wins.</summary>
        public bool Won => Json["won"].AsBool();

        /// <summary>The value after its last legal move.</summary>
        public string Value => Json["value"].AsString()!;

        /// <summary>Why it does not win, or null.</summary>
        public string? Reason => Json["reason"].AsString();
    }
}

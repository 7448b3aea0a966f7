#nullable enable

using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Combinatory
{
    /// <summary>A way to step.</summary>
    public enum Direction
    {
        /// <summary>To the row before.</summary>
        Up,

        /// <summary>To the row after.</summary>
        Down,

        /// <summary>To the column before.</summary>
        Left,

        /// <summary>To the column after.</summary>
        Right,
    }

    /// <summary>
    /// One level in play. Pass on what the player does, and draw the <see cref="View"/> that comes back. An input that
    /// breaks a rule changes nothing, and the view's message says why. It is for one thread at a time.
    /// </summary>
    public sealed class Session
    {
        private readonly Engine engine;
        private readonly string level;
        private readonly string? language;
        private Json progress;

        internal Session(Engine engine, string level, string? progress, string? language)
        {
            this.engine = engine;
            this.level = level;
            this.language = language;
            this.progress = progress is null ? Json.Null : Json.Parse(progress);
            View = Send(Enumerable.Empty<Json>());
        }

        /// <summary>All that there is to draw.</summary>
        public View View { get; private set; }

        /// <summary>All that there is to save. One such text serves every level of a game.</summary>
        public string Progress => progress.ToString();

        /// <summary>Moves, spending <paramref name="op"/> or else the chosen operation.</summary>
        public View Step(Direction direction, string? op = null) =>
            Send(new[] { Json.ObjectOf(("do", "step"), ("direction", direction.ToString()[..1]), ("op", op)) });

        /// <summary>Chooses the operation that the next move spends, such as <c>"*"</c>.</summary>
        public View Choose(string op) => Send(new[] { Json.ObjectOf(("do", "choose"), ("op", op)) });

        /// <summary>Takes back a move.</summary>
        public View Undo() => Do("undo");

        /// <summary>Takes back every move. The hints taken still count.</summary>
        public View Restart() => Do("restart");

        /// <summary>Asks for a hint, which may cost a star.</summary>
        public View Hint(CancellationToken cancellation = default) => Do("hint", cancellation);

        /// <summary>Stops a level that has no target, and takes its stars.</summary>
        public View End() => Do("end");

        /// <summary>Sends any inputs of the method <c>play</c>.</summary>
        public View Send(IEnumerable<Json> inputs, CancellationToken cancellation = default)
        {
            Json parameters = Json.ObjectOf(("level", level), ("progress", progress), ("language", language), ("inputs", Json.ArrayOf(inputs)));
            Json played = engine.Call("play", parameters, cancellation);
            progress = played["progress"];
            return View = new View(played["view"]);
        }

        private View Do(string input, CancellationToken cancellation = default) =>
            Send(new[] { Json.ObjectOf(("do", input)) }, cancellation);
    }

    /// <summary>A level in play, as it is to be drawn. It never holds a solution.</summary>
    public sealed class View : Answer
    {
        internal View(Json json) : base(json) { }

        /// <summary>The tiles, row by row. A hole is empty.</summary>
        public IReadOnlyList<IReadOnlyList<string>> Grid => Json["grid"].Items.Select(Engine.Strings).ToList();

        /// <summary>Where the player stands, from 0 at the top left.</summary>
        public (int Row, int Col) Cell => CellOf(Json["cell"]);

        /// <summary>The cells that the player has entered, in order.</summary>
        public IReadOnlyList<(int Row, int Col)> Entered => Json["trail"]["steps"].Items.Select(step => CellOf(step["cell"])).ToList();

        /// <summary>The player's value.</summary>
        public string Value => Json["value"].AsString()!;

        /// <summary>The value to finish on, or null if the level is played for a score.</summary>
        public string? Target => Json["target"].AsString();

        /// <summary>The operations not yet spent.</summary>
        public IReadOnlyList<string> Bag => Engine.Strings(Json["bag"]);

        /// <summary>The operation that the next move spends, or null if the bag is empty.</summary>
        public string? Op => Json["op"].AsString();

        /// <summary>One of playing, stuck, won and ended.</summary>
        public string Status => Json["status"].AsString()!;

        /// <summary>The stars that stopping now earns.</summary>
        public int Stars => Json["stars"].Items.Count(star => star["earned"].AsBool());

        /// <summary>The one line to show: a refusal, a hint or the result. It may be empty.</summary>
        public string Message => Json["message"].AsString()!;

        private static (int, int) CellOf(Json cell) => (cell["row"].AsInt(), cell["col"].AsInt());
    }
}

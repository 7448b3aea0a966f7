#nullable enable

using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Threading;

namespace Combinatory
{
    /// <summary>
    /// The puzzle engine. It holds only its budgets, so any thread may use it. A call blocks until it is answered: put
    /// a long one in <c>Task.Run</c>, with a token to cancel it.
    /// </summary>
    /// <remarks>
    /// A level is the text of a level file, or a share code. Values are strings such as <c>"-7/2"</c>, since a double
    /// would round them. A refusal throws <see cref="CombinatoryException"/>.
    /// </remarks>
    public sealed class Engine
    {
        /// <summary>The most threads for one call, or 0 for one on each core.</summary>
        public int Threads { get; set; } = 1;

        /// <summary>The most work for one call, in units of very roughly a nanosecond. Null takes the default.</summary>
        public long? MaxWork { get; set; }

        /// <summary>The most bytes for one call. Null takes the default.</summary>
        public long? MaxMemory { get; set; }

        /// <summary>Asks any method of the JSON interface, and gives its result.</summary>
        public Json Call(string method, Json parameters, CancellationToken cancellation = default)
        {
            Json request = Json.ObjectOf(
                ("method", method),
                ("params", parameters),
                ("max_work", MaxWork ?? Json.Null),
                ("max_memory", MaxMemory ?? Json.Null));
            Json answer = Json.Parse(Native.Answer(request.ToString(), Threads, cancellation));
            return answer["code"].IsNull ? answer["result"] : throw new CombinatoryException(answer);
        }

        /// <summary>Counts every reachable value, and lists the lowest <paramref name="list"/> of them.</summary>
        public Values Values(string level, int list = 0, CancellationToken cancellation = default) =>
            new(Call("values", Json.ObjectOf(("level", level), ("list", list)), cancellation));

        /// <summary>Finds a route to the level's target, or proves that there is none.</summary>
        public Solution Solve(string level, bool shortest = false, CancellationToken cancellation = default) =>
            new(Call("solve", Json.ObjectOf(("level", level), ("shortest", shortest)), cancellation));

        /// <summary>Gives the next move of a shortest win after <paramref name="route"/>, such as <c>"R+ D*"</c>.</summary>
        public Hint Hint(string level, string route = "", CancellationToken cancellation = default) =>
            new(Call("hint", Json.ObjectOf(("level", level), ("route", route)), cancellation));

        /// <summary>Checks a player's route.</summary>
        public Replay Replay(string level, string route) =>
            new(Call("replay", Json.ObjectOf(("level", level), ("route", route))));

        /// <summary>Makes a level file from a seed. A band is easy, medium, hard or expert.</summary>
        public string Generate(ulong seed, string? band = null, CancellationToken cancellation = default)
        {
            Json parameters = Json.ObjectOf(("seed", seed.ToString(CultureInfo.InvariantCulture)), ("band", band));
            return Call("generate", parameters, cancellation).ToString();
        }

        /// <summary>Writes a level as a share code.</summary>
        public string Share(string level) => Call("share", Json.ObjectOf(("level", level)))["code"].AsString()!;

        /// <summary>Begins a level, or takes it up where an earlier <see cref="Session.Progress"/> left it.</summary>
        /// <remarks>The language is <c>en</c>, <c>de</c>, <c>fr</c>, <c>es</c>, or the text of a Fluent catalogue.</remarks>
        public Session Play(string level, string? progress = null, string? language = null) => new(this, level, progress, language);

        internal static IReadOnlyList<string> Strings(Json array) => array.Items.Select(item => item.AsString()!).ToList();
    }
}

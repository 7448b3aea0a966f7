#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Combinatory
{
    /// <summary>
    /// An endless world that your game plays by its own rules, and that learns what each player likes. Calls from several
    /// threads take turns. A refusal throws <see cref="CombinatoryException"/>.
    /// </summary>
    public sealed class TileWorld : IDisposable
    {
        private ulong handle = Native.NewWorld();

        private TileWorld(string method, Json parameters, byte[]? save = null)
        {
            try
            {
                Opened = new TileWorldSummary(Send(method, parameters, save).Result);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Frees the world if nobody has.</summary>
        ~TileWorld() => Native.FreeWorld(handle);

        /// <summary>Its seed and players, as they were when it was created or opened.</summary>
        public TileWorldSummary Opened { get; }

        /// <summary>Creates a world from the text of a theme file and of structures. Without themes it has the built-in ones.</summary>
        public static TileWorld Create(
            ulong seed, string? themes = null, IEnumerable<string>? structures = null, bool withBuiltIn = false, bool isFixed = false) =>
            new("create", Json.ObjectOf(
                ("seed", seed.ToString(CultureInfo.InvariantCulture)),
                ("themes", themes),
                ("structures", Strings(structures)),
                ("built_in", withBuiltIn),
                ("fixed", isFixed)));

        /// <summary>Opens what <see cref="Save"/> gave, in any of the bindings.</summary>
        public static TileWorld Open(byte[] save) => new("open", Json.ObjectOf(), save);

        /// <summary>Adds a player, who may start from a <see cref="Profile"/>, and takes this many turns to walk a tile.</summary>
        public void Join(string player, string? profile = null, int turnsPerTile = 1, bool? learning = null) =>
            Call("join", ("player", player), ("profile", profile), ("turns_per_tile", turnsPerTile), ("learning", learning ?? Json.Null));

        /// <summary>Forgets a player. The regions that they decided stay.</summary>
        public void Leave(string player) => Call("leave", ("player", player));

        /// <summary>Call it after each action: it decides what comes into view by the player's taste, and learns from what they did.</summary>
        public TurnOutcome Turn(string player, WorldTurn turn) => new(Call(
            "turn",
            ("player", player),
            ("x", turn.X),
            ("y", turn.Y),
            ("radius", turn.Radius ?? Json.Null),
            ("view", turn.View?.ToJson() ?? Json.Null),
            ("margin", turn.Margin),
            ("motion", turn.Motion.ToString().ToLowerInvariant()),
            ("towards", Offset(turn.Towards)),
            ("redirection", Offset(turn.Redirection)),
            ("taken", Strings(turn.Taken)),
            ("cues_for", Strings(turn.CuesFor)),
            ("cues_against", Strings(turn.CuesAgainst))));

        /// <summary>Gives up to 243×243 tiles, with what <paramref name="player"/> knows of them. It decides nothing.</summary>
        public TileArrays Tiles(TileArea area, string? player = null)
        {
            (Json result, byte[] arrays) = Send("tiles", Json.ObjectOf(("area", area.ToJson()), ("player", player)));
            return new TileArrays(result, arrays);
        }

        /// <summary>Changes tiles, all or none, and gives the chunks that hold them. A null kind puts back what was generated.</summary>
        public IReadOnlyList<TileArea> Edit(params (long X, long Y, TileKind? Kind)[] edits)
        {
            IEnumerable<Json> list = edits.Select(edit => Json.ObjectOf(("x", edit.X), ("y", edit.Y), ("kind", (long?)edit.Kind ?? Json.Null)));
            return Call("edit", ("edits", Json.ArrayOf(list))).Items.Select(TileArea.Read).ToList();
        }

        /// <summary>The region that a tile is in.</summary>
        public RegionInfo Region(long x, long y) => new(Call("region", ("x", x), ("y", y)));

        /// <summary>The nearest roomy, dry floor in the decided regions, as it was generated.</summary>
        public (long X, long Y)? Spawn(long x, long y) => ReadPosition(Call("spawn", ("x", x), ("y", y)));

        /// <summary>What is believed about a player's taste for regions, or for the kinds of a catalogue.</summary>
        public BeliefsReport Beliefs(string player, string? catalogue = null) =>
            new(Call("beliefs", ("player", player), ("catalogue", catalogue)));

        /// <summary>The text of one player's taste for regions, or of the pool of several.</summary>
        public string Profile(params string[] players) => Call("profile", ("players", Strings(players))).AsString()!;

        /// <summary>Adds or replaces a family of your own things, from its JSON: <c>{"kinds": [...], "genes": [...]}</c>.</summary>
        public void SetCatalogue(string name, string catalogue) => Call("catalogue", ("name", name), ("catalogue", Json.Parse(catalogue)));

        /// <summary>Chooses a thing from a catalogue, by the player's taste.</summary>
        public KindOffer Offer(string player, string catalogue) => new(Call("offer", ("player", player), ("catalogue", catalogue)));

        /// <summary>Reports what they did about it, and the time that they spent in percent of the least that it takes.</summary>
        public void Receive(string player, string catalogue, KindOffer offer, OfferReception reception, int? stayPercent = null) => Call(
            "receive",
            ("player", player),
            ("catalogue", catalogue),
            ("offer", offer.Json),
            ("reception", reception == OfferReception.TurnedAway ? "turned_away" : reception.ToString().ToLowerInvariant()),
            ("stay_percent", stayPercent ?? Json.Null));

        /// <summary>The world, its edits and its players.</summary>
        public byte[] Save() => Send("save", Json.ObjectOf()).Bytes;

        /// <summary>Frees the world. Any later call throws <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose()
        {
            Native.FreeWorld(handle);
            handle = 0;
            GC.SuppressFinalize(this);
        }

        internal static (long X, long Y)? ReadPosition(Json json) => json.IsNull ? null : (json["x"].AsLong(), json["y"].AsLong());

        private static Json Offset((long X, long Y)? offset) => offset is var (x, y) ? Json.ObjectOf(("x", x), ("y", y)) : Json.Null;

        private static Json Strings(IEnumerable<string>? texts) => Json.ArrayOf((texts ?? Array.Empty<string>()).Select(text => (Json)text));

        private Json Call(string method, params (string Name, Json Value)[] parameters) => Send(method, Json.ObjectOf(parameters)).Result;

        private (Json Result, byte[] Bytes) Send(string method, Json parameters, byte[]? data = null)
        {
            ulong world = handle != 0 ? handle : throw new ObjectDisposedException(nameof(TileWorld));
            string request = Json.ObjectOf(("method", method), ("params", parameters)).ToString();
            (string line, byte[] bytes) = Native.AnswerInWorld(world, request, data ?? Array.Empty<byte>());
            GC.KeepAlive(this);
            Json answer = Json.Parse(line);
            return answer["code"].IsNull ? (answer["result"], bytes) : throw new CombinatoryException(answer);
        }
    }
}

#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Combinatory
{
    /// <summary>A world that has just been created or opened.</summary>
    public sealed class TileWorldSummary : Answer
    {
        internal TileWorldSummary(Json json) : base(json) { }

        /// <summary>Its seed.</summary>
        public string Seed => Json["seed"].AsString()!;

        /// <summary>Each player, and where their last turn left them, if they have had one.</summary>
        public IReadOnlyDictionary<string, (long X, long Y)?> Players =>
            Json["players"].Fields.ToDictionary(field => field.Key, field => TileWorld.ReadPosition(field.Value));
    }

    /// <summary>What came of a turn.</summary>
    public sealed class TurnOutcome : Answer
    {
        internal TurnOutcome(Json json) : base(json) { }

        /// <summary>The region that the player is in.</summary>
        public RegionInfo Underfoot => new(Json["underfoot"]);

        /// <summary>The regions that the turn decided.</summary>
        public IReadOnlyList<RegionInfo> Decided => Json["decided"].Items.Select(item => new RegionInfo(item)).ToList();

        /// <summary>The chunks under the view and its margin that are new to it, or may have changed.</summary>
        public IReadOnlyList<TileArea> Redraw => Json["redraw"].Items.Select(TileArea.Read).ToList();
    }

    /// <summary>One region, of about 27×27 tiles. Until it is decided it has only its <see cref="Id"/>.</summary>
    public sealed class RegionInfo : Answer
    {
        internal RegionInfo(Json json) : base(json) { }

        /// <summary>Its place among the regions, such as <c>2,-1</c>, which names it permanently.</summary>
        public string Id => Json["id"].AsString()!;

        /// <summary>Its theme.</summary>
        public string? Theme => Json["theme"].AsString();

        /// <summary>Its own name, if its style was bred from the theme's.</summary>
        public string? Variant => Json["variant"].AsString();

        /// <summary>The colours of its <c>floor</c>, <c>rock</c>, <c>pool</c> and <c>flora</c>, as <c>#rrggbb</c>.</summary>
        public IReadOnlyDictionary<string, string> Palette =>
            Json["style"]["palette"].Fields.ToDictionary(field => field.Key, field => field.Value.AsString()!);

        /// <summary>How hard its rock is, from 1 to 6.</summary>
        public int? Hardness => Theme is null ? null : Json["style"]["hardness"].AsInt();

        /// <summary>How bright it is, from 3 to 12.</summary>
        public int? Light => Theme is null ? null : Json["style"]["light"].AsInt();

        /// <summary>Its theme's ores, and then its items.</summary>
        public IReadOnlyList<(string Name, string Colour)> Deposits =>
            Json["deposits"].Items.Select(item => (item["name"].AsString()!, item["colour"].AsString()!)).ToList();
    }

    /// <summary>A rectangle of tiles. Each array has an element for each tile, row by row.</summary>
    public sealed class TileArrays : Answer
    {
        private readonly byte[] arrays;

        internal TileArrays(Json json, byte[] arrays) : base(json)
        {
            this.arrays = arrays;
            Area = TileArea.Read(json["area"]);
            Regions = json["regions"].Items.Select(item => new RegionInfo(item)).ToList();
        }

        /// <summary>The rectangle.</summary>
        public TileArea Area { get; }

        /// <summary>The regions that reach into it.</summary>
        public IReadOnlyList<RegionInfo> Regions { get; }

        /// <summary>The structures that stand in its decided regions.</summary>
        public IReadOnlyList<(string Name, TileArea Area)> Sites =>
            Json["sites"].Items.Select(item => (item["name"].AsString()!, TileArea.Read(item["area"]))).ToList();

        /// <summary>What each tile is.</summary>
        public ReadOnlySpan<TileKind> Kinds => MemoryMarshal.Cast<byte, TileKind>(Slice(0));

        /// <summary>An index into <see cref="Regions"/>.</summary>
        public ReadOnlySpan<byte> RegionIndices => Slice(1);

        /// <summary>0, or 1 more than an index into the deposits of the tile's region.</summary>
        public ReadOnlySpan<byte> Deposits => Slice(2);

        /// <summary>0, or the ASCII character that a structure drew it with.</summary>
        public ReadOnlySpan<byte> Symbols => Slice(3);

        /// <summary>A random byte that is always the same for the tile, to vary its art.</summary>
        public ReadOnlySpan<byte> Grains => Slice(4);

        /// <summary>1 for floor that is slippery.</summary>
        public ReadOnlySpan<byte> Slippery => Slice(5);

        /// <summary>0 if the player has not seen it, 1 if they have, and 2 if it is in view.</summary>
        public ReadOnlySpan<byte> Visibility => Slice(6);

        private ReadOnlySpan<byte> Slice(int index) => new(arrays, index * Area.Width * Area.Height, Area.Width * Area.Height);
    }

    /// <summary>What the engine believes about a player.</summary>
    public sealed class BeliefsReport : Answer
    {
        internal BeliefsReport(Json json) : base(json) { }

        /// <summary>What stands out, in English sentences.</summary>
        public IReadOnlyList<string> Explanation => Engine.Strings(Json["explanation"]);

        /// <summary>Each theme, or each kind of the catalogue, with the best liked first.</summary>
        public IReadOnlyList<KindBelief> Kinds => Json["kinds"].Items.Select(item => new KindBelief(item)).ToList();

        /// <summary>What they like or avoid whatever has it, such as <c>("caves", "likes", ["rooms"])</c>, with the surest first.</summary>
        public IReadOnlyList<(string Gene, string Feeling, IReadOnlyList<string> Values)> Features =>
            Json["features"].Items.Select(item => (item["gene"].AsString()!, item["feeling"].AsString()!, Engine.Strings(item["values"]))).ToList();
    }

    /// <summary>What is believed about one theme or kind.</summary>
    public sealed class KindBelief : Answer
    {
        internal KindBelief(Json json) : base(json) { }

        /// <summary>Its name.</summary>
        public string Name => Json["name"].AsString()!;

        /// <summary><c>avoids</c>, <c>dislikes</c>, <c>neutral</c>, <c>likes</c> or <c>loves</c>.</summary>
        public string Feeling => Json["feeling"].AsString()!;

        /// <summary>From 0 to 1024, where 512 is neutral.</summary>
        public int Score => Json["score"].AsInt();

        /// <summary>Its odds of coming next, from 0 to 1.</summary>
        public double Odds => Json["odds"].AsDouble();

        /// <summary>How sure the feeling is, from 0 to 0.99.</summary>
        public double Confidence => Json["confidence"].AsDouble();
    }

    /// <summary>A thing that was chosen from a catalogue.</summary>
    public sealed class KindOffer : Answer
    {
        internal KindOffer(Json json) : base(json) { }

        /// <summary>The name of its kind.</summary>
        public string Kind => Json["kind"].AsString()!;

        /// <summary>Its value of each gene.</summary>
        public IReadOnlyDictionary<string, int> Genes => Json["genes"].Fields.ToDictionary(field => field.Key, field => field.Value.AsInt());
    }
}

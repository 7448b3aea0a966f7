#nullable enable

using System.Collections.Generic;

namespace Combinatory
{
    /// <summary>What a tile is. The numbers from <see cref="FirstOwn"/> to 255 mean whatever your game likes.</summary>
    public enum TileKind : byte
    {
        /// <summary>In a region that is not decided.</summary>
        Unknown,

        /// <summary>Open ground.</summary>
        Floor,

        /// <summary>Solid.</summary>
        Rock,

        /// <summary>Solid, with a deposit.</summary>
        Ore,

        /// <summary>Open, and wet.</summary>
        Pool,

        /// <summary>Open ground on which something grows.</summary>
        Flora,

        /// <summary>Open ground with a deposit on it.</summary>
        Item,

        /// <summary>Solid, and drawn by a structure.</summary>
        Wall,

        /// <summary>The first of your own kinds.</summary>
        FirstOwn = 16,
    }

    /// <summary>How a player came to be where they are. Only what they chose is evidence of their taste.</summary>
    public enum PlayerMotion
    {
        /// <summary>They chose to go there, or were held up where they were.</summary>
        Walked,

        /// <summary>They chose to let the turn pass.</summary>
        Waited,

        /// <summary>They took a step of a route that the game planned. Only the way that they pointed counts.</summary>
        Guided,

        /// <summary>The game moved them, as by a slide or a knock.</summary>
        Carried,

        /// <summary>The game put them there, as by a teleport. No time passes.</summary>
        Placed,
    }

    /// <summary>What a player did about an offer.</summary>
    public enum OfferReception
    {
        /// <summary>It lay in their way, and they went on with it.</summary>
        Accepted,

        /// <summary>It lay in their way, and they turned away from it.</summary>
        TurnedAway,

        /// <summary>It lay to one side, and they went out of their way for it.</summary>
        Sought,

        /// <summary>It lay to one side, and they passed it by.</summary>
        Passed,

        /// <summary>They had no choice in the matter.</summary>
        Unasked,
    }

    /// <summary>A rectangle of tiles. X grows to the east, and Y to the south.</summary>
    public readonly struct TileArea
    {
        /// <summary>The rectangle with this top left corner and size.</summary>
        public TileArea(long x, long y, int width, int height)
        {
            X = x;
            Y = y;
            Width = width;
            Height = height;
        }

        /// <summary>Its left column.</summary>
        public long X { get; }

        /// <summary>Its top row.</summary>
        public long Y { get; }

        /// <summary>Its columns.</summary>
        public int Width { get; }

        /// <summary>Its rows.</summary>
        public int Height { get; }

        internal static TileArea Read(Json json) => new(json["x"].AsLong(), json["y"].AsLong(), json["width"].AsInt(), json["height"].AsInt());

        internal Json ToJson() => Json.ObjectOf(("x", X), ("y", Y), ("width", Width), ("height", Height));
    }

    /// <summary>Where a player is after one action or frame, what they see, and what they did.</summary>
    public sealed class WorldTurn
    {
        /// <summary>The column that they are in.</summary>
        public long X { get; set; }

        /// <summary>Their row.</summary>
        public long Y { get; set; }

        /// <summary>They see this many tiles around them. Set this or <see cref="View"/>.</summary>
        public int? Radius { get; set; }

        /// <summary>They see this rectangle, such as the screen.</summary>
        public TileArea? View { get; set; }

        /// <summary>Also decides the regions within this many tiles of what they see.</summary>
        public int Margin { get; set; }

        /// <summary>How they came to be there.</summary>
        public PlayerMotion Motion { get; set; }

        /// <summary>For a guided step: the tile that they pressed, less where they stood at the time.</summary>
        public (long X, long Y)? Towards { get; set; }

        /// <summary>The offset of a new goal, if the game has just sent them another way.</summary>
        public (long X, long Y)? Redirection { get; set; }

        /// <summary>The ores and items that they chose to take, by name.</summary>
        public IList<string> Taken { get; } = new List<string>();

        /// <summary>What they did that shows a liking for where they are, as verbs such as <c>built</c>.</summary>
        public IList<string> CuesFor { get; } = new List<string>();

        /// <summary>The same for what shows a dislike, such as <c>fled</c>.</summary>
        public IList<string> CuesAgainst { get; } = new List<string>();
    }
}

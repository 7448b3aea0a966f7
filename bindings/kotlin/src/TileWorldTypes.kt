package combinatory

import com.google.gson.annotations.SerializedName

/** What a tile is. The numbers from [FIRST_OWN] to 255 mean whatever your game likes. */
public object TileKind {
    public const val UNKNOWN: Int = 0
    public const val FLOOR: Int = 1
    public const val ROCK: Int = 2
    public const val ORE: Int = 3
    public const val POOL: Int = 4
    public const val FLORA: Int = 5
    public const val ITEM: Int = 6
    public const val WALL: Int = 7
    public const val FIRST_OWN: Int = 16
}

/** A tile's position. [x] grows to the east, and [y] to the south. */
public data class TilePosition(val x: Long, val y: Long)

/** A rectangle of tiles, by its top left corner. */
public data class TileArea(val x: Long, val y: Long, val width: Int, val height: Int)

/** Sets a tile to a [TileKind], or with null puts back what was generated. */
public data class TileEdit(val x: Long, val y: Long, val kind: Int?)

/** A world's seed and themes, and where each player's last turn left them. */
public data class TileWorldSummary(val seed: String, val themes: List<String>, val players: Map<String, TilePosition?>)

/** How a player came to be where they are. Only what they chose is evidence of their taste. */
public enum class PlayerMotion {
    /** They chose to go there, or were held up where they were. */
    @SerializedName("walked")
    WALKED,

    /** They chose to let the turn pass. */
    @SerializedName("waited")
    WAITED,

    /** They took a step of a route that the game planned. Only the way that they pointed counts. */
    @SerializedName("guided")
    GUIDED,

    /** The game moved them, as by a slide or a knock. */
    @SerializedName("carried")
    CARRIED,

    /** The game put them there, as by a teleport. No time passes. */
    @SerializedName("placed")
    PLACED,
}

/**
 * Where a player is after one action or frame, what they see, and what they did.
 *
 * @property radius They see this many tiles around them. Give this or [view].
 * @property view They see this rectangle, such as the screen.
 * @property margin Also decides the regions within this many tiles of what they see.
 * @property towards For a guided step: the tile that they pressed, less where they stood at the time.
 * @property redirection The offset of a new goal, if the game has just sent them another way.
 * @property taken The ores and items that they chose to take, by name.
 * @property cuesFor What they did that shows a liking for where they are, as verbs such as `built`.
 * @property cuesAgainst The same for what shows a dislike, such as `fled`.
 */
public data class WorldTurn(
    val x: Long,
    val y: Long,
    val radius: Int? = null,
    val view: TileArea? = null,
    val margin: Int = 0,
    val motion: PlayerMotion = PlayerMotion.WALKED,
    val towards: TilePosition? = null,
    val redirection: TilePosition? = null,
    val taken: List<String> = emptyList(),
    val cuesFor: List<String> = emptyList(),
    val cuesAgainst: List<String> = emptyList(),
)

/** What came of a turn. [redraw] has the chunks under the view and its margin that are new to it, or may have changed. */
public data class TurnOutcome(val underfoot: RegionInfo, val decided: List<RegionInfo>, val redraw: List<TileArea>)

/** One region, which its [id] names permanently. Until it is decided it has no [theme] or [style]. */
public data class RegionInfo(
    val id: String,
    val theme: String?,
    val variant: String?,
    val style: RegionStyle?,
    val deposits: List<DepositInfo>,
)

/** The keys of a region's style that its tiles do not show, as in a theme file. */
public data class RegionStyle(
    val palette: RegionPalette,
    val texture: String,
    val flora: String,
    val caves: String,
    val hardness: Int,
    val light: Int,
)

/** A region's colours, as `#rrggbb`. */
public data class RegionPalette(val floor: String, val rock: String, val pool: String, val flora: String)

/** An ore or an item. */
public data class DepositInfo(val name: String, val colour: String)

/** One place where a structure stands. */
public data class SiteInfo(val name: String, val area: TileArea)

internal data class TilesHeader(val area: TileArea, val regions: List<RegionInfo>, val sites: List<SiteInfo>)

/** A rectangle of tiles. Each array has a number from 0 to 255 for each tile, row by row. */
public class TileArrays internal constructor(header: TilesHeader, bytes: ByteArray) {
    /** The rectangle. */
    public val area: TileArea = header.area

    /** The regions that reach into it. */
    public val regions: List<RegionInfo> = header.regions

    /** The structures that stand in its decided regions. */
    public val sites: List<SiteInfo> = header.sites

    /** A [TileKind], or one of your own. */
    public val kinds: IntArray = unsigned(bytes, 0)

    /** An index into [regions]. */
    public val regionIndices: IntArray = unsigned(bytes, 1)

    /** 0, or 1 more than an index into the deposits of the tile's region. */
    public val deposits: IntArray = unsigned(bytes, 2)

    /** 0, or the ASCII code that a structure drew it with. */
    public val symbols: IntArray = unsigned(bytes, 3)

    /** A random number that is always the same for the tile, to vary its art. */
    public val grains: IntArray = unsigned(bytes, 4)

    /** 1 for floor that is slippery. */
    public val slippery: IntArray = unsigned(bytes, 5)

    /** 0 if the player has not seen it, 1 if they have, and 2 if it is in view. */
    public val visibility: IntArray = unsigned(bytes, 6)

    private fun unsigned(bytes: ByteArray, array: Int): IntArray {
        val count = area.width * area.height
        return IntArray(count) { bytes[array * count + it].toUByte().toInt() }
    }
}

/** What the engine believes about a player. [kinds] are the themes, or those of a catalogue. The best liked come first. */
public data class BeliefsReport(
    val explanation: List<String>,
    val kinds: List<KindBelief>,
    val traits: List<KindBelief>,
    val deposits: List<KindBelief>,
    val features: List<GeneBelief>,
)

/** A feature that a player `likes` or `avoids` whatever has it, such as the [values] `rooms` of the [gene] `caves`. */
public data class GeneBelief(val gene: String, val feeling: String, val values: List<String>, val confidence: Double)

/** What is believed about one thing. Its [score] is from 0 to 1024, and its [odds] of coming next from 0 to 1. */
public data class KindBelief(
    val name: String,
    val feeling: String,
    val score: Int,
    val odds: Double,
    val confidence: Double,
    val isKnown: Boolean,
    val evidence: String,
)

/** One family of a game's own things. The nouns and verbs are for explanations: `genre`, `songs`, `skipped`, `replayed`. */
public data class KindCatalogue(
    val kinds: List<KindSpec>,
    val genes: List<GeneSpec> = emptyList(),
    val kindNoun: String? = null,
    val thingsNoun: String? = null,
    val turnedAwayVerb: String? = null,
    val lingeredVerb: String? = null,
)

/** One kind of thing that a game offers. Its [genes] replace the middles of their ranges. */
public data class KindSpec(
    val name: String,
    val weight: Int = 100,
    val traits: List<String> = emptyList(),
    val genes: Map<String, Int> = emptyMap(),
)

/** A number that offers vary in, with words for [less] and [more] of it. */
public data class GeneSpec(val name: String, val min: Int, val max: Int, val less: String? = null, val more: String? = null)

/** A thing that was chosen from a catalogue. */
public data class KindOffer(val kind: String, val genes: Map<String, Int>, val isVariant: Boolean)

/** What a player did about an offer. */
public enum class OfferReception {
    /** It lay in their way, and they went on with it. */
    @SerializedName("accepted")
    ACCEPTED,

    /** It lay in their way, and they turned away from it. */
    @SerializedName("turned_away")
    TURNED_AWAY,

    /** It lay to one side, and they went out of their way for it. */
    @SerializedName("sought")
    SOUGHT,

    /** It lay to one side, and they passed it by. */
    @SerializedName("passed")
    PASSED,

    /** They had no choice in the matter. */
    @SerializedName("unasked")
    UNASKED,
}

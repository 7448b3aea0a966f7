package combinatory

import com.google.gson.JsonElement
import com.google.gson.JsonParser
import com.google.gson.annotations.SerializedName

/** A way to step. */
public enum class Direction {
    @SerializedName("U")
    UP,

    @SerializedName("D")
    DOWN,

    @SerializedName("L")
    LEFT,

    @SerializedName("R")
    RIGHT,
}

/** A place on the board, from 0 at the top left. */
public data class Cell(val row: Int, val col: Int)

/** A move that was made: it spent [op] to enter [cell], which left the player on [value]. */
public data class Step(val op: String, val cell: Cell, val value: String)

/** The moves so far. */
public data class Trail(val start: Cell, val steps: List<Step>)

/** A star on offer: what it asks for, and whether stopping now earns it. */
public data class Star(val goal: String, val earned: Boolean)

/**
 * A level in play, as it is to be drawn. It never holds a solution.
 *
 * @property grid The tiles, row by row. A hole is empty.
 * @property target The value to finish on, or null if the level is played for a score.
 * @property bag The operations not yet spent.
 * @property op The one that the next move spends.
 * @property status One of playing, stuck, won and ended.
 * @property message The one line to show: a refusal, a hint or the result. It may be empty.
 */
public data class View(
    val grid: List<List<String>>,
    val cell: Cell,
    val trail: Trail,
    val value: String,
    val target: String?,
    val bag: List<String>,
    val op: String?,
    val status: String,
    val stars: List<Star>,
    val message: String,
)

/**
 * One level in play. Pass on what the player does, and draw the [view] that comes back. An input that breaks a rule changes
 * nothing, and the view's message says why. It is for one thread at a time.
 */
public class Session internal constructor(
    private val engine: Engine,
    private val level: String,
    progress: String?,
    private val language: String?,
) {
    private var saved: JsonElement? = progress?.let(JsonParser::parseString)

    /** All that there is to draw. */
    public var view: View = send(emptyList())
        private set

    /** All that there is to save. One such text serves every level of a game. */
    public val progress: String get() = saved.toString()

    /** Moves, spending [op] or else the chosen operation. */
    public fun step(direction: Direction, op: String? = null): View = send(
        listOf(
            mapOf(
                "do" to "step",
                "direction" to direction,
                "op" to op,
            ),
        ),
    )

    /** Chooses the operation that the next move spends, such as `"*"`. */
    public fun choose(op: String): View = send(listOf(mapOf("do" to "choose", "op" to op)))

    /** Takes back a move. */
    public fun undo(): View = send(listOf(mapOf("do" to "undo")))

    /** Takes back every move. The hints taken still count. */
    public fun restart(): View = send(listOf(mapOf("do" to "restart")))

    /** Asks for a hint, which may cost a star. */
    public fun hint(cancellation: Cancellation = Cancellation()): View = send(listOf(mapOf("do" to "hint")), cancellation)

    /** Stops a level that has no target, and takes its stars. */
    public fun end(): View = send(listOf(mapOf("do" to "end")))

    /** Sends any inputs of the method `play`. */
    public fun send(inputs: List<Map<String, Any?>>, cancellation: Cancellation = Cancellation()): View {
        val played = engine.call(
            "play",
            mapOf("level" to level, "progress" to saved, "language" to language, "inputs" to inputs),
            cancellation,
        ).asJsonObject
        saved = played["progress"]
        return played["view"].read<View>().also { view = it }
    }
}

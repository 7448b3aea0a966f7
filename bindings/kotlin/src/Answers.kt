package combinatory

import com.google.gson.annotations.SerializedName

/** What came of looking for a win. */
public enum class Outcome {
    /** A route wins. */
    @SerializedName("solved")
    SOLVED,

    /** No route wins. */
    @SerializedName("impossible")
    IMPOSSIBLE,

    /** A budget ran out first. */
    @SerializedName("unknown")
    UNKNOWN,
}

/** The values that a board can reach. [values] has those asked for, ascending. There may be more unless [finished]. */
public data class Values(val count: Long, val min: String?, val max: String?, val values: List<String>, val finished: Boolean)

/** Whether a level can be won, and a [route] that does, such as `"R* R+"`. */
public data class Solution(val outcome: Outcome, val route: String?)

/** Take back [undo] moves, and then play [next], which is null if the game is won there. Both are null if no win was found. */
public data class Hint(val outcome: Outcome, val undo: Int?, val next: String?)

/** What a route comes to: the [value] after its last legal move, and the [reason] if it has not [won]. */
public data class Replay(val legal: Boolean, val won: Boolean, val value: String, val reason: String?)

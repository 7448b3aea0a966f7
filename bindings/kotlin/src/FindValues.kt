package combinatory

/** The nine operations, under the names that the original game gives them. */
public sealed interface Operation {
    /** How levels and routes write it. */
    public val symbol: String

    public enum class Arithmetic(override val symbol: String) : Operation {
        ADDITION("+"),
        SUBTRACTION("-"),
        MULTIPLICATION("*"),
        DIVISION("/"),
    }

    public enum class Bitwise(override val symbol: String) : Operation {
        AND("&"),
        OR("|"),
        EXCLUSIVE_OR("^"),
        SHIFT_LEFT("<<"),
        SHIFT_RIGHT(">>"),
    }
}

/**
 * The set that the original game's `findValues` gives for the same arguments, bit for bit. Like the original it misses most
 * reachable values: [Engine.values] finds them all.
 *
 * @param sx The row to start on.
 * @param sy The column to start on.
 * @throws IllegalArgumentException If the grid is empty or not square, the start is outside it, or a tile is not finite.
 */
public fun findValues(grid: Array<DoubleArray>, functions: List<Operation>, sx: Int, sy: Int): Set<Double> {
    val params = mapOf(
        "grid" to grid.map { row -> row.map(Double::toString) },
        "ops" to functions.map { it.symbol },
        "sx" to sx,
        "sy" to sy,
    )
    val values =
        try {
            Engine().call("find_values", params)
        } catch (refusal: CombinatoryException) {
            throw if (refusal.code == "bad_request") IllegalArgumentException(refusal.message, refusal) else refusal
        }
    return values.asJsonArray.mapTo(LinkedHashSet()) { it.asString.toDouble() }
}

package combinatory

import com.google.gson.FieldNamingPolicy
import com.google.gson.Gson
import com.google.gson.GsonBuilder
import com.google.gson.JsonElement
import com.google.gson.JsonParser

/** The engine refused a request. Its [code], such as `bad_file`, never changes, though its message may. */
public class CombinatoryException(public val code: String, message: String) : RuntimeException(message)

/**
 * The puzzle engine. It holds only its budgets, so any thread may use it. A call blocks until it is answered: put a long
 * one on `Dispatchers.Default`, with a [Cancellation].
 *
 * A level is the text of a level file, or a share code. Values are strings such as `"-7/2"`, since a double would round
 * them. A refusal throws [CombinatoryException].
 *
 * @property threads The most threads for one call, or 0 for one on each core.
 * @property maxWork The most work for one call, in units of very roughly a nanosecond. Null takes the default.
 * @property maxMemory The most bytes for one call. Null takes the default.
 */
public class Engine(public val threads: Int = 1, public val maxWork: Long? = null, public val maxMemory: Long? = null) {
    init {
        require(threads >= 0) { "threads is $threads, and cannot be negative" }
    }

    /** Asks any method of the JSON interface, and gives its result. [params] is a map, or anything that Gson can write. */
    public fun call(method: String, params: Any, cancellation: Cancellation = Cancellation()): JsonElement {
        val request = mapOf("method" to method, "params" to params, "max_work" to maxWork, "max_memory" to maxMemory)
        val answer = JsonParser.parseString(answer(gson.toJson(request), threads, cancellation)).asJsonObject
        return answer["result"] ?: throw CombinatoryException(answer["code"].asString, answer["error"].asString)
    }

    /** Counts every reachable value, and lists the lowest [list] of them. */
    public fun values(level: String, list: Int = 0, cancellation: Cancellation = Cancellation()): Values =
        call("values", mapOf("level" to level, "list" to list), cancellation).read()

    /** Finds a route to the level's target, or proves that there is none. */
    public fun solve(level: String, shortest: Boolean = false, cancellation: Cancellation = Cancellation()): Solution =
        call("solve", mapOf("level" to level, "shortest" to shortest), cancellation).read()

    /** Gives the next move of a shortest win after [route], such as `"R+ D*"`. */
    public fun hint(level: String, route: String = "", cancellation: Cancellation = Cancellation()): Hint =
        call("hint", mapOf("level" to level, "route" to route), cancellation).read()

    /** Checks a player's route. */
    public fun replay(level: String, route: String): Replay = call("replay", mapOf("level" to level, "route" to route)).read()

    /** Makes a level file from a seed. A [band] is easy, medium, hard or expert. */
    public fun generate(seed: ULong, band: String? = null, cancellation: Cancellation = Cancellation()): String =
        call("generate", mapOf("seed" to seed.toString(), "band" to band), cancellation).toString()

    /** Writes a level as a share code. */
    public fun share(level: String): String = call("share", mapOf("level" to level)).asJsonObject["code"].asString

    /**
     * Begins a level, or takes it up where an earlier [Session.progress] left it. The [language] is `en`, `de`, `fr`, `es`,
     * or the text of a Fluent catalogue.
     */
    public fun play(level: String, progress: String? = null, language: String? = null): Session =
        Session(this, level, progress, language)
}

// Nulls are written, so that a level's `meta` and a player's progress cross whole.
internal val gson: Gson = GsonBuilder().serializeNulls().setFieldNamingPolicy(
    FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES,
).create()

internal inline fun <reified T> JsonElement.read(): T = gson.fromJson(this, T::class.java)

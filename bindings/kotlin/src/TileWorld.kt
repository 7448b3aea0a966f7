package combinatory

import com.google.gson.JsonElement
import com.google.gson.JsonParser

/**
 * An endless world that your game plays by its own rules, and that learns what each player likes. Calls from several
 * threads take turns. A refusal throws [CombinatoryException], and a call after [close] throws [IllegalStateException].
 */
public class TileWorld private constructor(method: String, params: Map<String, Any?>, save: ByteArray) : AutoCloseable {
    private val handle = newWorld()

    /** Its seed, themes and players, as they were when it was created or opened. */
    public val opened: TileWorldSummary = try {
        send(method, params, save).first.read()
    } catch (error: Exception) {
        close()
        throw error
    }

    /** Adds a player, who may start from a [profile], and takes this many turns to walk a tile. */
    public fun join(player: String, profile: String? = null, turnsPerTile: Int = 1, learning: Boolean? = null) {
        call("join", "player" to player, "profile" to profile, "turns_per_tile" to turnsPerTile, "learning" to learning)
    }

    /** Forgets a player. The regions that they decided stay. */
    public fun leave(player: String) {
        call("leave", "player" to player)
    }

    /** Call it after each action: it decides what comes into view by the player's taste, and learns from what they did. */
    public fun turn(player: String, turn: WorldTurn): TurnOutcome {
        val params = gson.toJsonTree(turn).asJsonObject
        params.addProperty("player", player)
        return send("turn", params).first.read()
    }

    /** Gives up to 243×243 tiles, with what [player] knows of them. It decides nothing. */
    public fun tiles(area: TileArea, player: String? = null): TileArrays {
        val (result, arrays) = send("tiles", mapOf("area" to area, "player" to player))
        return TileArrays(result.read(), arrays)
    }

    /** Changes tiles, all or none, and gives the chunks that hold them. */
    public fun edit(vararg edits: TileEdit): List<TileArea> = call("edit", "edits" to edits).read<Array<TileArea>>().toList()

    /** The region that a tile is in. */
    public fun region(x: Long, y: Long): RegionInfo = call("region", "x" to x, "y" to y).read()

    /** The nearest roomy, dry floor in the decided regions, as it was generated. */
    public fun spawn(x: Long, y: Long): TilePosition? = gson.fromJson(call("spawn", "x" to x, "y" to y), TilePosition::class.java)

    /** What is believed about a player's taste for regions, or for the kinds of a [catalogue]. */
    public fun beliefs(player: String, catalogue: String? = null): BeliefsReport =
        call("beliefs", "player" to player, "catalogue" to catalogue).read()

    /** The text of one player's taste for regions, or of the pool of several. */
    public fun profile(vararg players: String): String = call("profile", "players" to players).asString

    /** Adds or replaces a family of your own things, such as loot or music. */
    public fun setCatalogue(name: String, catalogue: KindCatalogue) {
        call("catalogue", "name" to name, "catalogue" to catalogue)
    }

    /** Chooses a thing from a catalogue, by the player's taste. */
    public fun offer(player: String, catalogue: String): KindOffer =
        call("offer", "player" to player, "catalogue" to catalogue).read()

    /** Reports what they did about it, and the time that they spent in percent of the least that it takes. */
    public fun receive(player: String, catalogue: String, offer: KindOffer, reception: OfferReception, stayPercent: Int? = null) {
        call(
            "receive",
            "player" to player,
            "catalogue" to catalogue,
            "offer" to offer,
            "reception" to reception,
            "stay_percent" to stayPercent,
        )
    }

    /** The world, its edits and its players. */
    public fun save(): ByteArray = send("save", emptyMap<String, Any>()).second

    /** Frees the world. The garbage collector does not. */
    override fun close(): Unit = freeWorld(handle)

    private fun call(method: String, vararg params: Pair<String, Any?>): JsonElement = send(method, params.toMap()).first

    private fun send(method: String, params: Any, data: ByteArray = ByteArray(0)): Pair<JsonElement, ByteArray> {
        val (line, bytes) = answerInWorld(handle, gson.toJson(mapOf("method" to method, "params" to params)), data)
        val answer = JsonParser.parseString(line).asJsonObject
        val result = answer["result"] ?: throw CombinatoryException(answer["code"].asString, answer["error"].asString)
        return result to bytes
    }

    public companion object {
        /** Creates a world from the text of a theme file and of structures. Without [themes] it has the built-in ones. */
        public fun create(
            seed: ULong,
            themes: String? = null,
            structures: List<String> = emptyList(),
            withBuiltIn: Boolean = false,
            isFixed: Boolean = false,
        ): TileWorld {
            val settings = mapOf(
                "seed" to seed.toString(),
                "themes" to themes,
                "structures" to structures,
                "built_in" to withBuiltIn,
                "fixed" to isFixed,
            )
            return TileWorld("create", settings, ByteArray(0))
        }

        /** Opens what [TileWorld.save] gave, in any of the bindings. */
        public fun open(save: ByteArray): TileWorld = TileWorld("open", emptyMap(), save)
    }
}

// Plays the scripted game that every language plays.

import com.google.gson.Gson
import com.google.gson.annotations.SerializedName
import combinatory.CombinatoryException
import combinatory.GeneSpec
import combinatory.KindCatalogue
import combinatory.KindSpec
import combinatory.OfferReception
import combinatory.PlayerMotion
import combinatory.TileArea
import combinatory.TileEdit
import combinatory.TileKind
import combinatory.TilePosition
import combinatory.TileWorld
import combinatory.WorldTurn
import java.io.File

class Script(
    val seed: Long,
    val themes: String,
    val structure: String,
    val players: List<String>,
    val legs: List<Leg>,
    val songs: Songs,
    val area: TileArea,
    val transcript: List<String>,
)

class Leg(
    val player: String,
    val x: Long,
    val y: Long,
    val dx: Long,
    val dy: Long,
    val steps: Int,
    val motion: PlayerMotion,
    @field:SerializedName("builds_in") val buildsIn: String,
)

class Songs(val kinds: List<String>, val gene: String, val min: Int, val max: Int, val offers: Int, val skips: String)

fun walk(world: TileWorld, leg: Leg): String {
    var decided = 0
    var theme: String? = "?"
    for (step in 0..<leg.steps) {
        val x = leg.x + step * leg.dx
        val y = leg.y + step * leg.dy
        val builds = theme == leg.buildsIn
        if (builds) world.edit(TileEdit(x, y + 1, TileKind.FIRST_OWN))
        val cues = if (builds) listOf("built") else emptyList()
        val outcome = world.turn(leg.player, WorldTurn(x, y, radius = 6, motion = leg.motion, cuesFor = cues))
        decided += outcome.decided.size
        theme = outcome.underfoot.theme
    }
    return "${leg.player} decided $decided and is in $theme"
}

fun listen(world: TileWorld, player: String, songs: Songs): String {
    val gene = GeneSpec(songs.gene, songs.min, songs.max)
    world.setCatalogue("songs", KindCatalogue(songs.kinds.map { KindSpec(it) }, listOf(gene)))
    var sum = 0
    repeat(songs.offers) {
        val offer = world.offer(player, "songs")
        sum += offer.genes.getValue(songs.gene)
        val reception = if (offer.kind == songs.skips) OfferReception.TURNED_AWAY else OfferReception.ACCEPTED
        world.receive(player, "songs", offer, reception)
    }
    return "genes $sum"
}

fun worldGame(file: File) {
    val script = Gson().fromJson(file.readText(), Script::class.java)
    val first = script.players.first()
    val lines = mutableListOf<String>()
    var world = TileWorld.create(script.seed.toULong(), script.themes, listOf(script.structure))
    script.players.forEach { world.join(it) }
    for (leg in script.legs) {
        lines += walk(world, leg)
        world = TileWorld.open(world.use { it.save() })
    }
    lines += listen(world, first, script.songs)

    val tiles = world.tiles(script.area, first)
    for (array in with(tiles) { listOf(kinds, regionIndices, deposits, symbols, grains, slippery, visibility) }) {
        lines += "array ${array.fold(0L) { hash, value -> (hash * 31 + value) % 1_000_000_007 }}"
    }
    lines += "${tiles.sites.size} sites in ${tiles.regions.joinToString(" ") { it.theme ?: "?" }}"

    for (beliefs in script.players.map { world.beliefs(it) } + world.beliefs(first, "songs")) {
        lines += beliefs.kinds.map { "${it.feeling} ${it.name} ${it.score}" }
        lines += beliefs.explanation
    }
    world.close()
    expect("the scripted game gave $lines", lines == script.transcript)
}

fun worldErrors() {
    val sun = """{"format": 2, "themes": [{"name": "sun", "style": {"light": 40}}]}"""
    val refusal = runCatching { TileWorld.create(1u, sun) }.exceptionOrNull()
    expect("a bad theme", refusal is CombinatoryException && "light is 40" in refusal.message.orEmpty())
    expect("nowhere to spawn before a turn", TileWorld.create(3u).use { it.spawn(0, 0) } == null)

    val world = TileWorld.create(3u, isFixed = true)
    world.join("one")
    world.join("two", world.profile("one"))
    world.leave("one")
    expect("a player who has left", throws<CombinatoryException> { world.beliefs("one") })
    expect("a place to start", world.spawn(0, 0) == TilePosition(1, -1) && world.region(0, 0).style != null)
    expect("a view", world.turn("two", WorldTurn(0, 0, view = TileArea(0, 0, 20, 5))).redraw.size == 2)
    expect("where players were", TileWorld.open(world.save()).use { it.opened.players } == mapOf("two" to TilePosition(0, 0)))
    val guided = WorldTurn(1, 0, radius = 5, motion = PlayerMotion.GUIDED, towards = TilePosition(9, 0))
    expect("a guided step", world.turn("two", guided).underfoot.theme != null && world.beliefs("two").features.isEmpty())
    world.close()
    expect("a closed world", throws<IllegalStateException> { world.save() })
}

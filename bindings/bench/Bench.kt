// The Kotlin column of the table that `run` prints.

import com.google.gson.JsonParser
import combinatory.Engine
import combinatory.TileArea
import combinatory.TileWorld
import combinatory.WorldTurn
import kotlin.system.measureNanoTime

private fun timeJob(job: () -> Unit) {
    var least = Long.MAX_VALUE
    val first = System.nanoTime()
    while (System.nanoTime() - first < 300_000_000) {
        least = minOf(least, measureNanoTime(job))
    }
    println(least / 1e6)
}

fun main() {
    val engine = Engine()
    for (line in generateSequence(::readLine)) {
        val (_, method, params) = line.split("\t")
        timeJob { engine.call(method, JsonParser.parseString(params)) }
    }

    TileWorld.create(31u, isFixed = true).use { world ->
        world.join("one")
        var x = 0L
        for (radius in listOf(5, 25)) {
            timeJob { repeat(100) { world.turn("one", WorldTurn(x++, 0, radius)) } }
        }
        for (side in listOf(27, 243)) {
            timeJob { world.tiles(TileArea(0, 0, side, side)) }
        }
    }
}

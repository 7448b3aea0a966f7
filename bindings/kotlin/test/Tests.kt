// Runs the test vectors that the first argument names and the scripted game that the second does, and then the wrapper as a game would use it.

import com.google.gson.JsonArray
import com.google.gson.JsonElement
import com.google.gson.JsonObject
import com.google.gson.JsonParser
import combinatory.Cancellation
import combinatory.Cell
import combinatory.CombinatoryException
import combinatory.Direction
import combinatory.Engine
import combinatory.Hint
import combinatory.Operation.Arithmetic
import combinatory.Operation.Bitwise
import combinatory.Outcome
import combinatory.Solution
import combinatory.Values
import combinatory.findValues
import java.io.File
import java.util.concurrent.CancellationException
import kotlin.concurrent.thread
import kotlin.system.exitProcess

const val SEVEN = """{"format": 1, "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": "+*", "target": "7"}"""

val engine = Engine()
var passed = 0
var failed = 0

fun expect(what: String, holds: Boolean) {
    if (holds) passed++ else failed++
    if (!holds) System.err.println("failed: $what")
}

inline fun <reified T : Throwable> throws(action: () -> Unit) = runCatching(action).exceptionOrNull() is T

fun holds(expected: JsonElement, real: JsonElement?): Boolean = when (expected) {
    is JsonObject -> real is JsonObject && expected.entrySet().all { (name, value) -> holds(value, real[name]) }

    is JsonArray -> real is JsonArray && expected.size() == real.size() &&
        expected.zip(real).all { holds(it.first, it.second) }

    else -> expected == real
}

fun vectors(file: File) {
    for (vector in JsonParser.parseString(file.readText()).asJsonObject["vectors"].asJsonArray.map { it.asJsonObject }) {
        val request = vector["request"].asJsonObject
        val answer = JsonObject()
        try {
            answer.add("result", engine.call(request["method"].asString, request["params"]))
        } catch (refusal: CombinatoryException) {
            answer.addProperty("code", refusal.code)
        }
        expect("${vector["about"]} gave $answer", holds(vector["answer"], answer))
    }
    expect("there are vectors", passed > 50)
}

fun questions() {
    expect("values", engine.values(SEVEN, list = 2) == Values(5, "4", "12", listOf("4", "6"), true))
    expect("solve", engine.solve(SEVEN) == Solution(Outcome.SOLVED, "R* R+"))
    expect("hint", engine.hint(SEVEN, "R+") == Hint(Outcome.SOLVED, 1, "R*"))
    expect("replay", engine.replay(SEVEN, "R+ R*").run { legal && !won && value == "12" })
    val code = engine.share(engine.generate(ULong.MAX_VALUE, "hard"))
    expect("a generated level is won by its code", engine.solve(code).outcome == Outcome.SOLVED)

    val name = "\"é\\ 🎲\n"
    val named = JsonParser.parseString(SEVEN).asJsonObject.apply { addProperty("name", name) }
    expect("any text crosses unchanged", engine.call("show", mapOf("level" to named)).asJsonObject["name"].asString == name)
    expect("half a surrogate pair", throws<CharacterCodingException> { engine.solve("\ud800") })
    expect("a bad level", throws<CombinatoryException> { engine.solve("{") })
}

fun play() {
    val first = engine.play(SEVEN)
    expect("a step off the board is refused", first.step(Direction.LEFT).run { value == "2" && message != "" })
    expect("a step", first.step(Direction.RIGHT, "*").run { value == "4" && cell == Cell(0, 1) && op == "+" })
    val later = engine.play(SEVEN, first.progress)
    expect("a saved game goes on", later.view == first.view)
    later.hint()
    expect("a hint costs a star", later.step(Direction.RIGHT).run { status == "won" && stars.count { it.earned } == 2 })
}

fun classic() {
    val zeros = DoubleArray(3)
    val line = arrayOf(doubleArrayOf(2.0, 2.0, 3.0), zeros, zeros)
    val found = findValues(line, listOf(Arithmetic.ADDITION, Arithmetic.MULTIPLICATION), 0, 0)
    expect("findValues misses 7, as the original does: $found", found == setOf(4.0, 8.0, 12.0))

    fun after(start: Double, op: combinatory.Operation, tile: Double) =
        findValues(arrayOf(doubleArrayOf(start, tile), DoubleArray(2)), listOf(op), 0, 0)
    expect("doubles round", after(0.1, Arithmetic.ADDITION, 0.2) == setOf(0.1 + 0.2))
    expect("the negative zero", after(0.0, Arithmetic.MULTIPLICATION, -1.0) == setOf(-0.0))
    expect("infinity", after(-1e300, Arithmetic.MULTIPLICATION, 1e300) == setOf(Double.NEGATIVE_INFINITY))
    expect("the JVM's shifts", after(3.9, Bitwise.SHIFT_LEFT, 63.0) == setOf((3 shl 63).toDouble()))
    expect("a grid that is not square", throws<IllegalArgumentException> { findValues(arrayOf(zeros), emptyList(), 0, 0) })
    expect("a start outside the grid", throws<IllegalArgumentException> { findValues(line, emptyList(), -1, 0) })
}

fun stopping() {
    expect("a budget", !Engine(maxWork = 1000).values("example:reference").finished)
    // With no budget this would run for years, so only the cancellation can end it.
    val grid = List(40) { List(40) { 1 } }
    val endless = """{"format": 1, "grid": $grid, "start": {"row": 20, "col": 20}, "ops": "${"+^".repeat(30)}"}"""
    val cancellation = Cancellation()
    thread {
        Thread.sleep(100)
        cancellation.cancel()
    }
    expect("cancelling", throws<CancellationException> { Engine(maxWork = Long.MAX_VALUE).values(endless, 0, cancellation) })
}

fun main(args: Array<String>) {
    vectors(File(args[0]))
    questions()
    play()
    classic()
    stopping()
    worldGame(File(args[1]))
    worldErrors()
    println("Kotlin: $passed passed, $failed failed")
    exitProcess(if (failed == 0) 0 else 1)
}

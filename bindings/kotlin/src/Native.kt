package combinatory

import com.sun.jna.IntegerType
import com.sun.jna.Library
import com.sun.jna.Native
import com.sun.jna.Pointer
import com.sun.jna.ptr.LongByReference
import com.sun.jna.ptr.PointerByReference
import java.util.concurrent.ConcurrentHashMap

/** Stops the calls that it is passed to, from any thread. They then throw `CancellationException`. */
public class Cancellation {
    private val running: MutableSet<Long> = ConcurrentHashMap.newKeySet()

    /** Whether [cancel] has been called. */
    @Volatile
    public var isCancelled: Boolean = false
        private set

    /** Stops the calls under way, and any later one. */
    public fun cancel() {
        isCancelled = true
        // A call that has just ended has a stale handle, which the library refuses harmlessly.
        running.forEach { library.combinatory_call_cancel(it) }
    }

    internal fun <T> watch(call: Long, work: () -> T): T {
        running.add(call)
        try {
            if (!isCancelled) work().let { if (!isCancelled) return it }
            throw java.util.concurrent.CancellationException("the call was cancelled")
        } finally {
            running.remove(call)
        }
    }
}

/** C's `size_t`, which has 32 bits on some Android phones. */
internal class Size @JvmOverloads constructor(value: Long = 0) : IntegerType(Native.SIZE_T_SIZE, value, true) {
    override fun toByte(): Byte = toLong().toByte()

    override fun toShort(): Short = toLong().toShort()
}

@Suppress("ktlint:standard:function-naming")
internal interface CombinatoryLibrary : Library {
    fun combinatory_call_new(request: ByteArray, length: Size, call: LongByReference): Int

    /** JNA has no reference to a `size_t`, but a pointer has the same size. */
    fun combinatory_call_run(call: Long, threads: Int, length: PointerByReference): Int

    fun combinatory_call_read(call: Long, buffer: ByteArray, capacity: Size): Int

    fun combinatory_call_cancel(call: Long): Int

    fun combinatory_call_free(call: Long): Int

    fun combinatory_world_new(world: LongByReference): Int

    fun combinatory_world_call(world: Long, request: ByteArray, length: Size, call: LongByReference): Int

    fun combinatory_world_free(world: Long): Int

    fun combinatory_status_text(status: Int): String
}

private val library: CombinatoryLibrary by lazy { Native.load("combinatory_c", CombinatoryLibrary::class.java) }

private fun expectOk(status: Int): Unit = check(status == 0) { library.combinatory_status_text(status) }

/** The C library's answer to a request. */
internal fun answer(request: String, threads: Int, cancellation: Cancellation): String {
    val text = request.encodeToByteArray(throwOnInvalidSequence = true)
    val call = LongByReference().also { expectOk(library.combinatory_call_new(text, Size(text.size.toLong()), it)) }.value
    val answer = finish(call, threads, cancellation)
    return answer.decodeToString(endIndex = answer.size - 1)
}

internal fun newWorld(): Long = LongByReference().also { expectOk(library.combinatory_world_new(it)) }.value

/** Freeing a world twice is harmless, since the library refuses a stale handle. */
internal fun freeWorld(world: Long) {
    library.combinatory_world_free(world)
}

/** Both the request and its answer are a line of JSON, and then any bytes. */
internal fun answerInWorld(world: Long, request: String, data: ByteArray): Pair<String, ByteArray> {
    val input = "$request\n".encodeToByteArray(throwOnInvalidSequence = true) + data
    val call = LongByReference()
    expectOk(library.combinatory_world_call(world, input, Size(input.size.toLong()), call))
    val answer = finish(call.value, 1, Cancellation())
    val end = answer.indexOf('\n'.code.toByte())
    return answer.decodeToString(endIndex = end) to answer.copyOfRange(end + 1, answer.size - 1)
}

/** Runs and frees a call, and gives its answer with the terminating NUL. */
private fun finish(call: Long, threads: Int, cancellation: Cancellation): ByteArray {
    try {
        val length = PointerByReference()
        expectOk(cancellation.watch(call) { library.combinatory_call_run(call, threads, length) })
        val answer = ByteArray(Math.toIntExact(Pointer.nativeValue(length.value) + 1))
        expectOk(library.combinatory_call_read(call, answer, Size(answer.size.toLong())))
        return answer
    } finally {
        library.combinatory_call_free(call)
    }
}

#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Combinatory
{
    /// <summary>The C library. Only numbers and byte arrays cross, and there are no callbacks, as IL2CPP prefers.</summary>
    internal static partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "combinatory_c";
#endif

        // It throws on half a surrogate pair, where the default would put a question mark in its place.
        private static readonly UTF8Encoding Utf8 = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

        public static string Answer(string request, int threads, CancellationToken cancellation)
        {
            byte[] text = Utf8.GetBytes(request);
            Check(combinatory_call_new(text, (UIntPtr)text.Length, out ulong call));
            byte[] answer = Finish(call, threads, cancellation);
            return Utf8.GetString(answer, 0, answer.Length - 1);
        }

        /// <summary>Runs and frees a call, and gives its answer with the terminating NUL.</summary>
        private static byte[] Finish(ulong call, int threads, CancellationToken cancellation)
        {
            try
            {
                using (cancellation.Register(() => _ = combinatory_call_cancel(call)))
                {
                    Check(combinatory_call_run(call, checked((uint)threads), out UIntPtr length));
                    cancellation.ThrowIfCancellationRequested();
                    byte[] answer = new byte[checked((int)length.ToUInt64() + 1)];
                    Check(combinatory_call_read(call, answer, (UIntPtr)answer.Length));
                    return answer;
                }
            }
            finally
            {
                _ = combinatory_call_free(call);
            }
        }

        public static ulong NewWorld()
        {
            Check(combinatory_world_new(out ulong world));
            return world;
        }

        /// <summary>Freeing a world twice is harmless, since the library refuses a stale handle.</summary>
        public static void FreeWorld(ulong world)
        {
            // A finalizer must not throw, as it would if the library could not be loaded to make the world.
            if (world != 0)
            {
                _ = combinatory_world_free(world);
            }
        }

        /// <summary>Both the request and its answer are a line of JSON, and then any bytes.</summary>
        public static (string Line, byte[] Bytes) AnswerInWorld(ulong world, string request, byte[] data)
        {
            byte[] input = Utf8.GetBytes(request + "\n");
            Array.Resize(ref input, input.Length + data.Length);
            data.CopyTo(input, input.Length - data.Length);
            Check(combinatory_world_call(world, input, (UIntPtr)input.Length, out ulong call));
            byte[] answer = Finish(call, 1, default);
            int end = Array.IndexOf(answer, (byte)'\n');
            return (Utf8.GetString(answer, 0, end), answer.AsSpan(end + 1, answer.Length - end - 2).ToArray());
        }

        private static void Check(int status)
        {
            if (status != 0)
            {
                throw new InvalidOperationException(Marshal.PtrToStringAnsi(combinatory_status_text(status)));
            }
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_call_new(byte[] request, UIntPtr length, out ulong call);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_call_run(ulong call, uint threads, out UIntPtr length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_call_read(ulong call, [Out] byte[] buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_call_cancel(ulong call);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_call_free(ulong call);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_world_new(out ulong world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_world_call(ulong world, byte[] request, UIntPtr length, out ulong call);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern int combinatory_world_free(ulong world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        private static extern IntPtr combinatory_status_text(int status);
    }
}

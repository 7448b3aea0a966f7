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
            try
            {
                using (cancellation.Register(() => _ = combinatory_call_cancel(call)))
                {
                    Check(combinatory_call_run(call, checked((uint)threads), out UIntPtr length));
                    cancellation.ThrowIfCancellationRequested();
                    byte[] answer = new byte[checked((int)length.ToUInt64() + 1)];
                    Check(combinatory_call_read(call, answer, (UIntPtr)answer.Length));
                    return Utf8.GetString(answer, 0, answer.Length - 1);
                }
            }
            finally
            {
                _ = combinatory_call_free(call);
            }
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
        private static extern IntPtr combinatory_status_text(int status);
    }
}

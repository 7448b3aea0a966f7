// What the wrapper needs in Godot 4, which defines GODOT. Anywhere else this file is empty.

#if GODOT && NET6_0_OR_GREATER
#nullable enable

// Godot has its own Engine and Json. In a script that uses both namespaces, those names keep meaning Godot's.
global using Engine = Godot.Engine;
global using Json = Godot.Json;
global using PuzzleEngine = Combinatory.Engine;
global using PuzzleJson = Combinatory.Json;

using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Combinatory
{
    internal static partial class Native
    {
        // Godot's editor loads the game's assembly from memory, so .NET does not know to look beside it.
        static Native()
        {
            try
            {
                NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, Resolve);
            }
            catch (InvalidOperationException)
            {
                // An assembly can have only one resolver, and the game has set its own.
            }
        }

        /// <summary>Looks in the game's output folder. Returning zero leaves the search to .NET.</summary>
        private static IntPtr Resolve(string name, Assembly assembly, DllImportSearchPath? searchPath)
        {
            if (name != Library)
            {
                return IntPtr.Zero;
            }
            string file = $"lib{Library}.so";
            if (OperatingSystem.IsWindows())
            {
                file = $"{Library}.dll";
            }
            else if (OperatingSystem.IsMacOS())
            {
                file = $"lib{Library}.dylib";
            }
            string path = Path.Combine(AppContext.BaseDirectory, file);
            return File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        }
    }
}
#endif

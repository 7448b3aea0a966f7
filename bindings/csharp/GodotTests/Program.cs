// Runs a script as Godot's editor would: from an assembly in memory, and beside Godot's own Engine and Json.
// The argument is the folder of the C library.

using System;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using Combinatory;
using Godot;

if (args.Length == 1)
{
    // The library is in the folder that Godot reports as the base directory, which .NET itself does not search.
    AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", args[0]);
    using FileStream file = File.OpenRead(Assembly.GetExecutingAssembly().Location);
    Assembly inMemory = new AssemblyLoadContext("game").LoadFromStream(file);
    return (int)inMemory.EntryPoint!.Invoke(null, new object[] { Array.Empty<string>() })!;
}

PuzzleJson answer = new PuzzleEngine().Call("solve", PuzzleJson.ObjectOf(("level", "example:first")));
string said = $"{Engine.Owner} {Json.Owner} {answer["outcome"].AsString()}";
Console.WriteLine($"C# as in Godot: {said}");
return said == "Godot Godot solved" && new PuzzleEngine().Solve("example:first").Outcome == Outcome.Solved ? 0 : 1;

namespace Godot
{
    internal static class Engine
    {
        public const string Owner = "Godot";
    }

    internal static class Json
    {
        public const string Owner = "Godot";
    }
}

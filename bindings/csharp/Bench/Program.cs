// The C# column of the table that `bindings/bench/run` prints.

using System;
using System.Diagnostics;
using System.Globalization;
using Combinatory;

var engine = new Engine();
while (Console.ReadLine() is string line)
{
    string[] parts = line.Split('\t');
    TimeJob(() => engine.Call(parts[1], Json.Parse(parts[2])));
}

using TileWorld world = TileWorld.Create(31, isFixed: true);
world.Join("one");
long x = 0;
foreach (int radius in new[] { 5, 25 })
{
    TimeJob(() =>
    {
        for (int turn = 0; turn < 100; turn++)
        {
            world.Turn("one", new WorldTurn { X = x++, Y = 0, Radius = radius });
        }
    });
}
foreach (int side in new[] { 27, 243 })
{
    TimeJob(() => world.Tiles(new TileArea(0, 0, side, side)));
}

static void TimeJob(Action job)
{
    double least = double.MaxValue;
    for (var all = Stopwatch.StartNew(); all.ElapsedMilliseconds < 300;)
    {
        var one = Stopwatch.StartNew();
        job();
        least = Math.Min(least, one.Elapsed.TotalMilliseconds);
    }
    Console.WriteLine(least.ToString(CultureInfo.InvariantCulture));
}

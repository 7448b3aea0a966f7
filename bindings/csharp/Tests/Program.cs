// Runs the test vectors that the first argument names and the scripted game that the second does, and then the wrapper as a game would use it.

using System;
using System.IO;
using System.Linq;
using System.Threading;
using Combinatory;

const string Seven = @"{""format"": 1, ""grid"": [[2, 2, 3]], ""start"": {""row"": 0, ""col"": 0}, ""ops"": ""+*"", ""target"": ""7""}";
var engine = new Engine();
(int passed, int failed) = (0, 0);

foreach (Json vector in Json.Parse(File.ReadAllText(args[0]))["vectors"].Items)
{
    Json answer;
    try
    {
        answer = Json.ObjectOf(("result", engine.Call(vector["request"]["method"].AsString()!, vector["request"]["params"])));
    }
    catch (CombinatoryException refusal)
    {
        answer = Json.ObjectOf(("code", refusal.Code));
    }
    Check($"{vector["about"]} gave {answer}", Holds(vector["answer"], answer));
}
Check("there are vectors", passed > 50);

Values values = engine.Values(Seven, list: 10);
Check("values", values is { Count: 5, Finished: true, Min: "4", Max: "12" } && values.Listed.Contains("7"));
Check("solve", engine.Solve(Seven) is { Outcome: Outcome.Solved, Route: "R* R+" });
Check("hint", engine.Hint(Seven, "R+") is { Undo: 1, Next: "R*" });
Check("replay", engine.Replay(Seven, "R+ R*") is { Legal: true, Won: false, Value: "12" });
Check("a generated level is won by its code", engine.Solve(engine.Share(engine.Generate(ulong.MaxValue, "hard"))).Outcome == Outcome.Solved);

Session session = engine.Play(Seven);
Check("a step off the board is refused", session.Step(Direction.Left) is { Value: "2", Message: not "" });
Check("a step", session.Step(Direction.Right, "*") is { Value: "4", Cell: (0, 1), Op: "+" });
session = engine.Play(Seven, session.Progress);
Check("a saved game goes on", session.View.Entered.Single() == (0, 1) && session.View.Grid[0][2] == "3");
Check("a hint costs a star", session.Hint().Message.Contains("right") && session.Step(Direction.Right) is { Status: "won", Stars: 2 });

const string Name = "\"é\\ 🎲\n";
Json named = Json.ObjectOf(Json.Parse(Seven).Fields.Select(field => (field.Key, field.Value)).Append(("name", Name)).ToArray());
Check("any text crosses unchanged", engine.Call("show", Json.ObjectOf(("level", named)))["name"].AsString() == Name);
Check("half a surrogate pair", Throws<ArgumentException>(() => engine.Solve("\ud800")));
Check("a bad level", Throws<CombinatoryException>(() => engine.Solve("{")));
foreach (string text in new[] { "", "[1,]", "{\"a\" 1}", "\"\\x\"", "01", "[1 2]", "\"open", new string('[', 100_000) })
{
    Check($"{text[..Math.Min(9, text.Length)]} is no JSON", Throws<FormatException>(() => Json.Parse(text)));
}

Check("a budget", !new Engine { MaxWork = 1000 }.Values("example:reference").Finished);
// With no budget this would run for years, so only the token can end it.
string row = $"[{string.Join(",", Enumerable.Repeat(1, 40))}]";
string endless = $@"{{""format"": 1, ""grid"": [{string.Join(",", Enumerable.Repeat(row, 40))}], ""start"": {{""row"": 20, ""col"": 20}}, ""ops"": ""{new string('+', 30)}{new string('^', 30)}""}}";
using var soon = new CancellationTokenSource(100);
Check("cancelling", Throws<OperationCanceledException>(() => new Engine { MaxWork = long.MaxValue }.Values(endless, 0, soon.Token)));

Json script = Json.Parse(File.ReadAllText(args[1]));
var transcript = WorldGame.Play(script);
Check($"the scripted game gave {string.Join("\n", transcript)}", transcript.SequenceEqual(script["transcript"].Items.Select(line => line.AsString())));
Check("a bad theme", Throws<CombinatoryException>(() => TileWorld.Create(1, @"{""format"": 2, ""themes"": [{""name"": ""a b""}]}")));
var world = TileWorld.Create(3, isFixed: true);
world.Join("one");
world.Join("two", world.Profile("one"), learning: false);
world.Leave("one");
Check("a player who has left", Throws<CombinatoryException>(() => world.Beliefs("one")));
Check("a place to start", world.Spawn(0, 0) == (1, -1) && world.Region(0, 0) is { Hardness: > 0, Palette: { Count: 4 } });
Check("a view", world.Turn("two", new WorldTurn { View = new TileArea(0, 0, 20, 5) }).Redraw.Count == 2);
Check("an edit is put back", world.Edit((0, 0, TileKind.Wall), (0, 0, null)).Count == 1 && world.Tiles(new(0, 0, 1, 1)).Kinds[0] != TileKind.Wall);
Check("where players were", TileWorld.Open(world.Save()).Opened.Players["two"] == (0, 0));
var guided = new WorldTurn { X = 1, Radius = 5, Motion = PlayerMotion.Guided, Towards = (9, 0), Redirection = (0, 9) };
Check("a guided step", world.Turn("two", guided).Underfoot.Theme is not null && world.Beliefs("two").Features.Count == 0);
world.Dispose();
Check("a disposed world", Throws<ObjectDisposedException>(() => world.Save()));

Console.WriteLine($"C#: {passed} passed, {failed} failed");
return failed == 0 ? 0 : 1;

void Check(string what, bool holds)
{
    _ = holds ? passed++ : failed++;
    if (!holds)
    {
        Console.Error.WriteLine($"failed: {what}");
    }
}

static bool Holds(Json expected, Json real) =>
    expected.Fields.Count > 0 ? expected.Fields.All(field => real.Fields.ContainsKey(field.Key) && Holds(field.Value, real[field.Key]))
    : expected.Items.Count > 0 ? expected.Items.Count == real.Items.Count && expected.Items.Zip(real.Items, Holds).All(holds => holds)
    : expected.ToString() == real.ToString();

static bool Throws<T>(Action action)
    where T : Exception
{
    try
    {
        action();
        return false;
    }
    catch (T)
    {
        return true;
    }
}

// Plays the scripted game that every language plays.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Combinatory;

internal static class WorldGame
{
    public static List<string> Play(Json script)
    {
        var lines = new List<string>();
        string[] players = script["players"].Items.Select(Text).ToArray();
        var world = TileWorld.Create((ulong)script["seed"].AsLong(), Text(script["themes"]), new[] { Text(script["structure"]) });
        foreach (string player in players)
        {
            world.Join(player);
        }
        foreach (Json leg in script["legs"].Items)
        {
            lines.Add(Walk(world, leg));
            byte[] save = world.Save();
            world.Dispose();
            world = TileWorld.Open(save);
        }
        lines.Add(Listen(world, players[0], script["songs"]));

        Json area = script["area"];
        TileArrays tiles = world.Tiles(new(area["x"].AsLong(), area["y"].AsLong(), area["width"].AsInt(), area["height"].AsInt()), players[0]);
        lines.Add(Hash(MemoryMarshal.AsBytes(tiles.Kinds)));
        lines.AddRange(new[] { Hash(tiles.RegionIndices), Hash(tiles.Deposits), Hash(tiles.Symbols) });
        lines.AddRange(new[] { Hash(tiles.Grains), Hash(tiles.Slippery), Hash(tiles.Visibility) });
        lines.Add($"{tiles.Sites.Count} sites in {string.Join(" ", tiles.Regions.Select(region => region.Theme ?? "?"))}");

        foreach (BeliefsReport beliefs in players.Select(player => world.Beliefs(player)).Append(world.Beliefs(players[0], "songs")))
        {
            lines.AddRange(beliefs.Kinds.Select(kind => $"{kind.Feeling} {kind.Name} {kind.Score}"));
            lines.AddRange(beliefs.Explanation);
        }
        world.Dispose();
        return lines;
    }

    private static string Walk(TileWorld world, Json leg)
    {
        int decided = 0;
        string? theme = "?";
        for (int step = 0; step < leg["steps"].AsInt(); step++)
        {
            var turn = new WorldTurn
            {
                X = leg["x"].AsLong() + (step * leg["dx"].AsLong()),
                Y = leg["y"].AsLong() + (step * leg["dy"].AsLong()),
                Radius = 6,
                Motion = Enum.Parse<PlayerMotion>(Text(leg["motion"]), ignoreCase: true),
            };
            if (theme == Text(leg["builds_in"]))
            {
                world.Edit((turn.X, turn.Y + 1, TileKind.FirstOwn));
                turn.CuesFor.Add("built");
            }
            TurnOutcome outcome = world.Turn(Text(leg["player"]), turn);
            decided += outcome.Decided.Count;
            theme = outcome.Underfoot.Theme;
        }
        return $"{Text(leg["player"])} decided {decided} and is in {theme}";
    }

    private static string Listen(TileWorld world, string player, Json songs)
    {
        Json kinds = Json.ArrayOf(songs["kinds"].Items.Select(name => Json.ObjectOf(("name", name))));
        Json gene = Json.ObjectOf(("name", songs["gene"]), ("min", songs["min"]), ("max", songs["max"]));
        world.SetCatalogue("songs", $@"{{""kinds"": {kinds}, ""genes"": [{gene}]}}");
        int sum = 0;
        for (int count = 0; count < songs["offers"].AsInt(); count++)
        {
            KindOffer offer = world.Offer(player, "songs");
            sum += offer.Genes[Text(songs["gene"])];
            world.Receive(player, "songs", offer, offer.Kind == Text(songs["skips"]) ? OfferReception.TurnedAway : OfferReception.Accepted);
        }
        return $"genes {sum}";
    }

    private static string Hash(ReadOnlySpan<byte> array) =>
        $"array {array.ToArray().Aggregate(0L, (hash, value) => ((hash * 31) + value) % 1_000_000_007)}";

    private static string Text(Json json) => json.AsString()!;
}

//! A world under a game's own rules, as the bindings use it.

use std::path::Path;
use std::{env, fs};

use combinatory_api::world::TileWorld;
use serde_json::{Value as Json, json};
use tile_world::terrain::{Kind, Terrain};
use tile_world::theme::Themes;
use tile_world::{Position, Rect};

#[derive(Default)]
struct Client(TileWorld);

impl Client {
    fn create(settings: Json) -> Self {
        let mut client = Self::default();
        client.ask("create", settings);
        client
    }

    fn open(save: &[u8]) -> Self {
        let mut client = Self::default();
        let (reply, _) = client.send("open", json!({}), save);
        assert!(reply.get("result").is_some(), "{reply}");
        client
    }

    fn send(&mut self, method: &str, params: Json, bytes: &[u8]) -> (Json, Vec<u8>) {
        let request = format!("{:#}\n", json!({"method": method, "params": params}));
        let reply = self.0.handle(&[request.as_bytes(), bytes].concat());
        let end = reply.iter().position(|&byte| byte == b'\n').unwrap();
        (serde_json::from_slice(&reply[..end]).unwrap(), reply[end + 1..].to_vec())
    }

    fn ask(&mut self, method: &str, params: Json) -> Json {
        let (mut reply, _) = self.send(method, params, &[]);
        assert!(reply.get("result").is_some(), "{method}: {reply}");
        reply["result"].take()
    }

    fn save(&mut self) -> Vec<u8> {
        self.send("save", json!({}), &[]).1
    }
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap()
}

fn list(json: &Json) -> &[Json] {
    json.as_array().unwrap()
}

/// Plays the script, and gives the world and the transcript. If `has_breaks`, the world is saved and opened after each leg.
fn play(script: &Json, has_breaks: bool) -> (Client, Vec<String>) {
    let settings = json!({"seed": script["seed"], "themes": script["themes"], "structures": [script["structure"]]});
    let mut world = Client::create(settings);
    let mut lines = Vec::new();
    for player in list(&script["players"]) {
        world.ask("join", json!({"player": player}));
    }
    for leg in list(&script["legs"]) {
        lines.push(walk(&mut world, leg));
        if has_breaks {
            world = Client::open(&world.save());
        }
    }

    let first = &script["players"][0];
    let songs = &script["songs"];
    let kinds: Vec<Json> = list(&songs["kinds"]).iter().map(|name| json!({"name": name})).collect();
    let genes = json!([{"name": songs["gene"], "min": songs["min"], "max": songs["max"]}]);
    world.ask("catalogue", json!({"name": "songs", "catalogue": {"kinds": kinds, "genes": genes}}));
    let mut sum = 0;
    for _ in 0..songs["offers"].as_u64().unwrap() {
        let offer = world.ask("offer", json!({"player": first, "catalogue": "songs"}));
        sum += offer["genes"][text(&songs["gene"])].as_i64().unwrap();
        let reception = if offer["kind"] == songs["skips"] { "turned_away" } else { "accepted" };
        world.ask("receive", json!({"player": first, "catalogue": "songs", "offer": offer, "reception": reception}));
    }
    lines.push(format!("genes {sum}"));

    let (reply, arrays) = world.send("tiles", json!({"area": script["area"], "player": first}), &[]);
    for array in arrays.chunks(arrays.len() / 7) {
        lines.push(format!(
            "array {}",
            array.iter().fold(0, |hash, &byte| (hash * 31 + u64::from(byte)) % 1_000_000_007)
        ));
    }
    let regions = list(&reply["result"]["regions"]);
    let themes: Vec<&str> = regions.iter().map(|region| region["theme"].as_str().unwrap_or("?")).collect();
    lines.push(format!("{} sites in {}", list(&reply["result"]["sites"]).len(), themes.join(" ")));

    let subjects = list(&script["players"]).iter().map(|player| json!({"player": player}));
    for subject in subjects.chain([json!({"player": first, "catalogue": "songs"})]) {
        let beliefs = world.ask("beliefs", subject);
        for kind in list(&beliefs["kinds"]) {
            lines.push(format!("{} {} {}", text(&kind["feeling"]), text(&kind["name"]), kind["score"]));
        }
        lines.extend(list(&beliefs["explanation"]).iter().map(|line| text(line).to_owned()));
    }
    (world, lines)
}

/// The player builds on each step after one that ended in the leg's theme.
fn walk(world: &mut Client, leg: &Json) -> String {
    let number = |key: &str| leg[key].as_i64().unwrap();
    let mut decided = 0;
    let mut theme = String::from("?");
    for step in 0..number("steps") {
        let x = number("x") + step * number("dx");
        let y = number("y") + step * number("dy");
        let mut cues = Vec::new();
        if theme == leg["builds_in"] {
            world.ask("edit", json!({"edits": [{"x": x, "y": y + 1, "kind": 16}]}));
            cues.push("built");
        }
        let turn =
            json!({"player": leg["player"], "x": x, "y": y, "radius": 6, "motion": leg["motion"], "cues_for": cues});
        let outcome = world.ask("turn", turn);
        decided += list(&outcome["decided"]).len();
        theme = text(&outcome["underfoot"]["theme"]).to_owned();
    }
    format!("{} decided {decided} and is in {theme}", text(&leg["player"]))
}

#[test]
fn the_scripted_game_gives_its_transcript_with_breaks_or_without() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    // A packaged crate has no repository around it.
    if package.join("Cargo.toml.orig").exists() {
        return;
    }
    let path = package.join("../../bindings/world-game.json");
    let mut file = fs::read_to_string(&path).unwrap();
    let (mut world, lines) = play(&file.parse().unwrap(), true);
    if env::var_os("UPDATE").is_some() {
        file.truncate(file.find(r#""transcript": ["#).unwrap());
        file += &format!("\"transcript\": {}\n}}\n", format!("{:#}", json!(lines)).replace('\n', "\n  "));
        fs::write(&path, &file).unwrap();
    }
    let script: Json = file.parse().unwrap();
    assert_eq!(json!(lines), script["transcript"], "run UPDATE=1 cargo test -p combinatory-api tile_world");
    for finding in [" moss: built more than usual in", "Avoids folk: turned away from"] {
        assert!(lines.iter().any(|line| line.contains(finding)), "{finding}: {lines:#?}");
    }
    assert!(play(&script, false).0.save() == world.save());
}

#[test]
fn the_arrays_are_the_terrain_with_the_edits_on_top() {
    let mut world = Client::create(json!({"seed": 3, "fixed": true}));
    let edits = json!([{"x": 0, "y": 0, "kind": 200}, {"x": 1, "y": 0, "kind": 7}, {"x": 1, "y": 0, "kind": null}]);
    assert_eq!(world.ask("edit", json!({"edits": edits})), json!([{"x": -13, "y": -13, "width": 27, "height": 27}]));
    let (reply, arrays) = world.send("tiles", json!({"area": {"x": 0, "y": 0, "width": 90, "height": 60}}), &[]);
    let arrays: Vec<&[u8]> = arrays.chunks(90 * 60).collect();
    assert_eq!((arrays.len(), arrays[0][0]), (7, 200));

    let scene = Terrain::new(3, Themes::built_in()).look(Rect::with_size(Position::ORIGIN, 90, 60).unwrap()).unwrap();
    assert!(scene.tiles().any(|tile| tile.kind() == Kind::Item));
    for (index, tile) in scene.tiles().enumerate().skip(1) {
        let byte = |array: usize| usize::from(arrays[array][index]);
        let region = &reply["result"]["regions"][byte(1)];
        let deposit = byte(2).checked_sub(1).map(|row| text(&region["deposits"][row]["name"]));
        assert_eq!(["unknown", "floor", "rock", "ore", "pool", "flora", "item", "wall"][byte(0)], tile.kind().name());
        assert_eq!(region["theme"], tile.biome().unwrap().theme().name());
        assert_eq!(deposit, tile.deposit().map(|deposit| deposit.name()));
        assert_eq!([byte(4), byte(5), byte(6)], [tile.grain().into(), tile.is_slippery().into(), 2]);
    }
    assert_eq!(world.ask("region", json!({"x": 0, "y": 0})), reply["result"]["regions"][0]);
    assert_eq!(world.ask("spawn", json!({"x": 0, "y": 0})), json!({"x": 1, "y": -1}));
}

#[test]
fn a_bad_request_names_its_cause_and_changes_nothing() {
    let mut world = Client::default();
    assert_eq!(world.send("save", json!({}), &[]).0["code"], "not_found");
    world.ask("create", json!({"seed": 1, "themes": [{"name": "bog"}], "built_in": true}));
    world.ask("join", json!({"player": "one"}));
    let before = world.save();
    let refusals = json!([
        ["create", {"seed": 1, "themes": [{"name": "sun", "style": {"light": 40}}]}, "bad_file", "light is 40"],
        ["create", {"seed": 1, "themes": [{"name": "sun", "stile": {}}]}, "bad_file", "stile"],
        ["create", {"seed": 1, "themes": [{"name": "sun", "style": {"light": 300}}]}, "bad_file", "300 is too large"],
        ["create", {"seed": 1, "themes": {"name": "sun"}}, "bad_file", "a list of themes"],
        ["create", {"seed": 1, "themes": {"format": 99}}, "newer_format", "format 99"],
        ["create", {"seed": 1, "structures": ["name: hut\n\n#X#"]}, "bad_file", "structure 1: line 3, column 2"],
        ["join", {"player": "one"}, "bad_request", "already has"],
        ["join", {"player": "two", "profile": "{"}, "bad_file", "the profile"],
        ["turn", {"player": "two", "x": 0, "y": 0, "radius": 5}, "not_found", "no player \"two\""],
        ["turn", {"player": "one", "x": 0, "y": 0}, "bad_request", "a radius or a view"],
        ["turn", {"player": "one", "x": 0.5, "y": 0, "radius": 5}, "bad_request", "`0.5`, expected a whole number"],
        ["turn", {"player": "one", "x": i64::MIN, "y": 0, "radius": 5}, "too_large", "10^15"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 128}, "too_large", "255"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 5, "taken": ["cake"]}, "not_found", "cake"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 5, "motion": "guided"}, "bad_request", "towards"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 300}, "bad_request", "radius: invalid value"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 128, "cues_for": ["built"]}, "too_large", "255"],
        ["turn", {"player": "one", "x": 0, "y": 0, "radius": 5, "cues_for": ["a", "b", "c", "d", "e"]}, "bad_request", "at most 4"],
        ["edit", {"edits": [3]}, "bad_request", "expected an object"],
        ["edit", {"edits": [{"x": 0, "y": 0}]}, "bad_request", "edits[0]: missing field `kind`"],
        ["tiles", {"area": {"x": 0, "y": 0, "width": 244, "height": 1}}, "too_large", "243"],
        ["tiles", {"area": {"x": 0, "y": 0, "width": 0, "height": 1}}, "bad_request", "empty"],
        ["edit", {"edits": [{"x": 0, "y": 0, "kind": 1}, {"x": 0, "y": 1, "kind": 9}]}, "bad_request", "9 is no kind"],
        ["catalogue", {"name": "loot", "catalogue": {"kinds": []}}, "bad_request", "from 1 to 64"],
        ["offer", {"player": "one", "catalogue": "loot"}, "not_found", "no catalogue"],
        ["dance", {}, "unknown_method", "create, open"]
    ]);
    for refusal in list(&refusals) {
        let (reply, _) = world.send(text(&refusal[0]), refusal[1].clone(), &[]);
        assert!(reply["code"] == refusal[2] && text(&reply["error"]).contains(text(&refusal[3])), "{refusal}: {reply}");
        let has_text = refusal[1].get("profile").is_some();
        assert!(has_text || !text(&reply["error"]).contains(" at line "), "{reply}");
    }

    let mut newer = before.clone();
    newer[8] = 2;
    let digging = tile_world::game::Setup::new(1).begin().to_bytes();
    let saves: [(&[u8], &str); 5] = [
        (&[], "not a saved world"),
        (&before[..10], "cut short"),
        (&before[..before.len() - 1], "checksum"),
        (&newer, "format 2"),
        (&digging, "digging game"),
    ];
    for (save, cause) in saves {
        let (reply, _) = world.send("open", json!({}), save);
        assert!(text(&reply["error"]).contains(cause), "{cause}: {reply}");
    }
    assert!(world.save() == before);
}

#[test]
fn a_gene_of_a_games_own_is_learnt_and_named() {
    let mut world = Client::create(json!({"seed": 2}));
    world.ask("join", json!({"player": "one"}));
    let genes = json!([{"name": "tempo", "min": 60, "max": 200}]);
    let catalogue = json!({"kinds": [{"name": "jazz"}, {"name": "folk"}], "genes": genes});
    world.ask("catalogue", json!({"name": "songs", "catalogue": catalogue}));
    for _ in 0..200 {
        let offer = world.ask("offer", json!({"player": "one", "catalogue": "songs"}));
        let stay = if offer["genes"]["tempo"].as_i64().unwrap() > 155 { 300 } else { 100 };
        let mut params = json!({"player": "one", "catalogue": "songs", "offer": offer, "reception": "accepted"});
        params["stay_percent"] = json!(stay);
        world.ask("receive", params);
    }
    let beliefs = world.ask("beliefs", json!({"player": "one", "catalogue": "songs"}));
    let feature = &beliefs["features"][0];
    assert_eq!(
        json!([feature["gene"], feature["feeling"], feature["values"]]),
        json!(["tempo", "likes", ["high"]]),
        "{beliefs}"
    );
}

/// Whether `new` has every value of `old`. Its objects may have more keys.
fn keeps(new: &Json, old: &Json) -> bool {
    match (new, old) {
        (Json::Object(new), Json::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Json::Array(new), Json::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn the_fixture_of_format_1_opens_whole() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/tile-world-1.sav");
    let fixture = fs::read(path).unwrap();
    let mut world = Client::default();
    let (reply, _) = world.send("open", json!({}), &fixture);
    let body = |save: &[u8]| serde_json::from_slice::<Json>(&save[16..]).unwrap();
    assert!(keeps(&body(&world.save()), &body(&fixture)));
    assert_eq!(reply["result"]["players"], json!({"one": {"x": 119, "y": 0}}));
    let (reply, arrays) =
        world.send("tiles", json!({"area": {"x": 0, "y": 1, "width": 120, "height": 1}, "player": "one"}), &[]);
    let (kinds, visibility) = (&arrays[..120], &arrays[6 * 120..]);
    assert!(kinds[0] == 16 && !kinds.contains(&0) && (visibility[0], visibility[119]) == (1, 2), "{reply}");
    assert_eq!(world.ask("offer", json!({"player": "one", "catalogue": "loot"}))["kind"], "axe");
}

#[test]
fn a_profile_carries_a_taste_to_a_new_player() {
    let mut world = Client::create(json!({"seed": 2}));
    world.ask("join", json!({"player": "one"}));
    walk(
        &mut world,
        &json!({"player": "one", "x": 0, "y": 0, "dx": 1, "dy": 0, "steps": 1500, "motion": "walked", "builds_in": "ice"}),
    );
    let profile = world.ask("profile", json!({"players": ["one"]}));
    world.ask("leave", json!({"player": "one"}));
    world.ask("join", json!({"player": "two", "profile": profile}));
    let best = &world.ask("beliefs", json!({"player": "two"}))["kinds"][0];
    assert!(best["name"] == "ice" && best["feeling"] != "neutral", "{best}");
}

//! What earlier releases stored opens whole. `fixtures/README.md` says what each file is.

use std::fs;

use combinatory_api::play::Progress;
use combinatory_core::Pack;
use serde_json::{Value as Json, json};
use tile_world::game::Game;

use crate::system::Shell;

const RELEASES: [u32; 2] = [1, 2];

/// A folder with a copy of a release's files.
fn release(number: u32) -> Shell {
    let shell = Shell::new();
    shell.ok(&format!("cp -R '{}/tests/fixtures/release-{number}/.' .", env!("CARGO_MANIFEST_DIR")));
    shell
}

fn text(shell: &Shell, name: &str) -> String {
    String::from_utf8(shell.read(name)).unwrap()
}

fn json(shell: &Shell, name: &str) -> Json {
    text(shell, name).parse().unwrap()
}

/// Asserts that `opened` has every value of `stored`. It may have more keys, and a newer `format`.
#[track_caller]
fn assert_holds(opened: &Json, stored: &Json, place: &str) {
    match (opened, stored) {
        (Json::Object(_), Json::Object(stored)) => {
            for (key, value) in stored.iter().filter(|(key, _)| *key != "format") {
                assert_holds(&opened[key], value, &format!("{place}.{key}"));
            }
        }
        (Json::Array(opened), Json::Array(stored)) if opened.len() == stored.len() => {
            for (index, value) in stored.iter().enumerate() {
                assert_holds(&opened[index], value, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(opened, stored, "{place}"),
    }
}

/// Asserts that exporting the region of a stored JSON export from `world` gives the same again.
#[track_caller]
fn assert_exports(shell: &Shell, world: &str, name: &str) {
    let stored = json(shell, name);
    let region = ["x", "y", "width", "height"].map(|key| stored[key].to_string().replace('"', "")).join(",");
    let opened = shell.ok(&format!(r#""$C" world export {world} --region {region} --format json"#)).json();
    assert_holds(&opened, &stored, name);
}

#[test]
fn levels_and_share_codes() {
    for shell in RELEASES.map(release) {
        let stored = json(&shell, "level.json");
        assert_holds(&shell.ok(r#""$C" show level.json"#).json(), &stored, "level");
        let decoded = shell.ok(r#""$C" show "$(cat code.txt)""#).json();
        for key in ["grid", "start", "ops", "target", "rules"] {
            assert_eq!(decoded[key], stored[key], "{key}");
        }
        assert_eq!(shell.ok(r#""$C" share level.json"#).stdout, text(&shell, "code.txt"));
    }
}

#[test]
fn packs() {
    for shell in RELEASES.map(release) {
        let opened = Pack::from_json(&text(&shell, "pack.json")).unwrap().to_json();
        assert_holds(&opened.parse().unwrap(), &json(&shell, "pack.json"), "pack");
        shell.ok(r#""$C" pack verify pack.json"#);
    }
}

#[test]
fn shards() {
    let shell = release(1);
    let merged = shell.ok(r#""$C" pack merge shard-2.json shard-1.json -o -"#).json();
    assert_holds(&merged["levels"], &json(&shell, "pack.json")["levels"], "levels");
}

/// A newer generator makes other levels from it, which must still be what the recipe asks for.
#[test]
fn recipes() {
    let shell = release(2);
    let stored = json(&shell, "pack.json");
    let built = shell.ok(r#""$C" campaign recipe.toml --seed 2 -o -"#).json();
    assert_eq!([&built["name"], &built["chapters"]], [&stored["name"], &stored["chapters"]]);
    for index in 0..3 {
        assert_eq!(built["levels"][index]["rules"], stored["levels"][index]["rules"]);
    }
    for level in &built["levels"].as_array().unwrap()[..2] {
        let ops = level["ops"].as_array().unwrap();
        assert!((2..=3).contains(&ops.len()) && ops.contains(&json!("-")), "{level}");
        assert!(ops.iter().all(|op| op == "+" || op == "-"), "{level}");
        let grid: Vec<Vec<i32>> = serde_json::from_value(level["grid"].clone()).unwrap();
        assert!(grid.concat().iter().all(|tile| (0..=6).contains(tile)), "{level}");
        assert_eq!(level["difficulty"]["band"], "easy");
    }
    let last = &built["levels"][2];
    assert_holds(last, &json!({"ops": ["+", "+", "*"], "target": "24", "start": {"row": 0, "col": 0}}), "level 3");
    assert_eq!(last["grid"][0][0], 2);
}

#[test]
fn progress() {
    let shell = release(2);
    let stored = json(&shell, "progress.json");
    let opened = Progress::from_json(&text(&shell, "progress.json")).unwrap();
    assert_holds(&opened.to_json().parse().unwrap(), &stored, "progress");
    let pack = Pack::from_json(&text(&shell, "pack.json")).unwrap();
    assert_eq!(stored["levels"][Progress::key(&pack.levels()[0])]["best"], 3);
    assert_eq!(stored["levels"][Progress::key(&pack.levels()[1])]["hints"], 1);
}

#[test]
fn settings_and_published_games() {
    let shell = release(2);
    shell.ok(r#""$C" publish pack.json --settings settings.json -o site"#);
    let page = text(&shell, "site/index.html");
    let edition = crate::publish::edition(&page);
    let stored = json(&shell, "settings.json");
    for key in ["title", "author", "about", "url", "id", "daily", "endless", "clues"] {
        assert_holds(&edition[key], &stored[key], key);
    }
    assert_eq!(edition["words"]["messages"]["play"][0], stored["wording"]["play"]);
    for part in [r#"lang="fr""#, "#b4236c", "#fff7f0", "#1a1014"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn themes() {
    for shell in RELEASES.map(release) {
        assert_exports(&shell, "--seed 7 --themes themes.json --no-built-in", "themes-export.json");

        // An export shows no colours or physics, but a save holds its themes whole.
        shell.ok(r#""$C" world simulate --themes themes.json --encounters 0 --runs 1 --save new.sav"#);
        let game = Game::load(shell.path().join("new.sav")).unwrap();
        for stored in json(&shell, "themes.json")["themes"].as_array().unwrap() {
            let theme = game.ledger().terrain().themes().find(stored["name"].as_str().unwrap()).unwrap();
            let opened = json!({
                "name": theme.name(), "weight": theme.weight(), "traits": theme.traits(), "style": theme.style(),
                "ores": theme.ores(), "items": theme.items(),
            });
            assert_holds(&with_sorted_rows(opened), &with_sorted_rows(stored.clone()), "theme");
        }
    }
}

fn with_sorted_rows(mut theme: Json) -> Json {
    for rows in theme.as_object_mut().unwrap().values_mut().filter_map(Json::as_array_mut) {
        rows.sort_by_key(|row| row.get("name").unwrap_or(row).to_string());
    }
    theme
}

#[test]
fn structures() {
    let world = "--seed 7 --themes themes.json --no-built-in --structures structure.txt";
    assert_exports(&release(2), world, "structure-export.json");
}

#[test]
fn saves_and_profiles() {
    for shell in RELEASES.map(release) {
        // Variants become samples of their features, which the library's tests check.
        let mut stored = json(&shell, "game-profile.json");
        stored.as_object_mut().unwrap().remove("variants");
        // Each is checked as it was stored, and again once the present code has rewritten it.
        for _ in 0..2 {
            assert_exports(&shell, "--save game.sav", "game-export.json");
            for name in ["game.sav", "game-profile.json"] {
                assert_holds(&shell.ok(&format!(r#""$C" world taste pool {name}"#)).json(), &stored, name);
                shell.ok(&format!(r#""$C" world taste off {name} && "$C" world taste on {name}"#));
            }
        }
    }
}

#[test]
fn exported_maps_are_read_as_structures() {
    for shell in RELEASES.map(release) {
        let placed =
            text(&shell, "map.tmx").replacen("<properties>", r#"<properties><property name="at" value="6, 4"/>"#, 1);
        fs::write(shell.path().join("placed.tmx"), placed).unwrap();
        let export = r#""$C" world export --seed 1 --structures placed.tmx --format"#;
        let site = shell.ok(&format!("{export} json --region -2,-2,16,12")).json()["structures"][0].take();
        let [x, y] = ["column", "row"].map(|key| site[key].as_i64().unwrap() - 2);
        assert_eq!(shell.ok(&format!("{export} csv --region {x},{y},12,8")).stdout, text(&shell, "map.csv"));
    }
}

#[test]
fn a_tileset_grows_and_keeps_its_ids_and_pictures() {
    let shell = release(2);
    let look = || {
        let tileset = tiled::Loader::new().load_tsx_tileset(shell.path().join("tileset.tsx")).unwrap();
        (tileset, tiny_skia::Pixmap::decode_png(&shell.read("tileset.png")).unwrap())
    };
    let (old, old_image) = look();
    shell.ok(r#""$C" world export --seed 1 --region 0,0,4,4 -o other.tmx --tileset tileset.tsx"#);
    let (new, new_image) = look();
    assert!(new.tilecount > old.tilecount && new.columns == old.columns);
    for (id, tile) in old.tiles().filter(|(_, tile)| tile.user_type != tiled::TileData::default().user_type) {
        let kept = new.get_tile(id).unwrap();
        assert_eq!((&kept.user_type, &kept.properties), (&tile.user_type, &tile.properties));
    }
    for (new, old) in new_image.pixels().iter().zip(old_image.pixels()) {
        assert!(new == old || old.alpha() == 0);
    }
}

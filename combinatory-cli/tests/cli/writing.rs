//! No output replaces an input or someone else's file, and no edit is lost.

use std::fs::{self, File};

use serde_json::json;

use crate::system::Shell;

/// A folder with an input of every kind.
fn inputs() -> Shell {
    let shell = Shell::new();
    let level =
        |target: u32| json!({"format": 1, "grid": [[2, 2, target]], "ops": "+", "target": (2 + target).to_string()});
    let pack = json!({"format": 1, "levels": (1..=9).map(level).collect::<Vec<_>>()});
    for (name, text) in [
        ("pack.json", pack.to_string().as_str()),
        ("level.json", &level(5).to_string()),
        ("grid.txt", "2 2 3\n"),
        ("sketch.txt", "? ? ?\n? (?) ?\n? ? ?\n"),
        ("themes.json", r#"{"format": 2, "themes": [{"name": "bog"}]}"#),
        ("hut.txt", "name: hut\nat: 30, 0\n\n###\n#$.\n"),
        ("moves.txt", "s s 4e\n"),
        ("settings.html", "{}"),
    ] {
        fs::write(shell.path().join(name), text).unwrap();
    }
    shell.ok(r#""$C" campaign --show-recipe -o recipe.toml"#);
    shell
}

#[track_caller]
fn assert_kept(shell: &Shell, name: &str, arguments: &str, cause: &str) {
    let before = shell.read(name);
    shell.run(&format!(r#""$C" {arguments}"#)).assert_refused(&[cause]);
    assert!(shell.read(name) == before, "{arguments}");
}

fn level_count(shell: &Shell, name: &str) -> usize {
    serde_json::from_slice::<serde_json::Value>(&shell.read(name)).unwrap()["levels"].as_array().unwrap().len()
}

#[test]
fn no_output_replaces_an_input() {
    let shell = inputs();
    shell.ok(r#"cp pack.json other.json && "$C" world export --seed 1 --region 0,0,2,2 -o map.tmx --tileset art.tsx"#);
    shell.ok(r#"echo '{"format": 2, "themes": [{"name": "ice", "tileset": "art.tsx"}]}' > painted.json"#);
    let region = "--seed 1 --region 0,0,2,2";
    // With no work to spend, a search that began before the check would exit with 3.
    for (name, arguments) in [
        ("pack.json", "print pack.json --max-work 1"),
        ("pack.json", "show pack.json --level 3"),
        ("level.json", "show level.json --grid"),
        ("grid.txt", "show grid.txt --ops +"),
        ("recipe.toml", "campaign recipe.toml --max-work 1"),
        ("recipe.toml", "daily --key k --recipe recipe.toml --max-work 1"),
        ("sketch.txt", "generate --seed 1 --sketch sketch.txt --max-work 1"),
        ("pack.json", "pack merge pack.json"),
        ("level.json", "pack join pack.json level.json"),
        ("level.json", "pack replace pack.json 1 level.json"),
        ("other.json", "pack replace pack.json 1 other.json --level 2"),
        ("settings.html", "publish pack.json --settings settings.html"),
        ("themes.json", &format!("world export {region} --themes themes.json")),
        ("hut.txt", &format!("world export {region} --structures hut.txt --format csv")),
        ("map.tmx", &format!("world export {region} --structures map.tmx")),
        ("art.tsx", &format!("world export {region} --no-built-in --themes painted.json --format csv")),
        ("art.png", &format!("world render {region} --no-built-in --themes painted.json")),
        ("moves.txt", "world render --moves-file moves.txt --format svg"),
    ] {
        assert_kept(&shell, name, &format!("{arguments} -o {name}"), "is an input of this command");
    }
    assert_kept(&shell, "pack.json", "play pack.json --progress pack.json", "is an input of this command");
}

#[test]
fn an_input_is_known_by_any_of_its_names() {
    let shell = inputs();
    shell.ok("ln -s pack.json soft && ln pack.json hard && mkdir inner && ln -s .. inner/up");
    for alias in ["./pack.json", "inner/../pack.json", "inner/up/pack.json", r#""$PWD/pack.json""#, "soft", "hard"] {
        assert_kept(&shell, "pack.json", &format!("show pack.json --level 1 -o {alias}"), "is an input");
        assert_kept(&shell, "pack.json", &format!("show {alias} --level 1 -o pack.json"), "is an input");
    }
    assert_kept(&shell, "pack.json", "show - --level 1 -o pack.json < pack.json", "(as standard input)");
}

#[test]
fn an_edit_replaces_its_input_with_the_same_kind_of_file() {
    let shell = inputs();
    shell.ok(r#""$C" show level.json --target 4 -o level.json && grep -q '"target": "4"' level.json"#);
    shell.ok(r#"ln -s pack.json link && "$C" pack drop link 1-4 -o pack.json"#);
    shell.ok(r#""$C" pack join pack.json level.json -o link && test -L link"#);
    assert_eq!(level_count(&shell, "pack.json"), 6);

    shell
        .ok(r#""$C" world simulate --encounters 2 --runs 1 --save g.sav && "$C" world taste pool g.sav -o crowd.json"#);
    let alone = shell.read("crowd.json");
    shell.ok(r#""$C" world simulate --encounters 3 --runs 1 --save h.sav"#);
    shell.ok(r#""$C" world taste pool crowd.json h.sav -o crowd.json"#);
    assert!(shell.read("crowd.json") != alone);

    let export = r#""$C" world export --seed 1 --region 0,0,2,2 -o map.tmx --tileset art.tsx"#;
    shell.ok(export);
    shell.ok(&format!("! grep -q bog art.tsx && {export} --no-built-in --themes themes.json && grep -q bog art.tsx"));
}

#[test]
fn a_map_replaces_neither_its_tileset_nor_the_image() {
    let shell = Shell::new();
    let export = "world export --seed 1 --region 0,0,2,2 --format tiled --tileset art.tsx";
    shell.ok(&format!(r#""$C" {export} -o map.tmx"#));
    for name in ["./art.tsx", "art.png"] {
        assert_kept(&shell, name, &format!("{export} -o {name}"), "belongs to the tileset");
    }
}

#[test]
fn edits_at_once_are_all_kept() {
    let shell = inputs();
    shell.ok(r#"for i in 1 2 3 4 5 6; do "$C" pack drop pack.json 1 -o pack.json & done; wait"#);
    assert_eq!(level_count(&shell, "pack.json"), 3);

    shell.ok(r#""$C" world simulate --encounters 2 --runs 1 --save g.sav && "$C" world taste pool g.sav -o p.json"#);
    for name in ["g.sav", "p.json"] {
        shell.ok(&format!(r#""$C" world taste reset {name} & "$C" world taste off {name}; wait"#));
        let beliefs = shell.ok(&format!(r#""$C" world taste {name} --json"#)).json();
        assert_eq!([&beliefs["encounters"], &beliefs["learning"]], [&json!(0), &json!(false)]);
    }
}

#[test]
fn an_edit_reads_its_file_only_once_it_has_the_lock() {
    let shell = inputs();
    let folder = File::open(shell.path()).unwrap();
    folder.lock().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| shell.ok(r#""$C" pack drop pack.json 1 -o pack.json"#));
        shell.ok(r#""$C" pack drop pack.json 1-5 -o shorter.json && mv shorter.json pack.json"#);
        folder.unlock().unwrap();
    });
    assert_eq!(level_count(&shell, "pack.json"), 3);
}

#[test]
fn simulations_that_save_at_once_keep_every_game() {
    let shell = Shell::new();
    let simulate = r#""$C" world simulate --encounters 1 --runs 1 --save g.sav --seed"#;
    shell.ok(&format!("{simulate} 0; for seed in 1 2 3 4; do {simulate} $seed & done; wait"));
    let mut seeds = ["g.sav", "g-2.sav", "g-3.sav", "g-4.sav", "g-5.sav"]
        .map(|name| tile_world::game::Game::load(shell.path().join(name)).unwrap().seed());
    seeds.sort();
    assert_eq!(seeds, [0, 1, 2, 3, 4]);
    let arguments = "world simulate --profile g.sav.previous --save g.sav";
    assert_kept(&shell, "g.sav.previous", arguments, "is an input of this command");
}

#[test]
fn publish_replaces_only_its_own_files() {
    let shell = inputs();
    shell.ok("mkdir blog app && echo mine | tee blog/index.html app/offline.js page.htm notes.zip");
    for (name, out) in [
        ("blog/index.html", "blog"),
        ("blog/index.html", "blog/index.html"),
        ("app/offline.js", "app"),
        ("page.htm", "page.htm"),
        ("notes.zip", "notes.zip"),
    ] {
        assert_kept(&shell, name, &format!("publish level.json -o {out}"), "is not a published game's file");
    }
    assert!(!shell.path().join("app/index.html").exists());

    for out in ["site", "game.zip", "game.htm"] {
        shell.ok(&format!(r#""$C" publish level.json -o {out} && "$C" publish pack.json -o {out}"#));
    }
    assert!(shell.path().join("game.htm").is_file());

    let archive = File::options().read(true).write(true).open(shell.path().join("game.zip")).unwrap();
    let mut archive = zip::ZipWriter::new_append(archive).unwrap();
    archive.start_file("cover.png", zip::write::SimpleFileOptions::default()).unwrap();
    archive.finish().unwrap();
    assert_kept(&shell, "game.zip", "publish level.json -o game.zip", "is not a published game's file");
}

#[test]
fn a_blank_title_is_refused() {
    for title in ["''", "' '"] {
        Shell::new().run(&format!(r#""$C" publish --world -o g.html --title {title}"#)).assert_refused(&["blank"]);
    }
}

#[test]
fn a_chain_of_links_stays_and_its_target_keeps_its_mode() {
    let shell = Shell::new();
    shell.ok("mkdir inner && ln -s inner/second first && ln -s ../target inner/second");
    shell.ok(r#""$C" show example:first -o first && chmod 600 target && "$C" show example:first --grid -o first"#);
    assert!(shell.ok("test -L first && test -L inner/second && ls -l target").stdout.starts_with("-rw-------"));
    assert_eq!(shell.read("target"), shell.ok(r#""$C" show example:first --grid"#).stdout.as_bytes());

    shell.ok("ln -s loop loop && ln -s missing/file astray");
    for (name, cause) in [("loop", "form a loop"), ("astray", "no folder"), ("new/", "it is a folder")] {
        shell.run(&format!(r#""$C" show example:first -o {name}"#)).assert_refused(&[cause]);
    }
}

#[test]
fn an_open_descriptor_is_appended_to() {
    let shell = Shell::new();
    shell.ok(r#"echo first > log && echo 7 | "$C" show - --grid -o /dev/fd/3 3>> log"#);
    assert_eq!(shell.read("log"), b"first\n7\n");
}

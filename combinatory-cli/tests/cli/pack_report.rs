//! `pack report` and `pack reorder --measured`

use std::fs;
use std::path::Path;

use combinatory_api::play::Progress;
use combinatory_core::Level;
use serde_json::{Value as Json, json};

use crate::support::{Run, run_with_input};

fn level(tile: u32, name: &str) -> Json {
    json!({"format": 1, "name": name, "grid": [[1, tile]], "start": {"row": 0, "col": 0}, "ops": "+", "target": tile + 1})
}

fn levels() -> [Json; 2] {
    [level(2, "Slow\x1b[2J"), level(3, "Quick")]
}

/// Writes a file of events for each player, who takes a minute on the first level and half as long on the second.
fn write_players(folder: &Path, count: u32) {
    for player in 0..count {
        let mut lines = String::new();
        for (level, ms) in levels().iter().zip([60_000, 30_000]) {
            let key = Progress::key(&Level::from_json(&level.to_string()).unwrap());
            let player = player.to_string();
            let event = json!({"format": 1, "event": "win", "player": player, "level": key, "ms": ms, "hints": 0, "restarts": 0});
            lines += &format!("{event}\n");
        }
        fs::write(folder.join(format!("{player}.jsonl")), lines).unwrap();
    }
}

fn pack(args: &[&str]) -> Run {
    run_with_input(&[&["pack"], args].concat(), json!({"format": 1, "levels": levels()}).to_string())
}

#[test]
fn a_folder_of_players_is_reported_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    write_players(folder.path(), 5);
    fs::write(folder.path().join("cut\u{202e}.json"), r#"{"format": 2, "lev"#).unwrap();

    let table = pack(&["report", "-", path]);
    assert_eq!(table.status, 0, "{table:?}");
    assert!(table.stdout.contains("1:00") && table.stdout.contains("too little to go on"), "{table:?}");
    assert!(table.stdout.contains(r"Slow\u{1b}[2J") && table.stderr.contains(r"cut\u{202e}.json"), "{table:?}");

    let first = pack(&["report", "-", path, "--json"]).json()["levels"][0].take();
    assert_eq!([&first["started"], &first["won"], &first["unaided"]], [5; 3]);
    assert_eq!(first.get("flag"), Some(&Json::Null));
    pack(&["report", "-", "missing.json"]).assert_refused(&["missing.json"]);
}

#[test]
fn a_pack_is_sorted_by_measured_difficulty_once_there_are_enough_players() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    write_players(folder.path(), 5);
    pack(&["reorder", "-", "--measured", path, "--out", "-"]).assert_refused(&["too little to go on"]);

    write_players(folder.path(), 10);
    assert_eq!(pack(&["reorder", "-", "--measured", path, "--out", "-"]).json()["levels"][0]["name"], "Quick");
    let own_input = folder.path().join("0.jsonl");
    pack(&["reorder", "-", "--measured", path, "--out", own_input.to_str().unwrap()]).assert_refused(&["an input"]);
}

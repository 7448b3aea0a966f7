//! What a player keeps across editions, modes and devices.

use combinatory_api::Options;
use combinatory_api::play::{Input, Progress, Session};
use combinatory_core::{Direction, Pack};
use serde_json::{Value as Json, json};

use crate::{ask, reply, seven};

/// One move to the right wins.
fn sum(target: u32) -> Json {
    json!({"format": 1, "grid": [[1, target - 1]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": target})
}

/// A pack of sums. Each chapter is its name, the stars that open it and its targets.
fn pack(chapters: &[(&str, usize, &[u32])]) -> Json {
    let mut headings = Vec::new();
    let mut levels = Vec::new();
    for &(name, unlock_stars, targets) in chapters {
        headings.push(json!({"name": name, "levels": targets.len(), "unlock_stars": unlock_stars}));
        levels.extend(targets.iter().map(|&target| sum(target)));
    }
    json!({"format": 2, "chapters": headings, "levels": levels})
}

fn play(level: &Json, progress: &Json, inputs: &[&str]) -> Json {
    let input = |&name: &&str| if name == "R" { json!({"do": "step", "direction": "R"}) } else { json!({"do": name}) };
    let inputs: Vec<_> = inputs.iter().map(input).collect();
    ask("play", json!({"level": level, "progress": progress, "inputs": inputs}))["progress"].take()
}

fn win(targets: &[u32], mut progress: Json) -> Json {
    for &target in targets {
        progress = play(&sum(target), &progress, &["R"]);
    }
    progress
}

fn map(pack: &Json, progress: &Json) -> Json {
    ask("map", json!({"pack": pack, "progress": progress}))
}

fn locked(pack: &Json, progress: &Json) -> Vec<bool> {
    map(pack, progress)["chapters"].as_array().unwrap().iter().map(|chapter| chapter["locked"] == true).collect()
}

fn merge(progress: &Json, other: &Json) -> Json {
    ask("merge_progress", json!({"progress": progress, "other": other.to_string()}))
}

fn open_daily(level: &Json, key: &str, date: &str, progress: &Json) -> Json {
    ask("open_daily", json!({"pack": {"format": 1, "levels": [level]}, "key": key, "date": date, "progress": progress}))
}

#[test]
fn an_open_chapter_stays_open_in_a_new_edition() {
    let first = pack(&[("One", 0, &[3, 4]), ("Two", 6, &[5, 6]), ("Three", 12, &[7, 8])]);
    let progress = map(&first, &win(&[3, 4], Json::Null))["progress"].take();
    let editions = [
        ("a level is replaced", pack(&[("One", 0, &[3, 9]), ("Two", 6, &[5, 6]), ("Three", 12, &[7, 8])])),
        ("it is regenerated", pack(&[("One", 0, &[13, 14]), ("Two", 6, &[15, 16]), ("Three", 12, &[17, 18])])),
        ("it is renamed", pack(&[("Un", 0, &[3, 4, 9]), ("Deux", 9, &[5, 6]), ("Trois", 12, &[7, 8])])),
        ("a level moves on", pack(&[("One", 0, &[3, 9]), ("Two", 6, &[5]), ("Three", 12, &[6, 7, 8])])),
        ("a name is repeated", pack(&[("One", 0, &[3, 9]), ("Two", 6, &[5, 6]), ("Two", 12, &[7, 8])])),
    ];
    for (change, edition) in editions {
        assert_eq!(locked(&edition, &progress), [false, false, true], "{change}");
    }
}

#[test]
fn a_session_records_a_chapter_as_it_opens() {
    let options = Options::new();
    let first = Pack::from_json(&pack(&[("One", 0, &[3]), ("Two", 3, &[5])]).to_string()).unwrap();
    let mut session = Session::new(first, Progress::default(), &options).unwrap();
    session.input(Input::Step { direction: Direction::Right, op: None }, &options);
    assert_eq!(locked(&pack(&[("One", 0, &[4]), ("Two", 3, &[5])]), &json!(session.progress())), [false, false]);
}

#[test]
fn only_progress_of_format_1_counts_the_stars_of_replaced_levels() {
    let second = pack(&[("One", 0, &[3, 9]), ("Two", 6, &[5, 6]), ("Three", 12, &[7, 8])]);
    let mut progress = win(&[3, 4], Json::Null);
    assert_eq!(locked(&second, &progress), [false, true, true]);
    progress["format"] = 1.into();
    let migrated = map(&second, &progress)["progress"].take();
    assert_eq!(migrated["format"], 2);
    assert_eq!(locked(&second, &win(&[20, 21, 22, 23], migrated)), [false, false, true]);
}

#[test]
fn levels_outside_the_pack_do_not_move_the_players_place() {
    let levels = json!({"format": 1, "levels": [sum(3), sum(4), seven()]});
    let mut progress = play(&seven(), &Json::Null, &["R"]);
    for week in 1..=6 {
        let dailies: Vec<_> = (0..7).map(|day| 10 * week + day).collect();
        let mut shown = map(&levels, &win(&dailies, progress));
        assert_eq!([&shown["current"], &shown["next"]], [2, 2]);
        progress = shown["progress"].take();
    }
}

#[test]
fn an_opened_daily_stays_the_same_in_a_new_edition() {
    let opened = open_daily(&seven(), "old", "2027-01-04", &Json::Null);
    let today = ask("today", json!({"pack": {"format": 1, "levels": [seven()]}, "key": "old", "date": "2027-01-04"}));
    assert_eq!(opened["level"], today);
    assert_ne!(open_daily(&sum(9), "new", "2027-01-04", &Json::Null)["level"], today);
    assert_eq!(open_daily(&sum(9), "new", "2027-01-04", &opened["progress"]), opened);
    assert_ne!(open_daily(&seven(), "old", "2027-01-05", &opened["progress"])["level"], today);
}

#[test]
fn only_the_latest_dailies_are_kept() {
    let mut progress = json!(Progress::default());
    for day in 1..=31 {
        progress["dailies"][format!("2026-12-{day:02}")] = seven().to_string().into();
    }
    let opened = open_daily(&seven(), "key", "2027-01-04", &progress);
    let dates: Vec<_> = opened["progress"]["dailies"].as_object().unwrap().keys().map(String::as_str).collect();
    assert!(dates.len() == 31 && dates.contains(&"2027-01-04") && !dates.contains(&"2026-12-01"), "{dates:?}");
}

#[test]
fn a_damaged_daily_or_endless_level_is_made_again() {
    let run = json!({"seed": "?", "results": [[10, true]], "level": "?"});
    let progress = json!({"format": 2, "levels": {}, "dailies": {"2027-01-04": "?"}, "endless": run});
    assert!(open_daily(&seven(), "key", "2027-01-04", &progress)["level"]["grid"].is_array());
    let turn = ask("endless", json!({"pack": {"format": 1, "levels": [seven()]}, "progress": progress, "seed": 1}));
    assert_eq!(turn["won"], 1);
}

#[test]
fn merging_keeps_the_best_of_both_and_the_players_own_game() {
    let levels = json!({"format": 1, "levels": [sum(3), sum(4), sum(5), seven()]});
    let own = play(&sum(4), &win(&[3], Json::Null), &["hint", "R"]);
    let own = play(&seven(), &own, &["R"]);
    let other = play(&seven(), &Json::Null, &["hint"]);
    let other = play(&sum(3), &win(&[4, 5], other), &["hint", "R"]);

    let merged = merge(&own, &other);
    let shown = map(&levels, &merged);
    assert_eq!([&shown["stars"], &shown["current"]], [9, 3]);
    let view = ask("play", json!({"level": seven(), "progress": merged}))["view"].take();
    assert_eq!([&view["value"], &view["hints"]], [&json!("4"), &json!(0)]);
    assert_eq!(merge(&merged, &other), merged);
    assert_eq!(merge(&Json::Null, &other), other);
}

#[test]
fn merging_keeps_open_chapters_dailies_and_the_longer_run() {
    let run = |played: usize| json!({"seed": "1", "results": vec![json!([10, true]); played], "level": null});
    let own = json!({"format": 2, "levels": {}, "open": {"names": ["A"]}, "dailies": {"1": "own"}, "endless": run(1)});
    let dailies = json!({"1": "other", "2": "other"});
    let other = json!({"format": 2, "levels": {}, "open": {"names": ["B"]}, "dailies": dailies, "endless": run(2)});
    let merged = merge(&own, &other);
    assert_eq!(merged["open"]["names"], json!(["A", "B"]));
    assert_eq!(merged["dailies"], json!({"1": "own", "2": "other"}));
    assert_eq!([&merged["endless"], &merge(&other, &own)["endless"]], [&run(2), &run(2)]);
}

#[test]
fn merging_progress_of_format_1_shuts_no_chapter() {
    let own = json!({"format": 2, "levels": {}, "open": {"names": ["Two"]}});
    let merged = merge(&own, &json!({"format": 1, "levels": {}}));
    assert_eq!(locked(&pack(&[("One", 0, &[3]), ("Two", 3, &[5])]), &merged), [false, false]);
}

#[test]
fn only_progress_is_merged() {
    let others = [(seven().to_string(), "bad_file"), (r#"{"format": 3, "levels": {}}"#.to_owned(), "newer_format")];
    for (other, code) in others {
        let refused = reply("merge_progress", json!({"other": other}), &Options::new());
        assert_eq!(refused["code"], code);
    }
}

//! The streak of dailies, and their archive.

use combinatory_api::Options;
use serde_json::{Value as Json, json};

use crate::{ask, reply};

/// Day 1 is 1 December 2026, and day 32 is 1 January.
fn date(day: u32) -> String {
    if day <= 31 { format!("2026-12-{day:02}") } else { format!("2027-01-{:02}", day - 31) }
}

/// One move to the right wins, and each day's is another puzzle.
fn level(day: u32) -> Json {
    json!({"format": 1, "grid": [[1, day]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": day + 1,
        "stars": [{}, {"max_hints": 0}]})
}

fn open_request(day: u32, today: u32, progress: &Json) -> Json {
    let pack = json!({"format": 1, "levels": [level(day)]});
    json!({"pack": pack, "key": "game", "date": date(day), "today": date(today), "progress": progress})
}

/// The level is put in the progress first, so that none has to be generated.
fn open(day: u32, today: u32, mut progress: Json) -> Json {
    progress["dailies"][date(day)] = level(day).to_string().into();
    ask("open_daily", open_request(day, today, &progress))["progress"].take()
}

fn finish(day: u32, progress: &Json) -> Json {
    let inputs = json!([{"do": "step", "direction": "R"}]);
    ask("play", json!({"level": level(day), "progress": progress, "inputs": inputs}))["progress"].take()
}

/// A player who has won each of these dailies on its day.
fn player(days: impl IntoIterator<Item = u32>) -> Json {
    let mut progress = json!({"format": 2, "levels": {}});
    for day in days {
        progress = finish(day, &open(day, day, progress));
    }
    progress
}

fn calendar(today: u32, progress: &Json) -> Json {
    ask("calendar", json!({"today": date(today), "progress": progress}))
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = player([1, 2, 3, 5, 6]);
    assert_eq!([6, 7, 8].map(|today| calendar(today, &progress)["streak"].take()), [2, 2, 0]);
    assert_eq!(calendar(8, &progress)["best_streak"], 3);
    assert_eq!(calendar(8, &Json::Null)["best_streak"], 0);
}

#[test]
fn a_streak_outlasts_the_kept_levels_and_the_year() {
    let shown = calendar(34, &player(1..=34));
    assert_eq!(shown["streak"], 34);
    assert_eq!(shown["best_streak"], 34);
    assert_eq!(shown["days"][0]["date"], date(7));
    assert_eq!(shown["days"][27], json!({"date": date(34), "stars": 2, "on_time": true}));
}

#[test]
fn a_win_from_the_archive_earns_stars_but_mends_no_streak() {
    let begun_on_its_day = open(2, 2, player([1, 3]));
    let progress = finish(2, &open(2, 3, begun_on_its_day));
    let shown = calendar(3, &progress);
    assert_eq!(shown["days"][26], json!({"date": date(2), "stars": 2, "on_time": false}));
    assert_eq!(shown["streak"], 1);
}

#[test]
fn playing_a_won_day_again_keeps_the_streak() {
    assert_eq!(calendar(2, &open(1, 2, player([1, 2])))["streak"], 2);
}

#[test]
fn two_devices_make_one_streak() {
    let phone = open(2, 3, player([1, 3]));
    let laptop = player([2]);
    for (own, other) in [(&phone, &laptop), (&laptop, &phone)] {
        let merged = ask("merge_progress", json!({"progress": own, "other": other.to_string()}));
        assert_eq!(calendar(3, &merged)["streak"], 3);
    }
}

#[test]
fn a_day_to_come_is_refused() {
    let refused = reply("open_daily", open_request(2, 1, &Json::Null), &Options::new());
    assert_eq!(refused["code"], "bad_request");
}

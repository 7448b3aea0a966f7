//! Which files count, and as whom.

use combinatory_api::play::Progress;
use combinatory_api::playtest::{PlaytestReport, SkipReason};
use combinatory_core::Pack;
use serde_json::{Value as Json, json};

use super::trial::{pack, report};
use crate::{ask, seven};

/// One player's device, with all the events that it has sent.
#[derive(Clone, Default)]
struct Device {
    id: u32,
    progress: Json,
    events: Vec<String>,
}

impl Device {
    fn new(id: u32) -> Self {
        Self { id, ..Self::default() }
    }

    /// `step` wins any of the levels.
    fn play(mut self, index: usize, seconds: u64, inputs: &[&str]) -> Self {
        let input = |&name| if name == "step" { json!({"do": name, "direction": "R"}) } else { json!({"do": name}) };
        let inputs: Vec<_> = inputs.iter().map(input).collect();
        let timing = json!({"player": self.id, "elapsed_ms": 1000 * seconds});
        let level = json!(levels().levels()[index]);
        let mut played =
            ask("play", json!({"level": level, "progress": self.progress, "inputs": inputs, "timing": timing}));
        self.progress = played["progress"].take();
        self.events.extend(played["events"].as_array().unwrap().iter().map(Json::to_string));
        self
    }

    fn export(&self) -> String {
        self.progress.to_string()
    }
}

fn levels() -> Pack {
    pack(&[10, 20, 30])
}

fn friends() -> [Device; 3] {
    [
        Device::new(1).play(0, 10, &["step"]).play(1, 40, &["hint", "step"]).play(2, 5, &["step"]),
        Device::new(2).play(0, 30, &["hint", "step"]).play(1, 60, &[]).play(2, 1, &[]),
        Device::new(3).play(0, 20, &["step"]).play(0, 90, &["restart", "hint", "step"]).play(1, 15, &["hint"]),
    ]
}

/// Of each level: started, won, unaided, gave up and stopped.
fn counts(report: &PlaytestReport) -> Vec<[usize; 5]> {
    report.levels.iter().map(|level| [level.started, level.won, level.unaided, level.gave_up, level.stopped]).collect()
}

fn reasons(report: &PlaytestReport) -> Vec<(&str, SkipReason)> {
    report.skipped.iter().map(|skipped| (skipped.file.as_str(), skipped.reason)).collect()
}

#[test]
fn exports_are_counted_up_to_each_first_win() {
    let found = report(&levels(), &friends().map(|friend| friend.export()));
    assert_eq!(counts(&found), [[3, 3, 2, 0, 0], [3, 1, 0, 1, 2], [1, 1, 1, 0, 0]]);
    assert_eq!(found.levels.iter().map(|level| level.median_ms.unwrap()).collect::<Vec<_>>(), [20_000, 40_000, 5000]);
}

#[test]
fn events_give_the_same_counts_in_any_order_and_with_repeats() {
    let expected = report(&levels(), &friends().map(|friend| friend.export())).levels;
    let mut lines = friends().map(|friend| friend.events).concat();
    lines.sort();
    lines.extend(lines.clone().into_iter().rev());
    let (first, second) = lines.split_at(5);
    let found = report(&levels(), &[first.join("\n"), second.join("\r\n") + "\r\n{\"format\":1,\"ev"]);
    assert_eq!((found.players, &found.levels), (3, &expected));
    assert_eq!(found.warnings.iter().map(|warning| &warning.file).collect::<Vec<_>>(), ["1"]);
}

#[test]
fn an_event_needs_no_totals_and_a_bad_one_is_refused_by_its_cause() {
    let event = json!({"format": 1, "event": "win", "player": "a", "level": Progress::key(&levels().levels()[0])});
    let event = event.to_string();
    let found = report(&levels(), &[event.clone(), event.replace("player", "user"), event.replace(":1", ":9")]);
    assert_eq!((found.levels[0].unaided, found.levels[0].median_ms), (1, None));
    assert!(found.skipped[0].message.contains("line 1: missing field `player`"), "{:?}", found.skipped);
    assert!(found.skipped[1].message.contains("format 9"), "{:?}", found.skipped);
}

#[test]
fn damaged_repeated_and_foreign_files_are_named_and_not_counted() {
    let earlier = Device::new(1).play(0, 10, &["step"]);
    let later = earlier.clone().play(1, 20, &["step"]).export();
    let files = [
        earlier.export(),
        later.clone(),
        later.clone(),
        later[..later.len() / 2].to_owned(),
        String::new(),
        levels().to_json(),
        later.replace(r#""format":2"#, r#""format":99"#),
        include_str!("../../fixtures/progress-1.json").to_owned(),
    ];
    let found = report(&levels(), &files);
    assert_eq!(found.levels, report(&levels(), &[later]).levels);
    let expected = [
        ("0", SkipReason::Repeated),
        ("2", SkipReason::Repeated),
        ("3", SkipReason::Damaged),
        ("4", SkipReason::Damaged),
        ("5", SkipReason::Damaged),
        ("6", SkipReason::Damaged),
        ("7", SkipReason::Foreign),
    ];
    assert_eq!(reasons(&found), expected);
}

#[test]
fn players_who_did_the_same_are_told_apart_and_merged_devices_are_one() {
    let phone = Device::new(1).play(0, 10, &["step"]);
    let mut laptop = Device::new(2).play(0, 10, &["step"]);
    assert_eq!(report(&levels(), &[phone.export(), laptop.export()]).players, 2);

    laptop.progress = ask("merge_progress", json!({"progress": laptop.progress, "other": phone.export()}));
    let found = report(&levels(), &[phone.play(1, 5, &["step"]).export(), laptop.play(2, 5, &["step"]).export()]);
    assert_eq!(counts(&found), [[1, 1, 1, 0, 0]; 3]);
    assert_eq!(reasons(&found), []);
}

#[test]
fn released_progress_is_read_however_it_was_saved() {
    let pack = json!({"format": 1, "levels": [levels().levels()[0], seven()]});
    let pack = Pack::from_json(&pack.to_string()).unwrap();
    let text = include_str!("../../fixtures/progress-1.json");
    let marked = format!("\u{feff}{:#}", text.parse::<Json>().unwrap()).replace('\n', "\r\n");
    let forms: [Vec<u8>; 4] = [
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    let found = report(&pack, &forms);
    assert_eq!(counts(&found), [[0; 5], [1, 1, 0, 0, 0]]);
    assert_eq!(reasons(&found), ["1", "2", "3"].map(|file| (file, SkipReason::Repeated)));
    assert!(found.levels[1].rating.is_some() && found.levels[1].median_ms.is_none());
}

#[test]
fn play_on_another_edition_counts() {
    let old = levels();
    let new = [&old.levels()[2], &old.levels()[0].clone().with_name("Renamed"), &old.levels()[2]].map(Clone::clone);
    let found = report(&Pack::new(new).unwrap(), &friends().map(|friend| friend.export()));
    assert_eq!(found.levels.iter().map(|level| level.won).collect::<Vec<_>>(), [1, 3, 1]);
}

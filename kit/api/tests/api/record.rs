//! What progress records for a playtest, and the events that announce it.

use std::time::Duration;

use combinatory_api::play::{Input, Progress, Session};
use combinatory_api::{Options, Seed};
use combinatory_core::{Direction, Op, Pack};
use serde_json::{Value as Json, json};

use crate::{ask, seven};

/// One move to the right wins.
fn sum() -> Json {
    json!({"format": 1, "grid": [[1, 2]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": 3})
}

#[derive(Clone)]
struct Player {
    id: u32,
    progress: Json,
}

impl Player {
    fn new(id: u32) -> Self {
        Self { id, progress: Json::Null }
    }

    /// Waits, and then does each of `inputs`. Gives each event as its kind, time, hints and restarts.
    fn play(&mut self, level: &Json, elapsed_ms: u64, inputs: &str) -> Vec<String> {
        let timing = json!({"player": self.id, "elapsed_ms": elapsed_ms, "leaving": inputs == "leave"});
        let input = |word| match word {
            "leave" => None,
            "+" | "*" => Some(json!({"do": "step", "direction": "R", "op": word})),
            _ => Some(json!({"do": word})),
        };
        let inputs: Vec<_> = inputs.split_whitespace().filter_map(input).collect();
        let request = json!({"level": level, "progress": self.progress, "inputs": inputs, "timing": timing});
        let mut played = ask("play", request);
        self.progress = played["progress"].take();
        let line = |e: &Json| format!("{} {} {} {}", e["event"].as_str().unwrap(), e["ms"], e["hints"], e["restarts"]);
        played["events"].as_array().unwrap().iter().map(line).collect()
    }

    fn import(&mut self, other: &Self) {
        self.progress = ask("merge_progress", json!({"progress": self.progress, "other": other.progress.to_string()}));
    }

    fn tally(&self, level: &Json) -> &Json {
        let key = ask("play", json!({"level": level}))["view"]["key"].take();
        &self.progress["tallies"][key.as_str().unwrap()]
    }
}

#[test]
fn events_tell_the_story_up_to_the_first_win() {
    let mut player = Player::new(1);
    assert_eq!(player.play(&seven(), 0, ""), ["open 0 0 0"]);
    assert_eq!(player.play(&seven(), 100, "restart"), [""; 0]);
    assert_eq!(player.play(&seven(), 900, "+"), ["start 1000 0 0"]);
    assert_eq!(player.play(&seven(), 500, "restart"), ["restart 1500 0 1"]);
    assert_eq!(player.play(&seven(), 500, "leave"), ["leave 2000 0 1"]);
    assert_eq!(player.play(&sum(), 0, ""), ["give_up 2000 0 1", "open 0 0 0"]);
    assert_eq!(player.play(&seven(), 0, "hint"), ["hint 2000 1 1"]);
    assert_eq!(player.play(&seven(), 3000, "* +"), ["win 5000 1 1"]);

    let won = json!({"started": true, "won": true, "gave_up": true, "ms": 5000, "hints": 1, "restarts": 1});
    assert_eq!(player.play(&seven(), 9000, "restart + hint"), [""; 0]);
    assert_eq!([player.tally(&seven()), player.tally(&sum())], [&won, &json!({})]);
}

#[test]
fn thinking_starts_a_level_and_a_long_pause_is_cut() {
    let mut player = Player::new(1);
    assert_eq!(player.play(&seven(), 2000, "leave"), ["open 2000 0 0"]);
    assert_eq!(player.play(&seven(), 86_400_000, "leave"), ["start 302000 0 0", "leave 302000 0 0"]);
}

#[test]
fn an_import_counts_nothing_twice() {
    let mut phone = Player::new(1);
    phone.play(&seven(), 4000, "+ restart");
    let earlier = phone.clone();
    phone.play(&seven(), 1000, "+ restart");
    let later = phone.clone();
    phone.import(&earlier);
    phone.import(&later);
    assert_eq!(phone.progress, later.progress);

    let mut laptop = Player::new(2);
    laptop.play(&sum(), 700, "+");
    laptop.import(&phone);
    assert_eq!(laptop.tally(&seven()), &json!({"started": true, "ms": 5000, "restarts": 2}));
    assert_eq!(laptop.progress["player"], "0000000000000002");
    assert_eq!(laptop.progress["aliases"], json!(["0000000000000001"]));
}

#[test]
fn a_level_that_was_won_in_format_1_gets_no_time() {
    let mut player = Player { id: 1, progress: include_str!("../fixtures/progress-1.json").parse().unwrap() };
    assert_eq!(player.play(&seven(), 4000, "restart * +"), [""; 0]);
    assert_eq!(player.tally(&seven()), &json!({"started": true, "won": true, "hints": 1}));
}

#[test]
fn a_session_records_what_a_request_does() {
    let options = Options::new();
    let mut progress = Progress::default();
    progress.identify(Seed(1));
    let pack = Pack::from_json(&json!({"format": 1, "levels": [seven()]}).to_string()).unwrap();
    let mut session = Session::new(pack, progress, &options).unwrap();
    session.add_time(Duration::from_millis(2500));
    session.input(Input::Step { direction: Direction::Right, op: Some(Op::Add) }, &options);
    session.input(Input::Restart, &options);

    let mut player = Player::new(1);
    player.play(&seven(), 2500, "+ restart");
    assert_eq!(json!(session.progress()), player.progress);
}

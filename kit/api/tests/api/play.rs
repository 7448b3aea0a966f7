//! The play session. The games in `games.json` are replayed by the terminal's tests and the browser's.

use combinatory_api::Options;
use combinatory_api::play::{Input, Progress, RefusalCode, Session, Status};
use combinatory_core::{Board, Cell, Direction, Game, Level, Op, Pack, Star, Value};
use serde_json::{Value as Json, json};

use crate::{ask, seven};

fn steps(route: &str) -> Json {
    route.split(' ').map(|played| json!({"do": "step", "direction": played[..1], "op": played[1..]})).collect()
}

/// `R+` wins.
fn sum(target: u32) -> Json {
    json!({"format": 1, "grid": [[1, target - 1]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": target})
}

fn won(level: Json, route: &str, progress: Json) -> Json {
    let mut played = ask("play", json!({"level": level, "progress": progress, "inputs": steps(route)}));
    assert_eq!(played["view"]["status"], "won");
    played["progress"].take()
}

fn column(map: &Json, key: &str) -> Json {
    map["cards"].as_array().unwrap().iter().map(|card| card[key].clone()).collect()
}

#[test]
fn progress_survives_a_new_edition_of_the_pack() {
    let progress = won(sum(5), "R+", won(seven(), "R* R+", Json::Null));
    let mut renamed = seven();
    (renamed["name"], renamed["ops"], renamed["stars"]) = ("Seven".into(), json!(["*", "+"]), json!([{}, {}]));
    let map =
        ask("map", json!({"pack": {"format": 1, "levels": [sum(9), sum(5), renamed, sum(6)]}, "progress": progress}));
    assert_eq!(column(&map, "best"), json!([0, 3, 2, 0]));
    assert_eq!(["current", "next", "stars", "most_stars"].map(|key| map[key].clone()), [1, 3, 5, 11].map(Json::from));
}

#[test]
fn progress_of_format_1_still_opens() {
    let progress: Json = include_str!("../fixtures/progress-1.json").parse().unwrap();
    let view = ask("play", json!({"level": seven(), "progress": progress}))["view"].take();
    assert_eq!(
        [&view["value"], &view["hints"], &view["best"], &view["advice"]["undo"]],
        [&json!("4"), &json!(1), &json!(3), &json!(1)]
    );
}

#[test]
fn a_chapter_opens_with_stars_or_once_all_before_it_is_finished() {
    let pack = |unlock_stars: usize| {
        let chapters = json!([{"name": "A", "levels": 2}, {"name": "B", "levels": 1, "unlock_stars": unlock_stars}]);
        json!({"format": 2, "chapters": chapters, "levels": [sum(3), sum(4), sum(5)]})
    };
    let is_locked = |stars, progress: &Json| {
        column(&ask("map", json!({"pack": pack(stars), "progress": progress})), "locked")[2] == true
    };
    let one = won(sum(3), "R+", Json::Null);
    let two = won(sum(4), "R+", one.clone());
    assert_eq!(
        [is_locked(3, &Json::Null), is_locked(3, &one), is_locked(7, &one), is_locked(7, &two)],
        [true, false, true, false]
    );

    let options = Options::new();
    let mut session =
        Session::new(Pack::from_json(&pack(3).to_string()).unwrap(), Progress::default(), &options).unwrap();
    session.open(2, &options);
    assert_eq!((session.index(), session.round().refusal().unwrap().code), (0, RefusalCode::Locked));
}

#[test]
fn neither_the_view_nor_the_progress_holds_a_solution() {
    let mut level = seven();
    level["solution"] = "R* R+".into();
    for stars in [json!([]), json!([{"route": "R* R+"}])] {
        level["stars"] = stars;
        let played = ask("play", json!({"level": level, "inputs": [{"do": "hint"}]})).to_string();
        assert!(played.contains("R*") && !played.contains("R+"), "{played}");
    }
}

#[test]
fn a_restored_game_keeps_its_legal_moves_and_never_loses_hints() {
    let inputs = json!([{"do": "restore", "route": "", "hints": 2}, {"do": "restore", "route": "R* U+", "hints": 0}]);
    let view = ask("play", json!({"level": seven(), "inputs": inputs}))["view"].take();
    assert_eq!((&view["value"], &view["hints"]), (&json!("4"), &json!(2)));
}

fn highest(game: &mut Game) -> Option<Value> {
    let mut best = game.may_finish().then(|| game.value());
    for next in game.moves().collect::<Vec<_>>() {
        game.play(next).unwrap();
        best = best.max(highest(game));
        game.undo();
    }
    best
}

#[test]
fn following_the_hints_earns_any_score_that_can_be_had() {
    let options = Options::new();
    for seed in 0..200_i32 {
        let tile = |row: i32, col: i32| (seed * 7 + row * 5 + col * (3 + seed / 13)) % 13 - 3;
        let board = Board::from_rows((0..3).map(|row| (0..3).map(move |col| tile(row, col)))).unwrap();
        let level = Level::new(board, Cell::new(1, 1), Op::parse_list("+-*/").unwrap()).unwrap();
        let Some(top) = highest(&mut Game::new(&level)) else { continue };
        let mut star = Star::default();
        star.min_value = top.checked_sub(Value::new((seed % 5).into(), 2).unwrap());
        let mut session =
            Session::new(Pack::new([level.with_stars([star])]).unwrap(), Progress::default(), &options).unwrap();
        for turn in 0..seed as usize % 5 {
            let direction = Direction::ALL[(seed as usize / 5 + turn * turn) % 4];
            session.input(Input::Step { direction, op: None }, &options);
        }
        // At most four moves to take back, four to make, and the end.
        for _ in 0..9 {
            session.input(Input::Hint, &options);
            let Some(advice) = session.round().advice() else { break };
            let next = advice.next.map_or(Input::End, |next| Input::Step { direction: next.direction, op: None });
            session.input(if advice.undo > 0 { Input::Undo } else { next }, &options);
        }
        assert_eq!((session.round().status(), session.round().earned()), (Status::Ended, 1), "seed {seed}");
    }
}

#[test]
fn clues_withhold_the_move_until_the_last_and_cost_one_hint() {
    let view = |inputs: &[Json]| ask("play", json!({"level": seven(), "inputs": inputs}))["view"].take();
    let (clue, undo) = (json!({"do": "clue"}), json!({"do": "undo"}));
    let mut inputs = vec![steps("R+")[0].take(), clue.clone(), clue.clone()];
    let lost = view(&inputs);
    assert!(
        lost["advice"]["undo"] == 1 && lost["message"].as_str().unwrap().starts_with("Take back 1 move."),
        "{lost}"
    );

    inputs.push(undo);
    let mut told = Vec::new();
    while let Json::Object(mut shown) = view(&inputs)
        && shown["advice"]["more"] == true
    {
        assert!(shown["advice"]["next"].is_null() && shown["op"] == "+" && !told.contains(&shown["message"]));
        told.push(shown["message"].take());
        inputs.push(clue.clone());
    }
    let last = view(&inputs);
    assert!(told.len() >= 2, "{told:?}");
    assert_eq!([&last["advice"]["next"], &last["op"], &last["hints"]], [&json!("R*"), &json!("*"), &json!(1)]);
    assert_eq!(view(&[clue, json!({"do": "hint"})])["advice"]["next"], "R*");
}

#[test]
fn a_day_has_one_level_for_each_game_and_it_is_like_the_pack() {
    let pack = json!({"format": 1, "levels": [seven()]});
    let today = |key, date| ask("today", json!({"pack": pack, "key": key, "date": date}));
    let level = today("mine", "2027-01-08");
    assert_eq!(level, today("mine", "2027-01-08"));
    assert!(
        level["grid"] != today("yours", "2027-01-08")["grid"] && level["grid"] != today("mine", "2027-01-09")["grid"]
    );
    assert!(level["ops"].as_array().unwrap().iter().all(|op| op == "+" || op == "*"), "{level}");
    assert!(!level.to_string().contains("solution") && !level.to_string().contains("route"), "{level}");
    assert_eq!(ask("solve", json!({"level": level}))["outcome"], "solved");
}

#[test]
fn an_endless_run_keeps_its_level_and_follows_the_player() {
    let pack = json!({"format": 1, "levels": [ask("show", json!({"level": "example:garden"}))]});
    let turn = |progress: &Json, seed: u32, onward: bool| {
        ask("endless", json!({"pack": pack, "progress": progress, "seed": seed, "onward": onward}))
    };
    let rating = |run: &Json| run["level"]["difficulty"]["rating"].as_u64().unwrap();
    let mut run = turn(&Json::Null, 1, false);
    assert_eq!(turn(&run["progress"], 2, false), run);
    let first = rating(&run);
    for _ in 0..5 {
        let route = ask("solve", json!({"level": run["level"]}))["route"].take();
        run = turn(&won(run["level"].take(), route.as_str().unwrap(), run["progress"].take()), 0, true);
    }
    let peak = rating(&run);
    for _ in 0..3 {
        run = turn(&run["progress"], 0, true);
    }
    assert!(first < peak && rating(&run) < peak, "{first} {peak} {}", rating(&run));
    assert_eq!([&run["played"], &run["won"], &run["progress"]["levels"]], [&json!(8), &json!(5), &json!({})]);
}

#[test]
fn no_other_file_is_taken_for_progress() {
    assert_eq!(Progress::from_json(&Progress::default().to_json()), Ok(Progress::default()));
    for other in [seven(), json!({"format": 1, "levels": [seven()]}), json!({})] {
        assert!(Progress::from_json(&other.to_string()).is_err(), "{other}");
    }
}

#[test]
fn a_view_is_in_the_language_of_its_request_and_states_every_rule() {
    let mut level = seven();
    level["format"] = json!(2);
    level["ops"] = json!("+*/");
    level["stars"] = json!([{}]);
    level["rules"] = json!({"finish": "all-ops", "whole": true, "floor": "-1"});
    let inputs = json!([{"do": "step", "direction": "U"}]);
    let view = ask("play", json!({"level": level, "inputs": inputs, "language": "fr"}))["view"].take();
    let task = "Utilise chaque opération et finis sur la cible. Pas de fractions. Ne descends jamais sous −1.";
    assert_eq!(view["task"], task);
    assert_eq!([&view["message"], &view["refusal"]["text"]], ["Il n’y a pas de case par là."; 2]);
    assert_eq!(view["stars"][0]["goal"], "gagner");
}

#[test]
fn the_target_with_operations_left_is_explained() {
    let mut level = seven();
    level["target"] = json!("4");
    level["rules"] = json!({"finish": "all-ops"});
    let view = ask("play", json!({"level": level, "inputs": steps("R+")}))["view"].take();
    assert_eq!(view["message"], "That is the target, but 1 operation is left. You must spend them all.");
}

#[test]
fn a_hint_has_a_price_until_it_is_paid() {
    let mut level = seven();
    level["stars"] = json!([{}, {"max_hints": 0}]);
    let price = |inputs: Json| ask("play", json!({"level": level, "inputs": inputs}))["view"]["hint_price"].take();
    assert_eq!([price(json!([])), price(json!([{"do": "hint"}]))], [1, 0]);
}

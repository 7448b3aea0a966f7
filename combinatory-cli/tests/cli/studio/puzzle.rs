//! The puzzle view's questions get the answers that the commands give.

use serde_json::{Value as Json, json};

use super::client::Studio;
use crate::support::run;

const SEVEN: &str = r#"{"format": 1, "name": "<b>7</b>", "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0},
    "ops": ["+", "*"], "target": "7", "solution": "R* R+", "meta": {"music": "meadow.ogg"}}"#;

fn finding(studio: &Studio, sheet: &Json, stage: &str) -> Json {
    studio.post("verdict", sheet.to_string()).stage(stage)["finding"].take()
}

#[test]
fn a_verdict_agrees_with_the_commands() {
    let studio = Studio::start();
    for name in ["example:garden", "example:fractions", "example:bits"] {
        let mut verdict = studio.post("verdict", studio.open(&run(&["show", name]).stdout).to_string());
        let mut next = |stage| verdict.stage(stage)["finding"].take();

        let solved = next("solve");
        let moves: Vec<_> =
            solved["trail"]["steps"].as_array().unwrap().iter().map(|step| step["move"].as_str().unwrap()).collect();
        assert_eq!(run(&["solve", name, "--shortest", "--json"]).json()["route"], moves.join(" "));
        assert_eq!(next("grade")["rating"], run(&["grade", name, "--json"]).json()["rating"]);
        assert_eq!(next("analysis")["unused_tiles"], run(&["analyze", name, "--json"]).json()["unused_tiles"]);

        let listed = run(&["values", name, "--list"]).stdout;
        let mut listed = listed.lines();
        let values = next("values");
        let bars = values["bars"].as_array().unwrap();
        for bar in bars {
            let within: Vec<_> = listed.by_ref().take(bar["count"].as_u64().unwrap() as usize).collect();
            let picks = bar["picks"].as_array().unwrap();
            assert_eq!(picks.len(), within.len().min(6), "{bar}");
            assert!(picks.iter().all(|pick| within.contains(&pick.as_str().unwrap())), "{bar}");
        }
        assert_eq!(listed.next(), None);
        assert_eq!(bars.iter().filter(|bar| bar["has_target"] == true).count(), 1);
    }
}

#[test]
fn it_tells_when_the_classic_search_misses_the_target() {
    let studio = Studio::start();
    let mut sheet = studio.open(SEVEN);
    assert_eq!(finding(&studio, &sheet, "classic")["finds_target"], false);
    sheet["target"] = "12".into();
    assert_eq!(finding(&studio, &sheet, "classic")["finds_target"], true);

    (sheet["grid"], sheet["ops"], sheet["target"]) = (json!([["0.1", "0.2"]]), json!(["+"]), "0.3".into());
    let classic = finding(&studio, &sheet, "classic");
    assert_eq!((&classic["finds_target"], &classic["rounded"]), (&json!(false), &json!("0.30000000000000004")));
}

#[test]
fn an_impossible_target_is_offered_its_neighbours() {
    let studio = Studio::start();
    let mut sheet = studio.open(SEVEN);
    sheet["target"] = "10".into();
    assert_eq!(finding(&studio, &sheet, "solve")["outcome"], "impossible");
    assert_eq!(finding(&studio, &sheet, "analysis")["nearest"], json!(["8", "12"]));
}

#[test]
fn a_level_with_no_target_shows_its_best_route_and_its_warnings() {
    let studio = Studio::start();
    let mut sheet = studio.open(SEVEN);
    (sheet["grid"], sheet["target"]) = (json!([["2", "2", "3", "4"]]), "".into());
    assert_eq!(finding(&studio, &sheet, "solve")["trail"]["steps"][1]["value"], "12");
    assert_eq!(finding(&studio, &sheet, "analysis")["unreachable_tiles"], json!([{"row": 0, "col": 3}]));
}

#[test]
fn a_typo_is_placed() {
    let studio = Studio::start();
    let mut sheet = studio.open(SEVEN);
    sheet["target"] = "7x".into();
    assert_eq!(studio.ask("verdict", &sheet)["fault"]["field"], "target");
    for typo in ["two", "1/3"] {
        sheet["grid"][0][1] = typo.into();
        assert_eq!(studio.ask("verdict", &sheet)["fault"]["cell"], json!({"row": 0, "col": 1}));
    }
}

#[test]
fn an_edit_keeps_meta_and_drops_what_is_no_longer_known() {
    let studio = Studio::start();
    let exported =
        |sheet: &Json| -> Json { studio.ask("call/export", sheet)["file"].as_str().unwrap().parse().unwrap() };
    let mut sheet = studio.open(SEVEN);
    sheet["name"] = "Renamed".into();
    assert_eq!(exported(&sheet)["solution"], "R* R+");
    sheet["target"] = "12".into();
    let file = exported(&sheet);
    assert_eq!((&file["solution"], &file["meta"]), (&Json::Null, &json!({"music": "meadow.ogg"})));
}

#[test]
fn generated_levels_are_those_of_the_command() {
    let studio = Studio::start();
    let level = studio.ask("call/generate", &json!({"seed": "5", "band": "medium", "size": 5}));
    let sheet = studio.open(&level.to_string());
    let printed = studio.open(&run(&["generate", "--seed", "5", "--difficulty", "medium", "--size", "5"]).stdout);
    assert!(["grid", "start", "ops", "target"].iter().all(|part| sheet[part] == printed[part]), "{sheet} {printed}");
}

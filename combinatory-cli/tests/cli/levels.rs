//! LEVEL in all its forms, and the commands that only read and write levels.

use std::fs;

use combinatory_core::{Level, Pack, replay};
use serde_json::json;

use crate::support::{command, run, run_with_input};

fn example(name: &str) -> Level {
    Level::from_json(&run(&["show", name]).stdout).unwrap()
}

#[test]
fn flags_complete_a_bare_grid_and_may_begin_with_a_minus() {
    let args = ["show", "-", "--ops", "-*", "--target", "-7/2", "--start-tile", "consumed", "--finish", "all-ops"];
    let expected = json!({
        "format": 2, "grid": [[1, 2.5, 0]], "start": {"row": 0, "col": 1}, "ops": ["-", "*"], "target": "-7/2",
        "rules": {"start_tile": "consumed", "finish": "all-ops"},
    });
    assert_eq!(run_with_input(&args, "1;2,5;0\r\n").json(), expected);
}

#[test]
fn what_is_missing_names_its_flag() {
    run_with_input(&["show", "-"], "1 2 3").assert_refused(&["no operations", "--ops"]);
    run_with_input(&["show", "-", "--ops", "+"], "1 2").assert_refused(&["no centre", "--start"]);
    assert_eq!(run_with_input(&["show", "-", "--grid"], "[[1, 2.0]]").stdout, "1 2\n");
}

#[test]
fn a_wrong_value_is_underlined() {
    run(&["show", "example:first", "--ops", "+×%-"]).assert_refused(&["--ops", "\n    +×%-\n      ^\n"]);
    run(&["show", "example:first", "--target", "-7/0"]).assert_refused(&["--target", "denominator"]);
    run(&["show", "example:first", "--start", "-1,0"]).assert_refused(&["--start", "ROW,COL"]);
    run(&["show", "example:first", "--start", "3,0"]).assert_refused(&["3,0 is outside the 3×3 grid"]);
    run_with_input(&["show", "-"], "1 2\n3 \x1b[2J").assert_refused(&["standard input: line 2, column 3", "\\u{1b}"]);
}

#[test]
fn an_override_drops_the_solution_only_if_it_changes_the_puzzle() {
    assert_eq!(run(&["show", "example:first", "--target", "23"]).json()["solution"], "D* L+");
    assert_eq!(run(&["show", "example:first", "--target", "24"]).json().get("solution"), None);
}

#[test]
fn a_level_is_picked_from_a_pack() {
    let pack = Pack::new(["example:first", "example:ring"].map(example)).unwrap().to_json();
    assert_eq!(run_with_input(&["show", "-", "--level", "2"], &*pack).stdout, run(&["show", "example:ring"]).stdout);
    run_with_input(&["show", "-"], &*pack).assert_refused(&["pack of 2 levels", "--level"]);
    run_with_input(&["show", "-", "--level", "3"], &*pack).assert_refused(&["ends at level 2"]);
    run_with_input(&["show", "-"], Pack::default().to_json()).assert_refused(&["no levels"]);
    run(&["show", "example:first", "--level", "2"]).assert_refused(&["not a pack"]);
}

#[test]
fn a_share_code_is_a_level() {
    let printed = run(&["share", "example:garden"]).stdout;
    let code = printed.trim();
    assert_eq!(example(code).board(), example("example:garden").board());
    assert_eq!(run_with_input(&["share", "-", "--json"], &*printed).json()["code"], code);
    run(&["show", &code[..code.len() - 1]]).assert_refused(&["share code", "mistyped or cut short"]);
    run(&["show", "missing.json"]).assert_refused(&["cannot read missing.json"]);
}

#[test]
fn a_file_wins_over_a_share_code_of_its_name() {
    let (folder, printed) = (tempfile::tempdir().unwrap(), run(&["share", "example:first"]).stdout);
    fs::write(folder.path().join(printed.trim()), "7 8 9").unwrap();
    command().current_dir(&folder).args(["show", printed.trim(), "--grid"]).assert().success().stdout("7 8 9\n");
}

#[test]
fn every_example_with_a_target_is_won_by_its_solution() {
    let listed = run(&["examples", "--json"]).json();
    let levels: Vec<_> =
        listed.as_array().unwrap().iter().map(|entry| example(entry["level"].as_str().unwrap())).collect();
    let (reference, puzzles) = levels.split_last().unwrap();
    assert!(
        puzzles.len() >= 5 && puzzles.iter().all(|level| replay(level, level.solution().unwrap()).unwrap().is_won())
    );
    let holes = reference.board().iter().filter(|(_, tile)| tile.is_zero()).count();
    assert_eq!((holes, reference.ops().len(), reference.target()), (28, 15, None));
    run(&["show", "example:frist"]).assert_refused(&["the examples are first, "]);
}

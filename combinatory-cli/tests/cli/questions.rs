//! `solve`, `best`, `replay`, `hint`, `explain`, `walkthrough` and `analyze`.

use serde_json::{Value as Json, json};

use crate::support::{Run, run, run_with_input};

/// Runs a command on a bare grid, started at its top left.
fn ask(command: &str, grid: &str, ops: &str, flags: &[&str]) -> Run {
    run_with_input(&[&[command, "-", "--start", "0,0", "--ops", ops], flags].concat(), grid)
}

/// The exit status, and some fields of the JSON.
fn fields(run: &Run, names: &[&str]) -> (i32, Json) {
    let json = run.json();
    (
        run.status,
        names.iter().map(|&name| json.get(name).unwrap_or_else(|| panic!("no {name} in {json}")).clone()).collect(),
    )
}

#[test]
fn solve_tells_solved_from_impossible_from_unknown() {
    let solve = |flags: &[&str]| {
        fields(&ask("solve", "2 2 3", "+*", &[flags, &["--json"]].concat()), &["outcome", "route", "finished"])
    };
    assert_eq!(solve(&["--target", "7"]), (0, json!(["solved", "R* R+", true])));
    assert_eq!(solve(&["--target", "-7/2"]), (1, json!(["impossible", null, true])));
    assert_eq!(solve(&["--target", "7", "--max-work", "1"]), (3, json!(["unknown", null, false])));
    assert_eq!(solve(&["--target", "7", "--route", "R+"]), (1, json!(["impossible", null, true])));
}

#[test]
fn solve_counts_lists_and_finds_the_nearest() {
    let run = ask("solve", "2 2 3", "+*", &["--target", "4", "--count", "--list", "1", "--nearest", "--json"]);
    let json = run.json();
    assert_eq!((run.status, &json["count"], &json["routes"]), (0, &json!(2), &json!([json["route"]])));
    assert_eq!(fields(&run, &["below", "above"]).1, json!([null, {"value": "6", "route": "R* L+"}]));
}

#[test]
fn the_route_is_the_same_at_any_thread_count() {
    let solve =
        |threads| run(&["solve", "example:reference", "--target", "12345", "--threads", threads, "--json"]).json();
    assert_eq!(solve("1")["outcome"], "solved");
    assert_eq!(solve("1"), solve("7"));
}

#[test]
fn people_see_the_route_on_the_board_with_its_arithmetic() {
    let shown = ask("replay", "2 3\n0 -1.5", "/*", &["--route", "R/ D*"]).stdout;
    let expected = [
        "legal: -1 in 2 moves",
        "",
        "     [2]→    3",
        "             ↓",
        "      ·  (-1.5)",
        "",
        "  1. R/      2 / 3      = 2/3",
        "  2. D*  (2/3) * (-1.5) = -1",
    ];
    assert_eq!(shown.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn best_gives_both_ends_with_routes() {
    let ends = |grid| fields(&ask("best", grid, "-*", &["--json"]), &["max", "min"]);
    assert_eq!(ends("2 5 3"), (0, json!([{"value": "10", "route": "R*"}, {"value": "-9", "route": "R- R*"}])));
    assert_eq!(ends("2 0 3"), (1, json!([null, null])));
}

#[test]
fn replay_accepts_every_win_and_names_each_fault() {
    let replay =
        |route, finish| ask("replay", "2 2", "+*", &["--target", "4", "--route", route, "--finish", finish, "--json"]);
    for (route, finish, status, verdict, reason) in [
        ("R+", "any-move", 0, json!([true, "4", true]), ""),
        ("R*", "any-move", 0, json!([true, "4", true]), ""),
        ("R+ L*", "any-move", 1, json!([true, "8", false]), "the target is 4"),
        ("R+ R*", "any-move", 1, json!([false, "4", false]), "move 2 (R*) is illegal: it leaves the board"),
        ("R+ L+", "any-move", 1, json!([false, "4", false]), "no + left"),
        ("", "any-move", 1, json!([false, "2", false]), "at least one move"),
        ("R+", "all-ops", 1, json!([false, "4", false]), "still holds *"),
    ] {
        let run = replay(route, finish);
        assert_eq!(fields(&run, &["legal", "value", "won"]), (status, verdict), "{route}");
        assert!(run.json()["reason"].as_str().unwrap_or_default().contains(reason), "{run:?}");
    }
}

#[test]
fn replay_warns_when_doubles_disagree() {
    let replay = |route| ask("replay", "2 3 1 9", "/+*", &["--route", route]);
    assert!(replay("R/ R+ R*").stderr.contains("14.999999999999998"));
    assert_eq!(replay("R+ R/ R*").stderr, "");
}

#[test]
fn hint_says_what_to_undo_and_what_to_play() {
    let hint = |target, route| {
        fields(&ask("hint", "2 2 3", "+*", &["--target", target, "--route", route, "--json"]), &["undo", "next"])
    };
    assert_eq!(hint("7", ""), (0, json!([0, "R*"])));
    assert_eq!(hint("7", "R+ R*"), (0, json!([2, "R*"])));
    assert_eq!(hint("7", "R* R+"), (0, json!([0, null])));
    assert_eq!(hint("4", "R* R+"), (0, json!([1, null])));
    assert_eq!(hint("9", "R*"), (1, json!([null, null])));
}

#[test]
fn analyze_flags_faults_and_proposes_stars() {
    let level = r#"{"format": 1, "grid": [[2, 3, 1, 9]], "start": {"row": 0, "col": 0}, "ops": ["*", "/"],
                    "target": "6", "solution": "R* R/"}"#;
    let run = run_with_input(&["analyze", "-", "--json"], level);
    let found = fields(&run, &["unique", "shortcut", "unreachable_tiles", "unused_tiles", "unused_ops"]);
    assert_eq!(found, (0, json!([false, "R*", [{"row": 0, "col": 3}], [], []])));
    assert_eq!(run.json()["stars"][2], json!({"max_moves": 1, "max_hints": 0, "route": "R*"}));

    let scores = ask("analyze", "2 2 3", "+*", &["--json"]).json()["stars"].clone();
    assert_eq!([0, 1, 2].map(|star| scores[star]["min_value"].clone()), ["6", "7", "12"].map(Json::from));
}

#[test]
fn what_cannot_be_read_is_pointed_at() {
    for command in ["solve", "best", "replay", "hint", "analyze"] {
        ask(command, "2 2", "+", &["--target", "4", "--route", "R+ Q*"])
            .assert_refused(&["--route", "R+ Q*\n       ^^"]);
        ask(command, "2 2", "+", &["--target", "4/x", "--route", "R+"]).assert_refused(&["--target", "4/x\n      ^"]);
    }
    ask("hint", "2 2", "+", &["--target", "4", "--route", "U+"]).assert_refused(&["move 1 (U+) is illegal"]);
    ask("solve", "2 2", "+", &[]).assert_refused(&["--target"]);
}

#[test]
fn clues_and_stages_are_drawn_on_the_board() {
    // Working back from 42 by factors, only the 7 is left.
    let grid = "2 4\n5 7";
    let flags = ["--target", "42", "--finish", "all-ops", "--start-tile", "consumed"];
    for command in ["explain", "walkthrough"] {
        let shown = ask(command, grid, "+*", &flags).stdout;
        assert!(shown.contains(" >7<\n") && shown.contains("[2] >4<\n"), "{shown}");
        assert!(shown.contains("> < look here   ░ ░ ruled out"), "{shown}");
    }
    let lost = ask("explain", grid, "+*", &[&flags[..], &["--route", "D+"]].concat()).stdout;
    assert!(lost.contains(">2<  4\n    [5░  7\n"), "{lost}");
}

//! `combinatory values`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{Run, run_with_input};

const BINARY: &str = env!("CARGO_BIN_EXE_combinatory");

fn values(grid: &str, flags: &str) -> Run {
    run_with_input(&["values", "-"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), grid)
}

/// A 63×63 board of mixed tiles without holes.
fn open_board() -> String {
    let row = |row: usize| (0..63).map(|col| format!("{} ", 1 + (row * row + 3 * col + row * col) % 9)).collect();
    (0..63).map(row).collect::<Vec<String>>().join("\n")
}

#[test]
fn the_list_is_exact_and_ascending() {
    let listed =
        |flags| values("2 3 1 9", &format!("--start 0,0 --ops /+* --start-tile consumed --finish all-ops {flags}"));
    assert_eq!(listed("--list").stdout, "5/9\n7/9\n29/3\n15\n45\n");
    assert_eq!(listed("--list --integers").stdout, "15\n45\n");
    assert_eq!(listed("--list --min 7/9 --max 15").stdout, "7/9\n29/3\n15\n");
    let summary = listed("--json --integers --max 44.5").json();
    assert_eq!(summary, json!({"count": 1, "min": "15", "max": "15", "finished": true, "repeatable": true}));
}

#[test]
fn classic_misses_seven_and_prints_both_zeros() {
    assert_eq!(values("2 2 3", "--start 0,0 --ops +* --list").stdout, "4\n6\n7\n8\n12\n");
    assert_eq!(values("2 2 3", "--start 0,0 --ops +* --list --mode classic").stdout, "4\n8\n12\n");
    assert!(values("2 2 -3", "--start 0,0 --ops -* --list --mode classic").stdout.starts_with("-0\n0\n"));
}

#[test]
fn classic_on_several_threads_says_that_it_may_differ() {
    let run = values("2 2 3", "--ops +* --mode classic --threads 2 --json");
    assert!(run.stderr.contains("different set") && run.json()["repeatable"] == false, "{run:?}");
}

#[test]
fn the_summary_has_the_ends_and_a_histogram() {
    let run = values("2 2 3", "--start 0,0 --ops +*");
    assert!(run.stdout.starts_with("5 values (complete search") && run.stdout.contains("largest   12"), "{run:?}");
    assert!(run.stdout.contains('█') && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn a_start_with_no_move_has_no_values() {
    let summary = values("0 5 0", "--ops + --json").json();
    assert_eq!([&summary["count"], &summary["min"], &summary["max"]], [&json!(0), &json!(null), &json!(null)]);
}

#[test]
fn a_budget_that_runs_out_exits_3_and_names_its_flag() {
    for budget in ["--max-work 5M", "--max-memory 16M", "--timeout 0.05"] {
        let run = values(&open_board(), &format!("--ops {} --json {budget}", "++-*/".repeat(8)));
        assert!(run.status == 3 && run.json()["finished"] == false, "{run:?}");
        assert!(run.stderr.contains(budget.split(' ').next().unwrap()), "{run:?}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    values("1 2\n3", "--start 0,0 --ops +").assert_refused(&["line 2"]);
    values("1 2", "--start 4,0 --ops +").assert_refused(&["4,0", "outside"]);
    values("1 2 3", "--ops +%").assert_refused(&["--ops", "%"]);
    values("1 2 3", "--ops + --min 5 --max 4").assert_refused(&["--min is above --max"]);
    values("1 2 3", "--ops + --mode classic --finish all-ops").assert_refused(&["default rules"]);
    values(&"1000000000000000 ".repeat(3), "--start 0,0 --ops **").assert_refused(&["overflow"]);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut command = Command::new(BINARY);
    command.args(["values", "example:reference", "--mode", "classic", "--list"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.as_str(), output.status.code(), output.stderr.len()), ("-101341.7142857143", Some(0), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_is_a_budget_and_no_abort() {
    for mode in ["complete", "classic"] {
        let script = format!("ulimit -v 150000; exec \"$0\" values - --mode {mode} --ops '{}'", "++-*/".repeat(8));
        let mut shell = assert_cmd::Command::new("sh");
        let output = shell.args(["-c", &script, BINARY]).write_stdin(open_board()).output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{output:?}");
    }
}

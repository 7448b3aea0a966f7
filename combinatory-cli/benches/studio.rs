//! How soon the studio answers an edit, beside the `solve` and `grade` commands on the same level.
//!
//! The two sides take turns, so that a busy machine slows both. It fails if a whole verdict, with all its findings,
//! takes over three times as long. The time that a browser then takes to draw it is not counted.

#![allow(clippy::disallowed_methods, reason = "a benchmark sets up its own files")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/studio/client.rs"]
mod client;

use std::io::Write;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{fs, io};

use serde_json::Value as Json;

use self::client::Studio;

const MAX_RATIO: f64 = 3.0;
const ROUNDS: usize = 9;
const BAG: &str = "+++--**/";

fn command(args: &[&str]) -> Json {
    let output = Command::new(env!("CARGO_BIN_EXE_combinatory")).args(args).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Generated levels of 7×7 with eight operations, and each again as edits leave it: under the other rules, and with a
/// target that is out of reach.
fn levels() -> Vec<(String, Json)> {
    let variants = |seed: &str| {
        let generated = command(&["generate", "--seed", seed, "--size", "7", "--ops", BAG]);
        let mut edited = generated.clone();
        edited
            .as_object_mut()
            .unwrap()
            .retain(|key, _| ["format", "grid", "start", "ops", "target"].contains(&key.as_str()));
        let mut impossible = edited.clone();
        impossible["target"] = "100003/101".into();
        [("generated", generated), ("default rules", edited), ("impossible", impossible)]
            .map(|(name, level)| (format!("seed {seed}, {name}"), level))
    };
    ["1", "2", "3"].into_iter().flat_map(variants).collect()
}

/// The time of the two commands, of the verdict up to its grade, and of all of it.
fn round(studio: &Studio, path: &str, sheet: &str) -> [Duration; 3] {
    let began = Instant::now();
    let (solved, graded) = (command(&["solve", path, "--json"]), command(&["grade", path, "--json"]));
    let commands = began.elapsed();

    let began = Instant::now();
    let mut verdict = studio.post("verdict", sheet);
    let (solve, grade) = (verdict.stage("solve"), verdict.stage("grade"));
    let first = began.elapsed();
    let rest = ["analysis", "values", "classic"].map(|stage| verdict.stage(stage));
    let all = began.elapsed();

    assert_eq!((&solve["finding"]["outcome"], &grade["finding"]["rating"]), (&solved["outcome"], &graded["rating"]));
    assert!(rest.iter().all(|line| line["finding"].get("stopped") == Some(&Json::Null)), "{rest:?}");
    [commands, first, all]
}

fn main() -> io::Result<ExitCode> {
    let studio = Studio::start();
    let file = tempfile::NamedTempFile::new()?;
    let mut out = io::stdout();
    writeln!(out, "{:24}{:>14}{:>22}{:>22}", "median", "solve + grade", "route and grade", "every finding")?;
    let mut worst: f64 = 0.0;
    for (name, level) in levels() {
        fs::write(&file, level.to_string())?;
        let sheet = studio.open(&level.to_string()).to_string();
        let mut rounds: Vec<_> = (0..ROUNDS).map(|_| round(&studio, file.path().to_str().unwrap(), &sheet)).collect();
        let [commands, first, all] = [0, 1, 2].map(|side| {
            rounds.sort_by_key(|round| round[side]);
            rounds[ROUNDS / 2][side].as_secs_f64() * 1e3
        });
        let beside = |time: f64| format!("{time:.1} ms, {:.2}×", time / commands);
        writeln!(out, "{name:24}{commands:>11.1} ms{:>22}{:>22}", beside(first), beside(all))?;
        worst = worst.max(all / commands);
    }
    writeln!(out, "The slowest verdict took {worst:.2}× the commands; the limit is {MAX_RATIO}×.")?;
    Ok(if worst <= MAX_RATIO { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

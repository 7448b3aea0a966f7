//! `generate`, `grade`, `daily`, `pack` and `play`.

use std::fs;

use serde_json::json;

use crate::support::{command, run, run_with_input};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn a_generated_level_is_won_by_its_solution_and_has_the_grade_it_carries() {
    let made =
        run(&words("generate --seed 5 --size 4 --difficulty medium --tiles -5..9 --ops -*+/ --holes 0.2 --unique"));
    let level = made.json();
    assert_eq!((level["grid"].as_array().unwrap().len(), &level["ops"]), (4, &json!(["+", "-", "*", "/"])));
    let replay = run_with_input(&["replay", "-", "--route", level["solution"].as_str().unwrap()], &*made.stdout);
    assert_eq!(replay.status, 0);
    let grade = run_with_input(&words("grade - --json"), made.stdout).json();
    assert_eq!(json!({"band": grade["band"], "rating": grade["rating"]}), level["difficulty"]);
    assert!(grade["reasoning"]["effort"].is_u64());
}

#[test]
fn generate_tells_a_no_from_a_budget_and_from_bad_input() {
    let unmet = run(&words("generate --seed 1 --moves 2 --rating 90"));
    assert!(unmet.status == 1 && unmet.stdout.is_empty() && unmet.stderr.contains("allow more moves"), "{unmet:?}");
    let cut = run(&words("generate --seed 1 --max-work 10 --json"));
    assert_eq!((cut.status, &cut.json()["finished"]), (3, &json!(false)));
    run(&words("generate --seed 1 --size 14")).assert_refused(&["14", "3 to 13"]);
    run(&words("generate --seed 1 --ops +?")).assert_refused(&["--ops", "^"]);
}

#[test]
fn grade_says_when_a_level_is_impossible_or_too_large() {
    let impossible = run_with_input(&words("grade - --start 0,0 --ops +* --target 9 --json"), "2 2 3");
    assert_eq!((impossible.status, &impossible.json()["solvable"]), (1, &json!(false)));
    let large = run(&words("grade example:reference --target 1000"));
    assert!(large.status == 0 && large.stdout.starts_with("unrated"), "{large:?}");
    let cut = run(&words("grade example:reference --target 1000 --max-work 1K --json"));
    assert_eq!((cut.status, &cut.json()["rating"], &cut.json()["finished"]), (3, &json!(null), &json!(false)));
}

#[test]
fn the_daily_level_is_the_same_in_every_time_zone() {
    let today = |zone| command().arg("daily").env("TZ", zone).output().unwrap().stdout;
    // These zones are always on different dates. Midnight may fall between two runs, but not between both pairs.
    let levels = ["UTC-14", "UTC+12", "UTC-14"].map(today);
    assert!(levels[0] == levels[1] || levels[1] == levels[2]);
    let id = serde_json::from_slice::<serde_json::Value>(&levels[1]).unwrap()["id"].as_str().unwrap().to_owned();
    assert_eq!(run(&["daily", "--date", id.strip_prefix("daily-").unwrap()]).stdout.as_bytes(), levels[1]);
    run(&words("daily --date 2026-02-30")).assert_refused(&["no such day"]);
    run(&words("daily --date 2026-12-25T23:00-05:00")).assert_refused(&["2026-12-25"]);
}

#[test]
fn merged_shards_are_the_bytes_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let build = |more: &str, out: &str| {
        run(&[&words("pack build --count 10 --difficulty easy")[..], &words(more), &["--out", out]].concat())
    };
    let [one, two, stray] = ["one.json", "two.json", "stray.json"].map(path);
    for (more, out) in
        [("--seed 3 --shard 1/2", &one), ("--seed 3 --shard 2/2", &two), ("--seed 4 --shard 2/2", &stray)]
    {
        assert_eq!(build(more, out).status, 0);
    }
    let whole = build("--seed 3 --threads 3", "-").stdout;
    assert!(whole.contains("g3-3-10"));
    assert_eq!(run(&["pack", "merge", &two, &one, "--out", "-"]).stdout, whole);

    let out = path("pack.json");
    run(&["pack", "merge", &two, "--out", &out]).assert_refused(&["missing shard 1 of 2"]);
    run(&["pack", "merge", &one, &stray, "--out", &out]).assert_refused(&["stray.json", "seed is 4"]);
    run_with_input(&["pack", "merge", "-", "--out", &out], whole).assert_refused(&["not a shard"]);
    build("--seed 3 --shard 0/2", &out).assert_refused(&["count from 1"]);
    build("--seed 3", &path("nowhere/pack.json")).assert_refused(&["no folder"]);
    assert!(!fs::exists(out).unwrap());
}

#[test]
fn merging_old_shards_names_each_duplicate_that_it_drops() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/../combinatory-search/tests/fixtures/shards/pack-format-2");
    let merged = run(&["pack", "merge", &format!("{stored}-1.json"), &format!("{stored}-2.json"), "--out", "-"]);
    assert!(merged.status == 0 && merged.stderr.contains("dropped g1-1-"), "{merged:?}");
    assert_eq!(run_with_input(&words("pack verify -"), merged.stdout).status, 0);
}

#[test]
fn verify_fails_a_false_claim_and_names_the_level() {
    let mut pack = run(&words("pack build --seed 1 --count 3 --difficulty easy --out -")).json();
    let verify = |pack: &serde_json::Value| run_with_input(&words("pack verify - --json"), pack.to_string());
    assert_eq!(verify(&pack).status, 0);
    pack["levels"][1]["difficulty"]["rating"] = json!(99);
    assert_eq!((verify(&pack).status, &verify(&pack).json()["faults"][0]["level"]), (1, &json!(2)));
    // A pack made by hand may rate its own levels, but not make up targets.
    pack.as_object_mut().unwrap().remove("generator");
    assert_eq!((verify(&pack).status, &verify(&pack).json()["warnings"][0]["level"]), (0, &json!(2)));
    pack["levels"][2]["target"] = json!("100000");
    assert_eq!((verify(&pack).status, &verify(&pack).json()["faults"][0]["id"]), (1, &json!("g3-1-3")));
}

/// A file of 0.5 MB that takes 8 MB to hold.
fn heavy_pack() -> String {
    let level = json!({"grid": vec![vec![1; 64]; 64], "start": {"row": 0, "col": 0}, "ops": "+", "target": 2});
    format!(r#"{{"format": 1, "levels": [{}]}}"#, vec![level.to_string(); 60].join(","))
}

#[test]
fn reading_a_pack_keeps_to_the_budgets() {
    let pack = heavy_pack();
    for command in ["pack verify -", "pack merge - --out -", "solve - --level 1", "grade - --level 1"] {
        for (budget, kind) in [("--max-memory 5M", "memory"), ("--timeout 0", "time")] {
            let cut = run_with_input(&words(&format!("{command} {budget} --json")), &*pack);
            assert_eq!((cut.status, &cut.json()["finished"]), (3, &json!(false)), "{command}");
            assert!(cut.stderr.contains(&format!("{kind} budget ran out while reading standard input")), "{cut:?}");
        }
    }
    assert_eq!(run_with_input(&words("solve - --level 60 --max-memory 100M"), pack).status, 0);
}

#[test]
fn a_pack_that_cannot_fit_is_refused_before_it_is_built() {
    let cut =
        run(&words("pack build --seed 1 --count 50000 --difficulty easy --max-memory 100M --max-work 1G --out -"));
    assert!(cut.status == 3 && cut.stdout.is_empty() && cut.stderr.contains("--max-memory"), "{cut:?}");
}

/// `script`, of util-linux, holds the terminal. Killing it is closing the window.
#[cfg(target_os = "linux")]
#[test]
fn play_ends_when_its_window_is_closed() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let line = r#"trap : HUP; stty rows 24 cols 80; timeout --foreground -s KILL 20 "$GAME" play example:first; echo $? > status"#;
    let mut window = Command::new("script");
    window.args(["-qc", line, "/dev/null"]).envs([("GAME", env!("CARGO_BIN_EXE_combinatory")), ("SHELL", "/bin/sh")]);
    let mut window = window.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // The first screen ends with `q quit`.
    let mut screen = std::io::BufReader::new(window.stdout.take().unwrap());
    screen.skip_until(b'q').unwrap();
    window.kill().unwrap();
    window.wait().unwrap();

    let status = (0..3000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        fs::read_to_string(folder.path().join("status")).ok()?.trim().parse::<i32>().ok()
    });
    assert!(matches!(status, Some(2 | 130)), "{status:?}");
}

#[test]
fn play_needs_a_terminal() {
    run_with_input(&words("play - --start 0,0 --ops + --target 4"), "2 2").assert_refused(&["not a terminal"]);
}

//! Files, signals and terminals, through a shell.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::Run;

/// A folder in which scripts run, with the command as `$C`.
pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        let output = shell.current_dir(self.path()).env("C", env!("CARGO_BIN_EXE_combinatory")).args(["-c", script]);
        let output = output.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn ok(&self, script: &str) -> Run {
        let run = self.run(script);
        assert_eq!(run.status, 0, "{run:?}");
        run
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    /// Hidden files too.
    pub fn names(&self) -> Vec<String> {
        self.ok("LC_ALL=C ls -A").stdout.lines().map(str::to_owned).collect()
    }
}

const SIMULATE: &str = r#""$C" world simulate --encounters 1 --runs 1"#;

/// Each would end for want of work, with status 3, if it began before it looked at `--out`.
const SEARCHES: [&str; 3] =
    ["generate --seed 1 --max-work 1", "daily --max-work 1", "pack build --seed 1 --count 9 --max-work 1"];

#[test]
fn no_output_replaces_a_saved_game() {
    let shell = Shell::new();
    shell.ok(&format!("{SIMULATE} --save g.sav && ln -s g.sav link"));
    let game = shell.read("g.sav");
    for command in SEARCHES.into_iter().chain(["show example:first"]) {
        for name in ["g.sav", "link"] {
            shell.run(&format!(r#""$C" {command} --out {name}"#)).assert_refused(&["is a saved game"]);
        }
    }
    assert_eq!(shell.read("g.sav"), game);
}

#[test]
fn a_destination_is_checked_before_the_work() {
    let shell = Shell::new();
    shell.ok("echo kept > private && chmod 400 private && mkdir sealed && chmod 500 sealed");
    let mut cases = vec![("private", "read-only"), ("missing/file", "no folder"), ("sealed", "it is a folder")];
    // The superuser may write to any folder that has a disk behind it.
    cases.extend(fs::write(shell.path().join("sealed/probe"), "").is_err().then_some(("sealed/file", "denied")));
    cases.extend(cfg!(target_os = "linux").then_some(("/proc/file", "cannot write")));
    for (name, cause) in cases {
        SEARCHES
            .iter()
            .for_each(|search| shell.run(&format!(r#""$C" {search} --out {name}"#)).assert_refused(&[cause]));
    }
    assert_eq!(shell.read("private"), b"kept\n");
}

#[test]
fn a_simulation_keeps_and_names_the_game_that_it_replaces() {
    let shell = Shell::new();
    shell.ok(&format!("{SIMULATE} --save g.sav && {SIMULATE} --save g.sav && chmod 600 g.sav"));
    assert_eq!(shell.names(), ["g.sav"]);
    for (seed, kept) in [(1, "g-2.sav"), (2, "g-3.sav")] {
        let old = shell.read("g.sav");
        assert!(
            shell.ok(&format!("{SIMULATE} --seed {seed} --save g.sav")).stderr.contains(&format!("kept as {kept}"))
        );
        assert_eq!(shell.read(kept), old);
    }
    assert!(shell.ok("ls -l g*").stdout.lines().all(|line| line.starts_with("-rw-------")));
}

#[test]
fn a_read_only_save_stays() {
    let shell = Shell::new();
    shell.ok(&format!("{SIMULATE} --save g.sav && chmod 400 g.sav"));
    for script in [r#""$C" world taste off g.sav"#, &format!("{SIMULATE} --seed 1 --save g.sav")] {
        shell.run(script).assert_refused(&["g.sav", "read-only"]);
    }
    assert_eq!(shell.names(), ["g.sav"]);
}

#[test]
fn a_link_is_written_through() {
    let shell = Shell::new();
    shell.ok("ln -s /dev/stdout out && ln -s level.json level && ln -s g.sav game && echo first > log");
    shell.ok(r#"{ "$C" show example:first --grid --out out; echo last; } >> log"#);
    shell.ok(r#"{ echo first; "$C" show example:first --grid --out out; echo last; } > fresh"#);
    let expected = format!("first\n{}last\n", shell.ok(r#""$C" show example:first --grid"#).stdout);
    assert_eq!([shell.read("log"), shell.read("fresh")], [expected.as_bytes(); 2]);
    shell.ok(&format!(r#""$C" show example:first --out level && {SIMULATE} --save game"#));
    shell.ok("test -L level && test -L game && test -s level.json && test -s g.sav");
}

/// Opening the pipe waits for the command to open it too, which it does after it has set up its signals.
#[test]
fn a_signal_ends_the_command_unless_it_was_inherited_as_ignored() {
    let script = r#"mkfifo pipe; "$C" show pipe --grid & exec 3> pipe
        kill -HUP $!; (echo 7 >&3); exec 3>&-; wait $!"#;
    assert_eq!(Shell::new().ok(&format!("trap '' HUP; {script}")).stdout, "7\n");
    assert_eq!(Shell::new().run(&script.replace("HUP", "TERM")).status, 130);
}

#[test]
fn a_signal_during_a_write_leaves_no_litter() {
    let shell = Shell::new();
    // It writes dozens of files in a row. The signal comes as soon as one of them is under its temporary name.
    let script = r#"for try in 1 2 3 4 5; do
        "$C" man --out . & while kill -0 $! && set -- .comb* && ! test -e "$1"; do :; done
        kill $!; wait
    done"#;
    shell.ok(script);
    assert_eq!(shell.names().into_iter().find(|name| name.starts_with('.')), None);
}

#[test]
fn printed_json_holds_nothing_that_a_terminal_obeys() {
    let (shell, text) = (Shell::new(), "a\u{9b}2J\u{7f}\u{202e}é");
    let level = serde_json::json!({"format": 1, "name": text, "grid": [[1]], "ops": "+", "meta": [text]});
    fs::write(shell.path().join("level.json"), level.to_string()).unwrap();
    for out in ["-", "/dev/stdout"] {
        let shown = shell.ok(&format!(r#""$C" show level.json --out {out}"#));
        assert_eq!(shown.stdout.matches(r"a\u009b2J\u007f\u202eé").count(), 2, "{shown:?}");
        assert_eq!((&shown.json()["name"], &shown.json()["meta"]), (&level["name"], &level["meta"]));
    }
}

#[test]
fn a_date_is_digits_only() {
    for date in ["+026-1-+2", "2026-+1-02", "2026-01-+2", "+026-01-02"] {
        Shell::new().run(&format!(r#""$C" daily --date {date}"#)).assert_refused(&["expected a date"]);
    }
}

#[test]
fn what_the_reader_assumed_goes_to_standard_error() {
    let run = Shell::new().ok(r#"printf 'target: 7\n2 2 3\n' | "$C" show - --grid"#);
    assert_eq!(run.stdout, "2 2 3\n");
    assert!(run.stderr.starts_with(r#"warning: standard input: line 1: skipped "target: 7""#), "{run:?}");
}

#[test]
fn flags_set_and_lift_the_rules() {
    let shell = Shell::new();
    let set = shell.ok(r#""$C" show --whole example:first --floor -7/2 --ceiling 2.5 | tee level.json"#).json();
    let rules = &set["rules"];
    assert_eq!(
        serde_json::json!([set["format"], rules["whole"], rules["floor"]]),
        serde_json::json!([2, true, "-7/2"])
    );
    let lifted = shell.ok(r#""$C" show level.json --whole=false --floor none --ceiling none"#).json();
    assert_eq!(lifted["rules"], shell.ok(r#""$C" show example:first"#).json()["rules"]);
    shell.run(r#""$C" values level.json --floor 3"#).assert_refused(&["the floor 3 is above the ceiling 5/2"]);
}

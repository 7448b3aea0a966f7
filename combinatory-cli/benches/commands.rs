//! Times every command on a small input and a large one, as whole processes, and prints the manual's table.
//!
//! `commands.txt` has the runs. They share a folder, so that later ones can read what earlier ones wrote.

#![expect(clippy::disallowed_methods, reason = "these files are its own, and not a user's")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/studio/client.rs"]
mod client;

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use combinatory_api::play::Progress;
use combinatory_core::Pack;
use serde_json::json;
use tile_world::game::Setup;
use tile_world::simulate::{Persona, Player};

use self::client::Studio;

const BINARY: &str = env!("CARGO_BIN_EXE_combinatory");
const ROUNDS: usize = 5;
/// A run is not repeated once it has had this long.
const ENOUGH: Duration = Duration::from_secs(1);

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    env::set_current_dir(&folder)?;
    let mut out = io::stdout();
    writeln!(out, "| command | small | large | ms, small | ms, large |\n| --- | --- | --- | ---: | ---: |")?;
    let lines = include_str!("commands.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for line in lines {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [set_up] => run(set_up)?,
            [name, small, large, small_run, large_run] => {
                let (small_time, large_time) = (milliseconds(small_run)?, milliseconds(large_run)?);
                writeln!(out, "| `{name}` | {small} | {large} | {small_time:.0} | {large_time:.0} |")?;
            }
            _ => panic!("a line has one part or five: {line}"),
        }
    }
    Ok(())
}

/// The least time of a few runs.
fn milliseconds(line: &str) -> anyhow::Result<f64> {
    let began = Instant::now();
    let mut least = Duration::MAX;
    for _ in 0..ROUNDS {
        let run_began = Instant::now();
        run(line)?;
        least = least.min(run_began.elapsed());
        if began.elapsed() > ENOUGH {
            break;
        }
    }
    Ok(least.as_secs_f64() * 1000.0)
}

/// Each kind of run checks that it succeeded, since a refusal would be timed in place of the work.
fn run(line: &str) -> anyhow::Result<()> {
    if let Some((arguments, keys)) = line.split_once("<<<") {
        return run_in_terminal(arguments, keys);
    }
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["players", pack, count, folder] => write_players(pack, count.parse()?, Path::new(folder)),
        ["saves", count, folder] => write_saves(count.parse()?, Path::new(folder)),
        ["studio", file] => open_in_studio(file),
        ref arguments => run_command(arguments),
    }
}

fn run_command(arguments: &[&str]) -> anyhow::Result<()> {
    let mut command = Command::new(BINARY);
    for argument in arguments {
        if let Some(folder) = argument.strip_suffix("/*") {
            for file in fs::read_dir(folder)? {
                command.arg(file?.path());
            }
        } else {
            command.arg(argument);
        }
    }
    let output = command.stdout(Stdio::null()).output()?;
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

/// util-linux's `script` provides the terminal.
fn run_in_terminal(arguments: &str, keys: &str) -> anyhow::Result<()> {
    let mut script = Command::new("script");
    script.args(["-qec", &format!(r#"stty rows 40 cols 120; exec "$C" {arguments}"#), "/dev/null"]);
    script.envs([("C", BINARY), ("SHELL", "/bin/sh"), ("TERM", "xterm")]);
    let mut process = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut screen = BufReader::new(process.stdout.take().expect("it is piped"));
    let mut keyboard = process.stdin.take().expect("it is piped");

    // The first screen ends by saying how to quit.
    let mut shown = Vec::new();
    while !shown.ends_with(b"quit") && screen.read_until(b't', &mut shown)? > 0 {}
    for word in keys.split_whitespace() {
        let (key, times) = word.split_once('*').unwrap_or((word, "1"));
        keyboard.write_all(key.repeat(times.parse()?).as_bytes())?;
    }
    io::copy(&mut screen, &mut io::sink())?;
    assert!(process.wait()?.success(), "{arguments}");
    Ok(())
}

fn open_in_studio(file: &str) -> anyhow::Result<()> {
    let studio = Studio::start();
    let mut answer = studio.post("open", fs::read(file)?);
    answer.rest();
    assert_eq!(answer.status, 200, "{file}");
    Ok(())
}

/// Writes a file of events for each player. They get from a tenth of the way through the pack to its end.
fn write_players(pack: &str, count: usize, folder: &Path) -> anyhow::Result<()> {
    let keys: Vec<_> = Pack::from_json(&fs::read_to_string(pack)?)?.levels().iter().map(Progress::key).collect();
    fs::create_dir(folder)?;
    for player in 0..count {
        let mut lines = String::new();
        for (index, key) in keys[..keys.len() / (1 + player % 10)].iter().enumerate() {
            let ms = 20_000 + 1000 * ((7 * player + 13 * index) % 61);
            let event = json!({"format": 1, "event": "win", "player": player.to_string(), "level": key, "ms": ms});
            lines += &format!("{event}\n");
        }
        fs::write(folder.join(format!("{player}.jsonl")), lines)?;
    }
    Ok(())
}

/// Writes saves of 100 encounters each.
fn write_saves(count: u64, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir(folder)?;
    for seed in 0..count {
        let mut game = Setup::new(seed).begin();
        Player::new(Persona::Indifferent, seed).play_until(&mut game, 100);
        fs::write(folder.join(format!("{seed}.sav")), game.to_bytes())?;
    }
    Ok(())
}

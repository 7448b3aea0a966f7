//! Times every command on a small input and a large one, as whole processes, and prints the manual's table.
//!
//! `commands.txt` has the runs. They share a folder, so that later ones can read what earlier ones wrote.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
/// A run is not repeated once it has had this long.
const ENOUGH: Duration = Duration::from_secs(1);

fn least_time(line: &str, folder: &Path) -> Duration {
    let began = Instant::now();
    let mut least = Duration::MAX;
    for _ in 0..ROUNDS {
        let mut command = Command::new(env!("CARGO_BIN_EXE_combinatory"));
        command.args(line.split_whitespace()).current_dir(folder).stdout(Stdio::null());
        let run_began = Instant::now();
        let output = command.output().expect("the command starts");
        least = least.min(run_began.elapsed());
        // A refusal would be timed in place of the work.
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        if began.elapsed() > ENOUGH {
            break;
        }
    }
    least
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut out = io::stdout();
    writeln!(out, "| command | small | large | ms, small | ms, large |\n| --- | --- | --- | ---: | ---: |")?;
    let lines = include_str!("commands.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for line in lines {
        let milliseconds = |run| format!("{:.0}", least_time(run, folder.path()).as_secs_f64() * 1000.0);
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [set_up] => _ = least_time(set_up, folder.path()),
            [name, small, large, small_run, large_run] => {
                writeln!(
                    out,
                    "| `{name}` | {small} | {large} | {} | {} |",
                    milliseconds(small_run),
                    milliseconds(large_run)
                )?;
            }
            _ => panic!("a line has one part or five: {line}"),
        }
    }
    Ok(())
}

//! Predicts how hard people find puzzles of the Game of 24, by the model of a step that rates this game's levels.
//!
//! Each line of standard input has four numbers, and gets a line with its difficulty: higher is harder, and `inf`
//! cannot be solved.
//!
//! ```sh
//! echo '1 3 4 6' | cargo run --release --example game_of_24
//! ```

use std::io::{self, BufRead, IsTerminal, Write};
use std::process::ExitCode;

use combinatory_core::Value;
use combinatory_search::game_of_24;

fn numbers(line: &str) -> Result<[Value; 4], String> {
    let words = line.split(|next: char| next.is_whitespace() || next == ',').filter(|word| !word.is_empty());
    let numbers: Vec<Value> = words.map(str::parse).collect::<Result<_, _>>().map_err(|error| format!("{error}"))?;
    numbers.try_into().map_err(|numbers: Vec<_>| format!("expected four numbers, but found {}", numbers.len()))
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let (input, mut out) = (io::stdin().lock(), io::stdout().lock());
    if input.is_terminal() {
        writeln!(io::stderr(), "Type four numbers a line, such as 1 3 4 6. Ctrl-D ends.")?;
    }
    for (line, number) in input.lines().zip(1..) {
        let line = line?;
        if !line.trim().is_empty() {
            let numbers = numbers(&line).map_err(|cause| format!("line {number}: {cause}"))?;
            writeln!(out, "{:.4}", game_of_24(numbers).unwrap_or(f64::INFINITY))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

//! `combinatory examples`

use std::io::Write;

use combinatory_core::Op;
use serde::Serialize;

use crate::builtin::{EXAMPLES, Example, PREFIX};
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(after_help = "Every command takes one as LEVEL. `combinatory show example:first` prints its level file.")]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    level: String,
    rows: usize,
    cols: usize,
    ops: Vec<&'static str>,
    target: Option<String>,
    about: &'static str,
}

impl From<&Example> for Entry {
    fn from(example: &Example) -> Self {
        let level = example.level();
        Self {
            level: format!("{PREFIX}{}", example.name),
            rows: level.board().rows(),
            cols: level.board().cols(),
            ops: level.ops().iter().copied().map(Op::symbol).collect(),
            target: level.target().map(|target| target.to_string()),
            about: example.about,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let entries: Vec<Entry> = EXAMPLES.iter().map(Entry::from).collect();
    if args.json {
        output::print_json(&entries)?;
        return Ok(Status::Done);
    }
    output::print(|out| {
        writeln!(out, "{:<18} {:<6} {:>3} {:>7}", "level", "board", "ops", "target")?;
        entries.iter().try_for_each(|Entry { level, rows, cols, ops, target, about }| {
            let (board, target) = (format!("{rows}×{cols}"), target.as_deref().unwrap_or("none"));
            writeln!(out, "{level:<18} {board:<6} {:>3} {target:>7}  {about}", ops.len())
        })
    })?;
    Ok(Status::Done)
}

//! `combinatory examples`

use std::io::Write;

use combinatory_api::levels::{ExampleEntry, Examples};
use combinatory_api::{Options, Request};

use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[command(after_help = "Every command takes one as LEVEL. `combinatory show example:first` prints its level file.")]
pub struct Args {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let entries = Examples::default().answer(&Options::new())?;
    output::answer(args.json, &entries, |out| {
        writeln!(out, "{:<18} {:<6} {:>3} {:>7}", "level", "board", "ops", "target")?;
        entries.iter().try_for_each(|ExampleEntry { level, rows, cols, ops, target, about, .. }| {
            let board = format!("{rows}×{cols}");
            let target = target.map_or("none".to_owned(), |target| target.to_string());
            writeln!(out, "{level:<18} {board:<6} {:>3} {target:>7}  {about}", ops.len())
        })
    })?;
    Ok(Status::Done)
}

//! `combinatory targets`

use std::io::Write;

use combinatory_api::Request;
use combinatory_api::questions::{RankedTarget, Targets};

use super::grade;
use crate::args::budget;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// How many of the best to show
    #[arg(long, value_name = "N", default_value = "10")]
    limit: std::num::NonZeroUsize,

    #[command(flatten)]
    board: grade::Args,
}

pub fn run(Args { limit, board: args }: Args) -> anyhow::Result<Status> {
    let level = args.level.load_within(args.budget.for_reading(args.json))?;
    let found = args.budget.search(|options| Targets::new(level, limit.get()).answer(options))?;
    output::answer(args.json, &found, |out| {
        if found.targets.is_empty() {
            return writeln!(out, "none of {} whole targets can be reasoned out", found.considered);
        }
        writeln!(out, "  target  quality  rating  effort  wins  turns on  route")?;
        found.targets.iter().try_for_each(
            |RankedTarget { target, quality, rating, effort, wins, key, route, idle, .. }| {
                let key = key.as_deref().unwrap_or("-");
                let idle = if *idle { " (has an idle move)" } else { "" };
                writeln!(out, "{target:>8}  {quality:>7}  {rating:>6}  {effort:>6}  {wins:>4}  {key:<8}  {route}{idle}")
            },
        )
    })?;
    Ok(budget::status(found.stopped, found.targets.is_empty()))
}

//! `combinatory targets`

use std::io::Write;

use combinatory_search::{RankedTarget, rank_targets};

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
    let found = args.budget.search(|options| rank_targets(&level, limit.get(), options))?;
    output::answer(args.json, &found, |out| {
        if found.targets().is_empty() && found.stopped().is_some() {
            return writeln!(out, "no target was ranked before the search stopped");
        }
        if found.targets().is_empty() {
            return writeln!(out, "none of {} whole targets can be reasoned out", found.considered());
        }
        writeln!(out, "  target  quality  rating  effort  wins  turns on  route")?;
        for RankedTarget { target, quality, rating, effort, wins, key, route, has_idle_move, .. } in found.targets() {
            let key = key.map_or("-".to_owned(), |key| key.to_string());
            let idle = if *has_idle_move { " (has an idle move)" } else { "" };
            writeln!(out, "{target:>8}  {quality:>7}  {rating:>6}  {effort:>6}  {wins:>4}  {key:<8}  {route}{idle}")?;
        }
        Ok(())
    })?;
    Ok(budget::status(found.stopped(), found.targets().is_empty()))
}

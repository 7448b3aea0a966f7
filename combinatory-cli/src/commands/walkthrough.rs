//! `combinatory walkthrough`

use std::io::Write;

use combinatory_api::Request;
use combinatory_api::questions::{Outcome, Walkthrough};

use super::grade;
use crate::args::budget;
use crate::status::Status;
use crate::terminal::output;

pub type Args = grade::Args;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let level = args.level.load_within(args.budget.for_reading(args.json))?;
    let found = args.budget.search(|options| Walkthrough::new(level).answer(options))?;
    output::answer(args.json, &found, |out| match found.outcome {
        Outcome::Solved => write!(out, "{}", found.text),
        Outcome::Impossible => writeln!(out, "impossible: this level cannot be won"),
        Outcome::Unknown => writeln!(out, "unknown: the search ended before it could tell"),
    })?;
    Ok(budget::status(found.stopped, found.outcome == Outcome::Impossible))
}

//! `combinatory grade`

use std::io::{self, Write};

use combinatory_api::Request;
use combinatory_api::questions::{Grade, Graded};
use combinatory_core::Level;

use crate::args::budget::{self, BudgetArgs};
use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    pub level: LevelArgs,

    #[command(flatten)]
    pub budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let level = args.level.load_within(args.budget.for_reading(args.json))?;
    let request = Grade::new(level.clone());
    let grade = args.budget.search(|options| request.answer(options))?;
    output::answer(args.json, &grade, |out| describe(out, &level, &grade))?;
    Ok(budget::status(grade.stopped, grade.solvable == Some(false)))
}

fn describe(out: &mut impl Write, level: &Level, grade: &Graded) -> io::Result<()> {
    let (Some(band), Some(rating), Some(reasoning)) = (grade.band, grade.rating, &grade.reasoning) else {
        return match grade.solvable {
            Some(false) => writeln!(out, "impossible: no route wins, so there is no rating"),
            Some(true) if grade.finished => writeln!(out, "unrated: it can be won, but is too large to reason out"),
            _ => writeln!(out, "unknown: the rating was not finished"),
        };
    };
    writeln!(out, "{band}: {rating} of 100")?;
    let plural = if reasoning.effort == 1 { "" } else { "s" };
    writeln!(out, "{} position{plural} to try, working from the {}.", reasoning.effort, reasoning.end)?;
    if let Some(key) = &reasoning.key {
        writeln!(out, "Key idea: {key}.")?;
    }
    if let (None, Some(largest)) = (level.target(), grade.target) {
        writeln!(out, "The level has no target, so it is rated on reaching its largest value, {largest}.")?;
    }
    Ok(())
}

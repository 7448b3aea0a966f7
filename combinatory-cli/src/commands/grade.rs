//! `combinatory grade`

use std::io::{self, Write};

use combinatory_api::words::counted;
use combinatory_core::{Difficulty, Level};
use combinatory_search::Grade;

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
    let grade = args.budget.search(|options| combinatory_search::grade(&level, options))?;
    output::answer(args.json, &grade, |out| describe(out, &level, &grade))?;
    Ok(budget::status(grade.stopped(), grade.is_solvable() == Some(false)))
}

fn describe(out: &mut impl Write, level: &Level, grade: &Grade) -> io::Result<()> {
    let (Some(Difficulty { band, rating: Some(rating), .. }), Some(reasoning)) =
        (grade.difficulty(), grade.reasoning())
    else {
        return match grade.is_solvable() {
            Some(false) => writeln!(out, "impossible: no route wins, so there is no rating"),
            Some(true) if grade.stopped().is_none() => {
                writeln!(out, "unrated: it can be won, but is too large to reason out")
            }
            _ => writeln!(out, "unknown: the rating was not finished"),
        };
    };
    writeln!(out, "{band}: {rating} of 100")?;
    writeln!(
        out,
        "{} to try, working from the {}.",
        counted(reasoning.effort() as usize, "position"),
        reasoning.end()
    )?;
    if let Some(key) = reasoning.key() {
        writeln!(out, "Key idea: {key}.")?;
    }
    if let (None, Some(largest)) = (level.target(), grade.target()) {
        writeln!(out, "The level has no target, so it is rated on reaching its largest value, {largest}.")?;
    }
    Ok(())
}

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
    let mut request = Grade::new(level.clone());
    request.explain = !args.json;
    let grade = args.budget.search(|options| request.answer(options))?;
    output::answer(args.json, &grade, |out| describe(out, &level, &grade))?;
    Ok(budget::status(grade.stopped, grade.solvable == Some(false)))
}

fn describe(out: &mut impl Write, level: &Level, grade: &Graded) -> io::Result<()> {
    match grade.band.zip(grade.score) {
        Some((band, score)) => writeln!(out, "{band}: {score} of 100")?,
        None if grade.solvable == Some(false) => {
            return writeln!(out, "impossible: no route wins, so there is no score");
        }
        None => writeln!(out, "unknown: not every measure was taken")?,
    }
    if let (None, Some(largest)) = (level.target(), grade.target) {
        writeln!(out, "The level has no target, so it is graded on reaching its largest value, {largest}.")?;
    }
    if !grade.measures.is_empty() {
        writeln!(out, "\n    points  measure")?;
    }
    grade.measures.iter().try_for_each(|part| {
        writeln!(out, "{:>4} of {:<2}  {}", part.points, part.max_points, part.reason.as_deref().unwrap_or_default())
    })?;
    let Some((rating, found)) = grade.rating.zip(grade.reasoning.as_ref()) else { return Ok(()) };
    let key = found.key.as_ref().map(|key| format!(", and it turns on {key}")).unwrap_or_default();
    writeln!(
        out,
        "\nrated {rating} for people, which is {}: the effort is {} from the {}{key}",
        found.band, found.effort, found.end
    )
}

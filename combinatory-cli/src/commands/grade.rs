//! `combinatory grade`

use std::io::{self, Write};

use combinatory_core::Level;
use combinatory_search::{Accuracy, Factor, Grade, Measure, grade};

use crate::args::budget::{self, BudgetArgs};
use crate::args::level::LevelArgs;
use crate::json;
use crate::status::Status;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the grade as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    level: LevelArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let level = args.level.load_within(args.budget.for_reading(args.json))?;
    let grade = args.budget.search(|options| grade(&level, options))?;
    if args.json {
        output::print_json(&json::grade::grade(&grade))?;
    } else {
        output::print(|out| write(out, &level, &grade))?;
    }
    Ok(match grade.stopped() {
        Some(stop) => budget::explain(stop),
        None if grade.is_solvable() == Some(false) => Status::No,
        None => Status::Done,
    })
}

fn write(out: &mut impl Write, level: &Level, grade: &Grade) -> io::Result<()> {
    match grade.difficulty() {
        Some(difficulty) => writeln!(out, "{}: {} of 100", difficulty.band, difficulty.score)?,
        None if grade.is_solvable() == Some(false) => {
            return writeln!(out, "impossible: no route wins, so there is no score");
        }
        None => writeln!(out, "unknown: not every measure was taken")?,
    }
    if let (None, Some(largest)) = (level.target(), grade.target()) {
        writeln!(out, "The level has no target, so it is graded on reaching its largest value, {largest}.")?;
    }
    if !grade.measures().is_empty() {
        writeln!(out, "\n    points  measure")?;
    }
    for measure in grade.measures() {
        writeln!(out, "{:>4} of {:<2}  {}", measure.points, measure.factor.max_points(), describe(measure))?;
    }
    Ok(())
}

pub fn describe(&Measure { factor, value, accuracy, .. }: &Measure) -> String {
    let plural = if value == 1.0 { "" } else { "s" };
    let bound = if accuracy == Accuracy::AtLeast { "at least " } else { "" };
    let text = match factor {
        Factor::Shortest => format!("the shortest solution has {value} move{plural}"),
        Factor::Solutions => format!("it has {bound}{value} solution{plural}"),
        Factor::RandomPlayer => format!("a random player wins {}", odds(value, accuracy)),
        Factor::GreedyPlayer => format!("a greedy player wins {}", odds(value, accuracy)),
        Factor::LookaheadPlayer => format!("a player who looks two moves ahead wins {}", odds(value, accuracy)),
        Factor::Arithmetic => format!("the lightest arithmetic weighs {value}"),
        other => format!("{other} is {bound}{value}"),
    };
    if accuracy == Accuracy::Estimate { text + " (estimate)" } else { text }
}

fn odds(share: f64, accuracy: Accuracy) -> String {
    match share {
        0.0 if accuracy == Accuracy::Estimate => "none of the sample games".to_owned(),
        ..1e-12 => "under 1 game in a trillion".to_owned(),
        ..0.1 => format!("1 game in {}", output::grouped(share.recip().round() as u64)),
        _ => format!("{:.0}% of games", share * 100.0),
    }
}

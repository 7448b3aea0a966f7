//! `combinatory solve`

use std::io::{self, Write};

use combinatory_api::questions::{Count, Outcome, Solve, Solved};
use combinatory_core::Game;

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Give a route with the fewest moves
    #[arg(long)]
    shortest: bool,

    /// Count the routes that win
    #[arg(long)]
    count: bool,

    /// List the first N routes that win, shortest first
    #[arg(long, visible_alias = "first", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Solve::MAX_LISTED)))]
    list: Option<u32>,

    /// Find the nearest reachable values below and above the target
    #[arg(long)]
    nearest: bool,

    #[command(flatten)]
    question: QuestionArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.question.load_with_target()?;
    let mut request = Solve::new(game.level().clone(), game.route());
    request.shortest = args.shortest;
    request.count = args.count;
    request.list = args.list;
    request.nearest = args.nearest;
    let budget = &args.question.budget;
    let solved = budget.search(|options| request.answer_with(|| budget.left_of(options)))?;
    output::answer(args.question.json, &solved, |out| describe(out, &game, &solved))?;
    Ok(budget::status(solved.stopped, solved.outcome == Outcome::Impossible))
}

fn describe(out: &mut impl Write, game: &Game, solved: &Solved) -> io::Result<()> {
    let target = game.level().target().unwrap_or_default();
    let from_here = if game.steps().is_empty() { "" } else { " from here" };
    match &solved.route {
        Some(route) => {
            writeln!(out, "solved: {target} in {}: {route}", drawing::moves(route.len()))?;
            write!(out, "\n{}", drawing::route(game.level(), route))?;
        }
        None if solved.outcome == Outcome::Unknown => writeln!(out, "unknown: the search ended before it could tell")?,
        None => writeln!(out, "impossible: no route{from_here} finishes on {target}")?,
    }
    if let Some(routes) = solved.routes.as_ref().filter(|routes| !routes.is_empty()) {
        writeln!(out, "\nroutes, shortest first:")?;
        for route in routes {
            writeln!(out, "  {route}")?;
        }
    }
    if let Some(Count(count)) = solved.count {
        // The nearest values are looked for only after a count that finished.
        let bound = if solved.finished || solved.below.is_some() { "" } else { "at least " };
        writeln!(out, "\nroutes that win: {bound}{}", output::grouped(count))?;
    }
    if let (Some(below), Some(above)) = (&solved.below, &solved.above) {
        writeln!(out)?;
        let so_far = if solved.finished { "" } else { " so far" };
        for (side, found) in [("below", below), ("above", above)] {
            let found =
                found.as_ref().map_or("none".to_owned(), |found| format!("{} by {}", found.value(), found.route()));
            writeln!(out, "nearest {side}{so_far}: {found}")?;
        }
    }
    Ok(())
}

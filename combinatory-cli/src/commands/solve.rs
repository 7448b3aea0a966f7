//! `combinatory solve`

use std::io::{self, Write};

use combinatory_core::Game;
use combinatory_search::{Error, Options, Outcome, count_routes, first_routes, nearest, solve, solve_shortest};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::json::answers::{self, Solved};
use crate::status::Status;
use crate::terminal::{drawing, output};

/// The most routes that `--list` gives. Printing this many of the longest takes under a second.
const MAX_LISTED: i64 = 100_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Give a route with the fewest moves
    #[arg(long)]
    shortest: bool,

    /// Count the routes that win
    #[arg(long)]
    count: bool,

    /// List the first N routes that win, shortest first
    #[arg(long, visible_alias = "first", value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_LISTED))]
    list: Option<u32>,

    /// Find the nearest reachable values below and above the target
    #[arg(long)]
    nearest: bool,

    #[command(flatten)]
    question: QuestionArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.question.load_with_target()?;
    let solved = args.question.budget.search(|options| search(&args, &game, options))?;
    if args.question.json {
        output::print_json(&answers::solve(&solved))?;
    } else {
        output::print(|out| describe(out, &game, &solved))?;
    }
    Ok(match solved.stopped() {
        Some(stop) => budget::explain(stop),
        None if solved.outcome == Outcome::Impossible => Status::No,
        None => Status::Done,
    })
}

fn search(args: &Args, game: &Game, options: &Options) -> Result<Solved, Error> {
    let mut solved = match args.list {
        Some(limit) => {
            let routes = first_routes(game, limit as usize, options)?;
            let none = routes.stopped().map_or(Outcome::Impossible, Outcome::Unknown);
            let outcome = routes.routes().first().cloned().map_or(none, Outcome::Solved);
            Solved { routes: Some(routes), ..outcome.into() }
        }
        None if args.shortest => solve_shortest(game, options)?.into(),
        None => solve(game, options)?.into(),
    };
    if args.count && solved.stopped().is_none() {
        solved.count = Some(count_routes(game, &args.question.budget.left_of(options))?);
    }
    if args.nearest && solved.stopped().is_none() {
        solved.nearest = Some(nearest(game, &args.question.budget.left_of(options))?);
    }
    Ok(solved)
}

fn describe(out: &mut impl Write, game: &Game, solved: &Solved) -> io::Result<()> {
    let target = game.level().target().unwrap_or_default();
    let from_here = if game.steps().is_empty() { "" } else { " from here" };
    match &solved.outcome {
        Outcome::Solved(route) => {
            writeln!(out, "solved: {target} in {}: {route}", drawing::moves(route.len()))?;
            write!(out, "\n{}", drawing::route(game.level(), route))?;
        }
        Outcome::Impossible => writeln!(out, "impossible: no route{from_here} finishes on {target}")?,
        Outcome::Unknown(_) => writeln!(out, "unknown: the search ended before it could tell")?,
    }
    if let Some(routes) = solved.routes.as_ref().filter(|routes| !routes.routes().is_empty()) {
        writeln!(out, "\nroutes, shortest first:")?;
        routes.routes().iter().try_for_each(|route| writeln!(out, "  {route}"))?;
    }
    if let Some(count) = solved.count {
        let bound = if count.stopped().is_some() { "at least " } else { "" };
        writeln!(out, "\nroutes that win: {bound}{}", output::grouped(count.count()))?;
    }
    if let Some(nearest) = &solved.nearest {
        writeln!(out)?;
        let so_far = if nearest.stopped().is_some() { " so far" } else { "" };
        for (side, found) in [("below", nearest.below()), ("above", nearest.above())] {
            let found = found.map_or("none".to_owned(), |found| format!("{} by {}", found.value(), found.route()));
            writeln!(out, "nearest {side}{so_far}: {found}")?;
        }
    }
    Ok(())
}

//! `combinatory best`

use std::io::{self, Write};

use combinatory_core::Level;
use combinatory_search::{Best, best};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::json::answers;
use crate::status::Status;
use crate::terminal::{drawing, output};

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load()?;
    let best = args.budget.search(|options| best(&game, options))?;
    if args.json {
        output::print_json(&answers::best(&best))?;
    } else {
        output::print(|out| describe(out, game.level(), &best))?;
    }
    Ok(match best.stopped() {
        Some(stop) => budget::explain(stop),
        None if best.max().is_none() => Status::No,
        None => Status::Done,
    })
}

fn describe(out: &mut impl Write, level: &Level, best: &Best) -> io::Result<()> {
    let so_far = if best.stopped().is_some() { " so far" } else { "" };
    let ends = [("largest", best.max()), ("smallest", best.min())].into_iter().filter_map(|(name, end)| {
        let (value, route) = (end?.value(), end?.route());
        Some(format!("{name}{so_far}: {value} by {route}\n\n{}", drawing::route(level, route)))
    });
    match ends.collect::<Vec<_>>().join("\n") {
        text if text.is_empty() => writeln!(out, "no route finishes{so_far}"),
        text => write!(out, "{text}"),
    }
}

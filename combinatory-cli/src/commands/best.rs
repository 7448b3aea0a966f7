//! `combinatory best`

use std::io::{self, Write};

use combinatory_api::Request;
use combinatory_api::questions::{Best, Extremes, Reached};
use combinatory_core::Level;

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load()?;
    let best = args.budget.search(|options| Best::new(game.level().clone(), game.route()).answer(options))?;
    output::answer(args.json, &best, |out| describe(out, game.level(), &best))?;
    Ok(budget::status(best.stopped, best.max.is_none()))
}

fn describe(out: &mut impl Write, level: &Level, best: &Extremes) -> io::Result<()> {
    let so_far = if best.finished { "" } else { " so far" };
    let ends = [("largest", &best.max), ("smallest", &best.min)].into_iter().filter_map(|(name, end)| {
        let Reached { value, route, .. } = end.as_ref()?;
        Some(format!("{name}{so_far}: {value} by {route}\n\n{}", drawing::route(level, route)))
    });
    match ends.collect::<Vec<_>>().join("\n") {
        text if text.is_empty() => writeln!(out, "no route finishes{so_far}"),
        text => write!(out, "{text}"),
    }
}

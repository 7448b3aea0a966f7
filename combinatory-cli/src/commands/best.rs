//! `combinatory best`

use std::io::{self, Write};

use combinatory_core::Level;
use combinatory_search::Best;

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load()?;
    let best = args.budget.search(|options| combinatory_search::best(&game, options))?;
    output::answer(args.json, &best, |out| describe(out, game.level(), &best))?;
    Ok(budget::status(best.stopped(), best.max().is_none()))
}

fn describe(out: &mut impl Write, level: &Level, best: &Best) -> io::Result<()> {
    let so_far = if best.stopped().is_none() { "" } else { " so far" };
    let mut parts = Vec::new();
    for (name, end) in [("largest", best.max()), ("smallest", best.min())] {
        if let Some(end) = end {
            let route = end.route();
            parts.push(format!("{name}{so_far}: {} by {route}\n\n{}", end.value(), drawing::route(level, route)));
        }
    }
    if parts.is_empty() {
        return writeln!(out, "no route finishes{so_far}");
    }
    write!(out, "{}", parts.join("\n"))
}

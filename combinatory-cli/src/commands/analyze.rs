//! `combinatory analyze`

use std::fmt::Display;
use std::io::{self, Write};

use combinatory_api::words;
use combinatory_core::{Level, Star};
use combinatory_search::{Analysis, analyze};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

/// A longer list of cells is cut short for people. The JSON has them all.
const LISTED: usize = 40;

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load()?;
    let analysis = args.budget.search(|options| analyze(&game, options))?;
    output::answer(args.json, &analysis, |out| describe(out, game.level(), &analysis))?;
    Ok(budget::status(analysis.stopped(), analysis.is_solvable() == Some(false)))
}

fn describe(out: &mut impl Write, level: &Level, analysis: &Analysis) -> io::Result<()> {
    let mut line =
        |name: &str, finding: Option<String>| writeln!(out, "{name:19}{}", finding.as_deref().unwrap_or("unknown"));
    if level.target().is_some() {
        line("solvable", analysis.is_solvable().map(yes_or_no))?;
    }
    if let Some(shortest) = analysis.shortest() {
        line("shortest", Some(format!("{}: {shortest}", drawing::moves(shortest.len()))))?;
        let another = analysis.alternative().map(|another| format!("no, there is also {another}"));
        line("unique", another.or(analysis.is_unique().map(yes_or_no)))?;
    }
    if let Some(solution) = level.solution() {
        let verdict = if analysis.solution_wins() == Some(true) { "works" } else { "DOES NOT WORK" };
        line("stored solution", Some(format!("{verdict}: {solution}")))?;
        if let Some(shortcut) = analysis.shortcut() {
            line("shortcut", Some(format!("{} shorter: {shortcut}", drawing::moves(solution.len() - shortcut.len()))))?;
        }
    }
    for idle in analysis.idle_moves() {
        line("idle", Some(idle.to_string()))?;
    }
    line("unreachable tiles", Some(list(analysis.unreachable_tiles())))?;
    if analysis.shortest().is_some() {
        line("unused tiles", analysis.unused_tiles().map(list))?;
        line("unused operations", analysis.unused_ops().map(list))?;
    }
    if level.target().is_none() && analysis.stars().is_empty() {
        line("stars", analysis.stopped().is_none().then(|| "none: no positive whole value is reachable".to_owned()))?;
    }
    for (star, number) in analysis.stars().iter().zip(1..) {
        line(&format!("star {number}"), Some(goal(star)))?;
    }
    Ok(())
}

fn yes_or_no(finding: bool) -> String {
    if finding { "yes" } else { "no" }.to_owned()
}

fn list<T: Display>(items: &[T]) -> String {
    let shown = items.iter().take(LISTED).map(T::to_string).collect::<Vec<_>>().join(" ");
    match items.len() {
        0 => "none".to_owned(),
        1..=LISTED => shown,
        all => format!("{shown} and {} more", all - LISTED),
    }
}

fn goal(star: &Star) -> String {
    match &star.route {
        Some(route) => format!("{}: {route}", words::goal(star)),
        None => words::goal(star).to_string(),
    }
}

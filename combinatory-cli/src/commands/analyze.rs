//! `combinatory analyze`

use std::fmt::Display;
use std::io::{self, Write};

use combinatory_core::{Level, Star};
use combinatory_search::{Analysis, analyze};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::json::answers;
use crate::status::Status;
use crate::terminal::{drawing, output};

/// A longer list of cells is cut short for people. The JSON has them all.
const LISTED: usize = 40;

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load()?;
    let analysis = args.budget.search(|options| analyze(&game, options))?;
    if args.json {
        output::print_json(&answers::analysis(&analysis))?;
    } else {
        output::print(|out| describe(out, game.level(), &analysis))?;
    }
    Ok(match analysis.stopped() {
        Some(stop) => budget::explain(stop),
        None if analysis.is_solvable() == Some(false) => Status::No,
        None => Status::Done,
    })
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
    line("unreachable tiles", Some(list(analysis.unreachable_tiles())))?;
    if analysis.shortest().is_some() {
        line("unused tiles", analysis.unused_tiles().map(list))?;
        line("unused operations", analysis.unused_ops().map(list))?;
    }
    if level.target().is_none() && analysis.stars().is_empty() {
        line("stars", analysis.stopped().is_none().then(|| "none: no positive whole value is reachable".to_owned()))?;
    }
    analysis.stars().iter().zip(1..).try_for_each(|(star, number)| line(&format!("star {number}"), Some(goal(star))))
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

pub fn goal(star: &Star) -> String {
    let score = star.min_value.map_or("win".to_owned(), |least| format!("score at least {least}"));
    let moves = star.max_moves.map(|most| format!(" in {}", drawing::moves(most))).unwrap_or_default();
    let hints = match star.max_hints {
        None => String::new(),
        Some(0) => " with no hints".to_owned(),
        Some(1) => " with at most 1 hint".to_owned(),
        Some(most) => format!(" with at most {most} hints"),
    };
    let proof = star.route.as_ref().map(|route| format!(": {route}")).unwrap_or_default();
    format!("{score}{moves}{hints}{proof}")
}

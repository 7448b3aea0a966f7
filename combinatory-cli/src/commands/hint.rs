//! `combinatory hint`

use std::io::Write;

use combinatory_api::Request;
use combinatory_api::questions::{Hint, Hinted, Outcome};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load_with_target()?;
    let hint = args.budget.search(|options| Hint::new(game.level().clone(), game.route()).answer(options))?;
    output::answer(args.json, &hint, |out| match hint.outcome {
        Outcome::Solved => writeln!(out, "{}", advice(&hint)),
        Outcome::Impossible => writeln!(out, "impossible: this level cannot be won, even from its start"),
        Outcome::Unknown => writeln!(out, "unknown: the search ended before it could tell"),
    })?;
    Ok(budget::status(hint.stopped, hint.outcome == Outcome::Impossible))
}

fn advice(hint: &Hinted) -> String {
    let to_go = drawing::moves(hint.moves_left.unwrap_or(0));
    match (hint.undo.unwrap_or(0), hint.next) {
        (0, None) => "the game is won".to_owned(),
        (0, Some(next)) => format!("play {next} (a win in {to_go})"),
        (undo, None) => format!("undo {}, and the game is won", drawing::moves(undo)),
        (undo, Some(next)) => format!("undo {}, then play {next} (a win in {to_go})", drawing::moves(undo)),
    }
}

//! `combinatory hint`

use std::io::Write;

use combinatory_search::{Hint, Outcome, hint};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::json::answers;
use crate::status::Status;
use crate::terminal::{drawing, output};

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load_with_target()?;
    let outcome = args.budget.search(|options| hint(&game, options))?;
    if args.json {
        output::print_json(&answers::hint(&outcome))?;
    } else {
        output::print(|out| match &outcome {
            Outcome::Solved(hint) => writeln!(out, "{}", advice(hint)),
            Outcome::Impossible => writeln!(out, "impossible: this level cannot be won, even from its start"),
            Outcome::Unknown(_) => writeln!(out, "unknown: the search ended before it could tell"),
        })?;
    }
    Ok(match outcome {
        Outcome::Solved(_) => Status::Done,
        Outcome::Impossible => Status::No,
        Outcome::Unknown(stop) => budget::explain(stop),
    })
}

fn advice(hint: &Hint) -> String {
    let to_go = drawing::moves(hint.remaining().len());
    match (hint.undo(), hint.next()) {
        (0, None) => "the game is won".to_owned(),
        (0, Some(next)) => format!("play {next} (a win in {to_go})"),
        (undo, None) => format!("undo {}, and the game is won", drawing::moves(undo)),
        (undo, Some(next)) => format!("undo {}, then play {next} (a win in {to_go})", drawing::moves(undo)),
    }
}

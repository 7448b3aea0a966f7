//! `combinatory explain`

use std::io::Write;

use combinatory_api::Request;
use combinatory_api::questions::{Explain, Outcome};

use crate::args::budget;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::output;

pub type Args = QuestionArgs;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let game = args.load_with_target()?;
    let found = args.budget.search(|options| Explain::new(game.level().clone(), game.route()).answer(options))?;
    output::answer(args.json, &found, |out| match found.outcome {
        Outcome::Solved if found.clues.is_empty() => writeln!(out, "the game is won"),
        Outcome::Solved => {
            for (index, clue) in found.clues.iter().enumerate() {
                writeln!(out, "{}. {}", index + 1, clue.text)?;
            }
            Ok(())
        }
        Outcome::Impossible => writeln!(out, "impossible: this level cannot be won, even from its start"),
        Outcome::Unknown => writeln!(out, "unknown: the search ended before it could tell"),
    })?;
    Ok(budget::status(found.stopped, found.outcome == Outcome::Impossible))
}

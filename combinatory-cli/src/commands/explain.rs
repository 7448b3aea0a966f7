//! `combinatory explain`

use std::io::{self, Write};

use combinatory_api::questions::{Explain, Explained, Outcome};
use combinatory_api::words::{Catalogue, Message};
use combinatory_api::{Language, Request};
use combinatory_core::Game;
use combinatory_search::ClueKind;

use crate::args::budget;
use crate::args::language::LanguageArgs;
use crate::args::question::QuestionArgs;
use crate::status::Status;
use crate::terminal::clue::{self, Marks, Trail};
use crate::terminal::output::{self, Out};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    question: QuestionArgs,
}

pub fn run(Args { language, question }: Args) -> anyhow::Result<Status> {
    let game = question.load_with_target()?;
    let mut request = Explain::new(game.level().clone(), game.route());
    request.language = language.request()?;
    let catalogue = Language::catalogue(request.language.as_ref())?;
    let found = question.budget.search(|options| request.answer(options))?;
    let say = |id| output::said(&catalogue.say(&Message::new(id)));
    output::answer(question.json, &found, |out| match found.outcome {
        Outcome::Solved if found.clues.is_empty() => writeln!(out, "{}", say("terminal-already-won")),
        Outcome::Solved => describe(out, game, &found, &catalogue),
        Outcome::Impossible => writeln!(out, "{}", say("terminal-impossible-from-start")),
        Outcome::Unknown => writeln!(out, "{}", say("terminal-unknown")),
    })?;
    Ok(budget::status(found.stopped, found.outcome == Outcome::Impossible))
}

/// Each clue over its board.
fn describe(out: &mut Out, mut game: Game, found: &Explained, catalogue: &Catalogue) -> io::Result<()> {
    let mut shown = Marks::default();
    for (clue, number) in found.clues.iter().zip(1..) {
        writeln!(out, "{number}. {}", output::said(&clue.text))?;
        let marks = Marks::new(&clue.mark, &clue.cross);
        if marks != shown && !marks.is_empty() {
            write!(out, "{}", clue::board(game.level(), &Trail::of(&game), &marks))?;
            shown = marks;
        }
        if clue.kind == ClueKind::Undo {
            for _ in 0..found.undo.unwrap_or(0) {
                game.undo();
            }
        }
    }
    if shown.is_empty() { Ok(()) } else { writeln!(out, "{}", clue::legend(catalogue)) }
}

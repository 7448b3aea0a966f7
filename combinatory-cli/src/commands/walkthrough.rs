//! `combinatory walkthrough`

use std::io::{self, Write};

use combinatory_api::questions::{Outcome, WalkedThrough, Walkthrough};
use combinatory_api::words::{Catalogue, Message};
use combinatory_api::{Language, Request};
use combinatory_core::{Game, Level};

use super::grade;
use crate::args::budget;
use crate::args::language::LanguageArgs;
use crate::status::Status;
use crate::terminal::clue::{self, Marks, Trail};
use crate::terminal::drawing;
use crate::terminal::output::{self, Out};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    question: grade::Args,
}

pub fn run(Args { language, question }: Args) -> anyhow::Result<Status> {
    let level = question.level.load_within(question.budget.for_reading(question.json))?;
    let mut request = Walkthrough::new(level.clone());
    request.language = language.request()?;
    let catalogue = Language::catalogue(request.language.as_ref())?;
    let found = question.budget.search(|options| request.answer(options))?;
    let say = |id| output::said(&catalogue.say(&Message::new(id)));
    output::answer(question.json, &found, |out| match found.outcome {
        Outcome::Solved => describe(out, &level, &found, &catalogue),
        Outcome::Impossible => writeln!(out, "{}", say("terminal-impossible")),
        Outcome::Unknown => writeln!(out, "{}", say("terminal-unknown")),
    })?;
    Ok(budget::status(found.stopped, found.outcome == Outcome::Impossible))
}

/// The key idea, each stage over its board, and the win.
fn describe(out: &mut Out, level: &Level, found: &WalkedThrough, catalogue: &Catalogue) -> io::Result<()> {
    let route = found.route.as_ref().expect("a solved level has a route");
    // A level that is too large to reason about begins with moves that have no stage.
    let given = route.len() - found.stages.len();
    let mut trail = Trail::of(&Game::from_route(level, &route[..given]).expect("a win is legal"));
    writeln!(out, "{}\n", output::said(&found.intro))?;
    for (stage, number) in found.stages.iter().zip(1..) {
        writeln!(out, "{number}. {}", output::said(&stage.text))?;
        write!(out, "{}", clue::board(level, &trail, &Marks::new(&stage.mark, &stage.cross)))?;
        trail.used.push(stage.cell);
    }
    if !found.stages.is_empty() {
        writeln!(out, "{}\n", clue::legend(catalogue))?;
    }
    write!(out, "{}", drawing::route(level, route))
}

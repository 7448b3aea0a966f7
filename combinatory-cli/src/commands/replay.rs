//! `combinatory replay`

use std::io::Write;

use anyhow::Context;
use combinatory_api::questions::Replay;
use combinatory_api::{Options, Request};
use combinatory_core::{Game, Route};

use crate::args::flag;
use crate::args::level::LevelArgs;
use crate::status::Status;
use crate::terminal::{drawing, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The moves, each a direction (U D L R) and an operation: 'R+ D*' [default: the level's own solution]
    #[arg(long, allow_hyphen_values = true)]
    route: Option<String>,

    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    level: LevelArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let level = args.level.load()?;
    let route: Route = match &args.route {
        Some(text) => flag::parse("--route", text)?,
        None => level.solution().context("the level has no solution of its own; give --route ROUTE")?.clone(),
    };
    let replay = Replay::new(level.clone(), route.clone()).answer(&Options::new())?;
    let value = replay.value;
    let game = Game::from_route(&level, &route[..replay.steps.len()])?;
    let verdict = match &replay.reason {
        Some(fault) if replay.legal => format!("off target: {fault}"),
        Some(fault) => format!("refused: {fault}"),
        None => format!("{}: {value} in {}", if replay.won { "won" } else { "legal" }, drawing::moves(route.len())),
    };
    output::answer(args.json, &replay, |out| write!(out, "{verdict}\n\n{}", drawing::position(&game)))?;
    if let Some(double) = replay.in_doubles {
        output::note(format_args!(
            "warning: doubles give {double} where the exact value is {value}, so a game written on doubles would disagree"
        ));
    }
    Ok(if replay.reason.is_some() { Status::No } else { Status::Done })
}

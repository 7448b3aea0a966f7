//! `combinatory replay`

use std::io::Write;

use anyhow::Context;
use combinatory_core::{Route, replay};

use crate::args::flag;
use crate::args::level::LevelArgs;
use crate::json::answers;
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
    let replay = replay(&level, &route)?;
    let (game, fault) = (replay.game(), answers::fault(&replay));
    if args.json {
        output::print_json(&answers::replay(&replay))?;
    } else {
        let verdict = match &fault {
            Some(fault) if replay.is_legal() => format!("off target: {fault}"),
            Some(fault) => format!("refused: {fault}"),
            None => {
                let verdict = if replay.is_won() { "won" } else { "legal" };
                format!("{verdict}: {} in {}", game.value(), drawing::moves(route.len()))
            }
        };
        output::print(|out| write!(out, "{verdict}\n\n{}", drawing::position(game)))?;
    }
    if let Some(double) = replay.differs_in_doubles() {
        output::note(format_args!(
            "warning: doubles give {double} where the exact value is {}, so a game written on doubles would disagree",
            game.value()
        ));
    }
    Ok(if fault.is_some() { Status::No } else { Status::Done })
}

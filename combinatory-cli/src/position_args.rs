//! A level, and the moves already played in it.

use anyhow::ensure;
use combinatory_core::{Game, Route};

use crate::flag;
use crate::level_args::LevelArgs;
use crate::reading::Allowance;

#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    level: LevelArgs,

    /// The moves played so far, such as 'R+ D*' [default: none]
    #[arg(long, allow_hyphen_values = true, help_heading = "Level")]
    route: Option<String>,
}

impl PositionArgs {
    pub fn load(&self, allowance: Allowance) -> anyhow::Result<Game> {
        let (mut game, text) =
            (Game::new(&self.level.load_within(allowance)?), self.route.as_deref().unwrap_or_default());
        for &next in &flag::parse::<Route>("--route", text)? {
            game.play(next).map_err(|error| flag::explain("--route", text, error))?;
        }
        Ok(game)
    }

    /// As [`PositionArgs::load`], for a question that needs a target.
    pub fn load_with_target(&self, allowance: Allowance) -> anyhow::Result<Game> {
        let game = self.load(allowance)?;
        ensure!(game.level().target().is_some(), "the level has no target; give --target VALUE");
        Ok(game)
    }
}

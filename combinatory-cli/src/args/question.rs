//! What every question about a position takes: a level, the moves already played in it, and budgets.

use anyhow::ensure;
use combinatory_core::{Game, Route};

use crate::args::budget::BudgetArgs;
use crate::args::flag;
use crate::args::level::LevelArgs;

#[derive(Debug, clap::Args)]
pub struct QuestionArgs {
    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    level: LevelArgs,

    /// The moves played so far, such as 'R+ D*' [default: none]
    #[arg(long, allow_hyphen_values = true, help_heading = "Level")]
    route: Option<String>,

    #[command(flatten)]
    pub budget: BudgetArgs,
}

impl QuestionArgs {
    pub fn load(&self) -> anyhow::Result<Game> {
        let level = self.level.load_within(self.budget.for_reading(self.json))?;
        let mut game = Game::new(&level);
        let text = self.route.as_deref().unwrap_or_default();
        for &next in &flag::parse::<Route>("--route", text)? {
            game.play(next).map_err(|error| flag::explain("--route", text, error))?;
        }
        Ok(game)
    }

    /// As [`QuestionArgs::load`], for a question that needs a target.
    pub fn load_with_target(&self) -> anyhow::Result<Game> {
        let game = self.load()?;
        ensure!(game.level().target().is_some(), "the level has no target; give --target VALUE");
        Ok(game)
    }
}

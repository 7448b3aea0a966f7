//! The endless mode.

use combinatory_core::{Level, Pack};
use combinatory_search::{self as search, LevelSpec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Progress, without_solutions};
use crate::{Error, Options, PackSource, Request, Seed};

/// A level that took more hints than this counts as lost, so that the next is easier.
const FORGIVEN_HINTS: usize = 1;

/// Gives the level in hand of an endless run, whose difficulty follows the player and aims at three wins in four.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "EndlessParams")]
#[non_exhaustive]
pub struct Endless {
    /// The pack whose operations, tiles and rules the levels are to have.
    pub pack: PackSource,
    /// The player's progress, which holds the run.
    pub progress: Option<Progress>,
    /// Any number, for a run that has not begun. After that, the run keeps its own.
    pub seed: Seed,
    /// Leave the level in hand for the next. It counts as won if it was finished with at most one hint.
    #[serde(default)]
    pub onward: bool,
}

/// Where an endless run stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EndlessTurn {
    /// The level to play. It holds no solution.
    pub level: Level,
    /// What to store.
    pub progress: Progress,
    /// The levels before it.
    pub played: usize,
    /// How many of them were won.
    pub won: usize,
}

/// An endless run, as it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Run {
    seed: String,
    /// The rating of each level that has been left, and whether it was won.
    results: Vec<(u32, bool)>,
    /// The level file in hand. It is kept rather than made again, since a new edition of the pack would make another.
    level: Option<String>,
}

impl Request for Endless {
    const METHOD: &'static str = "endless";
    type Answer = EndlessTurn;

    fn answer(self, options: &Options) -> Result<EndlessTurn, Error> {
        let pack = self.pack.read()?;
        let mut progress = self.progress.unwrap_or_default();
        progress.check()?;
        // A damaged seed or level is replaced, so that it cannot block the run.
        let mut run = progress.endless.take().unwrap_or_default();
        if run.seed.parse::<Seed>().is_err() {
            run.seed = self.seed.0.to_string();
        }
        let mut in_hand = run.level.as_deref().and_then(|file| Level::from_json(file).ok());
        if let Some(left) = in_hand.take_if(|_| self.onward) {
            let key = Progress::key(&left);
            let won =
                progress.record(&key).is_some_and(|record| record.best.is_some() && record.hints <= FORGIVEN_HINTS);
            // Its record goes, so that a long run takes a few bytes a level, unless the pack has the same puzzle.
            if !pack.levels().iter().any(|level| level.is_same_puzzle(&left)) {
                progress.forget(&key);
            }
            run.results.push((left.difficulty().and_then(|grade| grade.rating).unwrap_or(0), won));
        }
        let level = match in_hand {
            Some(level) => level,
            None => run.next_level(&pack, options)?,
        };
        run.level = Some(level.to_json());
        let played = run.played();
        let won = run.results.iter().filter(|(_, won)| *won).count();
        progress.endless = Some(run);
        Ok(EndlessTurn { level, progress, played, won })
    }
}

impl Run {
    pub(super) fn played(&self) -> usize {
        self.results.len()
    }

    fn next_level(&self, pack: &Pack, options: &Options) -> Result<Level, Error> {
        let Seed(seed) = self.seed.parse()?;
        let player = search::Endless::from_record(self.results.iter().copied());
        Ok(without_solutions(&player.level(seed, &LevelSpec::like(pack.levels()), options)?))
    }
}

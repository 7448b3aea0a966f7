//! How a run went.

use combinatory_words::Message;

use crate::{Expedition, Gain};

/// The most squares in a result. Play after the run adds vaults without end.
const SQUARES: usize = 3 * Gain::RUN.len();

/// How a run went, for its player to share. It gives away no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunResult {
    /// For each vault that was opened, in order of finding, whether that took no hint and no giving up.
    pub unaided: Vec<bool>,
    /// The highest rating among them.
    pub hardest: u32,
    /// The steps and blows outside vaults.
    pub steps: u64,
}

impl Expedition {
    /// The result, once the run is won. Later vaults add to it.
    pub fn result(&self) -> Option<RunResult> {
        if self.opened() < Gain::RUN.len() {
            return None;
        }
        let opened = || self.state.vaults.iter().filter(|vault| vault.is_open());
        Some(RunResult {
            unaided: opened().map(|vault| vault.unaided == Some(true)).collect(),
            hardest: opened().map(|vault| vault.rating).max()?,
            steps: self.world.actions(),
        })
    }
}

impl RunResult {
    /// A square for each of the first vaults: green if it was unaided, and otherwise yellow.
    pub fn squares(&self) -> String {
        self.unaided.iter().take(SQUARES).map(|&unaided| if unaided { '🟩' } else { '🟨' }).collect()
    }

    /// Its figures, a line each.
    pub fn says(&self) -> Vec<Message> {
        let unaided = self.unaided.iter().filter(|&&unaided| unaided).count();
        vec![
            Message::new("vault-result-unaided").with("unaided", unaided).with("opened", self.unaided.len()),
            Message::new("vault-result-hardest").with("rating", self.hardest),
            Message::new("vault-result-steps").with("steps", self.steps),
        ]
    }
}

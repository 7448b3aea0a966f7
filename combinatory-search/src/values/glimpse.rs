//! A quick look at a level, by playing it.

use combinatory_core::{Game, Value};

use super::Store;
use crate::Error;

/// The values of the first few routes, so that a search stopped in its first round still has something to show.
pub(super) fn glimpse(game: &Game) -> Result<Store, Error> {
    /// About a millisecond's worth.
    const MOVES: usize = 10_000;

    fn play_on(game: &mut Game, moves_left: &mut usize, found: &mut Vec<Value>) -> Result<(), Error> {
        found.extend(game.may_finish().then(|| game.value()));
        for next in game.moves().collect::<Vec<_>>() {
            let Some(fewer) = moves_left.checked_sub(1) else { break };
            *moves_left = fewer;
            game.play(next)?;
            play_on(game, moves_left, found)?;
            game.undo();
        }
        Ok(())
    }

    let mut found = Vec::new();
    play_on(&mut game.clone(), &mut { MOVES }, &mut found)?;
    found.sort_unstable();
    found.dedup();
    Ok(Store::Fractions(found))
}

//! The way that a frame last gave, so that its moves are not taken for the player's own choices.

use std::collections::VecDeque;

use combinatory_vaults::Action;
use tile_world::game::Press;
use tile_world::{Direction, Position};

#[derive(Debug, Default)]
pub(super) struct Walk {
    press: Option<Press>,
    /// The planned moves that are still to be played.
    moves: VecDeque<Direction>,
}

impl Walk {
    /// Notes the next stretch of a way. To ask again for the same tile is no new press.
    pub fn plan(&mut self, from: Position, goal: Position, moves: &[Direction]) {
        if self.press.is_none_or(|earlier| earlier.goal != goal) {
            self.press = Some(Press { from, goal });
        }
        self.moves = moves.iter().copied().collect();
    }

    /// Marks an action as the game's, if it is the next of the way. Any other ends the walk.
    pub fn mark(&mut self, action: Action) -> Action {
        match (action, self.moves.pop_front(), self.press) {
            (Action::Go(way), Some(planned), Some(press)) if way == planned => Action::Follow(way, press),
            _ => {
                *self = Self::default();
                action
            }
        }
    }
}

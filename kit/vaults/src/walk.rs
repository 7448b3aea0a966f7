//! The safe way to a tile that the player has pressed.

use combinatory_words::Message;
use tile_world::terrain::{Kind, Tile, Visibility};
use tile_world::{Direction, Position};

use crate::Expedition;

/// Why a walk cannot go on. It displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.says())]
#[non_exhaustive]
pub enum NoWay {
    /// The digger is on a vault's board, where each step is a move.
    InVault,
    /// The goal would hurt.
    Hazard,
    /// The goal is a wall.
    Wall,
    /// The goal is next to the digger, but no safe slide ends on it.
    Slippery,
    /// No way round the hazards was found.
    Blocked,
}

impl NoWay {
    /// What to tell the player.
    pub fn says(self) -> Message {
        Message::new(match self {
            Self::InVault => "vault-press-in-vault",
            Self::Hazard => "vault-press-hazard",
            Self::Wall => "vault-press-wall",
            Self::Slippery => "vault-press-slippery",
            Self::Blocked => "vault-press-blocked",
        })
    }
}

impl Expedition {
    /// The next moves on the way to `goal`. Play them all and ask again; there are none once the digger is there.
    ///
    /// No move steps or slides into a hazard. If `goal` is in a shut vault, the way ends at whichever door is easiest
    /// to reach. It goes through no other shut vault.
    ///
    /// # Errors
    /// If the digger is not on `goal`, and can safely come no nearer.
    pub fn way_to(&self, goal: Position) -> Result<Vec<Direction>, NoWay> {
        if goal == self.world.position() {
            return Ok(Vec::new());
        }
        if self.state.visit.is_some() {
            return Err(NoWay::InVault);
        }
        let shut_vault_at = |at: Position| self.vaults(at.into()).find(|vault| !vault.is_open());
        let goal_vault = shut_vault_at(goal);
        let goals = match goal_vault {
            Some(vault) => vault.doors().to_vec(),
            None => vec![goal],
        };
        let extra_cost = |tile: Tile<'_>| {
            let at = tile.position();
            let is_in_vault = tile.structure().is_some() && shut_vault_at(at).is_some();
            let is_forbidden = self.hazard(tile).is_some() || (is_in_vault && !goals.contains(&at));
            if is_forbidden { None } else { Some(0) }
        };
        let moves = self.world.way_to_any(&goals, extra_cost);
        if !moves.is_empty() {
            return Ok(moves);
        }

        let tile = self.world.tile(goal);
        if goal_vault.is_some() || tile.visibility() == Visibility::Unexplored {
            Err(NoWay::Blocked)
        } else if self.hazard(tile).is_some() {
            Err(NoWay::Hazard)
        } else if tile.kind() == Kind::Wall {
            Err(NoWay::Wall)
        } else if tile.is_slippery() && !self.world.gear().boots && goal.distance_squared(self.world.position()) <= 2 {
            Err(NoWay::Slippery)
        } else {
            Err(NoWay::Blocked)
        }
    }
}

//! The monster. It hunts by sight and by the sound of digging, and gnaws through what is in its way.

use serde::{Deserialize, Serialize};
use tile_world::paging::PagingError;
use tile_world::query::{self, Pathfinder};
use tile_world::{Compass, Position};

use crate::block::{Block, Thing};
use crate::caves::{Caves, block};

/// Further from the miner than this it loses the trail, and comes up somewhere else.
pub const RANGE: u64 = 30;
/// How far off it comes up, which is out of sight.
const EMERGES_AT: i64 = 18;
/// The turns for which it lies low at the start, and after a bite.
const REST: u16 = 40;
/// The tiles that it may consider in one turn.
const BUDGET: usize = 600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stalker {
    Resting { turns: u16 },
    Hunting { at: Position, trail: Position },
}

impl Stalker {
    pub const RESTING: Self = Self::Resting { turns: REST };

    pub fn position(&self) -> Option<Position> {
        if let Self::Hunting { at, .. } = *self { Some(at) } else { None }
    }

    /// It has seen or heard the miner there.
    pub fn notice(&mut self, miner: Position) {
        if let Self::Hunting { trail, .. } = self {
            *trail = miner;
        }
    }

    /// Takes its turn, and says whether it bit the miner.
    pub fn act(&mut self, caves: &mut Caves, miner: Position, turn: u64) -> Result<bool, PagingError> {
        match *self {
            Self::Resting { turns: 0 } => self.emerge(caves, miner, turn),
            Self::Resting { ref mut turns } => *turns -= 1,
            Self::Hunting { at, .. } if at.distance_squared(miner) > RANGE.pow(2) => self.emerge(caves, miner, turn),
            // It pauses every third turn, so a miner who keeps running gets away.
            Self::Hunting { .. } if turn.is_multiple_of(3) => {}
            Self::Hunting { ref mut at, trail } => match next_step(caves, *at, trail) {
                Some(next) if next == miner => {
                    *self = Self::RESTING;
                    return Ok(true);
                }
                Some(next) if block(caves, next).is_open() => *at = next,
                Some(next) => _ = caves.get_mut(next)?.strike(),
                None => {}
            },
        }
        Ok(false)
    }

    fn emerge(&mut self, caves: &Caves, miner: Position, turn: u64) {
        let (dx, dy) = Compass::ALL[(turn % 8) as usize].delta();
        let lair =
            query::spawn(miner + (dx * EMERGES_AT, dy * EMERGES_AT), 5, 10, |at| cost(block(caves, at)) == Some(1));
        *self = lair.map_or(Self::Resting { turns: 0 }, |at| Self::Hunting { at, trail: miner });
    }
}

/// It will not set foot in water or in a shrine.
fn cost(block: Block) -> Option<u32> {
    block.turns_to_enter().filter(|_| !matches!(block.thing, Thing::Water | Thing::Flagstones))
}

/// With no way to the trail's end, it comes as near as it can.
fn next_step(caves: &Caves, from: Position, to: Position) -> Option<Position> {
    let found = Pathfinder::new(BUDGET).find(from, to, |_, next| cost(block(caves, next)));
    found.unwrap_or_else(|failure| failure.into_closest()).steps().first().copied()
}

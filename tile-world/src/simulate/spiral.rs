//! A square spiral of waypoints.

use crate::{Direction, Position};

/// Tiles between turns of the spiral: a little less than a region, so that few go unseen.
const PITCH: i64 = 24;
/// A waypoint counts as reached from this near.
const NEAR: u64 = 6;
/// The actions after which a waypoint is given up, since it may lie in a region that the player will not enter.
const PATIENCE: u32 = 250;

#[derive(Clone, Debug)]
pub(super) struct Spiral {
    waypoint: Position,
    /// The side of the spiral that it is on, from 0, and the waypoints of that side that have been set.
    side: u64,
    along: u64,
    actions_spent: u32,
}

impl Spiral {
    pub fn around(centre: Position) -> Self {
        Self { waypoint: centre, side: 0, along: 0, actions_spent: 0 }
    }

    /// Counts an action, and returns the way to go, as a vector whose longer part is 2.
    pub fn heading_from(&mut self, at: Position) -> (i64, i64) {
        self.actions_spent += 1;
        if at.x.abs_diff(self.waypoint.x).max(at.y.abs_diff(self.waypoint.y)) <= NEAR || self.actions_spent > PATIENCE {
            self.advance();
        }
        let (dx, dy) = (i128::from(self.waypoint.x) - i128::from(at.x), i128::from(self.waypoint.y) - i128::from(at.y));
        let longer = dx.abs().max(dy.abs()).max(1);
        ((5 * dx / (2 * longer)) as i64, (5 * dy / (2 * longer)) as i64)
    }

    fn advance(&mut self) {
        if self.along > self.side / 2 {
            self.side += 1;
            self.along = 0;
        }
        let (dx, dy) = Direction::ALL[(self.side % 4) as usize].delta();
        self.waypoint = self.waypoint.offset(dx * PITCH, dy * PITCH).unwrap_or(self.waypoint);
        self.along += 1;
        self.actions_spent = 0;
    }
}

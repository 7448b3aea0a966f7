//! The way to a tile for a digger that slides, as a click on a map needs it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Game;
use super::act::MAX_SLIDE;
use crate::terrain::Tile;
use crate::{Direction, Position};

impl Game {
    /// The quickest moves by which to come to rest on `goal`, with one for each blow, allowing for slides on ice.
    ///
    /// It plans over what is in sight. If the digger cannot stop on `goal` from here, the moves lead to the nearest
    /// tile that it can stop on, so play them all and ask again. There are none once it can come no nearer.
    ///
    /// ```
    /// use tile_world::Position;
    /// use tile_world::game::{Action, Setup};
    ///
    /// let (mut game, goal) = (Setup::new(7).begin(), Position::new(-3, 2));
    /// for direction in game.way_to(goal) {
    ///     game.act(Action::Go(direction));
    /// }
    /// assert_eq!(game.position(), goal);
    /// ```
    pub fn way_to(&self, goal: Position) -> Vec<Direction> {
        // Dijkstra's search over the places where a move can end. Sight is small, so each keeps its whole way.
        let mut found = vec![(self.position(), Vec::new())];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let (mut settled, mut nearest) = (BTreeSet::new(), 0);
        while let Some(Reverse((_, index))) = open.pop() {
            let from = found[index].0;
            if !settled.insert((from.x, from.y)) {
                continue;
            }
            if from.distance_squared(goal) < found[nearest].0.distance_squared(goal) {
                nearest = index;
            }
            for direction in Direction::ALL {
                let Some((to, actions)) = self.landing(from, direction, index == 0) else { continue };
                let way = [&found[index].1[..], &vec![direction; actions.into()]].concat();
                open.push(Reverse((way.len(), found.len())));
                found.push((to, way));
            }
        }
        found.swap_remove(nearest).1
    }

    /// Where a move would end and the actions that it would take, if all of it is in sight.
    fn landing(&self, from: Position, way: Direction, is_first: bool) -> Option<(Position, u8)> {
        let (mut at, mut tile) = self.ahead(from, way)?;
        // Blows are forgotten when the digger turns to another tile.
        let struck = self.state.blows.filter(|&(target, _)| is_first && target == at).map_or(0, |(_, blows)| blows);
        let cost = self.cost_to_enter(tile)?.saturating_sub(struck).max(1);
        for _ in 0..MAX_SLIDE {
            if !tile.is_slippery() || self.has_grip() {
                break;
            }
            let next = self.ahead(at, way)?;
            if next.1.kind().is_solid() {
                break;
            }
            (at, tile) = next;
        }
        Some((at, cost))
    }

    fn ahead(&self, from: Position, way: Direction) -> Option<(Position, Tile<'_>)> {
        let at = from.step(way).ok().filter(|&at| self.sight.contains(at))?;
        Some((at, self.ground_at(at)))
    }
}

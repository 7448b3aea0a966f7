//! The way to a tile for a digger that slides, as a click on a map needs it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Game;
use super::act::MAX_SLIDE;
use crate::terrain::Tile;
use crate::{Direction, Position};

/// The most places that one search visits: enough to get round a lake that fills a screen, in a few milliseconds.
const MAX_VISITED: usize = 3000;
/// The actions that an unexplored tile is assumed to take, which is between open floor and hard rock.
const UNEXPLORED_ACTIONS: u8 = 2;
/// The squared distance of a tile's diagonal neighbour.
const BESIDE: u64 = 2;

/// A tile that the player asked to walk to, and where the digger then stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Press {
    /// Where the digger stood.
    pub from: Position,
    /// The tile.
    pub goal: Position,
}

impl Press {
    /// The goal, less where the digger stood.
    pub fn towards(self) -> (i64, i64) {
        (self.goal.x.saturating_sub(self.from.x), self.goal.y.saturating_sub(self.from.y))
    }
}

/// One move: its blows, its step and any slide after it.
#[derive(Clone, Copy)]
struct Leg {
    direction: Direction,
    end: Position,
    actions: u8,
    /// The actions, and the caller's extra cost for each tile entered.
    cost: u64,
    is_explored: bool,
    digs: bool,
    slips: bool,
    gives_effect: bool,
}

/// A place that a search has reached.
struct Waypoint {
    at: Position,
    cost: u64,
    /// The index of the node before, and the move from there. The start has none.
    from: Option<(usize, Leg)>,
}

impl Game {
    /// The next moves on a short way to `goal`, with one for each blow, allowing for slides on ice.
    ///
    /// The moves end where the explored ground does, so play them all and ask again. If the digger cannot stop on
    /// `goal`, they lead to the nearest tile that it can stop on. There are none once it can come no nearer.
    ///
    /// ```
    /// use tile_world::Position;
    /// use tile_world::game::{Action, Press, Setup};
    ///
    /// let (mut game, goal) = (Setup::new(7).begin(), Position::new(-3, 2));
    /// let press = Press { from: game.position(), goal };
    /// for direction in game.way_to(goal) {
    ///     game.act(Action::Follow(direction, press));
    /// }
    /// assert_eq!(game.position(), goal);
    /// ```
    pub fn way_to(&self, goal: Position) -> Vec<Direction> {
        self.way_to_any(&[goal], |_| Some(0))
    }

    /// As [`way_to`](Self::way_to), but to any one of `goals`, and with your own cost for entering each explored tile.
    ///
    /// `extra_cost` is counted in actions. No move steps or slides onto a tile for which it gives `None`.
    pub fn way_to_any(&self, goals: &[Position], extra_cost: impl Fn(Tile<'_>) -> Option<u32>) -> Vec<Direction> {
        // Known ground is tried first, so that the digger does not wander off in search of a better place to stop.
        if goals.iter().any(|&goal| self.state.explorer.has_seen(goal)) {
            let legs = self.search(goals, false, &extra_cost);
            let end = legs.last().map_or(self.position(), |leg| leg.end);
            if distance_squared(end, goals) <= BESIDE {
                return self.certain_moves(&legs);
            }
        }
        self.certain_moves(&self.search(goals, true, &extra_cost))
    }

    /// An A* search over the places where a move can end. Failing a goal, it leads to the nearest place that it visited.
    fn search(&self, goals: &[Position], may_explore: bool, extra_cost: &impl Fn(Tile<'_>) -> Option<u32>) -> Vec<Leg> {
        let mut nodes = vec![Waypoint { at: self.position(), cost: 0, from: None }];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let mut visited = BTreeSet::new();
        let mut nearest = 0;
        while let Some(Reverse((_, index))) = open.pop() {
            let Waypoint { at, cost, .. } = nodes[index];
            if !visited.insert(at) {
                continue;
            }
            // Squared distances saturate, so the steps settle which of two far places is nearer.
            let distance = |at| (distance_squared(at, goals), steps_between(at, goals));
            if distance(at) < distance(nodes[nearest].at) {
                nearest = index;
            }
            if goals.contains(&at) || visited.len() == MAX_VISITED {
                break;
            }
            for direction in Direction::ALL {
                let Some(leg) = self.leg(at, direction, extra_cost) else { continue };
                if (leg.is_explored || may_explore) && !visited.contains(&leg.end) {
                    let cost = cost + leg.cost;
                    open.push(Reverse((u128::from(cost) + steps_between(leg.end, goals), nodes.len())));
                    nodes.push(Waypoint { at: leg.end, cost, from: Some((index, leg)) });
                }
            }
        }

        let mut legs = Vec::new();
        while let Some((before, leg)) = nodes[nearest].from {
            legs.push(leg);
            nearest = before;
        }
        legs.reverse();
        legs
    }

    /// What a move would do, unless it is blocked or forbidden. It is assumed to end on any unexplored tile it meets.
    fn leg(&self, from: Position, direction: Direction, extra_cost: &impl Fn(Tile<'_>) -> Option<u32>) -> Option<Leg> {
        let end = from.step(direction).ok()?;
        let mut leg = Leg {
            direction,
            end,
            actions: UNEXPLORED_ACTIONS,
            cost: UNEXPLORED_ACTIONS.into(),
            is_explored: false,
            digs: false,
            slips: false,
            gives_effect: false,
        };
        let Some(mut tile) = self.explored_tile(end) else { return Some(leg) };
        // Blows are forgotten when the digger turns to another tile, so they count only for the first move.
        let struck = match self.state.blows {
            Some((target, blows)) if target == end && from == self.position() => blows,
            _ => 0,
        };
        leg.actions = self.cost_to_enter(tile)?.saturating_sub(struck).max(1);
        leg.cost = u64::from(leg.actions) + u64::from(extra_cost(tile)?);
        leg.digs = tile.kind().is_solid();
        leg.slips = tile.is_slippery() && !self.has_grip();

        let mut slid = 0;
        while leg.slips && tile.is_slippery() && slid < MAX_SLIDE {
            let Ok(ahead) = leg.end.step(direction) else { break };
            let Some(next) = self.explored_tile(ahead) else {
                leg.end = ahead;
                return Some(leg);
            };
            if next.kind().is_solid() {
                break;
            }
            leg.cost += u64::from(extra_cost(next)?);
            leg.end = ahead;
            tile = next;
            slid += 1;
        }
        leg.is_explored = true;
        leg.gives_effect = tile.deposit().is_some_and(|deposit| deposit.effect().is_some());
        Some(leg)
    }

    fn explored_tile(&self, at: Position) -> Option<Tile<'_>> {
        if !self.state.explorer.has_seen(at) {
            return None;
        }
        Some(self.ground_at(at).with_visibility(self.seen(at)))
    }

    /// The moves of a plan, for as long as they are sure to go as planned.
    fn certain_moves(&self, legs: &[Leg]) -> Vec<Direction> {
        let mut moves = Vec::new();
        let mut has_dug = false;
        for leg in legs {
            // Digging may have removed the rock that was to stop a slide.
            if !leg.is_explored || (has_dug && leg.slips) {
                break;
            }
            moves.extend(std::iter::repeat_n(leg.direction, leg.actions.into()));
            has_dug |= leg.digs;
            if leg.gives_effect {
                break;
            }
        }
        // An effect that begins or ends changes how many blows a tile takes, or whether the digger slides.
        for (_, actions_left) in self.effects() {
            moves.truncate(actions_left.max(1).into());
        }
        moves
    }
}

fn distance_squared(at: Position, goals: &[Position]) -> u64 {
    goals.iter().map(|&goal| at.distance_squared(goal)).min().unwrap_or(0)
}

/// The Manhattan distance to the nearest goal.
fn steps_between(at: Position, goals: &[Position]) -> u128 {
    let steps = |goal: &Position| u128::from(at.x.abs_diff(goal.x)) + u128::from(at.y.abs_diff(goal.y));
    goals.iter().map(steps).min().unwrap_or(0)
}

//! Players with one plain habit each. They make no plans and no slips, so what they prove is easy to tell.

use std::collections::VecDeque;

use super::footprints::Footprints;
use super::wish::Response;
use super::{Persona, Wish};
use crate::dice::Dice;
use crate::game::{Event, Game};
use crate::terrain::{Kind, Region};
use crate::theme::Biome;
use crate::{Direction, Position, Rect};

/// The fewest moves that a lingerer spends in a region. It spends up to twice as many.
const STAY: u64 = 50;
/// The regions that a lingerer knows it has had enough of.
const REMEMBERED: usize = 16;
/// The longest straight stretch of a wanderer.
const STRETCH: u64 = 12;
/// Tiles between turns of the spiral.
const PITCH: u64 = 24;
/// The moves for which a wall is followed, before the walker digs on. Without an end it would circle one cave for ever.
const WALL: u64 = 40;
/// The moves after which a chase is given up: on ice, a walker may slide past its prize again and again.
const CHASE: u64 = 24;

#[derive(Clone, Debug)]
pub(super) struct Walker {
    dice: Dice,
    /// The way that it travels when it has nothing else to do.
    heading: Direction,
    /// The way that it last went.
    facing: Direction,
    /// The moves left of the stretch, stay, wall or chase in hand.
    left: u64,
    /// The sides of the spiral so far.
    sides: u64,
    /// Whether it has had enough of this cave's wall, and is making for the next cave.
    is_leaving: bool,
    /// The regions that it has lingered in, the latest last.
    stays: VecDeque<Region>,
    prize: Option<Position>,
    /// What a wish makes of the region underfoot.
    response: Option<(Region, Response)>,
    footprints: Footprints,
}

impl Walker {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(!seed);
        let heading = Direction::ALL[dice.below(4) as usize];
        let stays = VecDeque::new();
        let footprints = Footprints::new();
        Self {
            dice,
            heading,
            facing: heading,
            left: 0,
            sides: 0,
            is_leaving: false,
            stays,
            prize: None,
            response: None,
            footprints,
        }
    }

    /// The next move, or `None` if the persona is not a walker's.
    pub fn decide(&mut self, persona: &Persona, game: &Game) -> Option<Direction> {
        let theme = game.biome().theme().name();
        self.facing = match persona {
            Persona::Straight | Persona::TurnBack(_) => self.heading,
            Persona::Spiral => self.spiral(),
            Persona::Walls => self.follow_walls(game),
            Persona::Wander => self.wander(),
            Persona::Linger => self.linger(game, true),
            Persona::Hurry(name) => self.linger(game, theme != name),
            Persona::Dwell(name) => self.linger(game, theme == name),
            Persona::Mine => self.chase(game, |kind, _| kind == Kind::Ore),
            Persona::Chase(wanted) => self.chase(game, |_, name| name == wanted),
            Persona::Wish(wish) => {
                let (here, biome) = game.region_at(game.position());
                if self.response.is_none_or(|(region, _)| region != here) {
                    self.response = Some((here, respond(wish, game, here, biome)));
                }
                self.linger(game, self.response == Some((here, Response::Linger)))
            }
            _ => return None,
        };
        self.left = self.left.saturating_sub(1);
        self.footprints.add(game.position());
        Some(self.facing)
    }

    /// Turns back from a shunned region that has come into sight in front, or from the edge. Says whether it did.
    pub fn react(&mut self, persona: &Persona, game: &Game) -> bool {
        let shuns = |region: Region, biome: &Biome| match persona {
            Persona::TurnBack(name) => biome.theme().name() == name,
            Persona::Wish(wish) => respond(wish, game, region, biome) == Response::TurnAway,
            _ => false,
        };
        let is_in_the_way = |event: &Event| match event {
            Event::Encounter { region, biome, at } if shuns(*region, biome) => {
                let (ahead, aside) = (along(self.heading, game, *at), along(turned(self.heading, 1), game, *at));
                (ahead >= aside.abs()).then_some(if aside > 0 { 3 } else { 1 })
            }
            Event::Edge => Some(1),
            _ => None,
        };
        self.is_leaving &= !game.events().iter().any(|event| matches!(event, Event::Dug(_)));
        let quarters = game.events().iter().find_map(is_in_the_way);
        self.heading = turned(self.heading, quarters.unwrap_or(0));
        quarters.is_some()
    }

    fn spiral(&mut self) -> Direction {
        if self.left == 0 {
            self.heading = turned(self.heading, 1);
            self.left = (self.sides / 2 + 1) * PITCH;
            self.sides += 1;
        }
        self.heading
    }

    fn wander(&mut self) -> Direction {
        if self.left == 0 {
            self.heading = Direction::ALL[self.dice.below(4) as usize];
            self.left = 1 + self.dice.below(STRETCH);
        }
        self.heading
    }

    /// Keeps a wall at its left hand for a while, and then goes on along its heading to the next cave's far wall.
    fn follow_walls(&mut self, game: &Game) -> Direction {
        let is_open = |way| game.position().step(way).is_ok_and(|to| !game.ground_at(to).kind().is_solid());
        if self.left == 0 {
            let is_in_a_cave = is_open(turned(self.heading, 1)) || is_open(turned(self.heading, 3));
            if is_open(self.heading) || !is_in_a_cave || self.is_leaving {
                return self.heading;
            }
            self.facing = turned(self.heading, 1);
            self.left = WALL;
            self.is_leaving = true;
        }
        [3, 0, 1, 2]
            .map(|quarters| turned(self.facing, quarters))
            .into_iter()
            .find(|&way| is_open(way))
            .unwrap_or(self.heading)
    }

    /// Crosses each new region straight, or first roams about in it, preferring fresh ground and the way that it faces.
    fn linger(&mut self, game: &Game, stays: bool) -> Direction {
        let here = game.region_at(game.position()).0;
        if self.left == 0 && stays && !self.stays.contains(&here) {
            self.stays.drain(..self.stays.len().saturating_sub(REMEMBERED));
            self.stays.push_back(here);
            self.left = STAY + self.dice.below(STAY);
        }
        if self.left == 0 {
            return self.heading;
        }
        let appeal = Direction::ALL.map(|way| {
            let Ok(to) = game.position().step(way) else { return 0 };
            let is_inside = self.stays.back() == Some(&game.region_at(to).0);
            let liking = 64 * u64::from(is_inside) + 6 * u64::from(!self.footprints.has(to));
            liking + 2 * u64::from(way == self.facing) + self.dice.below(8)
        });
        Direction::ALL[(0..4).max_by_key(|&index| appeal[index]).unwrap_or(0)]
    }

    /// Makes for the nearest ore or item in sight that it wants, and otherwise travels on.
    fn chase(&mut self, game: &Game, wants: impl Fn(Kind, &str) -> bool) -> Direction {
        let (from, sight) = (game.position(), u64::from(game.sight()));
        let is_prize = |at: &Position| {
            at.x.abs_diff(from.x).pow(2) + at.y.abs_diff(from.y).pow(2) <= sight * sight && {
                let tile = game.ground_at(*at);
                tile.deposit().is_some_and(|deposit| wants(tile.kind(), deposit.name()))
            }
        };
        if game.events().iter().any(|event| matches!(event, Event::Collected(_))) {
            self.prize = None;
            self.left = 0;
        } else if self.prize.is_some_and(|prize| self.left == 0 || !is_prize(&prize)) {
            self.prize = None;
            self.left = CHASE;
        }
        if self.left == 0 {
            let prizes = Rect::around(from, sight).positions().filter(is_prize);
            self.prize = prizes.min_by_key(|at| at.x.abs_diff(from.x) + at.y.abs_diff(from.y));
            // With nothing in sight, it looks again two moves on.
            self.left = if self.prize.is_some() { CHASE } else { 2 };
        }
        let Some(prize) = self.prize else { return self.heading };
        Direction::ALL.into_iter().max_by_key(|&way| along(way, game, prize)).unwrap_or(self.heading)
    }
}

/// A region gets the same response whenever it is met.
fn respond(wish: &Wish, game: &Game, region: Region, biome: &Biome) -> Response {
    wish.respond(biome.style(), &mut Dice::new(!game.ledger().terrain().region_seed(region)))
}

/// How far a tile in sight lies from the digger in a direction.
fn along(way: Direction, game: &Game, at: Position) -> i64 {
    way.delta().0 * (at.x - game.position().x) + way.delta().1 * (at.y - game.position().y)
}

/// A direction after some quarter turns to the right.
fn turned(way: Direction, quarters: usize) -> Direction {
    let index = Direction::ALL.iter().position(|&other| other == way).unwrap_or(0);
    Direction::ALL[(index + quarters) % 4]
}

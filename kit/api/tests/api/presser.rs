//! A player of the vaults who only presses along the compass. It sends the frames that the page's driver sends.

use combinatory_api::world::{Frame, WorldSession};
use combinatory_search::{Options, solve};
use combinatory_vaults::Expedition;
use serde_json::{Value as Json, from_value, json};
use tile_world::Position;
use tile_world::game::Game;
use tile_world::taste::{Beliefs, Feeling};

/// Far more than any run takes.
const MAX_PRESSES: usize = 2000;

pub struct Presser {
    session: WorldSession,
}

impl Presser {
    pub fn new(origin: Json) -> Self {
        Self { session: WorldSession::new(&from_value(origin).unwrap()) }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn frame(&mut self, moves: &str, towards: Option<Position>) -> Frame {
        let towards = towards.map(|at| json!({"x": at.x.to_string(), "y": at.y.to_string()}));
        let view = from_value(json!({"reach_x": 0, "reach_y": 0, "towards": towards})).unwrap();
        self.session.frame(&from_value(json!({"moves": moves})).unwrap(), &view).unwrap()
    }

    /// Plays a move a frame, and asks for more of the way with the last that it has.
    pub fn press(&mut self, goal: Position) {
        let mut way = self.frame("", Some(goal)).way.unwrap();
        while !way.is_empty() {
            let next = way.remove(0).to_string();
            let frame = self.frame(&next, way.is_empty().then_some(goal));
            if frame.vaults.is_some_and(|vaults| vaults.attempt.is_some()) {
                return;
            }
            way += &frame.way.unwrap_or_default();
        }
    }

    /// Presses `reach` tiles along the compass, exactly or by the nearest of eight ways, until this many vaults are open.
    pub fn follow_compass(&mut self, vaults: usize, reach: i64, is_exact: bool) {
        for _ in 0..MAX_PRESSES {
            let report = self.frame("", None).vaults.unwrap();
            if report.opened >= vaults {
                return;
            }
            if report.attempt.is_some() {
                self.win();
                continue;
            }
            let (from, goal) = (self.game().position(), Position::from(report.goal));
            let (dx, dy) = (goal.x - from.x, goal.y - from.y);
            let distance = dx.abs().max(dy.abs()).max(reach);
            let part = |tiles: i64| match tiles {
                _ if is_exact || distance == reach => tiles * reach / distance,
                _ if 5 * tiles.abs() < 2 * distance => 0,
                _ => tiles.signum() * reach,
            };
            self.press(from + (part(dx), part(dy)));
            if self.game().position() == from {
                self.step_towards(dx, dy);
            }
        }
        panic!("the presser is stuck at {:?}", self.game().position());
    }

    /// Where there is no safe way, the game says to press the ground beside the digger. That is sent as a key.
    fn step_towards(&mut self, dx: i64, dy: i64) {
        let from = self.game().position();
        let (across, down) = (if dx > 0 { "E" } else { "W" }, if dy > 0 { "S" } else { "N" });
        for key in if dx.abs() > dy.abs() { [across, down] } else { [down, across] } {
            for _ in 0..8 {
                if self.game().position() == from {
                    self.frame(key, None);
                }
            }
        }
    }

    /// Buys a hint if it can, which keeps the vaults easy and so quick to generate.
    fn win(&mut self) {
        self.frame("H", None);
        let save = Game::from_bytes(&self.session.save()).unwrap();
        let round = Expedition::resume(save).unwrap().round().unwrap();
        let route = solve(round.game().clone(), &Options::new()).unwrap().solved().unwrap();
        for next in &route[round.game().steps().len()..] {
            let key = match next.direction {
                combinatory_core::Direction::Up => 'N',
                combinatory_core::Direction::Right => 'E',
                combinatory_core::Direction::Down => 'S',
                combinatory_core::Direction::Left => 'W',
            };
            self.frame(&format!("{}{key}", next.op), None);
        }
    }
}

/// Whether the player is told of any liking or dislike.
pub fn has_taste(beliefs: &Beliefs) -> bool {
    let mut all = beliefs.themes.iter().chain(&beliefs.ores).chain(&beliefs.items);
    all.any(|belief| belief.feeling != Feeling::Neutral) || beliefs.seeks_ore || !beliefs.features.is_empty()
}

/// Plays a whole run. How far away it presses, and how exactly, goes round with the seed.
pub fn run(seed: u64) -> Presser {
    let mut presser = Presser::new(json!({"seed": seed, "adaptive": true, "vaults": true}));
    presser.follow_compass(10, 4 + seed as i64 / 2 % 7, seed.is_multiple_of(2));
    presser
}

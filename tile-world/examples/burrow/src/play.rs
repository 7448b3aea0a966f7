//! The rules. They know nothing of the window.

use std::path::Path;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use tile_world::paging::PagingError;
use tile_world::query::{self, FieldOfView};
use tile_world::taste::{OwnCue, Taste, Watcher};
use tile_world::terrain::Region;
use tile_world::turn::{Explorer, Motion, Turn, View};
use tile_world::{Direction, Position, Rect};

use crate::block::Thing;
use crate::caves::{self, Caves, block};
use crate::stalker::{self, Stalker};

pub const SIGHT: u8 = 9;
pub const HEARTS: u8 = 3;
pub const EMBERS_TO_LIGHT: u32 = 5;
pub const SHRINES_TO_WIN: usize = 3;
const SAVE_EVERY: u64 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Walks, digs or lights what is that way.
    Go(Direction),
    /// Builds a wall behind the miner.
    Build,
}

/// All of a game that is not in its tiles. It is committed together with them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub miner: Position,
    pub facing: Direction,
    pub hearts: u8,
    pub stones: u32,
    pub embers: u32,
    /// The braziers that burn.
    pub lit: Vec<Position>,
    pub stalker: Stalker,
    pub turn: u64,
    /// Where the miner wakes after the last heart is gone.
    camp: Position,
}

/// Version 0.1 has no explorer. It wrote the state in postcard, which names no fields, with two more at its end.
type OldState = (State, Taste, Watcher<Region>);

pub struct Play {
    pub caves: Caves,
    pub state: State,
    pub view: FieldOfView,
    /// The nearest brazier that does not burn.
    pub goal: Option<Position>,
    pub message: &'static str,
    /// The miner's taste, which decides the lands ahead.
    pub explorer: Explorer,
    built: OwnCue,
}

impl Play {
    /// Resumes the game in a file, or begins one.
    pub fn open(path: &Path, seed: u64) -> anyhow::Result<Self> {
        let mut caves = caves::open(path, seed)?;
        let (state, mut explorer) = if let Some(explorer) = caves.record("explorer")? {
            (caves.record("state")?.context("the save has no state")?, explorer)
        } else if let Some((state, taste, _)) = caves.record::<OldState>("state")? {
            (state, Explorer::new(taste))
        } else {
            let mut explorer = Explorer::new(Taste::new());
            (State::begin(&mut caves, &mut explorer)?, explorer)
        };
        let built = explorer.taste_mut().own_cue("built", true)?;
        let view = FieldOfView::new(state.miner, 0, |_| true);
        let message = "Dig for embers, and light the shrines.";
        let mut play = Self { caves, state, view, goal: None, message, explorer, built };
        play.look(Motion::Placed, false)?;
        Ok(play)
    }

    pub fn save(&mut self) -> Result<(), PagingError> {
        self.caves.set_record("state", &self.state)?;
        self.caves.set_record("explorer", &self.explorer)?;
        self.caves.commit()
    }

    pub fn has_won(&self) -> bool {
        self.state.lit.len() >= SHRINES_TO_WIN
    }

    pub fn act(&mut self, command: Command) -> Result<(), PagingError> {
        self.state.turn += 1;
        let mut has_built = false;
        match command {
            Command::Go(direction) => self.go(direction)?,
            Command::Build => has_built = self.build()?,
        }
        let walked_to = self.state.miner;
        if self.state.stalker.act(&mut self.caves, self.state.miner, self.state.turn)? {
            self.suffer_bite();
        }
        self.look(if self.state.miner == walked_to { Motion::Walked } else { Motion::Placed }, has_built)?;
        if self.state.stalker.position().is_some_and(|at| self.view.contains(at)) {
            // Sight is mutual, so one field of view serves both.
            self.state.stalker.notice(self.state.miner);
        }
        if self.state.turn.is_multiple_of(SAVE_EVERY) { self.save() } else { Ok(()) }
    }

    fn go(&mut self, direction: Direction) -> Result<(), PagingError> {
        let to = self.state.miner + direction;
        let state = &mut self.state;
        let ahead = block(&self.caves, to);
        state.facing = direction;
        match ahead.thing {
            _ if state.stalker.position() == Some(to) => {
                self.message = "It is too tough to fight. Run, or wall it off."
            }
            Thing::Brazier { is_lit: false } => return self.light(to),
            Thing::Berry if state.hearts < HEARTS => {
                self.caves.get_mut(to)?.replace(Thing::Ground);
                state.miner = to;
                state.hearts += 1;
                self.message = "The berry does you good.";
            }
            _ if ahead.is_open() => state.miner = to,
            _ if ahead.blows_left().is_some() => {
                state.stalker.notice(state.miner);
                match self.caves.get_mut(to)?.strike() {
                    Some(Thing::Ore { .. }) => state.embers += 1,
                    Some(_) => state.stones += 1,
                    None => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn light(&mut self, brazier: Position) -> Result<(), PagingError> {
        let Some(left) = self.state.embers.checked_sub(EMBERS_TO_LIGHT) else {
            self.message = "The brazier needs five embers.";
            return Ok(());
        };
        self.caves.get_mut(brazier)?.replace(Thing::Brazier { is_lit: true });
        self.state.lit.push(brazier);
        self.state.embers = left;
        self.state.hearts = HEARTS;
        self.state.camp = self.state.miner;
        self.message = if self.has_won() { "The caves are lit. You win, and may dig on." } else { "The shrine burns." };
        Ok(())
    }

    /// Says whether a wall was built.
    fn build(&mut self) -> Result<bool, PagingError> {
        let behind = self.state.miner + self.state.facing.opposite();
        let site = block(&self.caves, behind);
        if self.state.stones == 0 {
            self.message = "You have no stone. Dig some.";
        } else if !site.is_open() || site.thing == Thing::Flagstones || self.state.stalker.position() == Some(behind) {
            self.message = "There is no room for a wall behind you.";
        } else {
            self.caves.get_mut(behind)?.replace(Thing::Bricks);
            self.state.stones -= 1;
            return Ok(true);
        }
        Ok(false)
    }

    fn suffer_bite(&mut self) {
        let state = &mut self.state;
        state.hearts -= 1;
        self.message = "It bites you, and sinks into the ground.";
        if state.hearts == 0 {
            state.miner = state.camp;
            state.hearts = HEARTS;
            state.embers = 0;
            self.message = "You wake at your camp, without your embers.";
        }
    }

    /// Loads all that the stalker may walk on, and takes the turn. Lands that the miner seeks out or builds in become more common.
    fn look(&mut self, motion: Motion, has_built: bool) -> Result<(), PagingError> {
        let State { miner, ref lit, .. } = self.state;
        self.caves.load(Rect::around(miner, stalker::RANGE))?;
        self.view = FieldOfView::new(miner, SIGHT, |at| block(&self.caves, at).is_opaque());
        // The screen shows twice as far as the miner sees.
        let turn = Turn::new(miner, View::Field(self.view.clone())).with_margin(SIGHT).with_motion(motion);
        self.caves.turn(&mut self.explorer, if has_built { turn.with_cue(self.built) } else { turn })?;

        let unlit = self.caves.world().source().nearest_site(miner, 500, |site| !lit.contains(&site.centre()));
        self.goal = unlit.map(|site| site.centre());
        Ok(())
    }
}

impl State {
    fn begin(caves: &mut Caves, explorer: &mut Explorer) -> Result<Self, PagingError> {
        caves.turn(explorer, Turn::new(Position::ORIGIN, View::Disc(0)).with_margin(12 + SIGHT))?;
        // There is a shrine near the origin in every seed, so there is always room somewhere.
        let miner = query::spawn(Position::ORIGIN, 12, 25, |at| block(caves, at).is_open()).unwrap_or_default();
        Ok(Self {
            miner,
            facing: Direction::East,
            hearts: HEARTS,
            stones: 2,
            embers: 0,
            lit: Vec::new(),
            stalker: Stalker::RESTING,
            turn: 0,
            camp: miner,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use flate2::read::GzDecoder;

    use super::*;

    #[test]
    fn a_game_of_version_0_1_goes_on_with_its_taste() -> anyhow::Result<()> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("game");
        let mut fixture = GzDecoder::new(&include_bytes!("../fixtures/game-1.redb.gz")[..]);
        std::io::copy(&mut fixture, &mut File::create(&path)?)?;
        // The second time, it is as this version saved it.
        for _ in 0..2 {
            let mut play = Play::open(&path, 999)?;
            assert_eq!((play.state.miner, play.state.turn, play.state.lit.len()), (Position::new(2, -12), 150, 2));
            assert!(play.explorer.taste().to_json().contains(r#""encounters": 12"#));
            assert_eq!(play.caves.get(Position::new(-24, -3))?.thing, Thing::Bricks);
            play.save()?;
        }
        Ok(())
    }
}

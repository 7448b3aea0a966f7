//! Making candidates one after another, and learning from each miss.

use combinatory_core::{Finish, Game, Level, OpBag};

use super::board::Layout;
use super::plant::{Barren, Taste, plant};
use super::stage::{self, STAGES, Stage};
use super::{Constraint, LevelSpec, Rejections};
use crate::dice::Dice;
use crate::engine::Pace;
use crate::grade::{self, Wins};
use crate::meter::Halt;
use crate::{Error, stars};

/// The effort that one level may take. A small candidate costs 1, and a large one more: see [`solving_effort`].
const MAX_EFFORT: u32 = 3000;
/// A score this near to the aim says nothing against the stage that it came from.
const NEAR_MISS: u32 = 5;
/// After this many boards in a row without a route, the request is taken to need something else of the generator.
const BARREN_STREAK: u32 = 8;
/// The slack at which the generator's own preferences give way, and only what was asked for still holds.
const DESPERATE: u32 = 6;
/// The most slack. It lets a route reach a million times its stage's ceiling.
const MAX_SLACK: u32 = 20;
/// What laying out one cell and planting a route across it costs.
const CELL_WORK: u64 = 1000;

/// A series of candidates that meet a [`LevelSpec`] in all but their score.
pub(crate) struct Forge<'a> {
    spec: &'a LevelSpec,
    dice: Dice,
    /// The score that the choice of stage steers towards.
    aim: u32,
    rung: usize,
    /// How often the ceiling has been doubled, and the floor halved.
    slack: u32,
    barren: u32,
    effort: u32,
    rejections: Rejections,
}

impl<'a> Forge<'a> {
    pub fn new(spec: &'a LevelSpec, aim: u32, dice: Dice) -> Self {
        let rung = stage::nearest(aim);
        Self { spec, dice, aim, rung, slack: 0, barren: 0, effort: 0, rejections: Rejections::default() }
    }

    pub fn effort(&self) -> u32 {
        self.effort
    }

    /// The next candidate with its score, or `None` once the effort is spent.
    pub fn next(&mut self, pace: &Pace) -> Result<Option<(Level, u32)>, Halt> {
        while self.effort < MAX_EFFORT {
            match self.attempt(pace)? {
                Ok(found) => return Ok(Some(found)),
                Err(constraint) => self.rejections.add(constraint),
            }
        }
        Ok(None)
    }

    /// Likewise, but only one whose score is in the band that was asked for.
    pub fn next_in_band(&mut self, pace: &Pace) -> Result<Option<(Level, u32)>, Halt> {
        while let Some((level, score)) = self.next(pace)? {
            match self.spec.band.map(grade::scores) {
                Some(band) if score < *band.start() => self.rejections.add(Constraint::HardEnough),
                Some(band) if score > *band.end() => self.rejections.add(Constraint::EasyEnough),
                _ => return Ok(Some((level, score))),
            }
        }
        Ok(None)
    }

    pub fn give_up(self) -> Halt {
        Error::Unmet { rejections: self.rejections }.into()
    }

    fn attempt(&mut self, pace: &Pace) -> Result<Result<(Level, u32), Constraint>, Halt> {
        self.effort += 1;
        let (level, taste) = self.lay_out(&STAGES[self.rung]);
        pace.meter.spend(CELL_WORK * level.board().iter().len() as u64)?;
        let mut game = Game::new(&level);
        if let Err(barren) = plant(&mut game, &taste, &mut self.dice) {
            return Ok(Err(self.adapt(barren)));
        }
        self.barren = 0;

        self.effort += solving_effort(level.bag());
        let level = level.with_target(game.value());
        let wins = Wins::find(&level, pace)?;
        if wins.shortest() != Some(taste.moves) {
            return Ok(Err(Constraint::Shortest));
        }
        if self.spec.unique && !matches!(&wins, Wins::All(solutions) if solutions.len() == 1) {
            return Ok(Err(Constraint::Unique));
        }
        let difficulty = grade::assess(&level, &wins, &mut Vec::new(), &pace.meter)?.expect("the planted route wins");
        self.steer(difficulty.score);
        let (solution, score) = (game.route(), difficulty.score);
        let stars = stars::for_target(&level, &solution);
        Ok(Ok((level.with_solution(solution).with_difficulty(difficulty).with_stars(stars), score)))
    }

    /// A level with no target yet, and what its solution should be like.
    fn lay_out(&mut self, stage: &Stage) -> (Level, Taste) {
        let (spec, dice) = (self.spec, &mut self.dice);
        let may_stop = spec.rules.finish == Finish::AnyMove;
        let moves = match spec.bag {
            Some(bag) if !may_stop => bag.len(),
            bag => stage.moves.min(bag.map_or(stage.moves, OpBag::len)).max(spec.min_moves),
        };
        // Where a route may stop early, a spare operation makes it a puzzle which ones to use.
        let len = (moves + usize::from(may_stop)).min(LevelSpec::MAX_OPS);
        let bag = spec.bag.unwrap_or_else(|| stage.bag(len, dice));
        let size = spec.size.unwrap_or(stage.size.max(size_for(moves)));
        let tiles = spec.tiles.clone().unwrap_or(1..=stage.top_tile);
        let top_tile = tiles.start().unsigned_abs().max(tiles.end().unsigned_abs());

        let (desperate, negative_tiles) = (self.slack >= DESPERATE, *tiles.start() < 0);
        let fractions = !spec.whole_steps && (stage.rough || spec.fractional_target || desperate);
        let taste = Taste {
            moves,
            floor: (stage.floor >> self.slack).into(),
            ceiling: u128::from(stage.ceiling * top_tile.div_ceil(9)) << self.slack,
            max_denominator: if fractions { i128::from(top_tile) << self.slack } else { 1 },
            negative_steps: stage.rough || negative_tiles || desperate,
            negative_target: negative_tiles || desperate,
            fractional_target: spec.fractional_target,
            idle_steps: desperate,
        };
        let layout = Layout::dig(size, bag.len(), spec.hole_percent, dice);
        let level =
            Level::new(layout.fill(tiles, dice), layout.start(), bag.iter()).expect("the start is on the board");
        (level.with_rules(spec.rules), taste)
    }

    /// Answers a run of boards without a route: with shorter routes if they lacked room, or else with looser taste.
    fn adapt(&mut self, barren: Barren) -> Constraint {
        self.barren += 1;
        let stuck = self.barren.is_multiple_of(BARREN_STREAK);
        match barren {
            Barren::NoRoom => {
                self.rung = self.rung.saturating_sub(stuck.into());
                Constraint::Room
            }
            Barren::NoTarget => {
                self.slack = MAX_SLACK.min(self.slack + u32::from(stuck));
                if self.spec.whole_steps { Constraint::WholeSteps } else { Constraint::Target }
            }
        }
    }

    fn steer(&mut self, score: u32) {
        if score > self.aim + NEAR_MISS {
            self.rung = self.rung.saturating_sub(1);
        } else if score + NEAR_MISS < self.aim {
            self.rung = (self.rung + 1).min(STAGES.len() - 1);
        }
    }
}

/// The side of a board on which a route of this length has room to wander.
fn size_for(moves: usize) -> usize {
    match moves {
        0..=3 => 3,
        4..=6 => 5,
        7..=10 => 7,
        _ => 9,
    }
}

/// Stands in for the time that solving takes, which must not decide anything itself. It doubles with each operation,
/// up to where a level still gets a dozen candidates.
fn solving_effort(bag: OpBag) -> u32 {
    (1 << bag.len().saturating_sub(5).min(8)) - 1
}

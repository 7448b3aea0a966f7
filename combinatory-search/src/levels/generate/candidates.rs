//! Making candidates one after another, and learning from each miss.

use combinatory_core::{Direction, Finish, Game, Level, Op, OpBag};

use super::board::Layout;
use super::plant::{RouteLimits, plant};
use super::stage::{self, STAGES, Stage};
use super::{Constraint, LevelSpec, Rejections};
use crate::Error;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::grade::{self, Wins};
use crate::levels::stars;

/// The effort that one level may take. A small candidate costs 1, and a large one more: see [`solving_effort`].
const MAX_EFFORT: u32 = 4000;
/// The further effort of grading a candidate with so many solutions that games must be played.
const SAMPLING_EFFORT: u32 = 32;
/// A score this near to the aim says nothing against the stage that it came from.
const NEAR_MISS: u32 = 5;
/// After this many failures of one kind in a row, the request is taken to need something else of the generator.
const STREAK: u32 = 6;
/// The slack at which the generator's own preferences give way, and only what was asked for still holds.
const DESPERATE: i32 = 6;
/// The most slack either way. It lets a route reach a million times its stage's ceiling.
const MAX_SLACK: i32 = 20;
/// What laying out one cell and planting a route across it costs.
const CELL_WORK: u64 = 1000;

/// A series of candidates that meet a [`LevelSpec`] in all but their score.
pub(crate) struct Candidates<'a> {
    spec: &'a LevelSpec,
    dice: Dice,
    /// The score that the choice of stage steers towards.
    aim: u32,
    rung: usize,
    /// Whether the last miss called for a harder stage.
    climbing: bool,
    /// How often the ceiling has been doubled. Above zero the floor is halved as often, so that a route is easier to
    /// find. Below zero the floor is doubled too, since fewer routes reach a large target.
    slack: i32,
    /// Failures in a row: to plant a route, and to plant one without rivals.
    barren: u32,
    crowded: u32,
    effort: u32,
    rejections: Rejections,
}

impl<'a> Candidates<'a> {
    pub fn new(spec: &'a LevelSpec, aim: u32, dice: Dice) -> Self {
        let rung = stage::nearest(aim);
        Self {
            spec,
            dice,
            aim,
            rung,
            climbing: true,
            slack: 0,
            barren: 0,
            crowded: 0,
            effort: 0,
            rejections: Rejections::default(),
        }
    }

    /// The next candidate with its score, or `None` once the effort is spent.
    pub fn next(&mut self, pace: &PausableMeter) -> Result<Option<(Level, u32)>, Halt> {
        while self.effort < MAX_EFFORT {
            match self.attempt(pace)? {
                Ok(found) => return Ok(Some(found)),
                Err(constraint) => self.rejections.add(constraint),
            }
        }
        Ok(None)
    }

    /// Likewise, but only one whose score is in the band that was asked for.
    pub fn next_in_band(&mut self, pace: &PausableMeter) -> Result<Option<(Level, u32)>, Halt> {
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

    fn attempt(&mut self, pace: &PausableMeter) -> Result<Result<(Level, u32), Constraint>, Halt> {
        self.effort += 1;
        let stage = &STAGES[self.rung];
        let laid = self.lay_out(stage);
        pace.meter.spend(CELL_WORK * laid.as_ref().map_or(1, |(level, _)| level.board().iter().len()) as u64)?;
        let Some((level, path)) = laid else {
            self.rung = self.rung.saturating_sub(1);
            return Ok(Err(Constraint::Room));
        };
        let mut game = Game::new(&level);
        if !plant(&mut game, &path, &self.limits(stage), &mut self.dice) {
            self.slack = MAX_SLACK.min(self.slack + i32::from(completes_streak(&mut self.barren)));
            return Ok(Err(if self.spec.whole_steps { Constraint::WholeSteps } else { Constraint::Target }));
        }
        self.barren = 0;

        self.effort += solving_effort(level.bag());
        let level = level.with_target(game.value());
        let wins = if self.spec.unique { Wins::find_up_to(1, &level, pace) } else { Wins::find(&level, pace) }?;
        let is_shortest = wins.shortest() == Some(path.len());
        if !is_shortest || (self.spec.unique && matches!(wins, Wins::Many { .. })) {
            // Some stages never give a unique solution: three sums round a corner can always be walked backwards.
            if completes_streak(&mut self.crowded) && !self.change_stage() {
                self.slack = (-MAX_SLACK).max(self.slack - 1);
            }
            return Ok(Err(if is_shortest { Constraint::Unique } else { Constraint::Shortest }));
        }
        self.crowded = 0;
        self.effort += if matches!(wins, Wins::All(_)) { sweeping_effort(level.bag()) } else { SAMPLING_EFFORT };

        let difficulty = grade::assess(&level, &wins, &mut Vec::new(), &pace.meter)?.expect("the planted route wins");
        self.steer(difficulty.score.unwrap_or(0));
        let (solution, score) = (game.route(), difficulty.score.unwrap_or(0));
        let stars = stars::for_target(&level, &solution);
        Ok(Ok((level.with_solution(solution).with_difficulty(difficulty).with_stars(stars), score)))
    }

    /// A level with no target yet, and the path of its solution, unless the board has no room for one.
    fn lay_out(&mut self, stage: &Stage) -> Option<(Level, Vec<Direction>)> {
        let (spec, dice) = (self.spec, &mut self.dice);
        let may_stop = spec.rules.finish == Finish::AnyMove;
        let moves = match spec.bag {
            Some(bag) if !may_stop => bag.len(),
            bag => stage.moves.min(bag.map_or(stage.moves, OpBag::len)).max(spec.min_moves),
        };
        // Where a route may stop early, a spare operation makes it a puzzle which ones to use.
        let len = (moves + usize::from(may_stop)).min(LevelSpec::MAX_OPS);
        let bag = spec.bag.unwrap_or_else(|| stage.bag(len, dice));
        // A wider board than this would have corners far out of the bag's reach.
        let widest = (2 * bag.len() - 1).max(*LevelSpec::SIZES.start());
        let size = spec.size.unwrap_or(stage.size.max(size_for(moves)).min(widest));

        let mut layout = Layout::with_path(size, moves, spec.rules.start_tile, dice)?;
        layout.dig(bag.len(), spec.hole_percent, dice);
        let level = Level::new(layout.fill(stage.tiles(spec), dice), layout.start(), bag.iter());
        Some((level.expect("the start is on the board").with_rules(spec.rules), layout.path()))
    }

    fn limits(&self, stage: &Stage) -> RouteLimits {
        let (spec, (low, high)) = (self.spec, stage.tiles(self.spec).into_inner());
        let top_tile = low.unsigned_abs().max(high.unsigned_abs());
        let (doublings, desperate) = (self.slack.unsigned_abs(), self.slack >= DESPERATE);
        let fractions = !spec.whole_steps && (stage.rough || spec.fractional_target || desperate);
        let floor = u128::from(stage.floor);
        RouteLimits {
            floor: if self.slack < 0 { floor << doublings } else { floor >> doublings },
            // The ceilings are set for tiles of one digit.
            ceiling: u128::from(stage.ceiling * top_tile.div_ceil(9)) << doublings,
            max_denominator: if fractions { i128::from(top_tile) << self.slack.max(0) } else { 1 },
            negative_steps: stage.rough || low < 0 || desperate,
            negative_target: low < 0 || desperate,
            fractional_target: spec.fractional_target,
            idle_steps: desperate,
        }
    }

    fn steer(&mut self, score: u32) {
        if score.abs_diff(self.aim) > NEAR_MISS {
            self.climbing = score < self.aim;
            self.change_stage();
        }
    }

    /// Goes one stage further the way it was going, and says whether there was one.
    fn change_stage(&mut self) -> bool {
        let next = if self.climbing { (self.rung + 1).min(STAGES.len() - 1) } else { self.rung.saturating_sub(1) };
        std::mem::replace(&mut self.rung, next) != next
    }
}

fn completes_streak(failures: &mut u32) -> bool {
    *failures += 1;
    failures.is_multiple_of(STREAK)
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
/// up to where a level still gets about sixty candidates.
fn solving_effort(bag: OpBag) -> u32 {
    (1 << bag.len().saturating_sub(5).min(6)) - 1
}

/// Likewise for finding every solution where nothing is pruned, as with a bitwise operation. It grows fourfold, up to
/// where a level still gets a few candidates.
fn sweeping_effort(bag: OpBag) -> u32 {
    match bag.len().checked_sub(7).filter(|_| bag.kinds().any(Op::is_bitwise)) {
        Some(beyond) => 32 << (2 * beyond).min(5),
        None => 0,
    }
}

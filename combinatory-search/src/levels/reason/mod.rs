//! A second solver, slow and small, that may use only what a person can see.
//!
//! It chooses moves one at a time from one end of the route. A [`Deduction`] may rule a move out, and never rules out
//! one that wins. The moves that are left must be tried, and their number is the *effort*.
//!
//! The generator chooses its levels by that effort, so every count here is part of its version.

mod approach;
mod bags;
mod clue;
mod deduction;
mod digits;
pub(crate) mod explain;
mod idle;
mod inference;
mod lost;
mod map;
mod notation;
mod objections;
mod outlook;
mod reasons;
mod size;
mod survey;
mod walkthrough;

use std::ops::RangeInclusive;

use combinatory_core::{Band, Game, Level, Move, Route, Rules, Value};

pub(crate) use self::bags::Bags;
pub use self::clue::{Clue, ClueKind};
pub(crate) use self::deduction::Deductions;
pub use self::deduction::{Deduction, End, Objection};
pub use self::explain::{Explanation, explain};
pub use self::idle::{Idle, IdleMove};
pub use self::inference::{Choice, RuledOut};
pub(crate) use self::map::{HERE, Map, Spot, Spots, each};
pub(crate) use self::survey::{Line, Reasoner, Survey};
pub use self::walkthrough::{Stage, Walkthrough, walkthrough};
use crate::budget::pausable::PausableMeter;
use crate::budget::scheduler;
use crate::levels::rating;
use crate::{Error, Options, Stop};

/// What trying one position costs a budget.
pub(crate) const POSITION_WORK: u64 = 400;

/// A position with a target, laid out for reasoning.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub map: Map,
    pub bags: Bags,
    pub rules: Rules,
    pub target: Value,
    /// How many more moves a win may have.
    pub lengths: RangeInclusive<usize>,
}

impl Problem {
    /// The problem of reaching `target` from a position, unless it is past the reasoner's limits.
    pub fn new(game: &Game, target: Value) -> Option<Self> {
        let (rules, played, left) = (game.level().rules(), game.steps().len(), game.bag().len());
        let map = (left <= Reasoning::MAX_MOVES).then(|| Map::new(game))??;
        let lengths = rules.fewest_moves(played + left).saturating_sub(played)..=left;
        Some(Self { map, bags: Bags::new(game.bag()), rules, target, lengths })
    }

    pub fn is_reversible(&self) -> bool {
        !self.bags.spendable(self.bags.full()).iter().any(|(op, _)| op.is_bitwise())
    }

    pub fn moves(&self, line: &Line) -> impl Iterator<Item = Move> {
        let from = std::iter::once(HERE).chain(line.iter().map(|&(spot, _)| spot));
        from.zip(line).map(|(from, &(to, op))| Move::new(self.map.direction(from, to), op))
    }
}

/// What it takes to reason a level out: the answer of [`reason`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
pub struct Reasoning {
    /// The positions that a person must try, because no deduction rules them out.
    effort: u32,
    /// The end to work from.
    end: End,
    /// The deductions that are needed.
    insights: Vec<Deduction>,
    /// The deduction that matters most.
    key: Option<Deduction>,
    /// The most moves that are open at one step of a win.
    widest: u32,
    #[cfg_attr(feature = "schema", serde(skip))]
    ruled_out: [u32; Deduction::ALL.len()],
    #[cfg_attr(feature = "schema", serde(skip))]
    wins: usize,
    #[cfg_attr(feature = "schema", serde(skip))]
    route: Option<Route>,
    #[cfg_attr(feature = "schema", serde(skip))]
    rating: Option<u32>,
}

impl Reasoning {
    /// The most operations that may be left in the bag.
    pub const MAX_MOVES: usize = 12;
    /// The most tiles that may be in reach.
    pub const MAX_TILES: usize = Spots::BITS as usize - 1;
    /// The effort at which the reasoner gives up, long after any person would.
    pub const MAX_EFFORT: u32 = 50_000;

    /// The easier end to work from. That is the target, unless working forwards takes under half the effort, or takes
    /// less where the rules set a floor or a ceiling.
    pub fn end(&self) -> End {
        self.end
    }

    /// The positions that no deduction rules out, which must be tried to find every shortest win.
    pub fn effort(&self) -> u32 {
        self.effort
    }

    /// How many moves this deduction ruled out. Shape rules out tiles, each with all of its moves.
    pub fn ruled_out(&self, deduction: Deduction) -> u32 {
        self.ruled_out[deduction as usize]
    }

    /// The most moves that no deduction rules out at one step of a shortest win.
    pub fn widest(&self) -> u32 {
        self.widest
    }

    /// The deductions that are needed: without any one of them, the effort grows by a quarter.
    pub fn insights(&self) -> &[Deduction] {
        &self.insights
    }

    /// The deduction that the level turns on: an advanced one that halves the effort, or else the one without which the
    /// effort grows the most.
    pub fn key(&self) -> Option<Deduction> {
        self.key
    }

    /// How many wins have the fewest moves.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// One of them, from the start of the level, or `None` if it cannot be won.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How hard people are expected to find it, from 0 to 100, or `None` if it cannot be won.
    ///
    /// It joins the [insights](Self::insights) to a model of a step that was fitted to people's times in the Game of
    /// 24. It has not been tried on players of this game.
    pub fn rating(&self) -> Option<u32> {
        self.rating
    }

    /// The band that the rating falls in.
    pub fn band(&self) -> Option<Band> {
        self.rating.map(rating::band)
    }
}

/// Solves a level, or the rest of a game, as a person does. It needs no budget, since it gives up, with `None`, at the
/// limits that [`Reasoning`] states.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Deduction, reason};
///
/// let board = Board::from_rows([[3, 4, 8], [2, 5, 9]])?;
/// let level = Level::new(board, Cell::new(0, 0), Op::parse_list("+**")?)?.with_target(315);
/// let reasoning = reason(&level)?.expect("the level is small");
/// assert_eq!(reasoning.route().unwrap().to_string(), "R+ D* R*");
/// assert!(reasoning.ruled_out(Deduction::Factors) > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the level has no target.
pub fn reason(position: impl Into<Game>) -> Result<Option<Reasoning>, Error> {
    let game = position.into();
    let target = game.level().target().ok_or(Error::NoTarget)?;
    let Some(problem) = Problem::new(&game, target) else { return Ok(None) };
    let mut reasoner = Reasoner::new(&problem);
    let Some(survey) = reasoner.best_survey(Reasoning::MAX_EFFORT) else { return Ok(None) };
    let insights = reasoner.insights(&survey);
    Ok(Some(Reasoning {
        effort: survey.effort,
        end: survey.end,
        insights: insights.iter().collect(),
        key: reasoner.key(&survey),
        widest: survey.widths.iter().copied().max().unwrap_or(0),
        ruled_out: survey.ruled_out,
        wins: survey.wins.len(),
        route: survey.wins.first().map(|win| game.route().iter().copied().chain(problem.moves(win)).collect()),
        rating: (!survey.wins.is_empty()).then(|| rating::rate(&problem, &survey, insights)),
    }))
}

/// What a call of [`reason`] that gave this answer costs a budget.
pub(crate) fn work_of(reasoning: Option<&Reasoning>) -> u64 {
    /// Finding the insights and the key takes about this many times the effort.
    const SURVEYS: u64 = 24;
    let effort = reasoning.map_or(Reasoning::MAX_EFFORT / 8, |reasoning| reasoning.effort + 1);
    SURVEYS * POSITION_WORK * u64::from(effort)
}

/// [`reason`] for each of many levels, under budgets. One with no target is played for its largest value, as by
/// [`grade`](crate::grade()). A level has `None` if it is past the reasoner's limits, or if the [`Stop`] came first.
pub fn reason_all(levels: &[Level], options: &Options) -> (Vec<Option<Reasoning>>, Option<Stop>) {
    let pace = PausableMeter::new(options);
    let meter = &pace.meter;
    meter.expect_steps(levels.len() as u64);
    let (found, result) = scheduler::run(meter.threads(), 0..levels.len(), Vec::new, |found, index, _| {
        let level = &levels[index];
        let reasoning = match rating::grade::rated_target(level, &pace)? {
            Some(target) => reason(&level.clone().with_target(target)).unwrap_or(None),
            None => None,
        };
        let work = work_of(reasoning.as_ref());
        found.push((index, reasoning));
        meter.finish_steps(1);
        meter.spend(work)
    });
    let mut all = vec![None; levels.len()];
    for (index, reasoning) in found.into_iter().flatten() {
        all[index] = reasoning;
    }
    (all, result.err())
}

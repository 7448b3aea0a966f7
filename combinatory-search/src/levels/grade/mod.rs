//! Measuring how hard a level is.
//!
//! Every measure is a fact about the level, or comes from a fixed series of games on its canonical orientation. So a
//! score depends neither on how the solver goes about its search, nor on which way up the board is.

mod arithmetic;
mod measure;
mod players;
mod wins;

use combinatory_core::{Difficulty, Game, Level, Route, Value, replay};

pub(crate) use self::measure::scores;
pub use self::measure::{Accuracy, Factor, Measure};
use self::players::Player;
pub(crate) use self::wins::{Wins, with_goal};
use crate::budget::meter::{Halt, Meter};
use crate::budget::pausable::PausableMeter;
use crate::{Error, Options, Stop};

const PLAYERS: [(Factor, Player); 3] = [
    (Factor::RandomPlayer, Player::RANDOM),
    (Factor::GreedyPlayer, Player::GREEDY),
    (Factor::LookaheadPlayer, Player::LOOKAHEAD),
];

/// How hard a level is, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    target: Option<Value>,
    difficulty: Option<Difficulty>,
    measures: Vec<Measure>,
    stopped: Option<Stop>,
}

impl Grade {
    /// The band and the score, from 0 to 100. There is none if the level is impossible or a budget ran out.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// What was measured. When there is a score, it is the sum of their points.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// The measure of one factor, if it was taken.
    pub fn measure(&self, factor: Factor) -> Option<Measure> {
        self.measures.iter().copied().find(|measure| measure.factor == factor)
    }

    /// The value that was played for: the level's target, or else the largest value that it can reach.
    pub fn target(&self) -> Option<Value> {
        self.target
    }

    /// Whether any route wins, or `None` if a budget ran out before that was settled.
    pub fn is_solvable(&self) -> Option<bool> {
        Some(self.measure(Factor::Shortest).is_some()).filter(|&is_won| is_won || self.stopped.is_none())
    }

    /// The budget that ran out, if one did. The measures taken before that are true.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }
}

/// Measures how hard a level is. One with no target is graded on reaching its largest value.
///
/// The score ranks levels by how simulated players fare. It is not calibrated on people.
///
/// ```
/// use combinatory_core::{Band, Board, Cell, Level, Op};
/// use combinatory_search::{Factor, Options, grade};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
/// let grade = grade(&level, &Options::new())?;
/// assert_eq!(grade.difficulty().unwrap().band, Band::Easy);
/// assert_eq!(grade.measure(Factor::RandomPlayer).unwrap().value, 0.25);
/// # Ok::<(), combinatory_search::Error>(())
/// ```
///
/// # Errors
/// If a value overflows.
pub fn grade(level: &Level, options: &Options) -> Result<Grade, Error> {
    let mut grade = Grade { target: level.target(), difficulty: None, measures: Vec::new(), stopped: None };
    if let Err(halt) = fill(&mut grade, level, &PausableMeter::new(options)) {
        grade.stopped = Some(halt.into_stop()?);
    }
    Ok(grade)
}

fn fill(grade: &mut Grade, level: &Level, pace: &PausableMeter) -> Result<(), Halt> {
    let Some(level) = with_goal(level, pace)? else { return Ok(()) };
    grade.target = level.target();
    grade.difficulty = assess(&level, &Wins::find(&level, pace)?, &mut grade.measures, &pace.meter)?;
    Ok(())
}

/// Takes every measure of a level whose wins are known. An impossible level has no difficulty.
pub(crate) fn assess(
    level: &Level,
    wins: &Wins,
    measures: &mut Vec<Measure>,
    meter: &Meter,
) -> Result<Option<Difficulty>, Halt> {
    let Some(shortest) = wins.shortest() else {
        measures.push(Measure::solutions(0, Accuracy::Exact));
        return Ok(None);
    };
    measures.push(Measure::shortest(shortest));
    match wins {
        Wins::All(solutions) => measure_exactly(level, solutions, measures, meter)?,
        Wins::Many { .. } => estimate(&level.canonical(), measures, meter)?,
    }
    Ok(Some(measure::difficulty(measures)))
}

fn measure_exactly(level: &Level, solutions: &[Route], measures: &mut Vec<Measure>, meter: &Meter) -> Result<(), Halt> {
    measures.push(Measure::solutions(solutions.len(), Accuracy::Exact));
    for (factor, player) in PLAYERS {
        measures.push(Measure::player(factor, player.chance(level, solutions, meter)?, Accuracy::Exact));
    }
    let lightest = solutions.iter().try_fold(u32::MAX, |lightest, route| {
        replay(level, route).map(|played| lightest.min(arithmetic::weight(played.game().steps())))
    })?;
    measures.push(Measure::arithmetic(lightest, Accuracy::Exact));
    Ok(())
}

fn estimate(level: &Level, measures: &mut Vec<Measure>, meter: &Meter) -> Result<(), Stop> {
    measures.push(Measure::solutions(wins::MAX_LISTED + 1, Accuracy::AtLeast));
    // The sums are those of the lightest game that was won, or failing that the mean of all that were played.
    let (mut lightest_won, mut total, mut games) = (None, 0, 0);
    for (factor, player) in PLAYERS {
        let chance = player.sample(level, meter, |game: &Game| {
            let weight = arithmetic::weight(game.steps());
            (total, games) = (total + u64::from(weight), games + 1);
            if game.is_won() {
                lightest_won = Some(weight.min(lightest_won.unwrap_or(weight)));
            }
        })?;
        measures.push(Measure::player(factor, chance, Accuracy::Estimate));
    }
    measures.push(Measure::arithmetic(lightest_won.unwrap_or((total / games) as u32), Accuracy::Estimate));
    Ok(())
}

//! Difficulty fitted to people.
//!
//! A model player picks each step by how it looks, and may then fail to follow it up. The weights of both were fitted
//! to people's times in the Game of 24. A rating joins that player's chance to the deductions that the level needs,
//! since people both try what looks good and rule out what cannot work.
//!
//! A rating decides which level a seed gives, so `exp` and `log` come from `libm`, which rounds alike on every platform.

pub(crate) mod grade;
mod quality;
mod shortest;
pub(crate) mod step;
pub(crate) mod targets;
pub(crate) mod twenty_four;
pub(crate) mod weights;

use std::ops::RangeInclusive;

use combinatory_core::{Band, Difficulty, Game, Level, Value};
use libm::log;
use smallvec::SmallVec;

use self::step::Sum;
use crate::budget::pausable::PausableMeter;
use crate::levels::reason::{Deductions, HERE, Line, POSITION_WORK, Problem, Reasoner, Spot, Spots, Survey, each};
use crate::{Deduction, Reasoning, Stop};

/// The highest rating.
pub(crate) const MAX: u32 = 100;

/// The points for each factor of e against the model player. No times are known for this game, so this and the other
/// points only set the scale: two easy sums are near 10, and seven moves near 80.
const CHANCE_POINTS: f64 = 3.0;
/// The effort for each win that earns no points. It is the most that a generated easy level may take.
const FREE_EFFORT: f64 = 20.0;
/// The points for each factor of e in the effort beyond that, so that a level which takes much trial is not called easy.
const EFFORT_POINTS: f64 = 7.0;

/// The points for needing a deduction, by how hard it is to think of.
fn insight_points(deduction: Deduction) -> u32 {
    match deduction {
        Deduction::Shape | Deduction::Meeting => 1,
        Deduction::Rules => 2,
        Deduction::Factors | Deduction::Sign => 3,
        Deduction::Size | Deduction::Parity => 4,
        Deduction::Primes | Deduction::Opening | Deduction::Digits => 5,
        Deduction::Multiples => 6,
    }
}

/// The ratings that make up a band.
pub(crate) fn ratings(band: Band) -> RangeInclusive<u32> {
    match band {
        Band::Easy => 0..=24,
        Band::Medium => 25..=44,
        Band::Hard => 45..=64,
        Band::Expert => 65..=MAX,
    }
}

/// The ratings that meet a request for this one. Few levels hit a rating exactly.
pub(crate) fn near(rating: u32) -> RangeInclusive<u32> {
    const NEAR: u32 = 3;
    rating.saturating_sub(NEAR)..=MAX.min(rating.saturating_add(NEAR))
}

pub(crate) fn band(rating: u32) -> Band {
    Band::ALL.into_iter().find(|&band| ratings(band).contains(&rating)).unwrap_or(Band::Expert)
}

pub(crate) fn difficulty(rating: u32) -> Difficulty {
    Difficulty::new(band(rating)).with_rating(rating)
}

/// The rating that [`grade`](grade::grade) gives, unless the level cannot be won or is past the reasoner's limits.
pub(crate) fn of(level: &Level, pace: &PausableMeter) -> Result<Option<u32>, Stop> {
    let Some(target) = grade::rated_target(level, pace)? else { return Ok(None) };
    let Some(problem) = Problem::new(&Game::new(level), target) else { return Ok(None) };
    let mut reasoner = Reasoner::new(&problem);
    let survey = reasoner.best_survey(Reasoning::MAX_EFFORT).filter(|survey| !survey.wins.is_empty());
    let rating = survey.map(|survey| rate(&problem, &survey, reasoner.insights(&survey)));
    pace.meter.spend(POSITION_WORK * u64::from(reasoner.work))?;
    Ok(rating)
}

/// The rating of a problem that `survey` found wins for, and that needs these `insights`.
pub(crate) fn rate(problem: &Problem, survey: &Survey, insights: Deductions) -> u32 {
    let mut wins: Vec<&Line> = survey.wins.iter().collect();
    wins.sort_unstable();
    let start = Stand { at: HERE, used: 0, value: problem.map.tiles[HERE], bag: problem.bags.full(), depth: 0 };
    let for_chance = -CHANCE_POINTS * log(chance(problem, start, &wins));
    let effort_per_win = f64::from(survey.effort) / wins.len() as f64;
    let for_trial = EFFORT_POINTS * log((effort_per_win / FREE_EFFORT).max(1.0));
    let for_insights: u32 = insights.iter().map(insight_points).sum();
    ((for_chance + for_trial + 0.5) as u32).saturating_add(for_insights).min(MAX)
}

#[derive(Clone, Copy)]
struct Stand {
    at: Spot,
    used: Spots,
    value: Value,
    bag: usize,
    depth: usize,
}

/// The chance that the model player follows one of `wins`, which are in order and all lead through `stand`.
fn chance(problem: &Problem, stand: Stand, wins: &[&Line]) -> f64 {
    let Problem { map, bags, rules, target, .. } = problem;
    let Stand { value, depth, .. } = stand;
    if wins[0].len() == depth {
        return 1.0;
    }
    let (mut won, mut all) = (0.0, 0.0);
    for at in each(map.exits(stand.at) & !stand.used) {
        let used = stand.used | 1 << at;
        let tile = map.tiles[at];
        let beside = if bags.len(stand.bag) > 1 { map.exits(at) & !used } else { 0 };
        let at_hand: SmallVec<[Value; 4]> = each(beside).map(|next| map.tiles[next]).collect();
        for &(op, bag) in bags.spendable(stand.bag) {
            let Ok(Some(result)) = rules.apply(op, value, tile) else { continue };
            let appeal = Sum { left: value, op, right: tile, result, target: *target, at_hand: &at_hand }.appeal();
            all += appeal.draw;
            let from = wins.partition_point(|win| win[depth] < (at, op));
            let to = wins.partition_point(|win| win[depth] <= (at, op));
            if from < to {
                let next = Stand { at, used, value: result, bag, depth: depth + 1 };
                won += appeal.draw * appeal.ease * chance(problem, next, &wins[from..to]);
            }
        }
    }
    won / all
}

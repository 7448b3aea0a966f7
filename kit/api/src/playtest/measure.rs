//! From what players did to a difficulty for each level, and a flag where it is far from the rating.
//!
//! There are three signals, each with a [model](super::model) of its own: failing, needing any help, and the time to
//! a win. They are kept apart because a wall may show in only one, and some files have no times.

use std::f64::consts::FRAC_PI_2;

use super::model::{Kind, Model, Observation};
use super::players::Player;
use super::{Flag, MIN_PLAYERS};
use crate::{Options, Stop};

/// The fewest players from whom a level gets a measured difficulty.
const MIN_TO_MEASURE: usize = 3;
/// The chance of any false flag in a whole report, if the model is right. Real tails are heavier, so it is low.
const FALSE_FLAG_RISK: f64 = 0.01;
/// A short pack is tested as strictly as one with this many tests, since its scatter is less well known.
const MIN_TESTS: usize = 50;
/// The usual error of a rating, in points. It sets the scale for a pack whose ratings are all alike.
const RATING_ERROR: f64 = 8.0;
/// The error, in points, that more players do not reduce: no signal is exactly linear in difficulty, and players learn.
/// It is about what remains with 1,000 simulated players.
const SCALE_ERROR: f64 = 2.0;

/// A level's difficulty on the scale of ratings.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub points: f64,
    pub standard_error: f64,
    pub flag: Option<Flag>,
}

/// What one signal says of one level, in points of rating.
#[derive(Clone, Copy)]
struct Reading {
    points: f64,
    variance: f64,
    /// It is 0 if the level has few players or no rating, or the difference is too small to matter.
    surprise: f64,
}

/// Measures each level that enough players have tried.
pub fn measure(players: &[Player], ratings: &[Option<u32>], options: &Options) -> Result<Vec<Option<Measure>>, Stop> {
    let mut known: Vec<_> = ratings.iter().flatten().copied().collect();
    known.sort_unstable();
    let middle = known.get(known.len() / 2).copied().unwrap_or(50);
    let assumed: Vec<_> = ratings.iter().map(|rating| f64::from(rating.unwrap_or(middle))).collect();

    let mut readings = vec![Vec::new(); ratings.len()];
    let mut tests = 0;
    for signal in [Signal::Failure, Signal::Trouble, Signal::Time] {
        if !signal.is_seen_in(players) {
            continue;
        }
        let levels = signal.observe(players, ratings.len());
        let check = || if options.is_cancelled() { Err(Stop::Cancelled) } else { Ok(()) };
        let model = Model::fit(signal.kind(), &levels, &assumed, players.len(), check)?;
        let measured: Vec<_> = (0..levels.len()).filter(|&level| levels[level].len() >= MIN_TO_MEASURE).collect();

        // The effects are given the mean and the spread of these levels' ratings.
        let (mean_rating, rating_variance) = moments(measured.iter().map(|&level| assumed[level]));
        let (mean_effect, trend_variance) = moments(measured.iter().map(|&level| model.effects[level].expected));
        let scale = ((rating_variance + RATING_ERROR.powi(2)) / (trend_variance + model.scatter)).sqrt();
        for level in measured {
            let effect = model.effects[level];
            let may_flag = levels[level].len() >= MIN_PLAYERS && ratings[level].is_some();
            tests += usize::from(may_flag);
            readings[level].push(Reading {
                points: mean_rating + scale * (effect.value() - mean_effect),
                variance: scale * scale * effect.variance,
                surprise: if may_flag && model.difference_matters(level) { effect.surprise } else { 0.0 },
            });
        }
    }
    let threshold = two_sided_quantile(FALSE_FLAG_RISK / tests.max(MIN_TESTS) as f64);
    Ok(readings.iter().map(|readings| combine(readings, threshold)).collect())
}

#[derive(Clone, Copy)]
enum Signal {
    /// The player tried the level, and has not won it.
    Failure,
    /// They have not won it, or took a hint first.
    Trouble,
    /// How long they took to win it.
    Time,
}

impl Signal {
    fn kind(self) -> Kind {
        match self {
            Self::Failure | Self::Trouble => Kind::YesOrNo,
            Self::Time => Kind::LogTime,
        }
    }

    /// Whether there is anything to fit. With no hints, trouble is the same as failure.
    fn is_seen_in(self, players: &[Player]) -> bool {
        let mut tries = players.iter().flat_map(Player::tries);
        tries.any(|(_, tally)| match self {
            Self::Failure => !tally.won,
            Self::Trouble => tally.won && tally.hints > 0,
            Self::Time => tally.won && tally.ms > 0,
        })
    }

    fn observe(self, players: &[Player], count: usize) -> Vec<Vec<Observation>> {
        let mut levels = vec![Vec::new(); count];
        for (index, player) in players.iter().enumerate() {
            for (level, tally) in player.tries() {
                let value = match self {
                    Self::Failure => f64::from(!tally.won),
                    Self::Trouble => f64::from(!tally.won || tally.hints > 0),
                    Self::Time if tally.won && tally.ms > 0 => (tally.ms as f64).ln(),
                    Self::Time => continue,
                };
                levels[level].push(Observation { player: index, value });
            }
        }
        levels
    }
}

/// Averages a level's readings by their precision. A flagged level is measured by the signals that flag it.
fn combine(readings: &[Reading], threshold: f64) -> Option<Measure> {
    let beyond = |sign: f64| -> Vec<Reading> {
        readings.iter().copied().filter(|reading| sign * reading.surprise > threshold).collect()
    };
    let hard = beyond(1.0);
    let easy = beyond(-1.0);
    // Where most players fail, the few who win may be quick. So too hard comes first.
    let (readings, flag) = if !hard.is_empty() {
        (&hard[..], Some(Flag::TooHard))
    } else if !easy.is_empty() {
        (&easy[..], Some(Flag::TooEasy))
    } else if !readings.is_empty() {
        (readings, None)
    } else {
        return None;
    };
    let precision: f64 = readings.iter().map(|reading| 1.0 / reading.variance).sum();
    let points = readings.iter().map(|reading| reading.points / reading.variance).sum::<f64>() / precision;
    // The signals come from the same games, so their errors do not average out. Any disagreement adds to them.
    let mut variance = SCALE_ERROR.powi(2);
    for reading in readings {
        variance += (reading.variance + (reading.points - points).powi(2)) / reading.variance / precision;
    }
    Some(Measure { points, standard_error: variance.sqrt(), flag })
}

/// The mean and the variance.
fn moments(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len().max(1) as f64;
    let mean = values.clone().sum::<f64>() / count;
    (mean, values.map(|value| (value - mean).powi(2)).sum::<f64>() / count)
}

/// The size that a standard normal exceeds with this small chance, from the first terms of its tail's series.
fn two_sided_quantile(chance: f64) -> f64 {
    let leading = -2.0 * chance.ln();
    (leading - (FRAC_PI_2 * leading).ln()).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_match_the_tables() {
        for (chance, quantile) in [(1e-4, 3.891), (1e-5, 4.417), (1e-6, 4.892)] {
            assert!((two_sided_quantile(chance) - quantile).abs() < 0.02, "{chance}");
        }
    }
}

//! The playtest report on simulated players: what it flags, how true its measure is, and how it scales. It prints the
//! figures, and fails if one misses its target.
//!
//! It plays 400 seeds. Set `FIRST_SEED` and `SEEDS` to play others.

#![allow(clippy::print_stdout, reason = "the figures are its output")]

#[path = "../../kit/api/tests/api/playtest/players.rs"]
mod players;
#[path = "../../kit/api/tests/api/playtest/trial.rs"]
mod trial;

use std::time::Instant;

use combinatory_api::playtest::{Flag, PlaytestReport};
use combinatory_benches::heap::{Counting, peak_bytes};
use combinatory_benches::setting;

use self::players::Crowd;
use self::trial::{RATINGS, files, flags, pack, report};

#[global_allocator]
static HEAP: Counting = Counting;

/// The most that ten times the players may multiply time or memory by.
const MAX_GROWTH: f64 = 13.0;

fn main() {
    let pack = pack(&RATINGS);
    let first = setting("FIRST_SEED", 1000);
    let seeds = first..first + setting("SEEDS", 400);

    println!("players  wall   times  right  missed  false  error  rating's  in margin");
    let mut worst: f64 = 100.0;
    for (count, has_wall) in [(60, true), (60, false), (10, true)] {
        for is_timed in [true, false] {
            let mut score = Score::default();
            for seed in seeds.clone() {
                let crowd = Crowd::play(&RATINGS, count, has_wall, seed);
                score.add(&crowd, &report(&pack, &files(&pack, &crowd, is_timed)));
            }
            let [right, missed, wrong] = [score.right, score.missed, score.wrong].map(|runs| 100.0 * runs / score.runs);
            let [error, rating_error] = [score.squares, score.rating_squares].map(|sum| (sum / score.levels).sqrt());
            let covered = 100.0 * score.covered / score.levels;
            print!("{count:>7}  {has_wall:<5}  {is_timed:<5} {right:>5.1}%  {missed:>5.1}% {wrong:>5.1}%");
            println!("  {error:>5.1}  {rating_error:>8.1}  {covered:>8.1}%");
            if count == 60 {
                worst = worst.min(right);
            }
        }
    }

    let [small, large] = [1000, 10_000].map(|count| {
        let crowd = Crowd::play(&RATINGS, count, true, first);
        let files = files(&pack, &crowd, true);
        let began = Instant::now();
        let (found, bytes) = peak_bytes(|| report(&pack, &files));
        let seconds = began.elapsed().as_secs_f64();
        let megabytes = bytes as f64 / 1e6;
        let mut score = Score::default();
        score.add(&crowd, &found);
        let covered = 100.0 * score.covered / score.levels;
        println!(
            "{count:>6} players: {seconds:.2} s, {megabytes:.1} MB, {covered:.1}% in margin, flags {:?}",
            flags(&found)
        );
        (seconds, megabytes)
    });
    assert!(worst >= 95.0, "with 60 players the flags must be right on 95% of seeds");
    assert!(
        large.0 / small.0 <= MAX_GROWTH && large.1 / small.1 <= MAX_GROWTH,
        "it must grow in step with the players"
    );
}

/// Sums over many playtests.
#[derive(Default)]
struct Score {
    runs: f64,
    /// The runs that flagged the wall, if there was one, and nothing else.
    right: f64,
    missed: f64,
    /// The runs that flagged another level.
    wrong: f64,
    /// The levels that were measured.
    levels: f64,
    /// The squared errors of their measures, and of their ratings.
    squares: f64,
    rating_squares: f64,
    /// The levels whose real difficulty was within the stated uncertainty.
    covered: f64,
}

impl Score {
    fn add(&mut self, crowd: &Crowd, found: &PlaytestReport) {
        let flags = flags(found);
        let wall = crowd.wall.map(|wall| (wall, Flag::TooHard));
        self.runs += 1.0;
        self.right += f64::from(flags == wall.as_slice());
        self.missed += f64::from(wall.is_some_and(|wall| !flags.contains(&wall)));
        self.wrong += f64::from(flags.iter().any(|&flag| Some(flag) != wall));
        for (index, level) in found.levels.iter().enumerate() {
            let Some((measured, uncertainty)) = level.measured.zip(level.uncertainty) else { continue };
            let real = crowd.difficulties[index].clamp(0.0, 100.0);
            let error = (f64::from(measured) - real).abs();
            self.levels += 1.0;
            self.squares += error * error;
            self.rating_squares += (f64::from(RATINGS[index]) - real).powi(2);
            self.covered += f64::from(error <= f64::from(uncertainty));
        }
    }
}

//! A pack for the simulated players, and the report on their files.

use combinatory_api::Options;
use combinatory_api::play::Progress;
use combinatory_api::playtest::{Flag, Playtest, PlaytestReport};
use combinatory_core::Pack;
use serde_json::json;

use super::players::{Crowd, timed_file, untimed_file};

/// The ratings of one build of the built-in campaign.
pub const RATINGS: [u32; 150] = [
    11, 13, 17, 21, 26, 11, 17, 19, 14, 20, 24, 28, 11, 17, 12, 16, 20, 21, 17, 21, 25, 28, 21, 29, 24, 27, 30, 34, 28,
    31, 37, 42, 22, 29, 24, 28, 31, 32, 30, 35, 37, 40, 21, 24, 28, 33, 27, 32, 36, 37, 35, 35, 36, 39, 37, 39, 40, 38,
    33, 38, 42, 42, 40, 41, 45, 42, 22, 24, 29, 36, 40, 35, 37, 38, 37, 35, 36, 39, 39, 41, 42, 43, 49, 41, 44, 45, 46,
    43, 46, 46, 51, 44, 47, 51, 51, 41, 51, 52, 55, 49, 52, 50, 49, 52, 51, 52, 50, 53, 55, 50, 53, 54, 55, 47, 47, 50,
    52, 49, 49, 51, 52, 53, 60, 69, 62, 65, 66, 77, 67, 74, 63, 75, 61, 67, 69, 64, 68, 71, 58, 69, 75, 75, 69, 70, 82,
    78, 77, 82, 85, 79,
];

/// Stand-in levels, of which only the keys and the ratings matter.
pub fn pack(ratings: &[u32]) -> Pack {
    let mut levels = Vec::new();
    for (tile, rating) in (1..).zip(ratings) {
        levels.push(json!({
            "format": 1, "grid": [[1, tile]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": tile + 1,
            "difficulty": {"band": "easy", "rating": rating},
        }));
    }
    Pack::from_json(&json!({"format": 1, "levels": levels}).to_string()).unwrap()
}

/// Each player's export.
pub fn files(pack: &Pack, crowd: &Crowd, is_timed: bool) -> Vec<String> {
    let keys: Vec<_> = pack.levels().iter().map(Progress::key).collect();
    let mut files = Vec::new();
    for (player, visits) in crowd.players.iter().enumerate() {
        files.push(if is_timed { timed_file(player, visits, &keys) } else { untimed_file(visits, &keys) });
    }
    files
}

/// The report on files that are named by their index.
pub fn report(pack: &Pack, files: &[impl AsRef<[u8]>]) -> PlaytestReport {
    let mut playtest = Playtest::new(pack);
    for (index, file) in files.iter().enumerate() {
        playtest.add(&index.to_string(), file.as_ref());
    }
    playtest.report(&Options::new()).unwrap()
}

/// The index and the flag of each flagged level.
pub fn flags(report: &PlaytestReport) -> Vec<(usize, Flag)> {
    report.levels.iter().filter_map(|level| Some((level.number - 1, level.flag?))).collect()
}

//! What a playtest shows.

use schemars::JsonSchema;
use serde::Serialize;

use super::measure::Measure;
use super::players::Player;

/// How many standard errors either side of an estimate hold the true value 95 times in 100.
const ERRORS_IN_MARGIN: f64 = 1.96;
/// The top of the scale of ratings.
const MAX_POINTS: f64 = 100.0;

/// What players did with a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlaytestReport {
    /// How many players started any level of the pack.
    pub players: usize,
    /// Whether there are enough of them to measure anything. If not, the levels have only their counts.
    pub enough: bool,
    /// The result in a sentence or two.
    pub summary: String,
    /// One for each level, in order.
    pub levels: Vec<LevelReport>,
    /// The levels' numbers, with each chapter sorted by measured difficulty, for `pack_edit`. A level that has none
    /// goes by its rating. It is null without enough players.
    pub order: Option<Vec<usize>>,
    /// The files that were not counted.
    pub skipped: Vec<SkippedFile>,
    /// The files of events of which some lines were not counted.
    pub warnings: Vec<FileWarning>,
}

/// What players did on one level, each up to their first win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LevelReport {
    /// Its place in the pack, from 1.
    pub number: usize,
    /// Its name.
    pub name: Option<String>,
    /// The key by which progress and events name it.
    pub key: String,
    /// The players who moved, took a hint or thought for ten seconds.
    pub started: usize,
    /// Those who won it, or ended it if it has no target.
    pub won: usize,
    /// Those who won it with no hint.
    pub unaided: usize,
    /// Those who left it for another level, and have not won it since.
    pub gave_up: usize,
    /// Those who came no further. Winning the pack's last level is not stopping.
    pub stopped: usize,
    /// The restarts of all players.
    pub restarts: usize,
    /// The winners' median time in milliseconds, if any was timed.
    pub median_ms: Option<u64>,
    /// The predicted difficulty, from 0 to 100.
    pub rating: Option<u32>,
    /// The difficulty that players found, on the same scale. It is null if too few tried the level.
    pub measured: Option<u32>,
    /// The margin either side of `measured`, at about 95% confidence.
    pub uncertainty: Option<u32>,
    /// Set if players found it much harder or easier than the pack's other levels of that rating.
    pub flag: Option<Flag>,
}

/// How a level differs from its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "LevelFlag")]
pub enum Flag {
    /// Players found it harder.
    TooHard,
    /// Players found it easier.
    TooEasy,
}

/// A file that was not counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SkippedFile {
    /// Its name.
    pub file: String,
    /// Why, for programs.
    pub reason: SkipReason,
    /// Why, for people.
    pub message: String,
}

/// Why a file was not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipReason {
    /// It cannot be read as progress or as events.
    Damaged,
    /// It is a copy of another file, or an earlier export of the same player.
    Repeated,
    /// It has no play on any level of the pack.
    Foreign,
}

/// What was left out of a file that could be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FileWarning {
    /// Its name.
    pub file: String,
    /// What was left out.
    pub message: String,
}

impl LevelReport {
    pub(super) fn set_measure(&mut self, measure: Measure) {
        self.measured = Some(measure.points.clamp(0.0, MAX_POINTS).round() as u32);
        self.uncertainty = Some((ERRORS_IN_MARGIN * measure.standard_error).min(MAX_POINTS).ceil() as u32);
        self.flag = measure.flag;
    }
}

/// The counts and the median time of each of `count` levels.
pub(super) fn count_levels(players: &[Player], count: usize) -> Vec<LevelReport> {
    let mut levels = vec![LevelReport::default(); count];
    let mut times = vec![Vec::new(); count];
    for player in players {
        for (&index, tally) in &player.tallies {
            let level = &mut levels[index];
            level.started += usize::from(tally.started);
            level.won += usize::from(tally.won);
            level.unaided += usize::from(tally.won && tally.hints == 0);
            level.gave_up += usize::from(tally.gave_up && !tally.won);
            level.restarts = level.restarts.saturating_add(tally.restarts);
            if tally.won && tally.ms > 0 {
                times[index].push(tally.ms);
            }
        }
        if let Some(last) = player.last_level() {
            let has_finished = last + 1 == count && player.tallies[&last].won;
            levels[last].stopped += usize::from(!has_finished);
        }
    }
    for (level, mut times) in levels.iter_mut().zip(times) {
        times.sort_unstable();
        if !times.is_empty() {
            level.median_ms = Some(times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]));
        }
    }
    levels
}

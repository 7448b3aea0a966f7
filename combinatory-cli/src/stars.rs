//! The stars on offer when a level is played.

use combinatory_core::{Level, Star};
use combinatory_search::{Options, analyze, best};

/// The work that may go into proposing stars for a level that has none, while the player waits.
const STAR_WORK: u64 = 200_000_000;

/// The level's own stars, or else those that `analyze` proposes. Without a target those take a list of all values, so
/// a level too large for that gets one star, for its best score.
pub fn to_play_for(level: &Level, options: &Options) -> Vec<Star> {
    if !level.stars().is_empty() {
        return level.stars().to_vec();
    }
    let options = options.clone().max_work(STAR_WORK);
    let stars = analyze(level, &options).map(|found| found.stars().to_vec()).unwrap_or_default();
    if !stars.is_empty() || level.target().is_some() {
        return stars;
    }
    let mut star = Star::default();
    star.min_value = best(level, &options).ok().and_then(|best| Some(best.max()?.value()));
    star.min_value.map(|_| star).into_iter().collect()
}

//! The stars on offer when a level is played.

use combinatory_core::{Level, Star};
use combinatory_search::{Options, Stop, analyze, best};

use crate::Error;

/// The work that may go into proposing stars for a level that has none, while the player waits.
const STAR_WORK: u64 = 200_000_000;

/// The level's own stars, or else those that `analyze` proposes. Without a target those take a list of all values, so
/// a level too large for that gets one star, for its best score. Proposing needs the feature `tools`.
///
/// # Errors
/// If the search is cancelled.
pub fn stars_for(level: &Level, options: &Options) -> Result<Vec<Star>, Error> {
    if !level.stars().is_empty() || cfg!(not(feature = "tools")) {
        return Ok(level.stars().to_vec());
    }
    let options = options.clone().max_work(STAR_WORK);
    let check_cancelled = |stop| if stop == Some(Stop::Cancelled) { Err(Stop::Cancelled) } else { Ok(()) };
    // A level that overflows can still be played, for no stars.
    let mut stars = Vec::new();
    if let Ok(found) = analyze(level, &options) {
        check_cancelled(found.stopped())?;
        stars = found.stars().to_vec();
    }
    if stars.is_empty()
        && level.target().is_none()
        && let Ok(found) = best(level, &options)
    {
        check_cancelled(found.stopped())?;
        if let Some(max) = found.max() {
            let mut star = Star::default();
            star.min_value = Some(max.value());
            stars.push(star);
        }
    }
    Ok(stars)
}

/// The stars without the routes that prove them.
pub(super) fn without_routes(stars: &[Star]) -> Vec<Star> {
    let mut stars = stars.to_vec();
    for star in &mut stars {
        star.route = None;
    }
    stars
}

/// The level as a player may have it: without its solution, or the routes of its stars.
pub fn without_solutions(level: &Level) -> Level {
    level.clone().without_solution().with_stars(without_routes(level.stars()))
}

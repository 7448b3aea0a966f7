//! What a stopped search shows.

use combinatory_core::{Game, Value};

use super::Store;
use super::plan::Plan;
use super::trails::{Trail, Trails};

/// A sample has one node for this many of the round's. Its sets are smaller too, so it adds a few hundredths to the work.
const NODES_PER_SAMPLE_NODE: usize = 11;
/// Each sample has this many times the trails of the one before.
const GROWTH: usize = 8;

/// Ever larger samples of a round's longest trails, evenly spread, each ascending.
///
/// A trail is listed in every order of the bag, and trails have many values in common. So a few give a good part of the
/// answer, from both of its ends. In a round that is `staged`, the first stage takes the place of the largest.
pub(super) fn trails(trails: &Trails, plan: &Plan, staged: bool) -> impl Iterator<Item = Vec<Trail>> {
    let longest = trails.longest_finishing();
    let most = (plan.nodes.len() / NODES_PER_SAMPLE_NODE / trails.longest().max(1)).min(longest.len());
    let most = if staged { most.div_ceil(GROWTH) } else { most };
    let sizes: Vec<_> =
        std::iter::successors(Some(most), |size| Some(size / GROWTH)).take_while(|&size| size > 0).collect();
    sizes
        .into_iter()
        .rev()
        .map(|size| longest.chunks_exact(longest.len() / size).take(size).map(|part| part[part.len() / 2]).collect())
}

/// The values of the first few routes, for a search that was stopped before any round had ended.
pub(super) fn first_routes(game: &Game) -> Store {
    /// About a millisecond's worth.
    const MOVES: usize = 10_000;

    fn play_on(game: &mut Game, moves_left: &mut usize, found: &mut Vec<Value>) {
        if game.may_finish() {
            found.push(game.value());
        }
        for next in game.moves().collect::<Vec<_>>() {
            let Some(fewer) = moves_left.checked_sub(1) else { break };
            *moves_left = fewer;
            // A move that overflows may be on a route that could never finish. Only the search itself can tell.
            if game.play(next).is_ok() {
                play_on(game, moves_left, found);
                game.undo();
            }
        }
    }

    let mut found = Vec::new();
    let mut moves_left = MOVES;
    play_on(&mut game.clone(), &mut moves_left, &mut found);
    found.sort_unstable();
    found.dedup();
    Store::Fractions(found)
}

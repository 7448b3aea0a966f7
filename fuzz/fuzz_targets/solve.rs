//! `solve`, `best`, `nearest` and `hint` agree with playing every route of a small level.

#![no_main]

use std::ops::Bound::{Excluded, Unbounded};

use combinatory_core::{Game, Route, replay};
use combinatory_fuzz::{Bytes, Truth};
use combinatory_search::internals::{Tactics, with_tactics};
use combinatory_search::{Options, Outcome, best, count_routes, first_routes, hint, nearest, solve, solve_shortest};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| {
    let mut bytes = Bytes::new(data);
    let position = bytes.position_under_any_rules();
    let (from_start, truth) = (Truth::of(&Game::new(position.level())), Truth::of(&position));
    let reachable = from_start.routes.keys().nth(bytes.below(u8::MAX) % (from_start.routes.len() + 1));
    let target = reachable.copied().unwrap_or_else(|| bytes.number());
    let level = position.level().clone().with_target(target);
    let game = replay(&level, &position.route()).unwrap().game().clone();
    let tactics = Tactics { eager: bytes.below(2) == 1, on_walks: bytes.below(2) == 1, ..Tactics::default() };
    let options = with_tactics(Options::new(), tactics);
    let wins = truth.routes.get(&target).cloned().unwrap_or_default();

    // An answer must be right. An error is allowed only where a route overflows, and never hides a win from `solve`.
    macro_rules! answer {
        ($search:expr) => {
            $search.inspect_err(|error| assert!(from_start.overflow_hides_a_route, "{error}")).ok()
        };
    }
    let fewest = |wins: &[Route]| wins.iter().map(|win| win.len()).min();
    let found = answer!(solve(&game, &options)).and_then(Outcome::solved);
    assert!(found.map_or(wins.is_empty(), |route| wins.contains(&route)));
    if let Some(shortest) = answer!(solve_shortest(&game, &options)).map(Outcome::solved) {
        assert_eq!(shortest.inspect(|route| assert!(wins.contains(route))).map(|route| route.len()), fewest(&wins));
    }
    if let Some(count) = answer!(count_routes(&game, &options)) {
        assert_eq!(count.count(), wins.len() as u128);
    }
    if let Some(listed) = answer!(first_routes(&game, usize::MAX, &options)) {
        assert!(listed.routes().len() == wins.len() && wins.iter().all(|win| listed.routes().contains(win)));
    }
    if let Some(best) = answer!(best(&game, &options)) {
        assert_eq!(truth.value_of(best.min()), truth.routes.keys().next().copied());
        assert_eq!(truth.value_of(best.max()), truth.routes.keys().next_back().copied());
    }
    if let Some(nearest) = answer!(nearest(&game, &options)) {
        let (below, above) = (truth.routes.range(..target), truth.routes.range((Excluded(target), Unbounded)));
        assert_eq!(truth.value_of(nearest.below()), below.map(|(&value, _)| value).next_back());
        assert_eq!(truth.value_of(nearest.above()), above.map(|(&value, _)| value).next());
    }
    if let Some(outcome) = answer!(hint(&game, &options)) {
        let (played, all_wins) = (game.route(), from_start.routes.get(&target).into_iter().flatten());
        let undo = |win: &Route| played.len() - win.iter().zip(&played).take_while(|(a, b)| a == b).count();
        let expected = all_wins.map(|win| (undo(win), win.len())).min();
        assert_eq!(outcome.solved().map(|hint| (hint.undo(), hint.route().len())), expected);
    }
});

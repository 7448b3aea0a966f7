//! `solve`, `best`, `nearest` and `hint` agree with playing every route of a small level.

#![no_main]

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use combinatory_core::{Board, Cell, Error, Finish, Game, Level, Op, Route, Rules, StartTile, Value, replay};
use combinatory_search::{
    Options, Outcome, Reached, best, count_routes, first_routes, hint, nearest, solve, solve_shortest,
};
use libfuzzer_sys::fuzz_target;

/// Few enough that every route can be played in a millisecond or so.
const MAX_OPS: u8 = 5;

/// Reads a position byte by byte, as if the input went on with zeros.
struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    fn below(&mut self, limit: u8) -> usize {
        (self.0.next().unwrap_or(&0) % limit).into()
    }

    /// Mostly a small whole number, and otherwise a decimal, or one large enough to overflow.
    fn number(&mut self) -> Value {
        let (byte, whole) = (self.below(u8::MAX), |byte: usize| (byte % 32) as i128 - 9);
        match byte / 32 {
            0..=3 => Value::new(whole(byte), 1),
            4 => Value::new(whole(byte), 4),
            5 => Value::new(whole(byte), 10),
            6 => Value::new(whole(byte) * 100_003, 1),
            _ => Value::new(whole(byte) << 57, 1),
        }
        .unwrap()
    }

    fn position(&mut self) -> Game {
        let (rows, cols) = (1 + self.below(3), 2 + self.below(3));
        let start = Cell::new(self.below(rows as u8), self.below(cols as u8));
        let rules = Rules::new(
            [StartTile::Reusable, StartTile::Consumed][self.below(2)],
            [Finish::AnyMove, Finish::AllOps][self.below(2)],
        );
        let kinds = [4, 9][self.below(2)];
        let ops: Vec<_> = (0..self.below(MAX_OPS + 1)).map(|_| Op::ALL[self.below(kinds)]).collect();
        let tiles: Vec<Vec<_>> = (0..rows).map(|_| (0..cols).map(|_| self.number()).collect()).collect();
        let mut game = Game::new(&Level::new(Board::from_rows(tiles).unwrap(), start, ops).unwrap().with_rules(rules));
        for _ in 0..self.below(4) {
            let next = game.moves().nth(self.below(8));
            // A move that overflows leaves the game as it was.
            let _ = next.map(|next| game.play(next));
        }
        game
    }
}

/// Every route through a position, by the value that it finishes on.
#[derive(Default)]
struct Truth {
    routes: BTreeMap<Value, Vec<Route>>,
}

impl Truth {
    fn of(game: &Game) -> Self {
        let mut truth = Self::default();
        truth.walk(&mut game.clone());
        truth
    }

    fn walk(&mut self, game: &mut Game) {
        if game.may_finish() {
            self.routes.entry(game.value()).or_default().push(game.route());
        }
        for next in game.moves().collect::<Vec<_>>() {
            match game.play(next) {
                Ok(_) => {
                    self.walk(game);
                    game.undo();
                }
                Err(Error::Overflow { .. }) => {}
                Err(error) => panic!("{error}"),
            }
        }
    }

    fn value_of(&self, reached: Option<&Reached>) -> Option<Value> {
        reached.inspect(|reached| assert!(self.routes[&reached.value()].contains(reached.route()))).map(Reached::value)
    }
}

/// Whether every value of the level is so small that no search has an excuse to report an overflow.
fn is_tame(level: &Level) -> bool {
    level.board().iter().all(|(_, tile)| tile.numerator().abs() < 1 << 10)
}

fuzz_target!(|data: &[u8]| {
    let mut bytes = Bytes(data.iter());
    let position = bytes.position();
    let (from_start, truth) = (Truth::of(&Game::new(position.level())), Truth::of(&position));
    let reachable = from_start.routes.keys().nth(bytes.below(u8::MAX) % (from_start.routes.len() + 1));
    let target = reachable.copied().unwrap_or_else(|| bytes.number());
    let level = position.level().clone().with_target(target);
    let game = replay(&level, &position.route()).unwrap().game().clone();
    let (options, wins) = (Options::new(), truth.routes.get(&target).cloned().unwrap_or_default());

    // An answer must be right. An error is allowed only where numbers are huge, and never hides a win.
    macro_rules! answer {
        ($search:expr) => {
            $search.inspect_err(|error| assert!(!is_tame(&level), "{error}")).ok()
        };
    }
    let fewest = |wins: &[Route]| wins.iter().map(|win| win.len()).min();
    let found = answer!(solve(&game, &options)).and_then(Outcome::solved);
    assert!(found.map_or(wins.is_empty(), |route| wins.contains(&route)));
    let shortest = answer!(solve_shortest(&game, &options)).and_then(Outcome::solved);
    assert_eq!(shortest.inspect(|route| assert!(wins.contains(route))).map(|route| route.len()), fewest(&wins));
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

//! Small positions made from a fuzzer's bytes, and the truth about them by brute force.

use std::collections::BTreeMap;

use combinatory_core::{Board, Cell, Direction, Error, Finish, Game, Level, Op, Route, Rules, StartTile, Value};
use combinatory_search::Reached;

/// Few enough that every route can be played in a millisecond or so.
const MAX_OPS: u8 = 5;

/// Reads a position byte by byte, as if the input went on with zeros.
pub struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl<'a> Bytes<'a> {
    pub fn new(data: &'a [u8]) -> Self {
        Self(data.iter())
    }

    pub fn below(&mut self, limit: u8) -> usize {
        (self.0.next().unwrap_or(&0) % limit).into()
    }

    /// Mostly a small whole number, and otherwise a decimal, or one large enough to overflow.
    pub fn number(&mut self) -> Value {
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

    /// A position whose rules allow every value.
    pub fn position(&mut self) -> Game {
        self.position_under(Rules::default())
    }

    /// A position under any rules. The last three bytes choose `whole`, `floor` and `ceiling`, and most choose none.
    pub fn position_under_any_rules(&mut self) -> Game {
        let mut last = || self.0.next_back().and_then(|byte| byte.checked_sub(160)).map(i128::from);
        let mut rules = Rules::default().with_whole(last().is_some());
        rules.floor = last().and_then(|byte| Value::new(6 - byte, 3));
        rules.ceiling = last().and_then(|byte| Value::new(4 + byte * byte, 2));
        self.position_under(rules)
    }

    fn position_under(&mut self, mut rules: Rules) -> Game {
        let (rows, cols) = (1 + self.below(3), 2 + self.below(3));
        let start = Cell::new(self.below(rows as u8), self.below(cols as u8));
        rules.start_tile = [StartTile::Reusable, StartTile::Consumed][self.below(2)];
        rules.finish = [Finish::AnyMove, Finish::AllOps][self.below(2)];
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
pub struct Truth {
    pub routes: BTreeMap<Value, Vec<Route>>,
    /// Whether some move was left out because its value does not fit.
    pub overflows: bool,
    /// Whether such a move lies on a route that could finish. A search need not look into dead ends.
    pub overflow_hides_a_route: bool,
}

impl Truth {
    pub fn of(game: &Game) -> Self {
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
                Err(Error::Overflow { .. }) => {
                    self.overflows = true;
                    let cell = game.level().board().neighbour(game.cell(), next.direction).unwrap();
                    self.overflow_hides_a_route |=
                        game.level().rules().finish == Finish::AnyMove || can_spend_the_bag(game, &mut vec![cell]);
                }
                Err(error) => panic!("{error}"),
            }
        }
    }

    pub fn value_of(&self, reached: Option<&Reached>) -> Option<Value> {
        reached.inspect(|reached| assert!(self.routes[&reached.value()].contains(reached.route()))).map(Reached::value)
    }
}

/// Whether `path`, which goes on from the game's cell, can be made as long as the bag.
fn can_spend_the_bag(game: &Game, path: &mut Vec<Cell>) -> bool {
    path.len() == game.bag().len()
        || Direction::ALL.into_iter().any(|direction| {
            let next = game.level().board().neighbour(*path.last().unwrap(), direction);
            next.filter(|next| game.is_open(*next) && !path.contains(next)).is_some_and(|next| {
                path.push(next);
                let is_long_enough = can_spend_the_bag(game, path);
                path.pop();
                is_long_enough
            })
        })
}

//! Random levels of every ordinary kind, for finding those that a search is slow on. They are the same on every run.

use combinatory_core::{Board, Cell, Finish, Game, Level, Op, Route, Rules, StartTile, Value};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// How many levels the survey has.
pub const LEVELS: u64 = 200;

const TILES: [&str; 8] = ["digits", "digits", "signed", "to-25", "to-99", "a-half", "tenths", "to-9999"];

/// A level, and what to ask of it.
#[derive(Debug)]
pub struct Case {
    /// It has no target.
    pub level: Level,
    /// Its size, holes, tiles, bag and rules, in a few words.
    pub name: String,
    /// Where a long random route finishes.
    pub reached: Value,
    /// A value beside that one, which may or may not be reachable.
    pub beside: Value,
    /// Two random moves, for a player who then asks for a hint.
    pub opening: Route,
}

/// The survey's level with this number. One in four has `whole`, a floor or a ceiling.
pub fn case(number: u64) -> Case {
    let mut dice = Dice(Pcg32::new(2026, number));
    loop {
        let side = dice.pick(&[5, 7, 9, 11]);
        let holes = dice.pick(&[0, 10, 20, 30, 40]);
        let tiles = dice.pick(&TILES);
        let board = dice.board(side, holes, tiles);
        let level = Level::new(board, Cell::new(side / 2, side / 2), dice.ops(8 + number as usize % 6)).unwrap();
        let level = level.with_rules(dice.rules(number % 8 >= 6));
        let Some(end) =
            (0..200).map(|_| dice.play(&level)).filter(Game::may_finish).max_by_key(|end| end.steps().len())
        else {
            continue;
        };
        if end.steps().len() < 6 {
            continue;
        }
        let Rules { start_tile, finish, whole, floor, ceiling, .. } = level.rules();
        let limits =
            [whole.then(|| " whole".into()), floor.map(|at| format!(" ≥{at}")), ceiling.map(|at| format!(" ≤{at}"))];
        let ops = level.bag().to_string().replace(' ', "");
        let limits = limits.into_iter().flatten().collect::<String>();
        let step = Value::new(dice.pick(&[1, 1009, 100_003]), 1).unwrap();
        return Case {
            name: format!("{side}×{side} {holes}% {tiles} {ops} {start_tile} {finish}{limits}"),
            reached: end.value(),
            beside: end.value().checked_add(step).unwrap(),
            opening: dice.play(&level).route().iter().copied().take(2).collect(),
            level,
        };
    }
}

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn board(&mut self, side: usize, hole_percent: usize, tiles: &str) -> Board {
        let mut tile = |place: usize| {
            let mut up_to = |most| 1 + self.below(most) as i128;
            let (top, bottom) = match tiles {
                _ if up_to(100) <= hole_percent as i128 && place != side * side / 2 => (0, 1),
                "signed" => (up_to(9) * if up_to(3) == 1 { -1 } else { 1 }, 1),
                "to-25" => (up_to(25), 1),
                "to-99" => (up_to(99), 1),
                "to-9999" => (up_to(9999), 1),
                "tenths" => (up_to(99), 10),
                "a-half" if up_to(12) == 1 => (2 * up_to(4) + 1, 2),
                _ => (up_to(9), 1),
            };
            Value::new(top, bottom).unwrap()
        };
        let tiles: Vec<_> = (0..side * side).map(&mut tile).collect();
        Board::from_rows(tiles.chunks(side).map(<[_]>::to_vec)).unwrap()
    }

    /// Half of the bags are `+ - * /` alone, a quarter have one bitwise operation, and the rest draw on all nine.
    fn ops(&mut self, len: usize) -> Vec<Op> {
        let usual = [Op::Add, Op::Add, Op::Add, Op::Subtract, Op::Subtract, Op::Multiply, Op::Multiply, Op::Divide];
        let mut ops: Vec<_> = (0..len).map(|_| self.pick(&usual)).collect();
        let bitwise = self.pick(&[0, 0, 1, len / 2 - 1]);
        ops[..bitwise].fill_with(|| self.pick(&Op::ALL[4..]));
        ops
    }

    fn rules(&mut self, limits_values: bool) -> Rules {
        let start_tile = self.pick(&[StartTile::Reusable, StartTile::Consumed]);
        let rules = Rules::new(start_tile, self.pick(&[Finish::AnyMove, Finish::AnyMove, Finish::AllOps]));
        match limits_values.then(|| self.below(4)) {
            None => rules,
            Some(0) => rules.with_whole(true),
            Some(1) => rules.with_floor(0),
            Some(2) => rules.with_floor(-100).with_ceiling(1000),
            Some(_) => rules.with_whole(true).with_floor(0).with_ceiling(100),
        }
    }

    /// Plays random moves for as long as there are any.
    fn play(&mut self, level: &Level) -> Game {
        let mut game = Game::new(level);
        loop {
            let moves: Vec<_> = game.moves().collect();
            if moves.is_empty() || game.play(self.pick(&moves)).is_err() {
                return game;
            }
        }
    }
}

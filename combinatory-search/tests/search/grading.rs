//! Grades against brute force, and the bands against a player that the score knows nothing of.

use combinatory_core::{Band, Board, Cell, Game, Level, Move, Value};
use combinatory_search::{Accuracy, Factor, Grade, LevelSpec, Options, Stop, generate, grade};
use proptest::prelude::*;
use proptest::sample::Index;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::brute_force;
use crate::levels::{any_level, level, limited_level, seeded};

fn graded(level: &Level) -> Grade {
    grade(level, &Options::new()).unwrap()
}

fn value(grade: &Grade, factor: Factor) -> f64 {
    grade.measure(factor).unwrap().value
}

/// The chance that random moves win, straight from the rules.
fn random_wins(game: &mut Game) -> f64 {
    if game.is_won() {
        return 1.0;
    }
    let moves: Vec<_> = game.moves().collect();
    let chance = |&next| {
        game.play(next).unwrap();
        let below = random_wins(game);
        game.undo();
        below / moves.len() as f64
    };
    moves.iter().map(chance).sum()
}

/// The level turned a quarter clockwise, and then mirrored if asked.
pub fn turned(level: &Level, mirror: bool) -> Level {
    let (board, start) = (level.board(), level.start());
    let flip = |place| if mirror { place } else { board.rows() - 1 - place };
    let row = |row| (0..board.rows()).map(move |col| board.get(Cell::new(flip(col), row)).unwrap());
    let board = Board::from_rows((0..board.cols()).map(row)).unwrap();
    let turned = Level::new(board, Cell::new(start.col, flip(start.row)), level.ops().iter().rev().copied()).unwrap();
    turned.with_rules(level.rules()).with_target(level.target().unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn exact_measures_equal_brute_force_whichever_way_up(level in prop_oneof![any_level(), limited_level()], pick: Index, mirror: bool) {
        let values: Vec<_> = brute_force::values(&Game::new(&level)).unwrap().into_iter().collect();
        if values.is_empty() {
            prop_assert_eq!(graded(&level).is_solvable(), Some(false));
            return Ok(());
        }
        prop_assert_eq!(graded(&level).target(), values.last().copied());

        let level = level.with_target(*pick.get(&values));
        let mut lengths = Vec::new();
        brute_force::for_each_finish(&mut Game::new(&level), &mut |game| {
            lengths.extend(game.is_won().then_some(game.steps().len()));
        })
        .unwrap();
        let grade = graded(&level);
        prop_assert_eq!(value(&grade, Factor::Shortest), *lengths.iter().min().unwrap() as f64);
        if grade.measure(Factor::Solutions).unwrap().accuracy == Accuracy::Exact {
            prop_assert_eq!(value(&grade, Factor::Solutions), lengths.len() as f64);
            prop_assert!((value(&grade, Factor::RandomPlayer) - random_wins(&mut Game::new(&level))).abs() < 1e-12);
        } else {
            prop_assert!(value(&grade, Factor::Solutions) <= lengths.len() as f64);
        }
        prop_assert_eq!(grade.measures().iter().map(|measure| measure.points).sum::<u32>(), grade.difficulty().unwrap().score.unwrap());
        prop_assert_eq!(graded(&turned(&level, mirror)), grade);
    }
}

#[test]
fn a_trap_catches_the_greedy_player_but_not_one_who_looks_ahead() {
    // From 3, `* 4` lands nearest to 21, but only `+ 4` and then `* 3` wins. The greedy player must slip, which they do
    // one time in four, and onto the right move of two.
    let grade = graded(&level("3 4 3", (0, 0), "+*").with_target(21));
    assert_eq!([Factor::GreedyPlayer, Factor::LookaheadPlayer].map(|factor| value(&grade, factor)), [0.125, 1.0]);
}

#[test]
fn arithmetic_weighs_digits_signs_and_fractions() {
    let weight = |grid, op, target: &str| {
        value(&graded(&level(grid, (0, 0), op).with_target(target.parse::<Value>().unwrap())), Factor::Arithmetic)
    };
    let sums = [weight("2 3", "+", "5"), weight("2 3", "-", "-1"), weight("9 3", "+", "12")];
    assert_eq!(sums, [0.0, 1.0, 1.0]);
    assert_eq!([weight("12 13", "*", "156"), weight("2 3", "/", "2/3"), weight("2 3", "^", "1")], [6.0, 4.0, 3.0]);
}

#[test]
fn a_level_with_too_many_solutions_says_what_is_not_exact() {
    let level = level("1 2 3 4 5; 2 3 4 5 6; 3 4 5 6 7; 4 5 6 7 8; 9 6 7 8 9", (2, 2), "++++----").with_target(5);
    let grade = graded(&level);
    let accuracy = |factor| grade.measure(factor).unwrap().accuracy;
    let found = [Factor::Shortest, Factor::Solutions, Factor::RandomPlayer, Factor::Arithmetic].map(accuracy);
    assert_eq!(found, [Accuracy::Exact, Accuracy::AtLeast, Accuracy::Estimate, Accuracy::Estimate]);
    assert_eq!(graded(&turned(&level, false)), grade);

    for work in [0, 1 << 10, 1 << 16, 1 << 20] {
        let cut = combinatory_search::grade(&level, &Options::new().max_work(work)).unwrap();
        assert_eq!(
            (cut.stopped(), cut.difficulty(), cut.is_solvable()),
            (Some(Stop::Work), None, cut.measures().first().map(|_| true))
        );
        assert!(grade.measures().starts_with(cut.measures()));
    }
}

#[test]
fn an_impossible_level_has_no_score() {
    let grade = graded(&level("2 2 3", (0, 0), "+*").with_target(9));
    assert_eq!((grade.is_solvable(), grade.difficulty()), (Some(false), None));
}

/// A player unlike those of the score. It never weighs a move: it plays to the end, sees how far off it is, takes back
/// some moves and tries another ending, keeping whichever whole route came closer.
fn tinkerer_wins(level: &Level, random: &mut Pcg32) -> bool {
    const TRIES: usize = 40;
    let (mut kept, mut least_miss): (Vec<Move>, _) = (Vec::new(), f64::INFINITY);
    for _ in 0..TRIES {
        let mut game = Game::new(level);
        for &next in &kept[..random.next_u32() as usize % kept.len().max(1)] {
            game.play(next).unwrap();
        }
        while let moves @ [_, ..] = &game.moves().collect::<Vec<_>>()[..] {
            game.play(moves[random.next_u32() as usize % moves.len()]).unwrap();
        }
        if game.is_won() {
            return true;
        }
        let miss = (game.value().to_f64() - level.target().unwrap().to_f64()).abs();
        if game.may_finish() && miss <= least_miss {
            (kept, least_miss) = (game.route().to_vec(), miss);
        }
    }
    false
}

#[test]
fn an_independent_player_wins_less_in_each_band() {
    const LEVELS: u64 = 40;
    const GAMES: usize = 25;
    let mut random = Pcg32::new(1, 1);
    let rates = Band::ALL.map(|band| {
        let levels = (0..LEVELS).map(|seed| generate(seed, &LevelSpec::new().band(band), &Options::new()).unwrap());
        let wins: usize = levels.map(|level| (0..GAMES).filter(|_| tinkerer_wins(&level, &mut random)).count()).sum();
        wins as f64 / (LEVELS as usize * GAMES) as f64
    });
    assert!(rates[0] > 0.8 && rates.windows(2).all(|pair| pair[1] < pair[0] * 0.6), "{rates:?}");
    assert_eq!(rates, [0.891, 0.29, 0.028, 0.005], "the manual quotes these");
}

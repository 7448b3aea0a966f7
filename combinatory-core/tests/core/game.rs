//! Playing, undoing and replaying.

use combinatory_core::{
    Cell, Direction, Error, Finish, Game, Illegal, Level, Move, Op, Replay, Route, Rules, Star, StartTile, Value,
    replay,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{boards_of, cases, level, levels_on, value};

fn play(level: &Level, route: &str) -> Replay {
    replay(level, &route.parse::<Route>().unwrap()).unwrap()
}

/// The legal moves by the letter of the rules, from the cells entered and the operations left.
fn plain_moves(level: &Level, entered: &[Cell], ops: &[Op]) -> Vec<(Move, Cell)> {
    let here = *entered.last().unwrap_or(&level.start());
    let mut moves = Vec::new();
    for (cell, tile) in level.board().iter() {
        let direction = match (cell.row as i32 - here.row as i32, cell.col as i32 - here.col as i32) {
            (0, 1) => Direction::Right,
            (0, -1) => Direction::Left,
            (1, 0) => Direction::Down,
            (-1, 0) => Direction::Up,
            _ => continue,
        };
        let consumed = cell == level.start() && level.rules().start_tile == StartTile::Consumed;
        if !tile.is_zero() && !entered.contains(&cell) && !consumed {
            moves.extend(ops.iter().map(|&op| (Move::new(direction, op), cell)));
        }
    }
    moves.sort();
    moves.dedup();
    moves
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_random_walk_obeys_the_rules_and_undoes_exactly(
        level in levels_on(boards_of((-2..9).prop_map(Value::from).boxed())),
        choices: [Index; 12],
    ) {
        let (mut game, mut history) = (Game::new(&level), Vec::new());
        let (mut entered, mut ops) = (Vec::new(), level.ops().to_vec());
        for choice in choices {
            let legal = plain_moves(&level, &entered, &ops);
            let moves: Vec<Move> = legal.iter().map(|&(next, _)| next).collect();
            prop_assert_eq!(&game.moves().collect::<Vec<_>>(), &moves);
            let before = game.clone();
            let all = Direction::ALL.into_iter().flat_map(|direction| Op::ALL.map(|op| Move::new(direction, op)));
            for illegal in all.filter(|next| !moves.contains(next)) {
                prop_assert!(game.play(illegal).is_err() && game == before);
            }
            if legal.is_empty() {
                break;
            }
            let &(next, cell) = choice.get(&legal);
            prop_assert_eq!(game.play(next), next.op.apply(before.value(), level.board().get(cell).unwrap()));
            entered.push(cell);
            ops.remove(ops.iter().position(|&op| op == next.op).unwrap());
            prop_assert_eq!(game.may_finish(), ops.is_empty() || level.rules().finish == Finish::AnyMove);
            history.push((before, next));
        }
        prop_assert!(*replay(&level, &game.route()).unwrap().game() == game);
        for (before, next) in history.into_iter().rev() {
            prop_assert_eq!(game.undo(), Some(next));
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }
}

#[test]
fn an_illegal_move_is_named_with_its_reason() {
    let level = level("2 3 / 0 4", "+++*");
    for (route, number, reason) in [
        ("U+", 1, Illegal::OffBoard),
        ("D+", 1, Illegal::Hole(Cell::new(1, 0))),
        ("R+ D+ U+", 3, Illegal::Used(Cell::new(0, 1))),
        ("R* D*", 2, Illegal::NotInBag(Op::Multiply)),
    ] {
        let played = route.parse::<Route>().unwrap()[number - 1];
        let replay = play(&level, route);
        assert_eq!(replay.illegal_move(), Some(&Error::IllegalMove { number, played, reason }));
        assert_eq!((replay.is_legal(), replay.game().steps().len()), (false, number - 1));
    }
}

#[test]
fn the_rules_decide_where_a_route_may_go_and_stop() {
    let level = level("2 3", "+*").with_target(5);
    let under = |start_tile, finish| level.clone().with_rules(Rules::new(start_tile, finish));
    assert!(play(&level, "R+").is_won());
    assert_eq!(play(&level, "R+ L*").game().value(), value("10"));
    assert!(!play(&under(StartTile::Consumed, Finish::AnyMove), "R+ L*").is_legal());
    assert!(!play(&under(StartTile::Reusable, Finish::AllOps), "R+").is_won());
    assert!(!play(&level, "R+ R*").is_won(), "an illegal move after the target spoils the win");
    assert!(!play(&level.with_target(2), "").is_won(), "the start value is not reached");
}

#[test]
fn a_start_on_a_hole_is_zero_and_stays_a_hole() {
    let level = level("0 3", "-+");
    assert_eq!(play(&level, "R-").game().value(), value("-3"));
    assert!(!play(&level, "R- L+").is_legal());
}

#[test]
fn fractions_are_exact_where_doubles_are_not() {
    let level = level("2 3 1 9", "/+*").with_target(15);
    assert!(play(&level, "R/ R+ R*").is_won());
    assert_eq!(play(&level, "R/ R+ R*").differs_in_doubles(), Some(14.999999999999998));
    assert_eq!(play(&level, "R/").differs_in_doubles(), None);
}

#[test]
fn overflow_is_an_error_and_changes_nothing() {
    let (level, route) = (level("1e30 1e30", "*"), "R*".parse::<Route>().unwrap());
    let mut game = Game::new(&level);
    assert!(matches!(game.play(route[0]), Err(Error::Overflow { .. })));
    assert_eq!(game, Game::new(&level));
    assert!(matches!(replay(&level, &route), Err(Error::Overflow { .. })));
}

#[test]
fn a_star_needs_the_target_and_every_condition() {
    let (level, mut star) = (level("2 2 3 / 5 1 1", "+*").with_target(7), Star::default());
    (star.max_moves, star.max_hints) = (Some(1), Some(1));
    let earned = |star: &Star, route, hints| star.is_earned(play(&level, route).game(), hints);
    assert!(earned(&star, "D+", 1));
    assert!(!earned(&star, "D+", 2) && !earned(&star, "R* R+", 0) && !earned(&star, "R+", 0));
    star.min_value = Some(value("8"));
    assert!(!earned(&star, "D+", 0));
}

//! The reasoner against brute force, and what its hints say.

use combinatory_core::{Game, Level, Route, Value};
use combinatory_search::{Clue, Deduction, End, Idle, Options, Outcome, explain, game_of_24, reason, walkthrough};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute_force;
use crate::levels::{level, position_under_any_rules, seeded};

/// A position under any of the rules, with a target that is in reach from the start three times in four.
fn any_puzzle() -> impl Strategy<Value = Game> {
    (position_under_any_rules(), any::<Index>(), 0..4).prop_map(|(game, pick, miss)| {
        let values: Vec<_> = brute_force::values(&Game::new(game.level())).unwrap().into_iter().collect();
        let target = if values.is_empty() || miss == 0 { Value::from(12) } else { *pick.get(&values) };
        Game::from_route(&game.level().clone().with_target(target), &game.route()).unwrap()
    })
}

fn shortest_wins(game: &Game) -> Vec<Route> {
    let mut wins = Vec::new();
    brute_force::for_each_finish(&mut game.clone(), &mut |end| wins.extend(end.is_won().then(|| end.route()))).unwrap();
    let fewest = wins.iter().map(|win| win.len()).min();
    wins.retain(|win| Some(win.len()) == fewest);
    wins
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_deduction_rules_out_a_win(game in any_puzzle()) {
        let (reasoning, wins) = (reason(&game).unwrap().unwrap(), shortest_wins(&game));
        prop_assert_eq!(reasoning.wins(), wins.len());
        prop_assert!(reasoning.route().is_none_or(|route| wins.contains(route)));
        prop_assert_eq!(reasoning.rating().is_some(), !wins.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn clues_are_true_and_following_them_wins(mut game in any_puzzle()) {
        let can_be_won = !shortest_wins(&Game::new(game.level())).is_empty();
        while let Outcome::Solved(explanation) = explain(&game, &Options::new()).unwrap() {
            for clue in explanation.clues() {
                prop_assert!(clue.to_string().ends_with(['.', '?']));
                match clue {
                    Clue::Undo { moves, .. } => (0..*moves).for_each(|_| _ = game.undo()),
                    Clue::Narrow(inference) => {
                        for win in shortest_wins(&game) {
                            let step = Game::from_route(game.level(), &win).unwrap().steps()[inference.number - 1];
                            prop_assert!(inference.open.contains(&step.into()));
                        }
                    }
                    Clue::Move(step) => prop_assert_eq!(game.play(step.played), Ok(step.after)),
                    _ => {}
                }
            }
            if game.is_won() {
                break;
            }
        }
        prop_assert_eq!(game.is_won(), can_be_won);
    }

    #[test]
    fn a_walkthrough_keeps_its_own_win_open(game in any_puzzle()) {
        let wins = shortest_wins(&Game::new(game.level()));
        let Some(walkthrough) = walkthrough(game.level(), &Options::new()).unwrap().solved() else {
            prop_assert!(wins.is_empty());
            return Ok(());
        };
        prop_assert!(wins.contains(&walkthrough.route()));
        prop_assert_eq!(walkthrough.stages().len(), wins[0].len());
        prop_assert!(walkthrough.stages().iter().all(|(inference, taken)| inference.open.contains(taken)));
    }
}

fn clues(level: &Level, route: &str) -> Vec<String> {
    let game = Game::from_route(level, &route.parse::<Route>().unwrap()).unwrap();
    explain(&game, &Options::new()).unwrap().solved().unwrap().clues().iter().map(Clue::to_string).collect()
}

#[test]
fn clues_go_from_a_nudge_to_the_move() {
    let level = level("3 4 8; 2 5 9", (0, 0), "+**").with_target(315);
    let [nudge, narrow, next] = &clues(&level, "")[..] else { panic!("there are three") };
    assert_eq!(nudge, "Work backwards from 315. Which tiles divide 315?");
    assert!(
        narrow.starts_with("The last move is × 9.") && narrow.contains("315 is not a multiple of 2 or 4"),
        "{narrow}"
    );
    assert_eq!(next, "Go right: 3 + 4 = 7.");
    assert!(clues(&level, "R* R+")[0].starts_with("Take back 2 moves: 12 is too low"));
}

#[test]
fn an_odd_target_among_even_tiles_falls_to_parity_at_once() {
    let level = level("2 4 6; 8 2 4; 6 8 2", (1, 1), "++--").with_target(7);
    let reasoning = reason(&level).unwrap().unwrap();
    assert_eq!((reasoning.effort(), reasoning.key(), reasoning.end()), (0, Some(Deduction::Parity), End::Target));
}

#[test]
fn a_level_past_the_limits_still_gets_clues_and_a_walkthrough() {
    let level = level(&["1"; 15].join(" "), (0, 0), &"+".repeat(14)).with_target(15);
    assert_eq!(reason(&level), Ok(None));
    assert_eq!(clues(&level, "").last().unwrap(), "Go right: 1 + 1 = 2.");
    let walkthrough = walkthrough(&level, &Options::new()).unwrap().solved().unwrap();
    assert_eq!((walkthrough.given().len(), walkthrough.stages().len()), (2, 12));
}

#[test]
fn each_kind_of_idle_move_is_found() {
    let idle = |grid, ops, route: &str| {
        Idle::find(Game::from_route(&level(grid, (0, 0), ops), &route.parse::<Route>().unwrap()).unwrap().steps())
    };
    assert_eq!(idle("7 1", "*", "R*"), [(0, Idle::Unchanged)]);
    assert_eq!(idle("7 7 4", "/*", "R/ R*"), [(0, Idle::Cancels), (1, Idle::CopiesTile)]);
    assert_eq!(idle("7 3 3", "+-", "R+ R-"), [(1, Idle::Undoes)]);
    assert_eq!(idle("9 3 3", "/+", "R/ R+"), []);
}

#[test]
fn the_game_of_24_is_hardest_through_fractions() {
    let order = [[1, 1, 4, 6], [2, 5, 7, 8], [1, 3, 4, 6]].map(|numbers| game_of_24(numbers).unwrap());
    assert!(order.is_sorted(), "{order:?}");
    assert_eq!(game_of_24([6, 4, 3, 1]), Some(order[2]));
}

//! The reasoner against brute force, and what its hints say.

use combinatory_core::{Finish, Game, Level, Move, Route, Rules, StartTile, Value};
use combinatory_search::play::{Input, Record, Round};
use combinatory_search::{
    Clue, ClueKind, Deduction, End, Idle, Options, explain, game_of_24, reason, verify_pack, walkthrough,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute_force;
use crate::claims::check_all;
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
    #![proptest_config(seeded(300))]

    #[test]
    fn following_the_clues_wins_and_no_advice_is_charged_twice(game in any_puzzle()) {
        let can_be_won = !shortest_wins(&Game::new(game.level())).is_empty();
        let mut round = Round::resume(game.level(), Record::default());
        round.input(Input::Restore { route: game.route(), hints: 0 }, &Options::new());
        let mut told = Vec::new();
        while can_be_won && !round.game().is_won() {
            round.input(Input::Clue, &Options::new());
            let advice = round.advice().unwrap();
            if advice.undo > 0 {
                round.input(Input::Undo, &Options::new());
            } else if let Some(next) = advice.next {
                round.input(Input::Step { direction: next.direction, op: None }, &Options::new());
            } else {
                prop_assert!(!told.contains(&advice.says));
                told.push(advice.says);
            }
        }
    }

    #[test]
    fn a_hint_that_was_left_unread_gives_no_reason_without_its_nudge(game in any_puzzle()) {
        let Some(explanation) = explain(game.level(), &Options::new()).unwrap().solved() else { return Ok(()) };
        let mut round = Round::resume(game.level(), Record::default());
        round.input(Input::Clue, &Options::new());
        if game.level().rules().finish == Finish::AnyMove {
            round.input(Input::Clue, &Options::new());
        }
        play(&mut round, explanation.hint().next().unwrap());
        if !round.game().is_won() {
            let mut clues = read_clues(&mut round);
            clues.retain(|clue| clue.end.is_some());
            prop_assert!(clues.first().is_none_or(|first| first.kind == ClueKind::Nudge));
        }
    }
}

fn clues(level: &Level, route: &str) -> Vec<String> {
    let game = Game::from_route(level, &route.parse::<Route>().unwrap()).unwrap();
    explain(&game, &Options::new()).unwrap().solved().unwrap().clues().iter().map(Clue::to_string).collect()
}

fn three_one_five() -> Level {
    level("3 4 8; 2 5 9", (0, 0), "+**").with_target(315).with_rules(Rules::new(StartTile::Reusable, Finish::AllOps))
}

#[test]
fn clues_go_from_a_nudge_to_the_move() {
    let expected = [
        "Work backwards from 315. Which of the marked tiles divide it?",
        "Not + 2 or + 4: only × would be left, which gives a multiple of 3.",
        "Not × 2 or × 4: 315 is not a multiple of any of those tiles.",
        "Finish with × 9, so make 35 before it.",
        "Go right: 3 + 4 = 7.",
    ];
    assert_eq!(clues(&three_one_five(), ""), expected);
    assert_eq!(
        clues(&three_one_five(), "R* R+")[0],
        "Take back 2 moves. From 12, the moves left cannot get up to 315."
    );
}

#[test]
fn a_second_hint_goes_on_where_the_first_left_off() {
    let level = level("3 4 8 2; 2 5 9 7", (0, 0), "+**-").with_rules(three_one_five().rules()).with_target(308);
    let mut round = Round::resume(&level, Record::default());
    let mut endings = Vec::new();
    while !round.game().is_won() {
        round.input(Input::Clue, &Options::new());
        round = Round::resume(&level, serde_json::from_str(&serde_json::to_string(round.record()).unwrap()).unwrap());
        let advice = round.advice().unwrap();
        endings.extend(advice.clue.filter(|clue| clue.kind == ClueKind::Last).map(|clue| clue.to_string()));
        if let Some(next) = advice.next {
            round.input(Input::Step { direction: next.direction, op: None }, &Options::new());
        }
    }
    assert_eq!(endings, ["Finish with − 7, so make 315 before it.", "Make 315 with × 9, so make 35 before it."]);
    assert_eq!(round.hints(), 2, "the last two moves have been told, and are free");
}

/// Reads clues up to the move, and gives them.
fn read_clues(round: &mut Round) -> Vec<Clue> {
    let mut clues = Vec::new();
    loop {
        round.input(Input::Clue, &Options::new());
        let Some(clue) = round.advice().unwrap().clue else { return clues };
        clues.push(clue);
    }
}

fn play(round: &mut Round, next: Move) {
    round.input(Input::Step { direction: next.direction, op: Some(next.op) }, &Options::new());
}

#[test]
fn working_forwards_each_hint_has_clues_for_its_own_move() {
    // A bitwise operation cannot be worked backwards.
    let level = level("3 4 8 2; 2 5 9 7", (0, 0), "+**^").with_rules(three_one_five().rules()).with_target(316);
    let mut round = Round::resume(&level, Record::default());
    for _ in 0..3 {
        let value = round.game().value();
        let first = read_clues(&mut round).remove(0).to_string();
        assert!(first.starts_with(&format!("Work forwards from {value}.")), "{first}");
        let next = round.advice().unwrap().next.unwrap();
        play(&mut round, next);
    }
}

#[test]
fn the_reasons_that_were_once_false_are_true() {
    for (name, route) in [
        ("campaign-26", "D-"),
        ("campaign-55", "R-"),
        ("false-too-low", "L+"),
        ("false-too-high", ""),
        ("false-parity", ""),
        ("false-sign", ""),
        ("key-differs", ""),
    ] {
        let path = format!("{}/tests/fixtures/clues/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let level = Level::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert!(!check_all(&Game::from_route(&level, &route.parse::<Route>().unwrap()).unwrap()).is_empty());
        assert!(verify_pack(&[level], &Options::new()).is_sound(), "a rating of an earlier release is no fault");
    }
    let any_move = clues(&level("2 3 4; 1 5 6", (0, 0), "++*").with_target(10), "");
    assert_eq!(any_move[0], "The shortest win takes 2 more moves.");
    assert!(any_move.iter().filter(|clue| clue.contains("Not")).all(|clue| clue.starts_with("For the shortest win")));

    let early = level("9 5 2; 3 2 1", (0, 0), "++").with_rules(three_one_five().rules()).with_target(14);
    assert_eq!(clues(&early, "R+")[0], "Take back 1 move. You reach 14 too soon: you must spend every operation.");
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

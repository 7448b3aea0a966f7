//! Square boards, and the random routes that serve long bags.

use combinatory_core::{Band, Finish, Game, Level, Rules, StartTile, Value, replay};
use combinatory_search::{Error, LevelSpec, Options, generate, solve_shortest, verify_pack};
use proptest::prelude::*;
use proptest::sample::select;

use crate::brute_force::for_each_finish;
use crate::generating::{assert_sound, bag, make};
use crate::levels::seeded;

/// The length of every win.
fn win_lengths(level: &Level) -> Vec<usize> {
    let mut lengths = Vec::new();
    for_each_finish(&mut Game::new(level), &mut |end| lengths.extend(end.is_won().then(|| end.steps().len()))).unwrap();
    lengths
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_level_meets_all_that_was_asked(
        seed: u64,
        size in 3..=13usize,
        holes in 0..=80u32,
        (low, high) in select(&[(1, 9), (2, 12), (-9, 9), (-7, -1), (10, 30)][..]),
        ops in select(&["+*", "+-*", "+-*/", "+*^<<"][..]),
        start_tile in select(&[StartTile::Reusable, StartTile::Consumed][..]),
        finish in select(&[Finish::AnyMove, Finish::AllOps][..]),
        (unique, whole_steps, min_moves) in (any::<bool>(), any::<bool>(), 1..=4usize),
    ) {
        let rules = Rules::new(start_tile, finish);
        let min_moves = min_moves.min(bag(ops).len());
        let spec = LevelSpec::new().size(size).hole_percent(holes).tiles(low..=high).bag(bag(ops)).rules(rules);
        let level = generate(seed, &spec.unique(unique).whole_steps(whole_steps).min_moves(min_moves), &Options::new())?;

        assert_sound(&level);
        let lengths = win_lengths(&level);
        prop_assert!(lengths.iter().all(|&length| length >= min_moves) && (!unique || lengths.len() == 1));
        prop_assert_eq!((level.board().rows(), level.board().cols(), level.bag(), level.rules()), (size, size, bag(ops), rules));
        let tiles = Value::from(low)..=Value::from(high);
        prop_assert!(level.board().iter().all(|(_, tile)| tile.is_zero() || tiles.contains(&tile)));
        let played = replay(&level, level.solution().unwrap())?;
        prop_assert!(!whole_steps || played.game().steps().iter().all(|step| step.after.is_integer()));
        prop_assert!(level.target().unwrap().is_integer());
    }
}

#[test]
fn every_band_can_be_had_on_small_and_large_boards() {
    for size in [3, 4, 7, 13] {
        for band in Band::ALL {
            let level = make(1, &LevelSpec::new().size(size).band(band));
            assert_eq!((level.difficulty().unwrap().band, level.board().rows()), (band, size));
        }
    }
}

#[test]
fn a_shift_by_negative_tiles_may_pass_the_bound_on_tidy_values() {
    assert_sound(&make(1, &LevelSpec::new().bag(bag("+*^<<")).tiles(-7..=-1)));
}

#[test]
fn holes_come_in_the_share_asked_for() {
    for (percent, holes) in [(0, 0), (25, 6), (50, 12)] {
        let level = make(5, &LevelSpec::new().size(5).moves(9..=9).hole_percent(percent));
        assert_eq!(level.board().iter().filter(|(_, tile)| tile.is_zero()).count(), holes);
    }
}

#[test]
fn a_target_is_a_fraction_only_when_allowed() {
    let spec = LevelSpec::new().bag(bag("+/"));
    let fractions = |spec: &LevelSpec| (0..20).filter(|&seed| !make(seed, spec).target().unwrap().is_integer()).count();
    assert_eq!(fractions(&spec), 0);
    assert!(fractions(&spec.fractional_target(true)) > 0);
}

#[test]
fn a_long_bag_gives_a_level_that_can_be_won_and_has_no_rating() {
    let large = || LevelSpec::new().size(13);
    for spec in [
        large().bag(bag("++++++-----****///")),
        large().bag(bag("++++++-----****///")).rules(Rules::default()),
        large().bag(bag("+++++-----********")).tiles(-999..=999),
        large().bag(bag("---------")),
        large().bag(bag("++--**&|^<<>>")),
        large().moves(18..=18),
        LevelSpec::new()
            .min_moves(10)
            .rules(Rules::new(StartTile::Consumed, Finish::AllOps).with_floor(0).with_ceiling(30)),
    ] {
        for seed in 0..3 {
            let level = make(seed, &spec);
            assert!(level.ops().len() > LevelSpec::MAX_MOVES && level.difficulty().is_none());
            assert!(level.solution().is_some() && verify_pack(&[level], &Options::new()).is_sound());
        }
    }
}

#[test]
fn a_random_route_is_the_shortest_win_and_the_only_one_if_asked() {
    let level = make(1, &LevelSpec::new().bag(bag("++++---***")).rules(Rules::default()));
    let shortest = solve_shortest(&level, &Options::new()).unwrap().solved().unwrap();
    assert_eq!(shortest.len(), level.solution().unwrap().len());

    let level = make(1, &LevelSpec::new().bag(bag("++++*****")).size(4).unique(true));
    assert_eq!(win_lengths(&level), [9]);
}

#[test]
fn a_request_past_a_limit_is_refused() {
    let spec = LevelSpec::new;
    for spec in [
        spec().size(2),
        spec().size(14),
        spec().hole_percent(81),
        spec().tiles(0..=0),
        spec().tiles(i32::MIN..=1),
        spec().bag(combinatory_core::OpBag::EMPTY),
        spec().bag(bag(&"+".repeat(19))),
        spec().bag(bag("*****////")),
        spec().bag(bag("++")).min_moves(3),
        spec().min_moves(usize::MAX),
        spec().fractional_target(true).whole_steps(true),
    ] {
        assert!(matches!(generate(1, &spec, &Options::new()), Err(Error::BadRequest { .. })), "{spec:?}");
    }
}

//! Generated levels against brute force, and against the bytes that were promised.

use combinatory_core::{Band, Cell, Finish, Game, Level, Op, OpBag, Rules, StartTile, Value, replay};
use combinatory_search::{Constraint, Date, Error, LevelSpec, Options, Stop, daily, generate, grade};
use proptest::prelude::*;
use proptest::sample::select;

use crate::brute_force;
use crate::levels::seeded;

pub fn bag(ops: &str) -> OpBag {
    OpBag::new(Op::parse_list(ops).unwrap()).unwrap()
}

/// The checksum of the levels' files, one after another.
pub fn checksum(levels: impl IntoIterator<Item = Level>) -> u32 {
    crc32fast::hash(levels.into_iter().map(|level| level.to_json()).collect::<String>().as_bytes())
}

fn enter_all(game: &mut Game, entered: &mut Vec<Cell>) {
    entered.push(game.cell());
    let op = game.bag().kinds().next();
    for next in game.moves().filter(|next| Some(next.op) == op).collect::<Vec<_>>() {
        game.play(next).unwrap();
        enter_all(game, entered);
        game.undo();
    }
}

/// Checks what every generated level promises, and gives the length of each solution.
fn prove(level: &Level) -> Vec<usize> {
    assert!(replay(level, level.solution().unwrap()).unwrap().is_won());
    assert_ne!(level.target(), Some(level.start_value()));
    assert_eq!(level.difficulty(), grade(level, &Options::new()).unwrap().difficulty());
    assert_eq!(level.stars().len(), 3);
    for star in level.stars() {
        assert!(star.is_earned(replay(level, star.route.as_ref().unwrap()).unwrap().game(), 0));
    }
    let (mut entered, mut lengths) = (Vec::new(), Vec::new());
    enter_all(&mut Game::new(level), &mut entered);
    assert!(level.board().iter().all(|(cell, tile)| tile.is_zero() || entered.contains(&cell)), "{level:?}");
    let mut note = |game: &Game| lengths.extend(game.is_won().then_some(game.steps().len()));
    brute_force::for_each_finish(&mut Game::new(level), &mut note).unwrap();
    assert_eq!(lengths.iter().min(), Some(&level.solution().unwrap().len()));
    lengths
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_level_meets_all_that_was_asked(
        seed: u64,
        size in 3..=13usize,
        holes in 0..=80u32,
        (low, high) in select(&[(1, 9), (2, 12), (-9, 9), (-7, -1), (10, 30)][..]),
        ops in select(&["+*", "+-*", "+-*/", "++-**", "+*^<<"][..]),
        start_tile in select(&[StartTile::Reusable, StartTile::Consumed][..]),
        finish in select(&[Finish::AnyMove, Finish::AllOps][..]),
        (unique, whole_steps, min_moves) in (any::<bool>(), any::<bool>(), 1..=4usize),
    ) {
        let (rules, min_moves) = (Rules::new(start_tile, finish), min_moves.min(bag(ops).len()));
        let spec = LevelSpec::new().size(size).hole_percent(holes).tiles(low..=high).bag(bag(ops)).rules(rules);
        let level = generate(seed, &spec.unique(unique).whole_steps(whole_steps).min_moves(min_moves), &Options::new())?;

        let lengths = prove(&level);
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
fn every_band_can_be_had_at_every_size() {
    for (size, band) in LevelSpec::SIZES.flat_map(|size| Band::ALL.map(|band| (size, band))) {
        let level = generate(1, &LevelSpec::new().size(size).band(band), &Options::new()).unwrap();
        assert_eq!((level.difficulty().unwrap().band, level.board().rows()), (band, size));
        assert_eq!(level.rules(), Rules::new(StartTile::Consumed, Finish::AllOps));
        if level.bag().len() <= 6 {
            prove(&level);
        }
    }
}

#[test]
fn holes_come_in_the_share_asked_for() {
    for (percent, holes) in [(0, 0), (25, 6), (50, 12)] {
        let spec = LevelSpec::new().size(5).bag(bag("++-**/")).hole_percent(percent);
        let level = generate(5, &spec, &Options::new()).unwrap();
        assert_eq!(level.board().iter().filter(|(_, tile)| tile.is_zero()).count(), holes);
    }
}

#[test]
fn a_target_is_a_fraction_only_when_allowed() {
    let spec = LevelSpec::new().bag(bag("+/"));
    let fractions = |spec: &LevelSpec| {
        (0..20).filter(|&seed| !generate(seed, spec, &Options::new()).unwrap().target().unwrap().is_integer()).count()
    };
    assert_eq!(fractions(&spec), 0);
    assert!(fractions(&spec.fractional_target(true)) > 0);
}

#[test]
fn a_request_that_cannot_be_met_names_the_constraint() {
    let spec = LevelSpec::new;
    for (spec, constraint) in [
        (spec().size(3).min_moves(9), Constraint::Room),
        (spec().bag(bag("*")).tiles(1..=1), Constraint::Target),
        (spec().bag(bag("//")).tiles(2..=2).whole_steps(true), Constraint::WholeSteps),
        (spec().bag(bag("++")).tiles(1..=1).unique(true).hole_percent(0), Constraint::Unique),
        (spec().bag(bag("+")).band(Band::Expert), Constraint::HardEnough),
        (spec().bag(bag("+**")).tiles(900..=999).band(Band::Easy), Constraint::EasyEnough),
    ] {
        let Err(Error::Unmet { rejections, .. }) = generate(1, &spec, &Options::new()) else { panic!("{spec:?}") };
        assert!(rejections.count(constraint) > rejections.total() / 4, "{constraint:?}: {rejections}");
    }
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
        spec().bag(OpBag::EMPTY),
        spec().bag(bag(&"+".repeat(19))),
        spec().bag(bag("*****////")),
        spec().bag(bag("++")).min_moves(3),
        spec().min_moves(usize::MAX),
    ] {
        assert!(matches!(generate(1, &spec, &Options::new()), Err(Error::BadRequest { .. })), "{spec:?}");
    }
}

#[test]
fn a_budget_gives_the_same_level_or_none() {
    let spec = LevelSpec::new().band(Band::Hard).unique(true);
    let level = generate(9, &spec, &Options::new());
    let outcomes: Vec<_> = (8..32).map(|bits| generate(9, &spec, &Options::new().max_work(1 << bits))).collect();
    let stopped = outcomes.iter().take_while(|&outcome| *outcome == Err(Error::Stopped(Stop::Work))).count();
    assert!((1..outcomes.len()).contains(&stopped) && outcomes[stopped..].iter().all(|outcome| *outcome == level));

    let cancelled = Options::new().cancel_when(|| true);
    assert_eq!(generate(9, &spec, &cancelled), Err(Error::Stopped(Stop::Cancelled)));
}

/// These bytes are promised for good. If this fails, the change needs a new generator version, not new numbers.
#[test]
fn generated_bytes_never_change() {
    let spec = LevelSpec::new;
    let specs = [
        spec(),
        spec().band(Band::Easy).unique(true),
        spec().band(Band::Hard).size(4).whole_steps(true),
        spec().band(Band::Expert),
        spec().rules(Rules::default()).min_moves(5).hole_percent(40),
        spec().tiles(-12..=12).fractional_target(true),
        spec().bag(bag("+&|^<<>>")),
        spec().bag(bag("++++++---****//")).size(11),
    ];
    let sums = specs.map(|spec| checksum([0, 1, u64::MAX].map(|seed| generate(seed, &spec, &Options::new()).unwrap())));
    assert_eq!(sums, [2736938843, 1936068415, 629347821, 2435459374, 2740027661, 2351206306, 2720267700, 1453118036]);
}

/// Likewise, and not even a new version may change these.
#[test]
fn past_daily_levels_never_change() {
    let day = |year, month, day| daily(Date::new(year, month, day).unwrap(), &Options::new()).unwrap();
    assert_eq!(day(2026, 12, 25).to_json(), include_str!("../fixtures/daily-2026-12-25.json"));
    assert_eq!(checksum((1..=31).map(|date| day(2026, 12, date))), 247611090);
    assert_eq!(checksum([day(1, 1, 1), day(1969, 12, 31), day(2000, 2, 29)]), 2820700161);
}

#[test]
fn the_week_rises_from_monday_to_sunday() {
    let week = (7..=13).map(|day| daily(Date::new(2026, 12, day).unwrap(), &Options::new()).unwrap());
    let week: Vec<_> = week.inspect(|level| assert_eq!(prove(level).len(), 1)).collect();
    let bands: Vec<_> = week.iter().map(|level| level.difficulty().unwrap().band).collect();
    assert!(bands.is_sorted() && bands[0] == Band::Easy && bands[6] == Band::Expert, "{bands:?}");
}

#[test]
fn only_real_dates_exist() {
    let dates = [(2023, 2, 29), (1900, 2, 29), (2026, 4, 31), (2026, 13, 1), (2026, 1, 0), (0, 1, 1), (10_000, 1, 1)];
    assert!(dates.iter().all(|&(year, month, day)| Date::new(year, month, day).is_none()));
}

//! Generator 2, the endless mode and a game's dailies.

use std::collections::BTreeSet;

use combinatory_core::{Band, Cell, Finish, Game, Level, Op, OpBag, Rules, StartTile, Value};
use combinatory_search::{
    Date, Deduction, Design, Endless, Error, Idle, LevelSpec, Options, Shape, Sketch, Stop, dailies, design_level,
    generate, rank_targets, reason, verify_pack,
};

use crate::brute_force::for_each_finish;
use crate::levels::level;

fn make(seed: u64, design: &Design) -> Level {
    design_level(seed, design, &Options::new()).unwrap_or_else(|error| panic!("{design:?}: {error}"))
}

fn ops(text: &str) -> Vec<Op> {
    Op::parse_list(text).unwrap()
}

fn bag(text: &str) -> OpBag {
    OpBag::new(ops(text)).unwrap()
}

fn rating(level: &Level) -> u32 {
    level.difficulty().unwrap().rating.unwrap()
}

const ALL_OPS: Rules = Rules::new(StartTile::Consumed, Finish::AllOps);

/// Checks by brute force all that generator 2 promises of any level.
pub fn assert_sound(level: &Level) {
    let (moves, mut wins) = (level.solution().unwrap().len(), Vec::new());
    for_each_finish(&mut Game::new(level), &mut |end| wins.extend(end.is_won().then(|| end.clone()))).unwrap();
    assert!(wins.iter().any(|win| Some(&win.route()) == level.solution()), "{}", level.to_json());
    assert!(wins.iter().all(|win| win.steps().len() >= moves), "a shorter win: {}", level.to_json());
    let mut shortest = wins.iter().filter(|win| win.steps().len() == moves);
    assert!(shortest.all(|win| Idle::find(win.steps()).is_empty()), "an idle move: {}", level.to_json());

    let paths = Level::new(level.board().clone(), level.start(), vec![Op::Add; moves]).unwrap();
    let mut crossed = BTreeSet::from([level.start()]);
    let mut game = Game::new(&paths.with_rules(Rules::new(level.rules().start_tile, Finish::AllOps)));
    for_each_finish(&mut game, &mut |end| crossed.extend(end.steps().iter().map(|step| step.cell))).unwrap();
    assert!(level.board().iter().all(|(cell, tile)| tile.is_zero() || crossed.contains(&cell)), "{}", level.to_json());

    assert_eq!(reason(level).unwrap().unwrap().rating(), Some(rating(level)));
    assert_eq!(verify_pack(std::slice::from_ref(level), &Options::new()).faults(), []);
}

#[test]
fn levels_are_sound_under_every_rule_and_operation() {
    let short = || Design::new().moves(1..=4);
    let designs = [
        short(),
        short().rules(ALL_OPS),
        short().rules(ALL_OPS.with_whole(true).with_floor(0).with_ceiling(20)),
        short().rules(ALL_OPS.with_floor(100)).tiles(10..=99),
        short().rules(ALL_OPS.with_ceiling(-1)),
        short().rules(Rules::default()),
        short().rules(Rules::new(StartTile::Reusable, Finish::AllOps)),
        short().tiles(-9..=9),
        short().ops(ops("+ & | ^ << >>")),
        short().ops(ops("/")),
        short().target(-7),
        short().rules(ALL_OPS).target(Value::new(7, 2).unwrap()),
        Design::new().bag(bag("+-**/")),
    ];
    for design in designs {
        (0..4).for_each(|seed| assert_sound(&make(seed, &design)));
    }
}

#[test]
fn a_seed_gives_the_same_bytes_for_good() {
    let (day, design, options) = (Date::new(2027, 1, 5).unwrap(), Design::new(), Options::new());
    let levels = [
        make(1, &Design::new().moves(4..=4)),
        Endless::from_record([(15, true), (20, true)]).level(1, &design, &options).unwrap(),
        dailies("ours", &[design], day..=day, &options).unwrap().remove(0),
    ];
    assert_eq!(
        levels.map(|level| crc32fast::hash(level.to_json().as_bytes())),
        [0xf8a2_8805, 0x4400_08ba, 0x2369_0382]
    );
}

#[test]
fn every_shape_has_a_symmetry() {
    for (&shape, seed) in Shape::ALL.iter().flat_map(|shape| (0..12).map(move |seed| (shape, seed))) {
        let level = make(seed, &Design::new().shapes([shape]).moves(3..=4).ops(ops("+*")));
        let (board, rows, cols) = (level.board(), level.board().rows() - 1, level.board().cols() - 1);
        let is_tile = |(row, col)| board.get(Cell::new(row, col)).is_some_and(|tile| !tile.is_zero());
        let images = |Cell { row, col }| {
            [(rows - row, col), (row, cols - col), (rows - row, cols - col), (col, row), (cols - col, rows - row)]
        };
        let keeps = |way: usize| board.iter().all(|(cell, tile)| tile.is_zero() || is_tile(images(cell)[way]));
        assert!((0..5).any(keeps), "{shape}:\n{board}");
    }
}

#[test]
fn a_band_and_an_insight_are_met() {
    for band in Band::ALL {
        assert_eq!(make(1, &Design::new().band(band)).difficulty().unwrap().band, band);
    }
    let sums = Design::new().ops(ops("+-")).moves(3..=4);
    for (insight, design) in [
        (Deduction::Factors, Design::new().moves(4..=4)),
        (Deduction::Size, Design::new().moves(4..=4)),
        (Deduction::Parity, sums.clone()),
        (Deduction::Shape, sums),
        (Deduction::Rules, Design::new().moves(4..=4).rules(ALL_OPS.with_floor(0).with_ceiling(30))),
    ] {
        assert_eq!(reason(&make(1, &design.insight(insight))).unwrap().unwrap().key(), Some(insight));
    }
}

#[test]
fn a_sketch_keeps_its_outline_its_tiles_and_its_target() {
    let sketch: Sketch = "(2) ? 0.5; ? . ?; 7 ? ?".parse().unwrap();
    assert_eq!(sketch.to_string().parse(), Ok(sketch.clone()));
    for seed in 0..5 {
        let level = make(seed, &Design::new().sketch(sketch.clone()).target(36));
        let tile = |row, col| level.board().get(Cell::new(row, col)).unwrap().to_string();
        assert_eq!([tile(0, 0), tile(0, 2), tile(1, 1), tile(2, 0)], ["2", "1/2", "0", "7"]);
        assert_eq!((level.start(), level.target()), (Cell::new(0, 0), Some(36.into())));
        assert_sound(&level);
    }
    let whole_board = Design::new().sketch("(3) 4 8; 2 5 9".parse().unwrap()).bag(bag("+**")).target(315);
    assert_eq!(make(0, &whole_board).solution().unwrap().to_string(), "R+ D* R*");
}

#[test]
fn a_refusal_says_what_to_change() {
    let two = || Design::new().moves(2..=2);
    for (design, advice) in [
        (two().band(Band::Expert), "allow more moves"),
        (two().sketch("S###".parse().unwrap()), "crosses the tile at 0,3"),
        (two().ops(ops("+")).target(500), "change the target"),
        (two().ops(ops("+")).insight(Deduction::Factors), "allow * in the bag"),
        (two().ops(ops("*")).rules(ALL_OPS.with_ceiling(5)), "widen the floor and ceiling"),
        (two().bag(bag("+++")), "do not suit a bag of 3"),
        (two().target(Value::new(1, 2).unwrap()), "the rule whole"),
        (Design::new().moves(2..=9), "1 to 8 moves"),
    ] {
        let error = design_level(1, &design, &Options::new()).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
    for (sketch, cause) in [
        ("S# ; S#", "two starts"),
        ("? x", "cell 0,1"),
        ("## ; #", "ragged"),
        ("(0) ? ?", "not on a tile"),
        ("", "empty"),
    ] {
        let error = sketch.parse::<Sketch>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(design_level(1, &Design::new(), &Options::new().max_work(10)), Err(Error::Stopped(Stop::Work)));
}

#[test]
fn generator_1_keeps_to_the_three_rules() {
    let spec = LevelSpec::new().rules(ALL_OPS.with_whole(true).with_floor(0).with_ceiling(20));
    for seed in 0..20 {
        let level = generate(seed, &spec.clone().unique(true), &Options::new()).unwrap();
        let mut wins = Vec::new();
        for_each_finish(&mut Game::new(&level), &mut |end| wins.extend(end.is_won().then(|| end.route()))).unwrap();
        assert_eq!(wins, [level.solution().unwrap().clone()]);
        assert!(level.rules().limits_values() && verify_pack(&[level], &Options::new()).is_sound());
    }
}

/// The share of the games after the first 20 that a player wins, whose chance `odds` gives by rating and games played.
fn win_rate(games: u32, odds: impl Fn(f64, f64) -> f64, mut deal: impl FnMut(&Endless) -> u32) -> f64 {
    let (mut endless, mut wins, mut luck) = (Endless::new(), 0, 1_u64);
    for game in 0..20 + games {
        luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let rating = deal(&endless);
        let won = ((luck >> 40) as f64) < odds(rating.into(), game.into()) * f64::from(1 << 24);
        endless.record(rating, won);
        wins += u32::from(won && game >= 20);
    }
    f64::from(wins) / f64::from(games)
}

#[test]
fn the_endless_mode_gives_any_player_three_wins_in_four() {
    let logistic = |skill: f64, spread: f64, rating: f64| 1.0 / (1.0 + ((rating - skill) / spread).exp());
    let players: [&dyn Fn(f64, f64) -> f64; 6] = [
        &|rating, _| logistic(25.0, 4.0, rating),
        &|rating, _| logistic(50.0, 12.0, rating),
        &|rating, _| logistic(75.0, 6.0, rating),
        &|rating, _| f64::from(u8::from(rating < 40.0)),
        &|rating, _| 0.9 * logistic(55.0, 5.0, rating),
        &|rating, games| logistic(25.0 + games / 10.0, 6.0, rating),
    ];
    for player in players {
        let rate = win_rate(300, player, Endless::rating);
        assert!((0.72..=0.79).contains(&rate), "{rate}");
    }
    let deal = |endless: &Endless| rating(&endless.level(1, &Design::new(), &Options::new()).unwrap());
    let rate = win_rate(100, |rating, _| logistic(32.0, 5.0, rating), deal);
    assert!((0.70..=0.80).contains(&rate), "{rate} on real levels");
}

#[test]
fn more_levels_like_a_pack_keep_to_its_rules_and_operations() {
    let rules = ALL_OPS.with_floor(0).with_ceiling(20);
    let design = Design::like(&[level("1 2 3; 4 5 6", (0, 0), "+-+").with_rules(rules)]);
    let level = Endless::from_record([(90, true)]).level(1, &design, &Options::new()).unwrap();
    assert_eq!((level.rules(), level.ops().len()), (rules, 3));
    assert!(level.bag().kinds().all(|op| op <= Op::Subtract) && level.board().iter().all(|(_, tile)| tile <= 6.into()));
}

#[test]
fn a_daily_depends_on_its_key_and_date_and_rises_through_the_week() {
    let (day, design) = (|day| Date::new(2027, 1, day).unwrap(), [Design::new().moves(2..=4)]);
    let made = |key, from, to| dailies(key, &design, day(from)..=day(to), &Options::new().threads(2));
    let week = made("ours", 4, 10).unwrap();
    assert_eq!(made("ours", 6, 6).unwrap(), week[2..3]);
    assert!(!made("theirs", 6, 6).unwrap()[0].is_same_puzzle(&week[2]));
    assert!(rating(&week[0]) + 5 < rating(&week[3]) && rating(&week[3]) + 5 < rating(&week[6]));
    assert!(made("ours", 5, 4).unwrap_err().to_string().contains("before the first"));
}

#[test]
fn targets_with_one_tidy_win_rank_first() {
    let board = level("3 4 8; 1 5 9; 6 2 7", (0, 0), "+-**").with_rules(ALL_OPS);
    let ranking = rank_targets(&board, usize::MAX, &Options::new()).unwrap();
    assert_eq!(ranking.considered(), crate::brute_force::values(&Game::new(&board)).unwrap().len());
    assert!(ranking.targets().is_sorted_by_key(|ranked| std::cmp::Reverse(ranked.quality)));
    assert!(ranking.targets()[..5].iter().all(|ranked| ranked.wins == 1 && !ranked.has_idle_move));
    assert!(ranking.targets().last().unwrap().has_idle_move);
    for ranked in ranking.targets() {
        assert_eq!(Game::from_route(&board, &ranked.route).unwrap().value(), ranked.target);
    }
}

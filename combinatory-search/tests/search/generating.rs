//! The generator, the endless mode and a game's dailies.

use std::collections::BTreeSet;

use combinatory_core::{Band, Board, Cell, Finish, Game, Level, Op, OpBag, Rules, StartTile, Value};
use combinatory_search::{
    Date, Deduction, Endless, Error, Idle, LevelSpec, Options, Shape, Sketch, Stop, dailies, daily, generate, grade,
    rank_targets, reason, verify_pack,
};
use proptest::prelude::*;

use crate::brute_force::for_each_finish;
use crate::levels::{level, seeded};

pub fn make(seed: u64, spec: &LevelSpec) -> Level {
    generate(seed, spec, &Options::new()).unwrap_or_else(|error| panic!("{spec:?}: {error}"))
}

fn ops(text: &str) -> Vec<Op> {
    Op::parse_list(text).unwrap()
}

pub fn bag(text: &str) -> OpBag {
    OpBag::new(ops(text)).unwrap()
}

fn rating(level: &Level) -> u32 {
    level.difficulty().unwrap().rating.unwrap()
}

const ALL_OPS: Rules = Rules::new(StartTile::Consumed, Finish::AllOps);

/// Checks by brute force all that the generator promises of any level.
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

    assert_eq!(grade(level, &Options::new()).unwrap().difficulty(), level.difficulty());
    assert_eq!(verify_pack(std::slice::from_ref(level), &Options::new()).faults(), []);
}

#[test]
fn levels_are_sound_under_every_rule_and_operation() {
    let short = || LevelSpec::new().moves(1..=4);
    let specs = [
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
        LevelSpec::new().bag(bag("+-**/")),
    ];
    for spec in specs {
        (0..4).for_each(|seed| assert_sound(&make(seed, &spec)));
    }
}

/// Every platform runs this. A change to the generator that moves these levels needs a new version and new codes.
#[test]
fn one_version_gives_the_same_levels_on_every_platform() {
    let (day, spec, options) = (Date::new(2027, 1, 5).unwrap(), LevelSpec::new(), Options::new());
    let levels = [
        make(1, &LevelSpec::new().moves(4..=4)),
        Endless::from_record([(15, true), (20, true)]).level(1, &spec, &options).unwrap(),
        dailies("ours", &[spec], day..=day, &options).unwrap().remove(0),
        make(1, &LevelSpec::new().moves(9..=9).size(4)),
    ];
    assert_eq!(combinatory_search::GENERATOR_VERSION, 3);
    assert_eq!(
        levels.map(|level| level.to_share_code()),
        [
            "C222BWGDmaaJl9dC4AbTV8",
            "C223RWDN28H0RImExGuWNFwJ",
            "C234bm8AuG0QJ1OU5Ws1aG0WxGDVy9",
            "C233dWa0hN20gc1kXl0WWJ0feoIhW"
        ]
    );
}

#[test]
fn every_shape_has_a_symmetry() {
    for (&shape, seed) in Shape::ALL.iter().flat_map(|shape| (0..12).map(move |seed| (shape, seed))) {
        let level = make(seed, &LevelSpec::new().shapes([shape]).moves(3..=4).ops(ops("+*")));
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
        assert_eq!(make(1, &LevelSpec::new().band(band)).difficulty().unwrap().band, band);
    }
    let sums = LevelSpec::new().ops(ops("+-")).moves(3..=4);
    for (insight, spec) in [
        (Deduction::Factors, LevelSpec::new().moves(4..=4)),
        (Deduction::Size, LevelSpec::new().moves(4..=4)),
        (Deduction::Parity, sums.clone()),
        (Deduction::Shape, sums),
        (Deduction::Rules, LevelSpec::new().moves(4..=4).rules(ALL_OPS.with_floor(0).with_ceiling(30))),
    ] {
        assert_eq!(reason(&make(1, &spec.insight(insight))).unwrap().unwrap().key(), Some(insight));
    }
}

#[test]
fn a_sketch_keeps_its_outline_its_tiles_and_its_target() {
    let sketch: Sketch = "(2) ? 0.5; ? . ?; 7 ? ?".parse().unwrap();
    assert_eq!(sketch.to_string().parse(), Ok(sketch.clone()));
    for seed in 0..5 {
        let level = make(seed, &LevelSpec::new().sketch(sketch.clone()).target(36));
        let tile = |row, col| level.board().get(Cell::new(row, col)).unwrap().to_string();
        assert_eq!([tile(0, 0), tile(0, 2), tile(1, 1), tile(2, 0)], ["2", "1/2", "0", "7"]);
        assert_eq!((level.start(), level.target()), (Cell::new(0, 0), Some(36.into())));
        assert_sound(&level);
    }
    let whole_board = LevelSpec::new().sketch("(3) 4 8; 2 5 9".parse().unwrap()).bag(bag("+**")).target(315);
    assert_eq!(make(0, &whole_board).solution().unwrap().to_string(), "R+ D* R*");
}

#[test]
fn a_sketch_is_read_from_a_spreadsheet() {
    let sketch: Sketch = "(2) ? .; ? 7 ?".parse().unwrap();
    for text in
        ["(2),?,\r\n?,7,?\r\n", "\"(2)\",\"?\",0\n?, 7, ?", "(2);?;\n?;7;?", "(2)\t?\t\n?\t7\t?", "(2) ? .;\n? 7 ?;"]
    {
        assert_eq!(text.parse(), Ok(sketch.clone()), "{text:?}");
    }
    for text in ["sep=,\r\n(2),?,\r\n?,7,?", "(2),?,,\n?,7,?,\n,,,\n", "```text\n(2) ? .\n? 7 ?\n```\n"] {
        assert_eq!(text.parse(), Ok(sketch.clone()), "{text:?}");
    }
}

#[test]
fn a_rating_is_met() {
    for wanted in [10, 30, 50] {
        assert!(rating(&make(1, &LevelSpec::new().rating(wanted))).abs_diff(wanted) <= 3);
    }
}

#[test]
fn the_shared_week_rises_from_monday_to_sunday() {
    let level = |day| daily(Date::new(2026, 12, day).unwrap(), &Options::new()).unwrap();
    let week: Vec<_> = (7..=13).map(level).collect();
    let bands: Vec<_> = week.iter().map(|level| level.difficulty().unwrap().band).collect();
    assert!(bands.is_sorted() && bands[0] == Band::Easy && bands[6] == Band::Expert, "{bands:?}");
    assert!(week.iter().all(|level| reason(level).unwrap().unwrap().wins() == 1));
}

#[test]
fn a_budget_gives_the_same_level_or_none() {
    let spec = LevelSpec::new().band(Band::Medium).unique(true);
    let level = generate(9, &spec, &Options::new());
    let outcomes: Vec<_> = (16..30).map(|bits| generate(9, &spec, &Options::new().max_work(1 << bits))).collect();
    let stopped = outcomes.iter().take_while(|&outcome| *outcome == Err(Error::Stopped(Stop::Work))).count();
    assert!((1..outcomes.len()).contains(&stopped) && outcomes[stopped..].iter().all(|outcome| *outcome == level));
    assert_eq!(generate(9, &spec, &Options::new().cancel_when(|| true)), Err(Error::Stopped(Stop::Cancelled)));
}

#[test]
fn a_refusal_says_what_to_change() {
    let two = || LevelSpec::new().moves(2..=2);
    for (spec, advice) in [
        (two().band(Band::Expert), "allow more moves"),
        (two().sketch("S###".parse().unwrap()), "crosses the tile at 0,3"),
        (two().ops(ops("+")).target(500), "change the target"),
        (two().ops(ops("+")).insight(Deduction::Factors), "allow * in the bag"),
        (two().ops(ops("*")).rules(ALL_OPS.with_ceiling(5)), "widen the floor and ceiling"),
        (two().bag(bag("+++")), "do not suit a bag of 3"),
        (two().target(Value::new(1, 2).unwrap()), "the rule whole"),
        (LevelSpec::new().moves(2..=19), "1 to 18 moves"),
        (two().rating(90), "under the 87 to 93 asked for; allow more moves"),
        (two().band(Band::Easy).rating(90), "a rating of 90 is outside 0 to 24"),
        (two().rating(101), "outside 0 to 100"),
        (two().size(5).shapes([Shape::Ring]), "give only one"),
        (two().sketch("S##".parse().unwrap()).shapes([Shape::Ring]), "give only one"),
        (two().min_moves(3), "cannot have 3 moves"),
        (LevelSpec::new().bag(bag("++")).tiles(3..=3).hole_percent(0).unique(true), "only one win"),
        (LevelSpec::new().moves(9..=9).band(Band::Hard), "leave out the difficulty"),
        (LevelSpec::new().moves(9..=9).target(24), "leave out the target"),
        (LevelSpec::new().min_moves(9).size(3), "no room"),
    ] {
        let error = generate(1, &spec, &Options::new()).unwrap_err().to_string();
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
    assert_eq!(generate(1, &LevelSpec::new(), &Options::new().max_work(10)), Err(Error::Stopped(Stop::Work)));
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
    let deal = |endless: &Endless| rating(&endless.level(1, &LevelSpec::new(), &Options::new()).unwrap());
    let rate = win_rate(100, |rating, _| logistic(32.0, 5.0, rating), deal);
    assert!((0.70..=0.80).contains(&rate), "{rate} on real levels");
}

#[test]
fn more_levels_like_a_pack_keep_to_its_rules_and_operations() {
    let rules = ALL_OPS.with_floor(0).with_ceiling(20);
    let spec = LevelSpec::like(&[level("1 2 3; 4 5 6", (0, 0), "+-+").with_rules(rules)]);
    let level = Endless::from_record([(90, true)]).level(1, &spec, &Options::new()).unwrap();
    assert_eq!((level.rules(), level.ops().len()), (rules, 3));
    assert!(level.bag().kinds().all(|op| op <= Op::Subtract) && level.board().iter().all(|(_, tile)| tile <= 6.into()));
}

#[test]
fn a_daily_depends_on_its_key_and_date_and_rises_through_the_week() {
    let (day, spec) = (|day| Date::new(2027, 1, day).unwrap(), [LevelSpec::new().moves(2..=4)]);
    let made = |key, from, to| dailies(key, &spec, day(from)..=day(to), &Options::new().threads(2));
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

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_best_targets_are_those_of_reasoning_about_every_one(
        tiles in proptest::array::uniform3(proptest::array::uniform4(-2..10)),
        bag in proptest::sample::select(&["+-*", "+-*/", "++-**", "+-**/", "+*^<<"]),
        (is_consumed, is_all_ops, is_whole) in any::<(bool, bool, bool)>(),
    ) {
        let start_tile = if is_consumed { StartTile::Consumed } else { StartTile::Reusable };
        let rules = Rules::new(start_tile, if is_all_ops { Finish::AllOps } else { Finish::AnyMove });
        let level = Level::new(Board::from_rows(tiles).unwrap(), Cell::new(1, 1), ops(bag)).unwrap();
        let level = level.with_rules(rules.with_whole(is_whole));
        let all = rank_targets(&level, usize::MAX, &Options::new()).unwrap();
        let values = crate::brute_force::values(&Game::new(&level)).unwrap();
        for target in values.into_iter().filter(|value| value.is_integer() && *value >= Value::from(-2000)) {
            let reasoning = reason(&level.clone().with_target(target)).unwrap().unwrap();
            let ranked = all.targets().iter().find(|ranked| ranked.target == target);
            prop_assert_eq!(ranked.map(|it| (it.effort, it.wins)), Some((reasoning.effort(), reasoning.wins())));
        }
        for most in [1, 10] {
            let best = rank_targets(&level, most, &Options::new()).unwrap();
            prop_assert_eq!(best.targets(), &all.targets()[..most.min(all.targets().len())]);
            prop_assert_eq!(rank_targets(&level, most, &Options::new().threads(3)).unwrap(), best);
        }
    }
}

#[test]
fn a_stopped_ranking_rates_only_its_best_few_targets() {
    let board = level("3 4 8; 1 5 9; 6 2 7", (0, 0), "+-**").with_rules(ALL_OPS);
    let rank = |options: Options| rank_targets(&board, usize::MAX, &options).unwrap();
    let all = rank(Options::new());
    let mut most_considered = 0;
    for work in (16..24).map(|power| 1 << power) {
        let some = rank(Options::new().max_work(work));
        assert_eq!(rank(Options::new().max_work(work).threads(3)), some);
        assert!(some.targets().iter().all(|ranked| all.targets().contains(ranked)));
        if some.considered() < all.considered() {
            assert_eq!(some.stopped(), Some(Stop::Work));
            assert!(some.targets().len() <= 24, "{} with {work}", some.targets().len());
            most_considered = most_considered.max(some.considered());
        }
    }
    assert!(most_considered > 24, "{most_considered}");
}

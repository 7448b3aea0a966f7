//! The rules that limit values, and every format that carries rules.

use combinatory_core::{Error, Finish, Game, Illegal, Level, Op, Route, Rules, RulesForm, StartTile, Value};
use num_rational::BigRational;
use proptest::option;
use proptest::prelude::*;

use crate::support::{any_board, any_op, any_rules, any_value, cases, level, levels_on, value};

fn after(level: &Level, route: &str) -> Result<Game, Error> {
    Game::from_route(level, &route.parse::<Route>().unwrap())
}

fn big(value: Value) -> BigRational {
    BigRational::new(value.numerator().into(), value.denominator().into())
}

#[test]
fn a_forbidden_move_is_named_with_what_it_gives() {
    let level = level("7 2 / 9 3", "+-*/").with_rules(Rules::default().with_whole(true).with_floor(0).with_ceiling(14));
    for (route, words) in [
        ("R/", "move 1 (R/) is illegal: it gives 7/2, and every value must be whole"),
        ("D-", "move 1 (D-) is illegal: it gives -2, which is below the floor of 0"),
        ("R* D+", "move 2 (D+) is illegal: it gives 17, which is above the ceiling of 14"),
    ] {
        assert_eq!(after(&level, route).unwrap_err().to_string(), words);
    }
    assert_eq!(Game::new(&level).moves().collect::<Route>().to_string(), "R+ R- R*");
}

#[test]
fn the_bounds_are_allowed_and_the_start_value_is_free() {
    let level = level("30.5 30.5 5", "-+").with_rules(Rules::default().with_whole(true).with_floor(0).with_ceiling(5));
    assert_eq!(after(&level, "R- R+").unwrap().value(), value("5"));
}

#[test]
fn a_forbidden_move_is_no_overflow() {
    let under = |rules| after(&level("1e30 1e30", "*").with_rules(rules), "R*").unwrap_err();
    assert!(matches!(under(Rules::default().with_ceiling(20)), Error::IllegalMove { reason: Illegal::Oversized, .. }));
    assert!(matches!(under(Rules::default().with_floor(0).with_whole(true)), Error::Overflow { .. }));
}

#[test]
fn rules_that_leave_no_move_are_refused() {
    let between = |floor, ceiling| Rules::default().with_floor(value(floor)).with_ceiling(value(ceiling));
    let words = |rules: Rules| rules.check().unwrap_err().to_string();
    assert_eq!(words(between("5", "3")), "the floor 5 is above the ceiling 3, so no move is legal");
    assert!(words(between("-2.9", "-2.1").with_whole(true)).starts_with("no whole number lies between"));
    for rules in [between("2.1", "2.9"), between("3", "3").with_whole(true), between("-3.5", "-3").with_whole(true)] {
        assert_eq!(rules.check(), Ok(()));
    }
    let code = level("1 2", "+").with_rules(between("5", "3")).to_share_code();
    assert!(matches!(Level::from_share_code(&code), Err(Error::Rule { .. })));
}

#[test]
fn share_codes_of_format_2_never_change() {
    let strict = Rules::new(StartTile::Consumed, Finish::AllOps);
    let pinned = [
        Rules::default().with_whole(true),
        Rules::default().with_floor(value("-1/3")),
        strict.with_whole(true).with_floor(0).with_ceiling(20),
    ]
    .map(|rules| level("2 2 3", "+*").with_rules(rules).with_target(7));
    let codes: Vec<_> = include_str!("../fixtures/share-codes-2.txt").lines().collect();
    assert_eq!(pinned.clone().map(|level| level.to_share_code()), codes[..]);
    assert_eq!(codes.into_iter().map(Level::from_share_code).collect::<Vec<_>>(), pinned.map(Ok));
}

#[cfg(feature = "files")]
#[test]
fn files_of_format_2_open_and_are_written_back_byte_for_byte() {
    use combinatory_core::Pack;

    let text = include_str!("../fixtures/level-2.json");
    let read = Level::from_json(text).unwrap();
    assert_eq!(read.rules(), Rules::default().with_whole(true).with_floor(0).with_ceiling(20));
    assert_eq!((read.difficulty().unwrap().rating, read.to_json().as_str()), (Some(12), text));

    let text = include_str!("../fixtures/pack-2.json");
    let pack = Pack::from_json(text).unwrap();
    assert_eq!(pack.chapters()[1].unlock_stars, 2);
    assert_eq!(pack.to_json(), text.replace(r#""format": 1"#, r#""format": 2"#));
    let error = Pack::from_json(&text.replace(r#""levels": 1, "unlock_stars": 2"#, r#""levels": 2"#)).unwrap_err();
    assert_eq!(error.to_string(), "line 1, column 1: the chapters hold 3 levels between them, but the pack has 2");
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn a_move_is_judged_by_its_exact_result(
        (before, op, tile) in (any_value(), any_op(), any_value().prop_filter("a tile", |tile| !tile.is_zero())),
        (whole, floor, ceiling) in (any::<bool>(), option::of(any_value()), option::of(any_value())),
    ) {
        let mut rules = Rules::default();
        (rules.whole, rules.floor, rules.ceiling) = (whole, floor, ceiling);
        let exact = match op {
            Op::Add => big(before) + big(tile),
            Op::Subtract => big(before) - big(tile),
            Op::Multiply => big(before) * big(tile),
            Op::Divide => big(before) / big(tile),
            _ => big(op.apply(before, tile).unwrap()),
        };
        let allowed = (!whole || exact.is_integer())
            && floor.is_none_or(|floor| exact >= big(floor))
            && ceiling.is_none_or(|ceiling| exact <= big(ceiling));
        prop_assert_eq!(rules.apply(op, before, tile), if allowed { op.apply(before, tile).map(Some) } else { Ok(None) });
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn every_format_carries_every_rule(level in levels_on(any_board()), rules in any_rules()) {
        let level = level.with_rules(rules);
        let code = level.to_share_code();
        prop_assert_eq!(&code[..2], if rules.limits_values() { "C2" } else { "C1" });
        prop_assert_eq!(&Level::from_share_code(&code)?, &level);
        prop_assert_eq!(RulesForm::from(rules).rules(), Ok(rules));
        #[cfg(feature = "files")]
        prop_assert_eq!(&Level::from_json(&level.to_json())?, &level);
    }
}

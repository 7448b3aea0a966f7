//! The short texts that people type.

use std::fmt::Debug;

use combinatory_core::{Band, Cell, Error, Finish, Op, Route, Value};
use proptest::prelude::*;

use crate::support::{cases, value};

/// The part of `text` that an error points at.
fn blamed<T: Debug>(text: &str, read: impl Fn(&str) -> Result<T, Error>) -> &str {
    match read(text) {
        Err(Error::Syntax(error)) => &text[error.span()],
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn values_read_as_people_write_them() {
    for text in ["-7/2", "-3.5", "−3.50", " -35e-1 ", "7/-2", "-.35E+1", "-7 / 2", "-0.7/0.2"] {
        assert_eq!(text.parse(), Ok(Value::new(-7, 2).unwrap()), "{text}");
    }
    assert_eq!(value("0e99999999999"), Value::ZERO);
}

#[test]
fn a_wrong_value_is_pointed_at() {
    let too_long = "1".repeat(Value::MAX_DIGITS + 1);
    for (text, part) in [
        ("", ""),
        ("NaN", "NaN"),
        ("-inf", "-inf"),
        ("12x", "x"),
        ("1,5", ",5"),
        ("1.2.3", ".3"),
        ("1e", "e"),
        ("3/0", "0"),
        ("1e39", "1e39"),
        ("1e-39", "1e-39"),
        ("1e99999999999", "1e99999999999"),
        ("170141183460469231731687303715884105728", "170141183460469231731687303715884105728"),
        (&too_long, &too_long),
    ] {
        assert_eq!(blamed(text, str::parse::<Value>), part);
    }
}

#[test]
fn operations_read_in_every_spelling() {
    for text in [
        "+-*/&|^<<>>",
        "+, −, ×, ÷, &, |, ^, <<, >>",
        r#"["+", "-", "x", "/", "&", "|", "^", "<<", ">>"]"#,
        "add sub Mul div and or xor shift-left shift right",
        "ADDITION,SUBTRACTION,MULTIPLICATION,DIVISION,AND,OR,EXCLUSIVE_OR,SHIFT_LEFT,SHIFT_RIGHT",
        "listOf(Operation.Arithmetic.ADDITION, Arithmetic.SUBTRACTION, *, /, Operation.Bitwise.AND, |, ^, <<, >>)",
    ] {
        assert_eq!(Op::parse_list(text).as_deref(), Ok(&Op::ALL[..]), "{text}");
    }
    assert_eq!(Op::parse_list("xX+"), Op::parse_list("**+"));
}

#[test]
fn a_wrong_operation_or_move_is_pointed_at() {
    for (text, part) in [("+×%", "%"), ("+ <", "<"), ("add, mulitply", "mulitply"), ("3+", "3")] {
        assert_eq!(blamed(text, Op::parse_list), part);
    }
    assert_eq!(Op::parse_list(&"+".repeat(65)), Err(Error::TooManyOps));
    for (text, part) in [("R+ N* D-", "N*"), ("R+ D", "D"), ("R% D+", "R%"), ("R++", "+")] {
        assert_eq!(blamed(text, str::parse::<Route>), part);
    }
    assert!("R× Q+".parse::<Route>().unwrap_err().to_string().starts_with(r#"cannot read "Q+" at character 4: "#));
}

#[test]
fn routes_cells_and_choices_read() {
    assert_eq!("r+, D×  l<<U−".parse::<Route>().unwrap().to_string(), "R+ D* L<< U-");
    assert_eq!(" 3, 4".parse(), Ok(Cell::new(3, 4)));
    assert!(["3", "-1,0", "1,2,3", "1.5,2"].iter().all(|text| text.parse::<Cell>().is_err()));
    assert_eq!(("ALL-OPS".parse(), "hard".parse()), (Ok(Finish::AllOps), Ok(Band::Hard)));
    assert!("all".parse::<Finish>().unwrap_err().to_string().ends_with("expected any-move or all-ops"));
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn every_error_points_inside_its_text(text in "[-−+×x/.e0-9RD<, é]{0,8}") {
        for error in [text.parse::<Value>().err(), text.parse::<Route>().err(), Op::parse_list(&text).err()] {
            if let Some(Error::Syntax(error)) = error {
                prop_assert!(text.get(error.span()).is_some());
            }
        }
    }
}

//! The operations, and above all the bitwise ones, which follow the JVM.

use combinatory_core::{Error, Op, Value};
use proptest::prelude::*;

use crate::support::{cases, value};

/// From the Java Language Specification: §5.1.3 for cutting a double to an `int`, and §15.19 for shifts.
const JVM: [(&str, &str, &str, i32); 16] = [
    ("12", "&", "10", 8),
    ("12", "|", "10", 14),
    ("12", "^", "10", 6),
    ("-1", "&", "255", 255),
    ("3.9", "|", "0.9", 3),
    ("-3.9", "|", "-0.9", -3),
    ("1e30", "&", "-1", i32::MAX),
    ("-1e30", "&", "-1", i32::MIN),
    ("2147483648", "^", "1", i32::MAX - 1),
    ("1", "<<", "31", i32::MIN),
    ("1", "<<", "32", 1),
    ("3", "<<", "-1", i32::MIN),
    ("1", "<<", "4294967296", i32::MIN),
    ("-7", ">>", "1", -4),
    ("-7", ">>", "31", -1),
    ("64", ">>", "35.5", 8),
];

#[test]
fn bitwise_operations_follow_the_jvm() {
    for (left, op, right, expected) in JVM {
        let op: Op = op.parse().unwrap();
        assert_eq!(op.apply(value(left), value(right)), Ok(Value::from(expected)), "{left} {op} {right}");
        assert_eq!(op.apply_f64(left.parse().unwrap(), right.parse().unwrap()), f64::from(expected));
    }
}

#[test]
fn overflow_names_its_operands() {
    let error = Op::Multiply.apply(value("1e38"), value("2")).unwrap_err();
    assert_eq!(error, Error::Overflow { value: value("1e38"), op: Op::Multiply, tile: value("2") });
    assert!(Op::Divide.apply(value("1"), Value::ZERO).is_err());
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn bitwise_operations_agree_with_doubles(a in -1i128 << 36..1 << 36, b in -400..400i128) {
        let (a, b) = (Value::new(a, 8).unwrap(), Value::new(b, 8).unwrap());
        for op in Op::ALL.into_iter().filter(|op| op.is_bitwise()) {
            prop_assert_eq!(op.apply(a, b).unwrap().to_f64(), op.apply_f64(a.to_f64(), b.to_f64()));
        }
    }
}

//! `Value` against fractions of unbounded size.

use combinatory_core::Value;
use num_bigint::BigInt;
use num_rational::BigRational;
use proptest::prelude::*;

use crate::support::{any_decimal, any_integer, any_value, cases, value};

fn big(value: Value) -> BigRational {
    BigRational::new_raw(value.numerator().into(), value.denominator().into())
}

/// The parts of a reduced fraction, if a `Value` can hold them.
fn fitted(exact: BigRational) -> Option<(i128, i128)> {
    Some((i128::try_from(exact.numer()).ok().filter(|&top| top != i128::MIN)?, exact.denom().try_into().ok()?))
}

fn parts(value: Option<Value>) -> Option<(i128, i128)> {
    value.map(|value| (value.numerator(), value.denominator()))
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn new_reduces(top in any_integer(), bottom in any_integer()) {
        let exact = (bottom != 0).then(|| BigRational::new(top.into(), bottom.into()));
        prop_assert_eq!(parts(Value::new(top, bottom)), exact.and_then(fitted));
    }

    #[test]
    fn arithmetic_is_exact_or_fails_for_want_of_room(a in any_value(), b in any_value()) {
        prop_assert_eq!(parts(a.checked_add(b)), fitted(big(a) + big(b)));
        prop_assert_eq!(parts(a.checked_sub(b)), fitted(big(a) - big(b)));
        prop_assert_eq!(parts(a.checked_mul(b)), fitted(big(a) * big(b)));
        prop_assert_eq!(parts(a.checked_div(b)), (!b.is_zero()).then(|| big(a) / big(b)).and_then(fitted));
    }

    #[test]
    fn order_and_floor_are_exact(a in any_value(), b in any_value()) {
        prop_assert_eq!(a.cmp(&b), big(a).cmp(&big(b)));
        prop_assert_eq!(BigInt::from(a.floor()), big(a).floor().to_integer());
    }

    #[test]
    fn what_is_written_reads_back(fraction in any_value(), decimal in any_decimal()) {
        prop_assert_eq!(value(&fraction.to_string()), fraction);
        prop_assert_eq!(value(&decimal.to_decimal().unwrap()), decimal);
    }

    #[test]
    fn a_decimal_gives_the_double_that_its_digits_do(digits in any_integer(), places in 0..=38u32) {
        prop_assume!(digits != i128::MIN);
        let text = format!("{digits}e-{places}");
        prop_assert_eq!(value(&text).to_f64().to_bits(), text.parse::<f64>().unwrap().to_bits());
    }

    #[test]
    fn no_double_is_nearer(a in any_value()) {
        let squared_error = |double| (BigRational::from_float(double).unwrap() - big(a)).pow(2);
        let found = a.to_f64();
        prop_assume!(found != 0.0);
        prop_assert!(squared_error(found) <= squared_error(found.next_up()).min(squared_error(found.next_down())));
    }
}

#[test]
fn the_edges_of_128_bits() {
    let (max, two) = (Value::new(i128::MAX, 1).unwrap(), Value::from(2));
    assert_eq!(max.checked_add(Value::from(1)), None);
    assert_eq!((-max).checked_sub(Value::from(1)), None);
    assert_eq!(Value::new(i128::MIN, 1), None);
    assert_eq!(Value::new(i128::MIN, i128::MIN), Some(Value::from(1)));
    // The steps on the way overflow, but the results fit.
    let half = max.checked_div(two).unwrap();
    assert_eq!(half.checked_add(half), Some(max));
    assert_eq!(half.checked_div(max), Value::new(1, 2));
}

#[test]
fn a_tie_between_doubles_goes_to_the_even_one() {
    for text in ["9007199254740993", "9007199254740995", "9007199254740993.00000000000000000001", "4503599627370497.5"]
    {
        assert_eq!(value(text).to_f64(), text.parse::<f64>().unwrap(), "{text}");
    }
}

#[test]
fn values_are_written_reduced() {
    assert_eq!(["-14/2", "44/14", "-0", "3.50"].map(|text| value(text).to_string()), ["-7", "22/7", "0", "7/2"]);
    assert_eq!(format!("{:>6}|{:<4}|", value("-1/3"), value("5")), "  -1/3|5   |");
    assert_eq!(["-1/20", "1/3"].map(|text| value(text).to_decimal()), [Some("-0.05".to_owned()), None]);
}

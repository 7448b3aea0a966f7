//! Values: `-7`, `3.5`, `1e3` and `22/7`.

use std::str::FromStr;

use ethnum::I256;

use super::{MINUS_SIGNS, Scanner};
use crate::{Error, Value};

const EXPECTED: &str = "expected a finite number such as -7, 3.5 or 22/7";

impl Value {
    /// The most digits in a written number: enough for the longest tile, with 39 before the point and 38 after it.
    pub const MAX_DIGITS: usize = 77;
}

/// Reads a whole number, a decimal with an optional exponent, or a fraction of two of those.
impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text);
        let mut value = decimal(&mut scanner)?;
        if scanner.eat(&['/']).is_some() {
            let from = scanner.at;
            let denominator = decimal(&mut scanner)?;
            if denominator.is_zero() {
                return Err(scanner.error(from..scanner.at, "a denominator cannot be zero"));
            }
            value = value.checked_div(denominator).ok_or_else(|| too_large(&scanner, 0))?;
        }
        if scanner.is_done() { Ok(value) } else { Err(scanner.error(scanner.at..text.len(), EXPECTED)) }
    }
}

fn decimal(scanner: &mut Scanner) -> Result<Value, Error> {
    scanner.skip_spaces();
    let from = scanner.at;
    let negative = is_negative(scanner);
    let whole = digits(scanner);
    let fraction = if scanner.eat(&['.']).is_some() { digits(scanner) } else { "" };
    match whole.len() + fraction.len() {
        0 => return Err(scanner.error_in_word(from, EXPECTED)),
        1..=Value::MAX_DIGITS => {}
        _ => return Err(scanner.error(from..scanner.at, format!("past the limit of {} digits", Value::MAX_DIGITS))),
    }
    let exponent = exponent(scanner)?;
    let size = scaled(whole, fraction.trim_end_matches('0'), exponent).ok_or_else(|| too_large(scanner, from))?;
    scanner.skip_spaces();
    Ok(if negative { -size } else { size })
}

fn exponent(scanner: &mut Scanner) -> Result<i64, Error> {
    let from = scanner.at;
    if scanner.eat(&['e', 'E']).is_none() {
        return Ok(0);
    }
    let sign = if is_negative(scanner) { -1 } else { 1 };
    match digits(scanner) {
        "" => Err(scanner.error_in_word(from, EXPECTED)),
        // Only too many digits fail to parse, and such an exponent overflows as surely as this one.
        digits => Ok(sign * i64::from(digits.parse().unwrap_or(i32::MAX))),
    }
}

fn scaled(whole: &str, fraction: &str, exponent: i64) -> Option<Value> {
    let ten = I256::new(10);
    let mut mantissa = I256::ZERO;
    for digit in whole.bytes().chain(fraction.bytes()) {
        mantissa = mantissa.checked_mul(ten)?.checked_add(I256::from(digit - b'0'))?;
    }
    match exponent - fraction.len() as i64 {
        _ if mantissa == 0 => Some(Value::ZERO),
        0 => Value::new(mantissa.try_into().ok()?, 1),
        power @ 1.. => Value::from_wide(mantissa.checked_mul(ten.checked_pow(power.try_into().ok()?)?)?, I256::ONE),
        power => Value::from_wide(mantissa, ten.checked_pow((-power).try_into().ok()?)?),
    }
}

fn is_negative(scanner: &mut Scanner) -> bool {
    scanner.eat(&['+']).is_none() && scanner.eat(&MINUS_SIGNS).is_some()
}

fn digits<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.eat_while(|next| next.is_ascii_digit())
}

fn too_large(scanner: &Scanner, from: usize) -> Error {
    scanner.error(from..scanner.at, "overflow: it does not fit a fraction of 128-bit numbers")
}

//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use ethnum::{I256, U256};
use num_integer::Integer;

/// An exact fraction in lowest terms. Its numerator and denominator each lie within ±(2¹²⁷ − 1).
///
/// Arithmetic fails only when the reduced result does not fit, never because of a step on the way to it.
///
/// ```
/// use combinatory_core::Value;
///
/// let tenth: Value = "0.1".parse()?;
/// assert_eq!(tenth, Value::new(1, 10).unwrap());
/// assert_eq!(tenth.checked_mul(Value::from(-35)).unwrap().to_string(), "-7/2");
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    numerator: i128,
    /// Always positive.
    denominator: i128,
}

impl Value {
    /// Zero, which on a board is a hole.
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// `numerator / denominator`, or `None` if the denominator is zero or the reduced fraction does not fit.
    #[inline]
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        if denominator == 1 && numerator != i128::MIN {
            return Some(Self { numerator, denominator });
        }
        let (Ok(top), Ok(bottom @ 1..)) = (i64::try_from(numerator), i64::try_from(denominator)) else {
            return Self::from_wide(numerator.into(), denominator.into());
        };
        let common = gcd(top.unsigned_abs(), bottom.unsigned_abs()) as i64;
        Some(Self { numerator: (top / common).into(), denominator: (bottom / common).into() })
    }

    pub(crate) fn from_wide(numerator: I256, denominator: I256) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let (top, bottom) = (numerator.unsigned_abs(), denominator.unsigned_abs());
        let common = gcd_wide(top, bottom);
        let top = i128::try_from(top / common).ok()?;
        let negative = numerator.is_negative() != denominator.is_negative();
        Some(Self { numerator: if negative { -top } else { top }, denominator: i128::try_from(bottom / common).ok()? })
    }

    /// The top of the fraction, which carries the sign.
    #[inline]
    pub const fn numerator(self) -> i128 {
        self.numerator
    }

    /// The bottom of the fraction, at least 1.
    #[inline]
    pub const fn denominator(self) -> i128 {
        self.denominator
    }

    /// Whether it is a whole number.
    #[inline]
    pub const fn is_integer(self) -> bool {
        self.denominator == 1
    }

    /// Whether it is zero.
    #[inline]
    pub const fn is_zero(self) -> bool {
        self.numerator == 0
    }

    /// The largest whole number that is not above it.
    #[inline]
    pub const fn floor(self) -> i128 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The sum, or `None` if it does not fit.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        if !(self.is_narrow() && other.is_narrow()) {
            return Self::from_wide(wide_mul(a, d) + wide_mul(c, b), wide_mul(b, d));
        }
        let numerator = a * d + c * b;
        let denominator = b * d;
        // Adding a whole number keeps a fraction in lowest terms.
        if b == 1 || d == 1 { Some(Self { numerator, denominator }) } else { Self::new(numerator, denominator) }
    }

    /// The difference, or `None` if it does not fit.
    #[inline]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.checked_add(-other)
    }

    /// The product, or `None` if it does not fit.
    #[inline]
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        if self.is_narrow() && other.is_narrow() {
            Self::new(a * c, b * d)
        } else {
            Self::from_wide(wide_mul(a, c), wide_mul(b, d))
        }
    }

    /// The quotient, or `None` if it does not fit or `other` is zero.
    #[inline]
    pub fn checked_div(self, other: Self) -> Option<Self> {
        let (top, bottom) = other.parts();
        if top == 0 {
            return None;
        }
        self.checked_mul(Self { numerator: bottom * top.signum(), denominator: top.abs() })
    }

    /// The nearest double. For a decimal, that is the double which reading its digits would give.
    #[inline]
    pub fn to_f64(self) -> f64 {
        const EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
        let (top, bottom) = (self.numerator.unsigned_abs(), self.denominator.unsigned_abs());
        if top <= EXACT && bottom <= EXACT {
            return self.numerator as i64 as f64 / self.denominator as i64 as f64;
        }
        // Scale the quotient to over 64 bits, and let its last bit stand for the remainder, so that it rounds once.
        let shift = (66 + bottom.ilog2()).saturating_sub(top.ilog2());
        let (quotient, remainder) = (U256::from(top) << shift).div_rem(bottom.into());
        let scaled = (quotient.as_u128() | u128::from(remainder != 0)) as f64;
        let unscale = f64::from_bits((1023 - u64::from(shift)) << 52);
        scaled * unscale * self.numerator.signum() as f64
    }

    /// Writes it as a decimal such as `-0.25`, or `None` if that takes over 38 places, as a third does.
    pub fn to_decimal(self) -> Option<String> {
        let places = self.decimal_places()?;
        let top = self.numerator.abs();
        let bottom = self.denominator;
        let mut text = format!("{}{}", if self.numerator < 0 { "-" } else { "" }, top / bottom);
        if places > 0 {
            text += &format!(".{:01$}", top % bottom * (10i128.pow(places) / bottom), places as usize);
        }
        Some(text)
    }

    pub(crate) fn decimal_places(self) -> Option<u32> {
        (0..=i128::MAX.ilog10()).find(|&places| 10i128.pow(places) % self.denominator == 0)
    }

    /// Cuts toward zero and clamps, as the bitwise operations do.
    #[inline]
    pub(crate) fn to_i32(self) -> i32 {
        let whole = if self.is_integer() { self.numerator } else { self.numerator / self.denominator };
        whole.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    #[inline]
    fn parts(self) -> (i128, i128) {
        (self.numerator, self.denominator)
    }

    /// Whether both parts are under 2⁶³, so that a sum of two cross products fits `i128`.
    #[inline]
    fn is_narrow(self) -> bool {
        (self.numerator.unsigned_abs() | self.denominator.unsigned_abs()) >> 63 == 0
    }
}

fn wide_mul(a: i128, b: i128) -> I256 {
    I256::from(a) * I256::from(b)
}

/// The numerator is often far larger than the denominator, and one division saves binary GCD many steps.
#[inline]
fn gcd(numerator: u64, denominator: u64) -> u64 {
    (numerator % denominator).gcd(&denominator)
}

/// Euclid's algorithm, until both numbers fit 64 bits.
fn gcd_wide(mut a: U256, mut b: U256) -> U256 {
    while b != 0 {
        if let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) {
            return gcd(a, b).into();
        }
        let remainder = a % b;
        a = b;
        b = remainder;
    }
    a
}

impl Default for Value {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Neg for Value {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        if self.is_narrow() && other.is_narrow() { (a * d).cmp(&(c * b)) } else { wide_mul(a, d).cmp(&wide_mul(c, b)) }
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Value {
            #[inline]
            fn from(whole: $integer) -> Self {
                Self { numerator: whole.into(), denominator: 1 }
            }
        }
    )*};
}

from_integers!(i8 i16 i32 i64 u8 u16 u32 u64);

/// Writes `-7` or `22/7`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (whole, 1) => whole.fmt(f),
            (top, bottom) if f.width().is_none() => write!(f, "{top}/{bottom}"),
            (top, bottom) => f.pad_integral(top >= 0, "", &format!("{}/{bottom}", top.abs())),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The nine operations.

use std::fmt;

use crate::{Error, Value};

/// What a move does to the player's value. Operations are ordered as [`Op::ALL`] is.
///
/// The five bitwise operations first cut both operands toward zero and clamp them to `i32`. A shift takes the low five
/// bits of its count and wraps, as on the JVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`
    Divide,
    /// `&`
    And,
    /// `|`
    Or,
    /// `^`
    Xor,
    /// `<<`
    ShiftLeft,
    /// `>>`, which keeps the sign.
    ShiftRight,
}

impl Op {
    /// Every operation.
    pub const ALL: [Self; 9] = [
        Self::Add,
        Self::Subtract,
        Self::Multiply,
        Self::Divide,
        Self::And,
        Self::Or,
        Self::Xor,
        Self::ShiftLeft,
        Self::ShiftRight,
    ];

    /// How it is written in files and routes.
    pub const fn symbol(self) -> &'static str {
        ["+", "-", "*", "/", "&", "|", "^", "<<", ">>"][self as usize]
    }

    /// Whether it is one of `& | ^ << >>`.
    #[inline]
    pub const fn is_bitwise(self) -> bool {
        !matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
    }

    /// `value OP tile`, exactly.
    ///
    /// ```
    /// use combinatory_core::{Op, Value};
    ///
    /// assert_eq!(Op::Divide.apply(Value::from(22), Value::from(7))?.to_string(), "22/7");
    /// assert_eq!(Op::ShiftLeft.apply("3.9".parse()?, Value::from(33))?, Value::from(6));
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Overflow`] if the result does not fit a [`Value`], which includes dividing by zero.
    #[inline]
    pub fn apply(self, value: Value, tile: Value) -> Result<Value, Error> {
        let result = match self {
            Self::Add => value.checked_add(tile),
            Self::Subtract => value.checked_sub(tile),
            Self::Multiply => value.checked_mul(tile),
            Self::Divide => value.checked_div(tile),
            _ => Some(self.apply_bits(value.to_i32(), tile.to_i32()).into()),
        };
        match result {
            Some(result) => Ok(result),
            None => Err(Error::Overflow { value, op: self, tile }),
        }
    }

    /// `value OP tile` in doubles, as the original game computes it.
    #[inline]
    pub fn apply_f64(self, value: f64, tile: f64) -> f64 {
        match self {
            Self::Add => value + tile,
            Self::Subtract => value - tile,
            Self::Multiply => value * tile,
            Self::Divide => value / tile,
            _ => self.apply_bits(value as i32, tile as i32).into(),
        }
    }

    #[inline]
    fn apply_bits(self, value: i32, tile: i32) -> i32 {
        match self {
            Self::And => value & tile,
            Self::Or => value | tile,
            Self::Xor => value ^ tile,
            Self::ShiftLeft => value.wrapping_shl(tile as u32),
            Self::ShiftRight => value.wrapping_shr(tile as u32),
            Self::Add | Self::Subtract | Self::Multiply | Self::Divide => unreachable!("{self} is not bitwise"),
        }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

//! Serde for the parts of a level, in the shapes of the level file.
//!
//! A binary format can neither leave a field out nor say what type comes next. So there every field is written, and
//! every value is a string.

use std::fmt;

use serde::de::{self, Deserializer, Visitor};
use serde::ser::{SerializeStruct, Serializer};
use serde::{Deserialize, Serialize};

use crate::{
    Band, Board, Chapter, Difficulty, Direction, Finish, Move, Op, OpBag, Route, Rules, Star, StartTile, Value,
};

/// The significant digits that survive a trip through a double.
const DOUBLE_DIGITS: usize = f64::DIGITS as usize;

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

as_text!(Band, Finish, Move, Op, Route, StartTile);

/// A string such as `"22/7"`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A string, or a bare number. One that arrives as a double may have up to 15 digits.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Number)
        } else {
            deserializer.deserialize_str(Number)
        }
    }
}

struct Number;

impl Visitor<'_> for Number {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a number such as "-7", "3.5" or "22/7""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Value, E> {
        Ok(whole.into())
    }

    fn visit_u64<E>(self, whole: u64) -> Result<Value, E> {
        Ok(whole.into())
    }

    fn visit_f64<E: de::Error>(self, double: f64) -> Result<Value, E> {
        self.visit_str(&digits_of(double)?)
    }
}

/// Whether a decimal comes back unchanged from a reader that keeps numbers in doubles.
fn survives_doubles(decimal: &str) -> bool {
    decimal.bytes().filter(u8::is_ascii_digit).count() <= DOUBLE_DIGITS
}

/// The decimal that a double was read from, unless it is so long that it may have been rounded.
pub(super) fn digits_of<E: de::Error>(double: f64) -> Result<String, E> {
    let decimal = double.to_string();
    if !survives_doubles(&decimal) {
        return Err(E::custom(format_args!("{double} has over {DOUBLE_DIGITS} digits; write it as a string")));
    }
    Ok(decimal)
}

/// A count or an index. Text may have it as `3.0` or `"3"`, as some programs write every number. It has 32 bits on
/// every platform, so that all of them accept the same files.
#[derive(Default)]
struct Count<T>(T);

impl<'de, T: Deserialize<'de> + TryFrom<u32>> Deserialize<'de> for Count<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return T::deserialize(deserializer).map(Self);
        }
        let value = Value::deserialize(deserializer)?;
        if value.is_integer()
            && let Ok(whole) = u32::try_from(value.numerator())
            && let Ok(count) = T::try_from(whole)
        {
            return Ok(Self(count));
        }
        Err(de::Error::custom(format_args!("expected a whole number from 0 to {}, but found {value}", u32::MAX)))
    }
}

pub(crate) fn count<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + TryFrom<u32>,
{
    Ok(Count::deserialize(deserializer)?.0)
}

pub(crate) fn optional_count<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    T: Deserialize<'de> + TryFrom<u32>,
{
    Ok(Option::<Count<T>>::deserialize(deserializer)?.map(|count| count.0))
}

pub(super) fn count_or_zero<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    Ok(or_default::<D, Count<usize>>(deserializer)?.0)
}

/// In text, `null` is the same as no key.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    if !deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// A bare number if a double can hold it, and a string if not.
struct Tile(Value);

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let decimal = self.0.to_decimal().expect("every tile is a decimal");
        if !serializer.is_human_readable() || !survives_doubles(&decimal) {
            serializer.serialize_str(&decimal)
        } else if let Ok(whole) = decimal.parse() {
            serializer.serialize_i64(whole)
        } else {
            serializer.serialize_f64(self.0.to_f64())
        }
    }
}

/// Rows of numbers. A tile of over 15 digits is a string.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows().map(|row| row.iter().copied().map(Tile).collect::<Vec<_>>()))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::<Vec<Value>>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A list of operations.
impl Serialize for OpBag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OpBag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::<Op>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// Its letter.
impl Serialize for Direction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Direction {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letter = char::deserialize(deserializer)?;
        let found = Self::ALL.into_iter().find(|direction| direction.letter() == letter);
        found.ok_or_else(|| de::Error::invalid_value(de::Unexpected::Char(letter), &"U, D, L or R"))
    }
}

/// Writes a struct of `key => value, is_set` fields. A text format leaves out those that are not set.
macro_rules! sparse_struct {
    ($serializer:expr, $name:literal, $($key:literal => $value:expr, $is_set:expr;)*) => {{
        let keeps_all = !$serializer.is_human_readable();
        let count = [$($is_set),*].into_iter().filter(|&is_set| is_set || keeps_all).count();
        let mut fields = $serializer.serialize_struct($name, count)?;
        $(if $is_set || keeps_all { fields.serialize_field($key, &$value)? } else { fields.skip_field($key)? })*
        fields.end()
    }};
}

/// The rules of format 2 are left out unless they are set. It can be flattened into another struct.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { start_tile, finish, whole, floor, ceiling } = *self;
        sparse_struct!(serializer, "Rules",
            "start_tile" => start_tile, true;
            "finish" => finish, true;
            "whole" => whole, whole;
            "floor" => floor, floor.is_some();
            "ceiling" => ceiling, ceiling.is_some();
        )
    }
}

/// The rules as they are read. `N` is the type that reads their numbers.
#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(super) struct RulesFields<N> {
    #[serde(default, deserialize_with = "or_default")]
    start_tile: StartTile,
    #[serde(default, deserialize_with = "or_default")]
    finish: Finish,
    #[serde(default, deserialize_with = "or_default")]
    whole: bool,
    floor: Option<N>,
    ceiling: Option<N>,
}

impl<N: Into<Value>> RulesFields<N> {
    pub fn into_rules<E: de::Error>(self) -> Result<Rules, E> {
        let Self { start_tile, finish, whole, floor, ceiling } = self;
        let rules = Rules { start_tile, finish, whole, floor: floor.map(N::into), ceiling: ceiling.map(N::into) };
        rules.check().map_err(E::custom)?;
        Ok(rules)
    }
}

/// A rule that is left out has its default. Those that fail [`Rules::check`] are refused.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RulesFields::<Value>::deserialize(deserializer)?.into_rules()
    }
}

impl Serialize for Difficulty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { band, score, rating } = self;
        sparse_struct!(serializer, "Difficulty",
            "band" => band, true;
            "score" => score, score.is_some();
            "rating" => rating, rating.is_some();
        )
    }
}

impl Serialize for Star {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { max_moves, max_hints, min_value, route } = self;
        sparse_struct!(serializer, "Star",
            "max_moves" => max_moves.map(capped), max_moves.is_some();
            "max_hints" => max_hints.map(capped), max_hints.is_some();
            "min_value" => min_value, min_value.is_some();
            "route" => route, route.is_some();
        )
    }
}

/// A star as it is read. `N` is the type that reads its value.
#[derive(Deserialize)]
#[serde(rename = "Star", deny_unknown_fields)]
pub(super) struct StarFields<N> {
    #[serde(default, deserialize_with = "optional_count")]
    max_moves: Option<usize>,
    #[serde(default, deserialize_with = "optional_count")]
    max_hints: Option<usize>,
    min_value: Option<N>,
    route: Option<Route>,
}

impl<N: Into<Value>> StarFields<N> {
    pub fn into_star(self) -> Star {
        let Self { max_moves, max_hints, min_value, route } = self;
        Star { max_moves, max_hints, min_value: min_value.map(N::into), route }
    }
}

impl<'de> Deserialize<'de> for Star {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(StarFields::<Value>::deserialize(deserializer)?.into_star())
    }
}

impl Serialize for Chapter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { name, about, levels, unlock_stars } = self;
        sparse_struct!(serializer, "Chapter",
            "name" => name, true;
            "about" => about, about.is_some();
            "levels" => levels, true;
            "unlock_stars" => capped(*unlock_stars), true;
        )
    }
}

/// Limits a count to what a file may hold. No route or player comes near that.
fn capped(count: usize) -> usize {
    count.min(u32::MAX as usize)
}

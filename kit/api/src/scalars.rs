//! Seeds and dates, as they travel in JSON.

use std::borrow::Cow;
use std::str::FromStr;

use combinatory_search::Date;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use crate::Error;

/// A whole number of 64 bits. Past 2⁵³ it must be a string, since many JSON writers would have rounded it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |_| Error::bad_request(format!("the seed must be a whole number from 0 to {}", u64::MAX));
        text.trim().parse().map(Self).map_err(refuse)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        let seed: Self = raw.get().trim_matches('"').parse().map_err(de::Error::custom)?;
        if seed.0 > 1 << f64::MANTISSA_DIGITS && !raw.get().starts_with('"') {
            return Err(de::Error::custom("a seed this large may have been rounded; write it as a string"));
        }
        Ok(seed)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "A whole number of 64 bits. Past 2⁵³ it must be a string.", "type": ["string", "integer"]})
    }
}

/// A date such as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub Date);

/// A time of day is refused rather than dropped, since with an offset it could mean either of two dates.
impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        let numbers = match text.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if is_plain && year.len() == 4 => {
                year.parse().ok().zip(month.parse().ok()).zip(day.parse().ok())
            }
            _ => None,
        };
        let ((year, month), day) = numbers.ok_or_else(|| Error::bad_request("expected a date such as 2026-12-25"))?;
        Date::new(year, month, day).map(Self).map_err(|_| Error::bad_request("the calendar has no such day"))
    }
}

impl TryFrom<String> for Day {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(Day(date): Day) -> Self {
        date.to_string()
    }
}

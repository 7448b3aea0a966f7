//! The JSON documents that people edit and pass around: theme files and taste profiles.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::{MAX_DOCUMENT_BYTES, MAX_NAME_CHARS};

/// The newest version of a theme file.
pub(crate) const THEMES_FORMAT: u64 = 2;
/// The newest version of a profile, and of stored preferences.
pub(crate) const TASTE_FORMAT: u64 = 3;

/// Why a theme, a set of themes or a taste profile was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataError {
    /// The document is longer than [`MAX_DOCUMENT_BYTES`].
    #[error("it is over the limit of {} KiB", MAX_DOCUMENT_BYTES >> 10)]
    TooLarge,
    /// The document is not JSON of the right shape. The message gives the line and column.
    #[error("{0}")]
    Syntax(String),
    /// The document's `format` is one that this version does not know.
    #[error(
        "it has format {0}, and this version reads only themes of formats 1 to {THEMES_FORMAT}, and tastes of 1 to {TASTE_FORMAT}"
    )]
    Format(u64),
    /// A value is not allowed.
    #[error("{place}: {problem}")]
    #[non_exhaustive]
    Invalid {
        /// The theme or tally that holds the value.
        place: String,
        /// What is wrong with it.
        problem: String,
    },
    /// No theme has this name.
    #[error("there is no theme {name:?}; the themes are {}", known.join(", "))]
    #[non_exhaustive]
    UnknownTheme {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
}

impl DataError {
    pub(crate) fn invalid(place: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::Invalid { place: place.into(), problem: problem.into() }
    }
}

/// Reads the version before anything else, so that a newer document is refused as newer and not for its new keys.
pub(crate) fn read<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, DataError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a `format`")]
    struct Versioned {
        #[serde(deserialize_with = "whole")]
        format: u64,
    }

    if text.len() > MAX_DOCUMENT_BYTES {
        return Err(DataError::TooLarge);
    }
    let text = without_byte_order_mark(text);
    if text.trim().is_empty() {
        return Err(DataError::Syntax("it is empty".into()));
    }
    match parse::<Versioned>(text)?.format {
        format if (1..=newest).contains(&format) => parse(text),
        other => Err(DataError::Format(other)),
    }
}

/// `fs::read_to_string` and `include_str!` keep the mark that some editors put at the start of a file.
pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Parses JSON. An error has the path to the value, and its line and column.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, DataError> {
    // A message can quote a key, which must not reach a terminal as a control code.
    let syntax = |error: &dyn fmt::Display| DataError::Syntax(error.to_string().replace(char::is_control, "?"));
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut parser).map_err(|error| syntax(&error))?;
    parser.end().map_err(|error| syntax(&error))?;
    Ok(value)
}

/// Writes a document for people to read: indented, but with each list of numbers on one line.
pub(crate) fn write(document: &impl serde::Serialize) -> String {
    let indented = serde_json::to_string_pretty(document).expect("every key is a string");
    let mut text = String::with_capacity(indented.len());
    let mut was_number = false;
    for line in indented.lines() {
        let is_number = line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        if is_number || was_number {
            text += if is_number && was_number { " " } else { "" };
            text += line.trim_start();
        } else {
            text += if text.is_empty() { "" } else { "\n" };
            text += line;
        }
        was_number = is_number;
    }
    text + "\n"
}

/// Writes a taste inside another document: as itself in a format for people, and in any other as its JSON, in one string.
pub(crate) fn embed<S: serde::Serializer>(document: &impl serde::Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return document.serialize(serializer);
    }
    serializer.serialize_str(&serde_json::to_string(document).expect("every key is a string"))
}

/// Reads what [`embed`] wrote.
pub(crate) fn extract<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    read(&String::deserialize(deserializer)?, TASTE_FORMAT).map_err(de::Error::custom)
}

/// Reads an unsigned integer, and asks for it in words that mean something to a designer. It takes `3.0`, which is how
/// tools that keep every number as a double write 3.
pub(crate) fn whole<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + TryFrom<u64>,
{
    struct Whole<T>(PhantomData<T>);

    impl<T: TryFrom<u64>> Visitor<'_> for Whole<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            // Most values have a narrower range than their type, which is checked later.
            f.write_str("a whole number that is not negative")
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
            number.try_into().map_err(|_| E::custom(format_args!("{number} is too large")))
        }

        fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
            // From 2⁵³ on, a double may not be the number that was written.
            let whole = number as u64;
            if whole >> f64::MANTISSA_DIGITS != 0 {
                return Err(E::custom(format_args!("{number:e} is too large")));
            }
            if whole as f64 != number {
                return Err(E::invalid_value(Unexpected::Float(number), &self));
            }
            self.visit_u64(whole)
        }
    }

    if deserializer.is_human_readable() {
        deserializer.deserialize_u64(Whole(PhantomData))
    } else {
        T::deserialize(deserializer)
    }
}

/// Names go into terminals, pages, XML and spreadsheets, so they may hold nothing that any of those would obey.
pub(crate) fn check_name(name: &str) -> Result<(), String> {
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(format!("a name is over the limit of {MAX_NAME_CHARS} characters"));
    }
    if name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        return Ok(());
    }
    Err(format!("the name {name:?} must be letters and digits, with `-` or `_` between words"))
}

/// How a name that may not have passed [`check_name`] is shown in a message.
pub(crate) fn place(kind: &str, name: &str) -> String {
    format!("{kind} {:?}", name.chars().take(2 * MAX_NAME_CHARS).collect::<String>())
}

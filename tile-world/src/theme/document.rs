//! The JSON documents that people edit and pass around: theme files and taste profiles.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::{MAX_DOCUMENT_BYTES, MAX_NAME_CHARS};

/// The newest version of both documents.
pub(crate) const FORMAT: u64 = 2;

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
    #[error("it has format {0}, and this version reads only formats 1 to {FORMAT}")]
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
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DataError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a `format`")]
    struct Versioned {
        #[serde(deserialize_with = "whole")]
        format: u64,
    }

    if bytes.len() > MAX_DOCUMENT_BYTES {
        return Err(DataError::TooLarge);
    }
    let text = decode(bytes).ok_or_else(|| DataError::Syntax("it is not UTF-8 or UTF-16 text".into()))?;
    if text.trim().is_empty() {
        return Err(DataError::Syntax("it is empty".into()));
    }
    let syntax = |error| DataError::Syntax(describe(&error, &text));
    match serde_json::from_str::<Versioned>(&text).map_err(syntax)?.format {
        1..=FORMAT => serde_json::from_str(&text).map_err(syntax),
        other => Err(DataError::Format(other)),
    }
}

/// Writes a document for people to read: indented, but with each list of numbers on one line.
#[cfg(feature = "taste")]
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

/// Writes a document inside another: as itself in a format for people, and in any other as its JSON, in one string.
#[cfg(feature = "taste")]
pub(crate) fn embed<S: serde::Serializer>(document: &impl serde::Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return document.serialize(serializer);
    }
    serializer.serialize_str(&serde_json::to_string(document).expect("every key is a string"))
}

/// Reads what [`embed`] wrote.
#[cfg(feature = "taste")]
pub(crate) fn extract<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    read(String::deserialize(deserializer)?.as_bytes()).map_err(de::Error::custom)
}

/// The parser's message, and the slip behind it if it is a usual one in JSON that was typed or pasted.
fn describe(error: &serde_json::Error, text: &str) -> String {
    let message = error.to_string();
    let line = text.split('\n').nth(error.line().saturating_sub(1)).filter(|_| error.is_syntax());
    let slip = match line.and_then(|line| line.get(error.column().saturating_sub(1)..)?.chars().next()) {
        Some('/' | '#') => "; JSON has no comments, and a colour needs quotes",
        Some('\'' | '“' | '”' | '‘' | '’') => "; JSON needs straight double quotes",
        Some('}' | ']') if !message.contains("trailing comma") => {
            "; look for a trailing comma, or a bracket that is missing"
        }
        Some('\u{a0}') => "; that is a no-break space",
        _ => "",
    };
    message + slip
}

/// Windows editors write a byte-order mark, and PowerShell's `>` writes UTF-16. JSON begins with an ASCII character,
/// so without a mark, a zero byte gives UTF-16 away.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect(),
        _ => None,
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..0x80, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..0x80, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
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
            f.write_str("a whole number")?;
            match 8 * size_of::<T>() {
                bits @ ..64 => write!(f, " from 0 to {}", (1u64 << bits) - 1),
                _ => Ok(()),
            }
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
            number.try_into().map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
        }

        fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
            // From 2⁵³ on, a double may not be the number that was written.
            let whole = number as u64;
            if whole as f64 != number || whole >> f64::MANTISSA_DIGITS != 0 {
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

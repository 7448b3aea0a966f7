//! Reading JSON with serde, with errors that give a line, a column and a path.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::source::Source;
use super::{FORMAT, parts};
use crate::error::excerpt;
use crate::{Error, Value};

/// Serde's messages quote the input whole. This leaves room for the longest list of expected keys.
const MAX_MESSAGE_CHARS: usize = 300;

/// Reads the whole of `source` as a `T`.
pub(super) fn read<'a, T: Deserialize<'a>>(source: Source<'a>) -> Result<T, Error> {
    let mut reader = serde_json::Deserializer::from_str(source.text);
    let value = serde_path_to_error::deserialize(&mut reader);
    let value = value.map_err(|error| locate(source, error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| locate(source, &error, "."))?;
    Ok(value)
}

/// Places an error in the file. `serde_json` counts from the start of `source`, and its columns count bytes.
fn locate(source: Source, error: &serde_json::Error, path: &str) -> Error {
    let lines_above = source.text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);

    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    let message: String = message.chars().take(MAX_MESSAGE_CHARS).collect();
    let cause = if !error.is_data() {
        format!("not valid JSON: {message}")
    } else if path == "." {
        message
    } else {
        format!("{}: {message}", excerpt(path))
    };
    source.skip(at).error(cause.replace(char::is_control, "\u{fffd}"))
}

/// What kind of file some JSON is.
#[derive(Deserialize)]
pub(super) struct Header {
    #[serde(default, deserialize_with = "parts::optional_count")]
    format: Option<u32>,
    grid: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
}

impl Header {
    /// Checks the syntax and the format. This comes before any other check, since a newer format may have other keys.
    pub fn read(source: Source) -> Result<Self, Error> {
        let Object::<Self>(header) = read(source)?;
        match header.format {
            Some(0) => Err(source.error("there is no format 0; the first is format 1")),
            Some(found) if found > FORMAT => Err(Error::NewerFormat { found, supported: FORMAT }),
            _ => Ok(header),
        }
    }

    pub fn require_format(&self, source: Source) -> Result<(), Error> {
        match self.format {
            Some(_) => Ok(()),
            None => Err(source.error(format_args!("missing field `format`; add \"format\": {FORMAT}"))),
        }
    }

    pub fn is_level(&self) -> bool {
        self.grid.is_some() && self.levels.is_none()
    }

    pub fn is_pack(&self) -> bool {
        self.levels.is_some() && self.grid.is_none()
    }
}

/// Checks JSON that is kept as it was written. `null` is the same as none, as it is in a file.
pub(super) fn verbatim(json: &str) -> Result<Option<String>, Error> {
    let raw: Option<&RawValue> = read(Source::new(json))?;
    Ok(raw.map(RawValue::to_string))
}

/// A number, bare or in a string. It is read from its digits, and never passes through a double.
pub(super) struct Exact(Value);

impl From<Exact> for Value {
    fn from(exact: Exact) -> Self {
        exact.0
    }
}

impl<'de> Deserialize<'de> for Exact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get();
        let value = match text.as_bytes()[0] {
            b'-' | b'0'..=b'9' => text.parse(),
            b'"' => serde_json::from_str::<String>(text).unwrap_or_default().parse(),
            _ => return Err(de::Error::custom(format_args!("expected a number, but found {}", excerpt(text)))),
        };
        value.map(Self).map_err(de::Error::custom)
    }
}

/// A struct that must be written as an object. Serde would also take an array, and read `[x, y]` as a row and a column.
pub(super) struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor(PhantomData))
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = Object<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(self, map: Map) -> Result<Object<T>, Map::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Object)
    }
}

/// The items of an array, but at most one more than `LIMIT`, so that an array past its limit takes little memory.
pub(super) struct Capped<T, const LIMIT: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Capped<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for Capped<T, LIMIT> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'de>>(mut self, mut seq: Seq) -> Result<Self, Seq::Error> {
        while let Some(item) = seq.next_element()? {
            self.0.push(item);
            if self.0.len() > LIMIT {
                IgnoredAny.visit_seq(seq)?;
                break;
            }
        }
        Ok(self)
    }
}

/// Deserializes a level or a pack from any serde format by way of JSON text, so that there is one reader of files.
pub(super) fn deserialize_file<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    from_json: fn(&str) -> Result<T, Error>,
) -> Result<T, D::Error> {
    let text = if deserializer.is_human_readable() {
        let tree = serde_json::Value::deserialize(deserializer)?;
        check_doubles(&tree)?;
        tree.to_string()
    } else {
        String::deserialize(deserializer)?
    };
    from_json(&text).map_err(|error| match error {
        // The caller never sees this text, so its line and column would mislead.
        Error::File(error) => de::Error::custom(error.cause()),
        error => de::Error::custom(error),
    })
}

/// Refuses a number that a double may have rounded, unless it is in someone else's data.
fn check_doubles<E: de::Error>(tree: &serde_json::Value) -> Result<(), E> {
    match tree {
        serde_json::Value::Number(number) if number.is_f64() => {
            parts::digits_of(number.as_f64().unwrap_or_default())?;
        }
        serde_json::Value::Array(items) => {
            for item in items {
                check_doubles(item)?;
            }
        }
        serde_json::Value::Object(entries) => {
            for (key, value) in entries {
                if key != "meta" && key != "generator" {
                    check_doubles(value)?;
                }
            }
        }
        _ => {}
    }
    Ok(())
}

//! JSON, read one layer at a time.
//!
//! `serde_json` checks the syntax and splits a value into its raw children. So a number reaches [`Value`] as the digits
//! that were written, every part knows its place in the file, and `format` can be read before anything else is judged.

use std::fmt;
use std::str::FromStr;

use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::source::Source;
use super::{Document, FORMAT};
use crate::error::excerpt;
use crate::{Error, Value};

/// A level's `meta` in a pack lies within the pack, its `levels` and the level.
const DEPTH_OF_META: usize = 3;
/// More keys than any object of ours has, so those that are kept are sure to include a wrong one.
const KEPT_KEYS: usize = 256;

/// A JSON value whose syntax is known to be right.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub Source<'a>);

impl<'a> Json<'a> {
    pub fn parse(source: Source<'a>) -> Result<Self, Error> {
        check_nesting(source, Document::MAX_NESTING + DEPTH_OF_META)?;
        let raw: &RawValue = serde_json::from_str(source.text).map_err(|error| syntax_error(source, &error))?;
        Ok(Self(source.part(raw.get())))
    }

    pub fn is_string(self) -> bool {
        self.0.text.starts_with('"')
    }

    pub fn object(self) -> Result<Object<'a>, Error> {
        let entries = self.reader().deserialize_map(Entries).map_err(|_| self.expected("an object, {…}"))?;
        let entries = entries.into_iter().map(|(key, value)| {
            let key = self.child(key);
            Ok(Entry { name: key.string()?, key, value: self.child(value) })
        });
        Ok(Object { whole: self, entries: entries.collect::<Result<_, Error>>()? })
    }

    /// The items of an array, but at most one more than `limit`.
    pub fn array(self, limit: usize) -> Result<Vec<Self>, Error> {
        let items = self.reader().deserialize_seq(Items { limit }).map_err(|_| self.expected("an array, […]"))?;
        Ok(items.into_iter().map(|item| self.child(item)).collect())
    }

    pub fn string(self) -> Result<String, Error> {
        serde_json::from_str(self.0.text).map_err(|_| self.expected("a string"))
    }

    pub fn boolean(self) -> Result<bool, Error> {
        self.0.text.parse().map_err(|_| self.expected("true or false"))
    }

    /// Reads a string in one of the notations.
    pub fn notation<T: FromStr<Err = Error>>(self) -> Result<T, Error> {
        self.0.parse(&self.string()?)
    }

    /// Reads a number, bare or in a string.
    pub fn value(self) -> Result<Value, Error> {
        match self.0.text.as_bytes()[0] {
            b'"' => self.notation(),
            b'-' | b'0'..=b'9' => self.0.parse(self.0.text),
            _ => Err(self.expected("a number")),
        }
    }

    /// Reads a count or an index. It has 32 bits on every platform, so that all of them accept the same files.
    pub fn count(self) -> Result<u32, Error> {
        let whole = self.value().ok().filter(|value| value.is_integer());
        whole.and_then(|whole| whole.numerator().try_into().ok()).ok_or_else(|| self.expected("a whole number from 0"))
    }

    /// The value as it was written.
    pub fn verbatim(self) -> Result<String, Error> {
        check_nesting(self.0, Document::MAX_NESTING)?;
        Ok(self.0.text.to_owned())
    }

    fn expected(self, wanted: &str) -> Error {
        let found = self.0.text.lines().next().unwrap_or_default();
        self.0.error(format_args!("expected {wanted}, but found {}", excerpt(found).replace(char::is_control, " ")))
    }

    fn reader(self) -> serde_json::Deserializer<serde_json::de::StrRead<'a>> {
        serde_json::Deserializer::from_str(self.0.text)
    }

    fn child(self, raw: &'a RawValue) -> Self {
        Self(self.0.part(raw.get()))
    }
}

pub(super) struct Object<'a> {
    pub whole: Json<'a>,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    name: String,
    key: Json<'a>,
    value: Json<'a>,
}

impl<'a> Object<'a> {
    /// Refuses a newer format. This comes before any other check, since that format may have keys of its own.
    pub fn check_format(&self) -> Result<(), Error> {
        let Some(format) = self.get("format") else { return Ok(()) };
        match format.count()? {
            0 => Err(format.0.error("there is no format 0; the first is format 1")),
            1..=FORMAT => Ok(()),
            found => Err(Error::NewerFormat { found, supported: FORMAT }),
        }
    }

    /// Refuses a key that is not one of `known`, or that comes twice.
    pub fn check_keys(&self, known: &[&str]) -> Result<(), Error> {
        for (index, Entry { name, key, .. }) in self.entries.iter().enumerate() {
            if !known.contains(&name.as_str()) {
                return Err(key.0.error(unknown_key(name, known)));
            }
            if self.entries[..index].iter().any(|earlier| earlier.name == *name) {
                return Err(key.0.error(format_args!("duplicate key {name:?}")));
            }
        }
        Ok(())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Json<'a>)> {
        self.entries.iter().map(|entry| (entry.name.as_str(), entry.value))
    }

    /// The value of a key, unless it is absent or `null`.
    pub fn get(&self, name: &str) -> Option<Json<'a>> {
        self.entries.iter().find(|entry| entry.name == name && entry.value.0.text != "null").map(|entry| entry.value)
    }

    pub fn required(&self, name: &str) -> Result<Json<'a>, Error> {
        self.get(name).ok_or_else(|| self.whole.0.error(format_args!("missing key {name:?}")))
    }

    pub fn optional<T>(&self, name: &str, read: impl FnOnce(Json<'a>) -> Result<T, Error>) -> Result<Option<T>, Error> {
        self.get(name).map(read).transpose()
    }
}

fn unknown_key(name: &str, known: &[&str]) -> String {
    let name = excerpt(name);
    let distances = known.iter().map(|key| (strsim::osa_distance(&name.to_lowercase(), key), key));
    match distances.min() {
        Some((distance, key)) if distance <= key.len().div_ceil(3) => {
            format!("unknown key {name:?}; did you mean {key:?}?")
        }
        _ if known.contains(&"meta") => {
            format!("unknown key {name:?}; expected one of {} (a game's own data goes in meta)", known.join(", "))
        }
        _ => format!("unknown key {name:?}; expected one of {}", known.join(", ")),
    }
}

fn check_nesting(source: Source, limit: usize) -> Result<(), Error> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    for (at, byte) in source.text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limit {
            return Err(source.skip(at).error(format_args!("nesting is past the limit of {}", Document::MAX_NESTING)));
        }
    }
    Ok(())
}

/// Restates an error of `serde_json`, whose columns count bytes rather than characters.
fn syntax_error(source: Source, error: &serde_json::Error) -> Error {
    let lines_above = source.text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let place = source.skip(at);
    let after_comma = source.text[..source.text.len() - place.text.len()].trim_end().ends_with(',');
    let cause = match place.text.chars().next() {
        _ if error.is_eof() => "the file ends too soon",
        Some('/' | '#') => "it has no comments; notes can go in meta",
        Some('\'' | '“' | '”') => "strings take straight double quotes",
        Some(']' | '}') if after_comma => "no comma may follow the last item",
        _ => cause,
    };
    place.error(format_args!("not valid JSON: {cause}"))
}

struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            if entries.len() < KEPT_KEYS {
                entries.push(entry);
            }
        }
        Ok(entries)
    }
}

struct Items {
    limit: usize,
}

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(self, mut seq: Seq) -> Result<Self::Value, Seq::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element()? {
            items.push(item);
            if items.len() > self.limit {
                while seq.next_element::<IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(items)
    }
}

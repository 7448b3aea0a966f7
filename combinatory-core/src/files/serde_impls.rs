//! Serde for levels and packs. Both directions go through the file's own text, so they cannot disagree with it.
//!
//! A text format gets the file's structure, and a binary one gets the text itself.

use serde::de::{self, Deserialize, Deserializer};
use serde::ser::{self, Serialize, SerializeMap, Serializer};
use serde_json::Value as Tree;

use super::Pack;
use super::json::Json;
use super::source::Source;
use crate::serde_impls::{digits_of, serialize_decimal};
use crate::{Error, Level};

/// The keys that hold someone else's JSON, whose numbers are not ours to judge.
const FOREIGN: [&str; 2] = ["meta", "generator"];

macro_rules! as_file {
    ($($type:ty),*) => {$(
        /// The shape of its file, but that a tile of over 15 digits is a string.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let text = self.to_json();
                if serializer.is_human_readable() {
                    Json(Source::new(&text)).serialize(serializer)
                } else {
                    serializer.serialize_str(&text)
                }
            }
        }

        /// Serde passes bare numbers as doubles, and `meta` as a tree. To keep every digit and byte, use `from_json`.
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_json(&file_text(deserializer)?).map_err(|error| match error {
                    // The line and column are those of a text that nobody sees.
                    Error::File(error) => de::Error::custom(error.cause()),
                    error => de::Error::custom(error),
                })
            }
        }
    )*};
}

as_file!(Level, Pack);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let foreign = |json: &Self| serde_json::from_str::<Tree>(json.0.text).map_err(ser::Error::custom);
        match self.0.text.as_bytes()[0] {
            b'{' => {
                let object = self.object().map_err(ser::Error::custom)?;
                let mut map = serializer.serialize_map(Some(object.iter().len()))?;
                object.iter().try_for_each(|(key, value)| match FOREIGN.contains(&key) {
                    true => map.serialize_entry(key, &foreign(&value)?),
                    false => map.serialize_entry(key, &value),
                })?;
                map.end()
            }
            b'[' => serializer.collect_seq(self.array(usize::MAX).map_err(ser::Error::custom)?),
            b'-' | b'0'..=b'9' => serialize_decimal(self.0.text, serializer),
            _ => foreign(self)?.serialize(serializer),
        }
    }
}

fn file_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    if !deserializer.is_human_readable() {
        return String::deserialize(deserializer);
    }
    let tree = Tree::deserialize(deserializer)?;
    check_doubles(&tree).map(|()| tree.to_string())
}

fn check_doubles<E: de::Error>(tree: &Tree) -> Result<(), E> {
    match tree {
        Tree::Number(number) if number.is_f64() => number.as_f64().map(digits_of).transpose().map(drop),
        Tree::Array(items) => items.iter().try_for_each(check_doubles),
        Tree::Object(entries) => {
            let mut ours = entries.iter().filter(|(key, _)| !FOREIGN.contains(&key.as_str()));
            ours.try_for_each(|(_, value)| check_doubles(value))
        }
        _ => Ok(()),
    }
}

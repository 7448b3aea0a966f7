//! The ways in which a request names a level or a pack.

use std::borrow::Cow;

use combinatory_core::{Game, Level, Pack, Route};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use crate::Error;

/// Text is read when the request is answered, so that a fault in it keeps its own code and place.
#[derive(Clone, Debug)]
enum Source<T> {
    Ready(T),
    Text(String),
}

macro_rules! source {
    ($(#[doc = $doc:literal])* $name:ident($type:ty)) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug)]
        pub struct $name(Source<$type>);

        impl From<$type> for $name {
            fn from(ready: $type) -> Self {
                Self(Source::Ready(ready))
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(Source::Text(text.to_owned()))
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                verbatim(deserializer).map(|text| Self(Source::Text(text)))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match &self.0 {
                    Source::Ready(ready) => serializer.serialize_str(&ready.to_json()),
                    Source::Text(text) => serializer.serialize_str(text),
                }
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let forms = [generator.subschema_for::<$type>(), generator.subschema_for::<String>()];
                json_schema!({"description": concat!($($doc),*).trim(), "anyOf": forms})
            }
        }
    };
}

source! {
    /// A level file, as an object or as its text; a share code; or `example:NAME`.
    LevelSource(Level)
}

source! {
    /// A pack file, as an object or as its text.
    PackSource(Pack)
}

/// A string's contents, or any other JSON as it was written, so that no tile passes through a double.
fn verbatim<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let raw = Box::<RawValue>::deserialize(deserializer)?;
    if raw.get().starts_with('"') {
        serde_json::from_str(raw.get()).map_err(de::Error::custom)
    } else {
        Ok(Box::<str>::from(raw).into())
    }
}

impl LevelSource {
    /// The level.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn read(self) -> Result<Level, Error> {
        match self.0 {
            Source::Ready(level) => Ok(level),
            Source::Text(text) => read_level(&text).map_err(|error| error.in_field("level")),
        }
    }

    /// The position after the moves of `route`.
    ///
    /// # Errors
    /// If the level cannot be read, or a move is illegal.
    pub fn after(self, route: &Route) -> Result<Game, Error> {
        Game::from_route(&self.read()?, route).map_err(|error| Error::from(error).in_field("route"))
    }
}

fn read_level(text: &str) -> Result<Level, Error> {
    #[cfg(feature = "tools")]
    if let Some(name) = text.strip_prefix(crate::levels::Example::PREFIX) {
        return Ok(crate::levels::Example::find(name)?.level());
    }
    // A share code has only letters and digits.
    if text.contains(['{', '[']) { Ok(Level::from_json(text)?) } else { Ok(Level::from_share_code(text)?) }
}

impl PackSource {
    /// The pack.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn read(self) -> Result<Pack, Error> {
        match self.0 {
            Source::Ready(pack) => Ok(pack),
            Source::Text(text) => Pack::from_json(&text).map_err(|error| Error::from(error).in_field("pack")),
        }
    }
}

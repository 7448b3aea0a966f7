//! How tiles and records are turned into bytes.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// With the names of fields and variants, so that a type can gain more.
    MessagePack,
    /// All that format 1 wrote. It names nothing, but it can tell `Some(None)` from `None`, which MessagePack cannot.
    Postcard,
}

impl Encoding {
    pub fn decode<V: DeserializeOwned>(self, bytes: &[u8]) -> Result<V, String> {
        match self {
            Self::MessagePack => {
                let mut reader = rmp_serde::Deserializer::new(bytes).with_human_readable();
                V::deserialize(&mut reader)
                    .map_err(|error| format!("it is damaged, or was written from another type: {error}"))
            }
            Self::Postcard => match postcard::take_from_bytes(bytes) {
                Ok((value, [])) => Ok(value),
                _ => Err("it is damaged, or was written from another type".to_owned()),
            },
        }
    }

    fn encode(self, value: &impl Serialize) -> Result<Vec<u8>, String> {
        match self {
            Self::MessagePack => {
                // Serde reads all that is inside a tagged enum or a flattened field in its human-readable form, whatever
                // the format. So that is the form to write.
                let mut bytes = Vec::new();
                let mut writer = rmp_serde::Serializer::new(&mut bytes).with_struct_map().with_human_readable();
                value.serialize(&mut writer).map_err(|error| error.to_string())?;
                Ok(bytes)
            }
            Self::Postcard => postcard::to_allocvec(value).map_err(|error| error.to_string()),
        }
    }

    /// Encodes a value, and checks that it reads back as a `V`.
    fn encode_checked<V: Serialize + DeserializeOwned>(self, value: &impl Serialize) -> Result<Vec<u8>, String> {
        let bytes = self.encode(value)?;
        let read: V = self.decode(&bytes).map_err(|problem| format!("it would not read back ({problem})"))?;
        // The two need not be comparable, and a hash map's order may differ, so this compares their sizes.
        if postcard_size(value) != postcard_size(&read) {
            return Err("it would read back as another value".to_owned());
        }
        Ok(bytes)
    }
}

fn postcard_size(value: &impl Serialize) -> Option<usize> {
    postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default()).ok()
}

/// Encodes a value so that it reads back as a `V`: in MessagePack, unless only postcard can hold it.
pub(super) fn encode<V: Serialize + DeserializeOwned>(value: &impl Serialize) -> Result<(Encoding, Vec<u8>), String> {
    match Encoding::MessagePack.encode_checked::<V>(value) {
        Ok(bytes) => Ok((Encoding::MessagePack, bytes)),
        Err(problem) => match Encoding::Postcard.encode_checked::<V>(value) {
            Ok(bytes) => Ok((Encoding::Postcard, bytes)),
            Err(_) => Err(problem),
        },
    }
}

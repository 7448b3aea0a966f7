//! Serde for the types that keep an invariant. Each is read through its constructor, and no arena index is written.

use serde::de::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Chunk, ChunkId, Grid, Position, Rect, Slot, Source, World};

#[derive(Deserialize)]
#[serde(rename = "Rect")]
struct StoredRect {
    min: Position,
    max: Position,
}

impl<'de> Deserialize<'de> for Rect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRect { min, max } = StoredRect::deserialize(deserializer)?;
        let is_in_order = min.x <= max.x && min.y <= max.y;
        is_in_order.then(|| Self::new(min, max)).ok_or_else(|| D::Error::custom(format!("{max} is before {min}")))
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.column(), self.row()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (column, row) = Deserialize::deserialize(deserializer)?;
        Self::new(column, row).ok_or_else(|| D::Error::custom(format!("a grid has no slot [{column},{row}]")))
    }
}

#[derive(Deserialize)]
#[serde(rename = "Grid")]
struct StoredGrid {
    tier: u8,
    index: Position,
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGrid { tier, index } = StoredGrid::deserialize(deserializer)?;
        Self::at(tier, index).ok_or_else(|| D::Error::custom(format!("tier {tier} has no grid at {index}")))
    }
}

impl<'de> Deserialize<'de> for ChunkId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = Position::deserialize(deserializer)?;
        Self::at(index).ok_or_else(|| D::Error::custom(format!("there is no chunk at {index}")))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Chunk")]
struct StoredChunk<T> {
    id: ChunkId,
    /// Row by row, as far as the plane goes.
    tiles: Vec<T>,
    changed: Vec<Position>,
}

/// Writes every tile, and which of them are changed, so it can be read where there is no source.
impl<T: Serialize> Serialize for Chunk<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (tiles, changed) =
            (self.tiles().map(|(_, tile)| tile).collect(), self.changes().map(|(at, _)| at).collect());
        StoredChunk { id: self.id(), tiles, changed }.serialize(serializer)
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for Chunk<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredChunk { id, tiles, changed } = StoredChunk::deserialize(deserializer)?;
        let found = tiles.len();
        let needed = id.area().positions().count();
        if found != needed {
            return Err(D::Error::custom(format!("{id} has {found} tiles, and needs {needed}")));
        }
        let mut tiles = tiles.into_iter();
        let mut chunk = Self::generate(id, &mut |_| tiles.next().unwrap_or_default());
        match changed.into_iter().find(|&at| chunk.get_mut(at).is_none()) {
            Some(at) => Err(D::Error::custom(format!("{at} is not in {id}"))),
            None => Ok(chunk),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "World")]
struct StoredWorld<S, C> {
    source: S,
    changes: C,
}

/// Writes the source and the [changes](World::changes). Other tiles are generated again when they are next needed.
///
/// A closure cannot be written. With one as the source, write `changes().collect::<Vec<_>>()`, and
/// [`extend`](Extend) a new world with what you read.
impl<T: Serialize, S: Serialize> Serialize for World<T, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        StoredWorld { source: self.source(), changes: self.changes().collect::<Vec<_>>() }.serialize(serializer)
    }
}

/// Each chunk with a change in it takes 729 tiles of memory, so bound the size of input that you do not trust.
impl<'de, T: Default + Deserialize<'de>, S: Source<T> + Deserialize<'de>> Deserialize<'de> for World<T, S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredWorld::<S, Vec<(Position, T)>>::deserialize(deserializer)?;
        let mut world = Self::new(stored.source);
        world.extend(stored.changes);
        Ok(world)
    }
}

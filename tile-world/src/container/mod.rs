//! Tiles of any type in tiers of 3×3 grids. It knows nothing of themes, terrain or taste.

mod arena;
mod chunk;
mod compass;
mod contents;
mod coord;
mod created;
mod cursor;
mod descent;
mod digger;
mod directory;
mod error;
mod evict;
mod flatten;
mod munger;
mod news;
mod node;
mod pool;
#[cfg(feature = "game")]
mod reader;
mod rect;
mod revert;
#[cfg(feature = "serde")]
mod serial;
mod source;
mod spot;
mod tier;
mod visit;
mod world;

pub use chunk::{Chunk, ChunkId};
pub use compass::Compass;
pub use coord::{Direction, Position};
pub use created::Created;
pub use cursor::{Blocked, Cursor, Vacancy};
pub use digger::Digger;
pub use error::{AreaTooLarge, OutOfRange};
pub use flatten::Flat;
pub use munger::Munger;
pub use news::News;
#[cfg(feature = "game")]
pub(crate) use reader::Reader;
pub use rect::{MAX_AREA_SIDE, Rect};
pub use source::Source;
pub use tier::{Grid, MAX_TIERS, Slot};
pub use world::World;

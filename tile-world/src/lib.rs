//! An endless world of tiles in tiers of 3×3 grids, with terrain that learns the player's taste.
//!
//! A [`World`] holds tiles of any type over the whole `i64` plane, and only the parts in use take memory. Tiles are
//! tier 0, and a [`Grid`] of tier n is 3×3 of tier n − 1. Three roles share the work:
//!
//! - A [`Cursor`] points and moves. It cannot change the world.
//! - The [`Munger`] creates grids, and nothing else does. Your [`Source`] supplies their tiles.
//! - A [`Digger`] is a cursor that calls the munger when it finds a grid missing.
//!
//! ```
//! use tile_world::{Direction, Position, Rect, World};
//!
//! let mut world = World::new(|at: Position| if at.y > 1 { '#' } else { '.' });
//! let mut digger = world.digger();
//!
//! digger.step(&mut world, Direction::South)?;
//! assert_eq!(world.grid_count(), 1);
//!
//! // This step leaves the first grid. The world gains a root of tier 2, and a grid to step into.
//! digger.step(&mut world, Direction::South)?;
//! assert_eq!(world.grid_count(), 3);
//! let slots: Vec<_> = world.slots(digger.position()).map(|slot| slot.to_string()).collect();
//! assert_eq!(slots, ["[1,0]", "[1,2]"]);
//!
//! *digger.tile_mut(&mut world) = '@';
//! let screen = world.flatten(Rect::around(digger.position(), 1), ' ')?;
//! assert_eq!(screen.rows().map(String::from_iter).collect::<Vec<_>>(), ["...", "#@#", "###"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A living world is built on that container. The feature `game` is on by default.
//!
//! | module | feature | what it is |
//! | --- | --- | --- |
//! | `theme` | `game` | How a region looks and plays, as data. |
//! | `terrain` | `game` | Caves, ore, items and structures, fixed or adaptive, under any tile type. |
//! | `taste` | `game` | What a player likes, learnt from play alone. It works with any map. |
//! | `turn` | `game` | One call a turn, which joins those three for a game of your own. |
//! | `game`, `simulate` | `game` | The digging game that is built on it, and simulated players for it. |
//! | `save` | `game` | Saves as bytes, and as files. |
//! | `export` | `game` | A region as CSV or JSON. |
//! | `picture` | `pictures` | Terrain, walks and tiers as PNG or SVG. |
//! | `tiled` | `tiled` | Maps for the Tiled editor, and structures and art from it. |
//! | `paging` | `paging` | Worlds that outgrow memory, in a store of your own or in a file. |
//! | `query` | | Paths, field of view, the nearest tile of a kind, a place to spawn. |
//! | `walk` | | Move lists and regions, as people type them. |

mod container;
#[cfg(feature = "game")]
mod dice;
#[cfg(feature = "game")]
pub mod export;
#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "game")]
mod mask;
#[cfg(feature = "paging")]
pub mod paging;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod query;
#[cfg(feature = "game")]
pub mod save;
#[cfg(feature = "game")]
pub mod simulate;
#[cfg(feature = "game")]
mod sparse;
#[cfg(feature = "game")]
pub mod taste;
#[cfg(feature = "game")]
pub mod terrain;
#[cfg(feature = "game")]
pub mod theme;
#[cfg(feature = "tiled")]
pub mod tiled;
#[cfg(feature = "game")]
pub mod turn;
pub mod walk;

pub use container::{
    AreaTooLarge, Blocked, Chunk, ChunkId, Compass, Created, Cursor, Digger, Direction, Flat, Grid, MAX_AREA_SIDE,
    MAX_TIERS, Munger, News, OutOfRange, Position, Rect, Slot, Source, Vacancy, World,
};
#[cfg(feature = "game")]
pub use mask::PositionSet;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

//! Questions about a map: paths, field of view, the nearest tile of a kind, and a place to spawn.
//!
//! Each takes the map as a closure over positions, so it serves a [`World`](crate::World), a game's own rules on top of
//! one, or any other map. Each has a bound, since the plane has none. All arithmetic is on integers and every tie is
//! broken by position, so an answer is the same on every platform.
//!
//! ```
//! use tile_world::query::{self, FieldOfView, Pathfinder};
//! use tile_world::{Position, Rect, World};
//!
//! let mut world = World::new(|at: Position| if at.x == 0 && at.y.abs() < 3 { '#' } else { '.' });
//! world.munger().cover(Rect::around(Position::ORIGIN, 20))?;
//! let is_open = |at| world.get(at) == Some(&'.');
//!
//! let hero = query::spawn(Position::ORIGIN, 10, 50, is_open).unwrap();
//! let lair = Position::new(2, 0);
//! assert_eq!(hero, Position::new(-1, 0));
//! assert!(!FieldOfView::new(hero, 8, |at| !is_open(at)).contains(lair));
//!
//! let path = Pathfinder::new(1000).find(lair, hero, |_, to| is_open(to).then_some(1))?;
//! assert_eq!(path.steps().len(), 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod nearest;
mod path;
mod view;

#[cfg(feature = "game")]
pub(crate) use nearest::ring;
pub use nearest::{nearest, spawn};
pub use path::{NoPath, Path, Pathfinder};
pub use view::FieldOfView;

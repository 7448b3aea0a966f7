//! The rules of a number-tile puzzle.
//!
//! A player starts on one cell of a [`Board`], with its number as their value. Each [`Move`] steps onto an unused
//! tile and spends one [`Op`] from a bag: `value = value OP tile`. A [`Level`] describes the puzzle, a [`Game`] plays
//! it, and [`replay()`] checks a finished [`Route`]. Every [`Value`] is an exact fraction.
//!
//! ```
//! use combinatory_core::{Board, Cell, Game, Level, Op};
//!
//! let board = Board::from_rows([[2, 2, 3]])?;
//! let level = Level::new(board, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
//!
//! let mut game = Game::new(&level);
//! game.play("R*".parse()?)?;
//! game.play("R+".parse()?)?;
//! assert!(game.is_won());
//! # Ok::<(), combinatory_core::Error>(())
//! ```
//!
//! [`Level::to_share_code`] writes a puzzle as one word. The `files` feature, which is on by default, adds level files,
//! `Pack`, and `Document`, which reads whatever a user opened or pasted. It also implements serde's traits, with the
//! shapes that the types have in a level file: values, operations, moves and routes are strings.

mod board;
mod cell;
mod cell_set;
mod difficulty;
mod error;
#[cfg(feature = "files")]
mod files;
mod game;
mod level;
mod notation;
mod op;
mod op_bag;
mod replay;
mod route;
mod rules;
mod share;
mod star;
mod symmetry;
mod value;

pub use board::Board;
pub use cell::{Cell, Direction};
pub use cell_set::CellSet;
pub use difficulty::{Band, Difficulty};
pub use error::{Error, FileError, Illegal, SyntaxError};
#[cfg(feature = "files")]
pub use files::{Chapter, Document, Draft, Pack, Warning, decode_text};
pub use game::{Game, Step};
pub use level::Level;
pub use op::Op;
pub use op_bag::OpBag;
pub use replay::{Replay, replay};
pub use route::{Move, Route};
pub use rules::{Finish, Rules, RulesForm, StartTile};
pub use star::Star;
pub use value::Value;

#[cfg(all(doctest, feature = "files"))]
#[doc = include_str!("../README.md")]
struct Readme;

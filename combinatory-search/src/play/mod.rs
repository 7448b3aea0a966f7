//! The play session of one level: moves, undo, hints and their count, stars, and what to save.
//!
//! This is the *mid-end* of Simon Tatham's puzzles. A front end passes each [`Input`] to a [`Round`], draws the result,
//! and stores the round's [`Record`]. The terminal, the studio, the published game and the vaults all play through it.
//!
//! ```
//! use combinatory_core::{Board, Cell, Direction, Level, Op};
//! use combinatory_search::Options;
//! use combinatory_search::play::{Input, Record, Round, Status};
//!
//! let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
//! let options = Options::new();
//! let right = Input::Step { direction: Direction::Right, op: None };
//!
//! // The hint chooses the operation.
//! let mut round = Round::resume(&level, Record::default());
//! round.input(Input::Hint, &options);
//! round.input(right.clone(), &options);
//!
//! let mut later = Round::resume(&level, round.record().clone());
//! later.input(right, &options);
//! assert_eq!((later.status(), later.hints()), (Status::Won, 1));
//! # Ok::<(), combinatory_search::Error>(())
//! ```

mod advice;
mod input;
mod record;
mod round;

pub use advice::Advice;
pub use input::{Input, Refusal, RefusalCode};
pub use record::Record;
pub use round::{Round, Status};

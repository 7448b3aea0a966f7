//! Playing a pack: a [`Round`] for the level in play, and the player's progress through all of them.
//!
//! A front end passes on each [`Input`] and draws what follows. All that there is to save is the [`Progress`], which
//! the host holds. A Rust program keeps a [`Session`]. Any other sends [`Play`] and [`Map`] requests.
//!
//! ```
//! use combinatory_api::Options;
//! use combinatory_api::play::{Input, Progress, Session, Status};
//! use combinatory_core::{Board, Cell, Direction, Level, Op, Pack};
//!
//! let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
//! let options = Options::new();
//! let mut session = Session::new(Pack::new([level])?, Progress::default(), &options)?;
//!
//! // The hint chooses the operation.
//! let right = Input::Step { direction: Direction::Right, op: None };
//! for input in [Input::Hint, right.clone(), right] {
//!     session.input(input, &options);
//! }
//! assert_eq!((session.round().status(), session.round().best()), (Status::Won, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calendar;
mod endless;
mod events;
mod map;
mod progress;
mod session;
mod stars;
mod tally;
mod today;
mod view;

pub use calendar::{Calendar, CalendarDay, DailyCalendar};
pub use combinatory_search::play::{Advice, Input, Refusal, RefusalCode, Round, Status};
pub use endless::{Endless, EndlessTurn};
#[cfg(feature = "tools")]
pub(crate) use events::EVENT_FORMAT;
pub use events::{PlayEvent, PlayEventKind, Timing};
pub use map::{Card, Map, MapChapter, PackMap};
pub use progress::{MergeProgress, Progress};
pub use session::{Play, Played, Session};
pub use stars::{stars_for, without_solutions};
#[cfg(feature = "tools")]
pub(crate) use tally::Tally;
pub use today::{OpenDaily, OpenedDaily, Today};
#[cfg(any(feature = "tools", feature = "world"))]
pub(crate) use view::tiles;
pub use view::{Exit, Goal, Says, Trail, TrailStep, View, Worded};

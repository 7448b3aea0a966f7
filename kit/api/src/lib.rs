//! What every front end shares: typed requests and answers, one entry point from JSON to JSON, and the play session.
//!
//! It has no clock, threads or I/O of its own, and keeps nothing between calls. [`Options`] carries the host's budgets,
//! and [`Options::cancel_when`] lets it stop any call.
//!
//! ```
//! use combinatory_api::{Options, handle};
//!
//! let request = r#"{"method": "play", "params": {
//!     "level": {"format": 1, "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": "+*", "target": "7"},
//!     "inputs": [{"do": "step", "direction": "R", "op": "*"}, {"do": "step", "direction": "R"}]
//! }}"#;
//! assert!(handle(request, &Options::new()).contains(r#""status":"won""#));
//! ```
//!
//! In Rust, build a request and ask for its [`answer`](Request::answer).
//!
//! | module | feature | what it is |
//! | --- | --- | --- |
//! | [`play`] | | Moves, undo, hints, stars, and progress through a pack. |
//! | `questions` | `tools` | Values, solutions, hints, faults and grades. |
//! | `levels` | `tools` | Examples, generated levels and share codes. |
//! | `playtest` | `tools` | What real players did with a pack. |
//! | `editor` | `tools` | Levels as they are typed, and the verdicts on them. |
//! | `world` | `world` | The tile world and its game of vaults, a frame at a time. |
//! | [`schema`] | | JSON Schemas for all of it. |

#[cfg(feature = "tools")]
pub mod editor;
mod entry;
mod error;
mod language;
#[cfg(feature = "tools")]
pub mod levels;
mod methods;
pub mod play;
#[cfg(feature = "tools")]
pub mod playtest;
#[cfg(feature = "tools")]
pub mod questions;
mod scalars;
pub mod schema;
mod source;
pub mod words;
#[cfg(feature = "world")]
pub mod world;

pub use combinatory_search::{Options, Stop};
pub use entry::{MAX_REQUEST_BYTES, Request, bounded_options, call, handle};
pub use error::{Code, Error};
pub use language::Language;
pub use methods::METHODS;
pub use scalars::{Day, Seed};
pub use source::{LevelSource, PackSource};

//! Making and judging levels. A seed gives the same bytes on every platform, at any thread count, for good.
//!
//! Generator 1 is `generate`, with `grade`, `pack` and `daily`. Generator 2 is `design`, which rests on `reason` and
//! `rating`, with `campaign`, `dailies` and `endless`.

pub(crate) mod batch;
#[cfg(feature = "recipes")]
pub(crate) mod campaign;
#[cfg(feature = "files")]
pub(crate) mod chapters;
pub(crate) mod dailies;
pub(crate) mod daily;
pub(crate) mod design;
#[cfg(feature = "files")]
pub(crate) mod edit;
pub(crate) mod endless;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod idle;
mod names;
pub(crate) mod pack;
pub(crate) mod rating;
pub(crate) mod reason;
pub(crate) mod stars;
pub(crate) mod targets;
mod twins;

//! Making and judging levels. A seed gives the same bytes on every platform, at any thread count, for good.

pub(crate) mod daily;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod pack;
pub(crate) mod stars;
mod symmetry;

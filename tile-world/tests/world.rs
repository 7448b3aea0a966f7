//! The crate, through its public interface. The tests are one binary, which is quicker to build than several.

mod container;
#[cfg(feature = "game")]
mod living;
#[cfg(all(feature = "game", feature = "paging"))]
mod paging;
#[cfg(feature = "game")]
mod parts;
#[cfg(feature = "tiled")]
mod tiled;

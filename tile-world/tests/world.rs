//! The crate, through its public interface. The tests are one binary, which is quicker to build than several.

mod container;
mod living;
mod paging;
mod parts;
mod tiled;

//! A world that outgrows memory: its changes are kept in a [`Store`], and only the chunks in use are loaded.
//!
//! A store holds changes, never generated tiles. A [commit](PagedWorld::commit) writes only the chunks that have changed
//! since the last, and is all or nothing: after a crash or a full disk, the world opens as it was last committed.
//!
//! `Database` is a store in one file, on every target but WebAssembly. For any other place, implement [`Store`].

#[cfg(not(target_family = "wasm"))]
mod database;
mod encoding;
mod store;
mod world;

use std::io;

#[cfg(not(target_family = "wasm"))]
pub use database::Database;
pub use store::Store;
pub use world::PagedWorld;

use crate::AreaTooLarge;

/// Why a paged world could not do what was asked. What was last committed is unharmed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PagingError {
    /// The store could not be read or written.
    #[error("cannot use the world's store: {0}")]
    Store(io::Error),
    /// A write failed earlier, so the store may have lost some of what has not been committed.
    #[error("an earlier write to the world's store failed; open it again to go on from the last commit")]
    Abandoned,
    /// The store holds something else than this world would have written.
    #[error("cannot read {what}: {problem}")]
    #[non_exhaustive]
    Unreadable {
        /// The chunk or the record.
        what: String,
        /// What is wrong with it.
        problem: String,
    },
    /// A tile or a record would not read back as it is, so it was not written.
    #[error("cannot write {what}: {problem}")]
    #[non_exhaustive]
    Unwritable {
        /// The chunk or the record.
        what: String,
        /// What is wrong with it.
        problem: String,
    },
    /// An area is too large to load.
    #[error(transparent)]
    Area(#[from] AreaTooLarge),
}

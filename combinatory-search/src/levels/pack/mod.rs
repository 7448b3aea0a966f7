//! Packs: making them from a recipe, in one run or in shards, and checking and editing them.

#[cfg(feature = "files")]
mod bag_shares;
pub(crate) mod batch;
#[cfg(feature = "files")]
pub(crate) mod campaign;
#[cfg(feature = "files")]
pub(crate) mod chapters;
#[cfg(feature = "files")]
pub(crate) mod edit;
#[cfg(feature = "files")]
pub(crate) mod plan;
#[cfg(feature = "files")]
pub(crate) mod recipe;
#[cfg(feature = "files")]
pub(crate) mod shard;
pub(crate) mod twins;
pub(crate) mod verify;

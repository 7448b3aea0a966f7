//! The crate through its public API.

mod collections;
#[cfg(feature = "files")]
mod files;
mod game;
#[cfg(feature = "files")]
mod grids;
#[cfg(feature = "files")]
mod layouts;
mod notation;
mod ops;
mod rules;
#[cfg(feature = "files")]
mod serde;
mod share;
mod support;
mod value;

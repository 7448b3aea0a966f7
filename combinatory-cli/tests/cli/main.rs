//! Runs the built command as its users do.

mod generating;
mod install;
mod levels;
mod questions;
#[cfg(feature = "studio")]
mod studio;
mod support;
mod values;
mod world_living;
mod world_tiers;

//! Runs the built command as its users do.

mod generating;
mod install;
mod levels;
#[cfg(unix)]
mod manual;
mod questions;
#[cfg(unix)]
mod released;
#[cfg(feature = "studio")]
mod studio;
mod support;
mod values;
mod world_living;
mod world_tiers;

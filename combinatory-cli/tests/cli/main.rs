//! Runs the built command as its users do.

mod generating;
mod install;
mod levels;
#[cfg(unix)]
mod manual;
#[cfg(feature = "publish")]
mod publish;
mod questions;
#[cfg(unix)]
mod released;
#[cfg(all(feature = "terminal", target_os = "linux"))]
mod screens;
#[cfg(feature = "studio")]
mod studio;
mod support;
#[cfg(unix)]
mod system;
mod values;
mod world_content;
mod world_living;
mod world_tiers;

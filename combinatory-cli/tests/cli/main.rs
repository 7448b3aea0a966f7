//! Runs the built command as its users do.

#![allow(clippy::disallowed_methods, reason = "tests set up their own files")]

#[cfg(unix)]
mod encodings;
mod generating;
mod install;
mod language;
mod levels;
#[cfg(unix)]
mod manual;
mod pack_naming;
mod pack_report;
mod print;
mod publish;
mod publish_assets;
mod questions;
#[cfg(target_os = "linux")]
mod screens;
#[cfg(unix)]
mod stored;
mod studio;
mod support;
#[cfg(unix)]
mod system;
mod values;
mod world_content;
mod world_living;
mod world_tiers;
#[cfg(unix)]
mod writing;

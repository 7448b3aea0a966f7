//! The operating system: files, signals, and the size of the machine.

#![allow(clippy::disallowed_methods, reason = "this module is the one that opens files")]

pub mod files;
pub mod interrupt;
pub mod machine;

//! The command's dealings with the operating system: files, signals, and the size of the machine.

pub mod files;
pub mod interrupt;
pub mod machine;

//! The command's dealings with the operating system: files, signals, and the size of the machine.

#[cfg(any(target_os = "linux", target_os = "android"))]
mod cgroup;
pub mod files;
pub mod interrupt;
pub mod machine;

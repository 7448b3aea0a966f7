//! What a search may spend: threads, work, time and memory. Nothing outside this folder starts a thread or reads a clock.

pub(crate) mod memory;
pub(crate) mod meter;
pub(crate) mod options;
pub(crate) mod pausable;
pub(crate) mod scheduler;

//! How much of the machine a search may have.

use std::fs;
use std::num::NonZeroUsize;

/// Enough for 18 operations on an 11×11 board, and half of a small laptop.
const LEAST_DEFAULT_BYTES: u64 = 4 << 30;
/// Each thread works on a branch of its own, and on that board a branch holds over half of this.
const DEFAULT_THREAD_BYTES: u64 = 1 << 30;
/// What the process holds beside a search: its code, stacks and buffers.
const PROCESS_BYTES: u64 = 6 << 20;
/// The address space that each further thread takes: glibc maps 128 MiB to align a new heap, and there is a stack.
const THREAD_ADDRESS_SPACE: u64 = 132 << 20;

/// The threads, and the bytes that a search may count as its own, given what the user asked for.
///
/// A limit on address space (`ulimit -v`) lowers both whatever was asked, since passing it would abort the process.
pub fn share(threads: Option<usize>, memory: Option<u64>) -> (usize, u64) {
    let mut threads = threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
    let installed = || installed_memory().map_or(u64::MAX, |installed| installed / 4 * 3);
    let memory =
        memory.unwrap_or_else(|| LEAST_DEFAULT_BYTES.max(threads as u64 * DEFAULT_THREAD_BYTES).min(installed()));
    let mut memory = memory.saturating_sub(resident_memory().unwrap_or(0).max(PROCESS_BYTES)).max(memory / 8);
    if let Some(free) = free_address_space() {
        threads = threads.min(1 + (free / 2 / THREAD_ADDRESS_SPACE) as usize);
        // Half, because a growing vector may need its old and new places at once.
        memory = memory.min((free - (threads as u64 - 1) * THREAD_ADDRESS_SPACE) / 2);
    }
    (threads, memory)
}

/// The memory of the machine, or of the container or service if that is less.
#[cfg(any(target_os = "linux", target_os = "android"))]
fn installed_memory() -> Option<u64> {
    let machine = figure("/proc/meminfo", "MemTotal:").map(|kib| kib << 10);
    machine.into_iter().chain(super::cgroup::memory_limit("/".as_ref())).min()
}

/// The memory of the machine.
#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn installed_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    // It gives zero on a system that it does not know.
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

/// What the process holds already, such as a pack that it has read.
fn resident_memory() -> Option<u64> {
    Some(figure("/proc/self/status", "VmRSS:")? << 10)
}

fn free_address_space() -> Option<u64> {
    let limit = figure("/proc/self/limits", "Max address space")?;
    Some(limit.saturating_sub(figure("/proc/self/status", "VmSize:")? << 10))
}

/// The number after `label` in a system file. A word such as `unlimited` is no number.
fn figure(path: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

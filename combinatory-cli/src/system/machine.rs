//! How much of the machine a search may use.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::{fs, thread};

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// Enough for 18 operations on an 11×11 board, and half of a small laptop.
const MIN_DEFAULT_BYTES: u64 = 4 << 30;
/// Each thread works on a branch of its own, and on that board a branch holds over half of this.
const DEFAULT_THREAD_BYTES: u64 = 1 << 30;
/// What the process holds beside a search: its code, stacks and buffers.
const PROCESS_BYTES: u64 = 6 << 20;
/// The address space that each further thread takes: glibc maps 128 MiB to align a new heap, and there is a stack.
const THREAD_ADDRESS_SPACE: u64 = 132 << 20;

static TOTAL_MEMORY: LazyLock<u64> = LazyLock::new(|| total_memory().unwrap_or(u64::MAX));

/// The threads and the bytes of memory that a search may use, given what the user asked for.
///
/// A limit on address space (`ulimit -v`) lowers both whatever was asked, since passing it would abort the process.
pub fn share(threads: Option<usize>, memory: Option<u64>) -> (usize, u64) {
    let mut threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    let budget = memory.unwrap_or_else(|| default_memory(threads));
    // What the process holds already counts against the budget, but the search keeps at least an eighth.
    let held = resident_memory().unwrap_or(0).max(PROCESS_BYTES);
    let mut memory = budget.saturating_sub(held).max(budget / 8);
    if let Some(free) = free_address_space() {
        threads = threads.min(1 + (free / 2 / THREAD_ADDRESS_SPACE) as usize);
        let taken_by_threads = (threads as u64 - 1) * THREAD_ADDRESS_SPACE;
        // Half, because a growing vector may need its old and new allocations at once.
        memory = memory.min((free - taken_by_threads) / 2);
    }
    (threads, memory)
}

fn default_memory(threads: usize) -> u64 {
    let wanted = MIN_DEFAULT_BYTES.max(threads as u64 * DEFAULT_THREAD_BYTES);
    wanted.min(*TOTAL_MEMORY / 4 * 3)
}

/// The memory of the machine, or the tightest limit of the Linux control groups around this process.
fn total_memory() -> Option<u64> {
    let pid = sysinfo::get_current_pid().ok()?;
    let mut system = System::new().ok()?;
    // `System::cgroup_limits` reads the root group only, and would miss the limit of a service or a job.
    let details = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, details);
    if let Some(limits) = system.process(pid).and_then(|process| process.cgroup_limits()) {
        return Some(limits.total_memory);
    }
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // It gives zero when it cannot tell.
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

/// What the process holds already, such as a pack that it has read.
fn resident_memory() -> Option<u64> {
    Some(number_after("VmRSS:", "/proc/self/status")? << 10)
}

fn free_address_space() -> Option<u64> {
    let limit = number_after("Max address space", "/proc/self/limits")?;
    let used = number_after("VmSize:", "/proc/self/status")? << 10;
    Some(limit.saturating_sub(used))
}

/// The number after `label` in a system file, or `None` for a word such as `unlimited`.
fn number_after(label: &str, path: &str) -> Option<u64> {
    let text = fs::read_to_string(path).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

//! How much memory a search may take on this machine.

use sysinfo::{MemoryRefreshKind, System};

/// The bytes that can be had without swapping, or passing a container's limit. Where the system
/// does not say, there is no limit.
pub fn available() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    if system.available_memory() == 0 {
        return u64::MAX;
    }
    // A container's own figure for free memory leaves out the file cache, which it would give up.
    let in_container = system.cgroup_limits().map(|it| it.total_memory.saturating_sub(it.rss));
    system.available_memory().min(in_container.unwrap_or(u64::MAX))
}

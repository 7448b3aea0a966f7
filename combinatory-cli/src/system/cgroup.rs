//! The memory that Linux's control groups allow this process.

use std::fs;
use std::path::Path;

/// The tightest limit on the process's group or any above it, under either version. `root` is `/` but in tests.
pub fn memory_limit(root: &Path) -> Option<u64> {
    let read = |name| fs::read(root.join(name)).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).ok();
    let (groups, mounts) = (read("proc/self/cgroup")?, read("proc/self/mountinfo")?);
    mounts.lines().filter_map(|mount| limit_under(mount, &groups, root)).min()
}

/// `mount` is a line of `mountinfo`: `ID PARENT DEVICE TOP POINT OPTIONS… - TYPE SOURCE OPTIONS`.
fn limit_under(mount: &str, groups: &str, root: &Path) -> Option<u64> {
    let (place, system) = mount.split_once(" - ")?;
    let (controller, files): (_, &[_]) = match system.split(' ').collect::<Vec<_>>()[..] {
        // Past `memory.high` a process is not killed, but slowed to a crawl.
        ["cgroup2", ..] => ("", &["memory.max", "memory.high"]),
        ["cgroup", _, options] if options.split(',').any(|option| option == "memory") => {
            ("memory", &["memory.limit_in_bytes"])
        }
        _ => return None,
    };
    let [top, point] = [3, 4].map(|field| place.split(' ').nth(field).map(unescape));
    let point = root.join(point?.trim_start_matches('/'));
    // A container may see only the part of the tree from its own group down.
    let below = Path::new(group(groups, controller)?).strip_prefix(top?).unwrap_or(Path::new(""));
    let paths = below.ancestors().flat_map(|group| files.iter().map(move |file| group.join(file)));
    // `max` is no number, and so no limit.
    paths.filter_map(|path| fs::read_to_string(point.join(path)).ok()?.trim().parse().ok()).min()
}

/// Each line is `ID:CONTROLLERS:PATH`. Version 2 lists no controllers.
fn group<'a>(groups: &'a str, controller: &str) -> Option<&'a str> {
    groups.lines().find_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        controllers.split(',').any(|name| name == controller).then_some(path)
    })
}

fn unescape(field: &str) -> String {
    field.replace("\\040", " ").replace("\\134", "\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    const V2: &str = "30 23 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate";
    const V1: &str =
        "36 32 0:33 / /cg/memory rw - cgroup cgroup rw,memory\n37 32 0:34 / /cg/cpu rw - cgroup cgroup rw,cpu";

    fn limit(groups: &str, mounts: &str, files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in [("proc/self/cgroup", groups), ("proc/self/mountinfo", mounts)].iter().chain(files) {
            fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            fs::write(root.path().join(name), format!("{text}\n")).unwrap();
        }
        memory_limit(root.path())
    }

    #[test]
    fn the_tightest_group_above_the_process_decides() {
        let files = [
            ("cg/memory.max", "900"),
            ("cg/user.slice/memory.max", "500"),
            ("cg/user.slice/run.scope/memory.max", "max"),
            ("cg/other.slice/memory.high", "100"),
        ];
        assert_eq!(limit("0::/user.slice/run.scope", V2, &files), Some(500));
        assert_eq!(limit("0::/other.slice", V2, &files), Some(100));
        assert_eq!(limit("0::/", V2, &files), Some(900));
        assert_eq!(limit("0::/user.slice/run.scope", V2, &files[2..]), None);
    }

    #[test]
    fn version_1_is_read_from_its_own_tree() {
        let files = [
            ("cg/memory/memory.limit_in_bytes", "9223372036854771712"),
            ("cg/memory/job/memory.limit_in_bytes", "300"),
        ];
        assert_eq!(limit("5:cpu:/elsewhere\n4:memory:/job\n0::/", &format!("{V1}\n{V2}"), &files), Some(300));
    }

    #[test]
    fn a_container_sees_its_own_group_at_the_top() {
        let mount = "36 32 0:33 /docker/a\\134x2db /cg ro - cgroup cgroup rw,memory";
        let files = [("cg/memory.limit_in_bytes", "700"), ("cg/job/memory.limit_in_bytes", "200")];
        assert_eq!(limit("4:memory:/docker/a\\x2db", mount, &files), Some(700));
        assert_eq!(limit("4:memory:/docker/a\\x2db/job", mount, &files), Some(200));
    }
}

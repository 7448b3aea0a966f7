//! Links, modes and streams.

#![cfg(unix)]

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use careful_file::Destination;

fn write(path: impl AsRef<Path>, text: &str) -> io::Result<()> {
    Destination::new(path)?.write(text.as_bytes())
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_chain_of_links_stays_and_its_target_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("inner")).unwrap();
    symlink("inner/second", at("first")).unwrap();
    symlink("../target", at("inner/second")).unwrap();
    for text in ["made", "replaced"] {
        write(at("first"), text).unwrap();
        assert_eq!(fs::read_to_string(at("target")).unwrap(), text);
        assert!(at("first").is_symlink() && at("inner/second").is_symlink());
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    symlink("circle", at("circle")).unwrap();
    symlink("missing/file", at("astray")).unwrap();
    fs::write(at("kept"), "kept").unwrap();
    fs::set_permissions(at("kept"), Permissions::from_mode(0o400)).unwrap();
    for (name, cause) in
        [("circle", "circle"), ("astray", "no folder"), ("kept", "read-only"), (".", "a folder"), ("new/", "a folder")]
    {
        let error = Destination::new(at(name)).unwrap_err();
        assert!(error.to_string().contains(cause), "{name}: {error}");
    }
}

#[test]
fn a_file_keeps_its_mode_and_a_copy_is_as_private() {
    let folder = tempfile::tempdir().unwrap();
    let (original, copy) = (folder.path().join("original"), folder.path().join("copy"));
    for (path, mode) in [(&original, 0o600), (&copy, 0o644)] {
        fs::write(path, "old").unwrap();
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }
    write(&original, "new").unwrap();
    let staged = Destination::new(&copy).unwrap().stage_like(&Destination::new(&original).unwrap(), b"copied");
    staged.unwrap().commit().unwrap();
    assert_eq!([mode(&original), mode(&copy)], [0o600; 2]);
}

#[test]
fn a_check_or_a_write_that_is_given_up_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let destination = Destination::new(folder.path().join("file")).unwrap();
    destination.check().unwrap();
    drop(destination.stage(b"given up").unwrap());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_open_descriptor_is_appended_to() {
    let folder = tempfile::tempdir().unwrap();
    let mut log = File::create(folder.path().join("log")).unwrap();
    log.write_all(b"first, ").unwrap();
    write(format!("/dev/fd/{}", log.as_raw_fd()), "second").unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "first, second");
}

#[test]
fn a_lock_keeps_out_others_until_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (lock, other) = (Destination::new(folder.path().join("file")).unwrap().lock(), File::open(&folder).unwrap());
    assert!(other.try_lock().is_err());
    drop(lock);
    assert!(other.try_lock().is_ok());
}

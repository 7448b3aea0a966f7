//! Lists the pages' files for `lib.rs`, so that a new file needs no entry anywhere.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 3] = ["game", "shared", "studio"];

fn main() -> io::Result<()> {
    let mut paths = Vec::new();
    for folder in FOLDERS.into_iter().filter(|folder| Path::new(folder).is_dir()) {
        println!("cargo::rerun-if-changed={folder}");
        list(folder, &mut paths)?;
    }
    paths.sort();
    let entry = |path: &String| {
        let bytes = format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
        format!("File {{ path: {path:?}, bytes: {bytes} }},\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("files.rs"), format!("&[\n{}]", paths.iter().map(entry).collect::<String>()))
}

/// Type declarations are for the checker alone, and hidden files are an editor's or a system's litter.
fn list(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if name.starts_with('.') || name.ends_with('~') || name.ends_with(".d.ts") {
            continue;
        } else if Path::new(&path).is_dir() {
            list(&path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

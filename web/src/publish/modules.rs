//! The page's modules, as an import map.
//!
//! A sandboxed frame and a `file:` page may not fetch modules, so each becomes a `data:` address. Those have no folder
//! to be relative to, so every import is rewritten as the module's whole path, which the map resolves.

use std::collections::BTreeMap;

use super::page::text;

/// `main` and all that it imports, by path.
pub fn import_map(main: &str) -> BTreeMap<String, String> {
    let mut map = BTreeMap::new();
    let mut wanted = vec![main.to_owned()];
    while let Some(path) = wanted.pop() {
        if !map.contains_key(&path) {
            let source = text(&path);
            let lines: Vec<_> = code_lines(&source).into_iter().map(|line| relink(&path, line, &mut wanted)).collect();
            map.insert(
                path.clone(),
                data_address("text/javascript", &format!("{}\n//# sourceURL={path}", lines.join("\n"))),
            );
        }
    }
    map
}

/// Each line, with no indentation, and blank if it is only a comment. That is a third of what the modules would add to
/// a zip. No template literal in them may span lines that must keep either.
fn code_lines(source: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim_start) {
        let code = if in_comment || line.starts_with("/*") {
            let after_comment = line.split_once("*/").map(|(_, after)| after);
            in_comment = after_comment.is_none();
            after_comment.unwrap_or_default()
        } else if line.starts_with("//") {
            ""
        } else {
            line
        };
        lines.push(code);
    }
    lines
}

/// The modules are formatted by Prettier, so an import ends its line with `from "…";`.
fn relink(importer: &str, line: &str, wanted: &mut Vec<String>) -> String {
    let import = line.strip_suffix("\";").and_then(|line| line.split_once(" from \"."));
    let Some((names, relative)) = import.filter(|_| line.starts_with(['i', 'e', '}'])) else { return line.to_owned() };
    let mut path: Vec<_> = importer.split('/').collect();
    path.pop();
    let relative = format!(".{relative}");
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    wanted.push(path.join("/"));
    format!("{names} from \"{}\";", path.join("/"))
}

/// Only what an address cannot hold is escaped, so that the text still compresses well.
fn data_address(media_type: &str, text: &str) -> String {
    let mut address = format!("data:{media_type};charset=utf-8,");
    for byte in text.bytes() {
        match byte {
            b' '..=b'~' if !b"%#?\"<".contains(&byte) => address.push(byte.into()),
            _ => address += &format!("%{byte:02X}"),
        }
    }
    address
}

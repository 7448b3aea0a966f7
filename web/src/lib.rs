//! The files of Combinatory's two pages, embedded, so that an installed command needs nothing beside it.
//!
//! | folder | holds |
//! | --- | --- |
//! | `studio/` | The studio: an editor and a world view, which ask a local server. |
//! | `game/` | The published games, which carry the engine as WebAssembly. |
//! | `shared/` | The board, the play screen and the map of both. It imports from neither, and asks nobody. |
//!
//! They are plain ES modules with no build step, and import each other by relative paths. So whoever serves or writes
//! them must keep `shared/` beside the page's own folder.
//!
//! ```
//! let page = combinatory_web::file("studio/index.html").expect("the studio has a page");
//! assert_eq!(page.media_type(), "text/html; charset=utf-8");
//! assert!(combinatory_web::folder("shared").any(|file| file.path() == "shared/dom.js"));
//! assert!(combinatory_web::file("studio/../Cargo.toml").is_none());
//! ```

#[cfg(feature = "publish")]
pub mod publish;

/// In order of path.
static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// One embedded file.
#[derive(Clone, Copy, Debug)]
pub struct File {
    path: &'static str,
    bytes: &'static [u8],
}

impl File {
    /// Its folder and name, such as `shared/dom.js`.
    pub fn path(self) -> &'static str {
        self.path
    }

    /// Its content.
    pub fn bytes(self) -> &'static [u8] {
        self.bytes
    }

    /// The `Content-Type` to serve it with.
    pub fn media_type(self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => "application/json",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        }
    }
}

/// The file with exactly this path. No path reaches the disk.
pub fn file(path: &str) -> Option<File> {
    FILES.iter().copied().find(|file| file.path == path)
}

/// Every file under a folder, in order of path.
pub fn folder(name: &str) -> impl Iterator<Item = File> {
    FILES.iter().copied().filter(move |file| file.path.strip_prefix(name).is_some_and(|rest| rest.starts_with('/')))
}

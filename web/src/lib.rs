//! The files of Combinatory's two pages, embedded, so that an installed command needs nothing beside it.
//!
//! | folder | holds |
//! | --- | --- |
//! | `studio/` | The studio: an editor and a world view, which ask a local server. |
//! | `game/` | The published games, which carry the engine as WebAssembly. |
//! | `shared/` | The board, the play screen and the map of both. It imports from neither, and asks nobody. |
//! | `bindings/js/lib/shared/` | The WebAssembly loader and the world's module, from the npm package. |
//!
//! They are plain ES modules with no build step, and import each other by relative paths. So whoever serves or writes
//! them must keep `shared/` and `bindings/` beside the page's own folder.
//!
//! A release build embeds them. A debug build reads them from the checkout, so a change to a page needs no new build.
//!
//! ```
//! let page = combinatory_web::file("studio/index.html").expect("the studio has a page");
//! assert_eq!(page.media_type, "text/html");
//! assert!(combinatory_web::file("studio/../Cargo.toml").is_none());
//! ```

pub mod publish;

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "studio"]
struct Studio;

#[derive(Embed)]
#[folder = "game"]
struct Game;

#[derive(Embed)]
#[folder = "shared"]
struct Shared;

/// One file of the pages.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct File {
    /// Its content.
    pub bytes: Cow<'static, [u8]>,
    /// The `Content-Type` to serve it with.
    pub media_type: String,
}

/// The file with this path, such as `shared/dom.js`.
pub fn file(path: &str) -> Option<File> {
    let file = match path.split_once('/')? {
        ("studio", name) => Studio::get(name)?,
        ("game", name) => Game::get(name)?,
        ("shared", name) => Shared::get(name)?,
        ("bindings", rest) => combinatory_js::file(rest.strip_prefix("js/lib/shared/")?)?,
        _ => return None,
    };
    Some(File { media_type: file.metadata.mimetype().to_owned(), bytes: file.data })
}

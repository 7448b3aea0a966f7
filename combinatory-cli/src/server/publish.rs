//! The request of the studio's Publish dialog, which brings the maker's files with it.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use combinatory_api::world::Content;
use combinatory_api::{Code, Error, Options, PackSource, Seed};
use combinatory_web::publish::{Assets, Settings, Site};
use serde::Deserialize;
use tile_world::theme::Themes;

use crate::commands::world::content::{add_themes, parse_structure};
use crate::commands::world::game_args::Holder;
use crate::system::files;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    pack: Option<PackSource>,
    world: Option<World>,
    #[serde(default)]
    settings: Settings,
    /// Each file's content in base 64, by its name.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

/// The flags of `publish --world`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct World {
    seed: Option<Seed>,
    themes: Vec<String>,
    no_built_in: bool,
    structures: Vec<String>,
    profile: Option<String>,
}

/// The files of a request. A browser tells no folders, so a path finds its file by its last part.
struct Uploads {
    files: BTreeMap<String, String>,
    /// The path by which each has been read.
    paths: BTreeMap<String, String>,
}

pub fn site(json: &[u8], options: &Options) -> Result<Site, Error> {
    let Request { pack, world, settings, files } = serde_json::from_slice(json).map_err(Error::bad_request)?;
    let mut uploads = Uploads { files, paths: BTreeMap::new() };
    let assets = Assets::read(&settings, |path| uploads.read(path))?;
    match (pack, world) {
        (Some(pack), None) => Site::of_pack(&pack.read()?, &settings, &assets, options),
        (None, Some(world)) => {
            let content =
                world.content(&mut uploads).map_err(|error| Error::new(Code::BadFile, format!("{error:#}")))?;
            Site::of_world(world.seed.map(|seed| seed.0), &content, &settings, &assets)
        }
        _ => Err(Error::bad_request("give either `pack` or `world`")),
    }
}

impl World {
    fn content(&self, uploads: &mut Uploads) -> anyhow::Result<Content> {
        let mut content = Content::default();
        let mut themes = (!self.no_built_in).then(Themes::built_in);
        for name in &self.themes {
            let text = uploads.read_text(name)?;
            themes = Some(add_themes(themes, &text, Path::new(name), |path| uploads.read(path))?);
        }
        content.themes = themes.ok_or_else(|| anyhow::anyhow!("there are no themes; choose a theme file"))?;
        for name in &self.structures {
            let text = uploads.read_text(name)?;
            content.structures.push(parse_structure(&text, Path::new(name), |path| uploads.read(path))?);
        }
        if let Some(name) = &self.profile {
            content.taste = Holder::parse(&uploads.read(name)?, Path::new(name))?.into_taste();
        }
        Ok(content)
    }
}

impl Uploads {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        let path = path.trim_start_matches("./");
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let Some(base64) = self.files.get(name) else {
            return Err(io::Error::other(format!("{name} was not given; choose it under Other files")));
        };
        // The dialog's own fields give bare names, which say nothing of the folder.
        if path != name {
            let first = self.paths.entry(name.to_owned()).or_insert_with(|| path.to_owned());
            if first != path {
                return Err(io::Error::other(format!("{first} has the same name; rename one of them")));
            }
        }
        BASE64_STANDARD.decode(base64).map_err(io::Error::other)
    }

    fn read_text(&mut self, name: &str) -> anyhow::Result<String> {
        files::decode(Path::new(name), &self.read(name)?)
    }
}

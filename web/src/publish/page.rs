//! Filling in the page. Whatever a maker wrote stays text.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use combinatory_api::Error;
use combinatory_api::words::Message;
use serde_json::{Value as Json, json};

use super::colours::hex;
use super::modules::import_map;
use super::{Assets, Settings, install, policy};

/// What differs between kinds of game. Each path is that of an embedded file.
pub struct Page<'a> {
    pub main: &'a str,
    pub styles: &'a [&'a str],
    /// A WebAssembly module, gzipped.
    pub engine: &'a str,
    /// What the page reads from `#game`.
    pub edition: Json,
}

impl Page<'_> {
    pub fn write(mut self, title: &str, settings: &Settings, assets: &Assets) -> Result<String, Error> {
        self.edition["logo"] = json!(assets.logo);
        self.edition["sounds"] = json!(assets.sounds);
        let mut style: String = self.styles.iter().map(|path| text(path)).collect();
        style += &assets.palette.to_css();
        if let Some(url) = &assets.font {
            style += &format!("@font-face {{ font-family: Maker; src: url({url}); }}\n");
            style += ":root { --font: Maker, system-ui, sans-serif; font-family: var(--font); }\n";
        }
        let makers_script = assets.script.as_ref().map(|url| format!("<script src=\"{url}\"></script>"));
        let catalogue = settings.catalogue()?;
        let say = |id| catalogue.say(&Message::new(id));
        let slots = [
            ("language", markup(catalogue.language())),
            ("direction", if catalogue.is_right_to_left() { "rtl" } else { "ltr" }.to_owned()),
            ("noscript", markup(&say("needs-javascript"))),
            ("title", markup(title)),
            ("about", markup(&settings.about.clone().unwrap_or_else(|| say("description")))),
            ("policy", policy::content_policy(settings)?),
            ("light", hex(assets.palette.light("page"))),
            ("dark", hex(assets.palette.dark("page"))),
            ("icon", assets.favicon.clone()),
            ("install", install::links()),
            ("style", style),
            // Only `</` can end a style element. To CSS, `\/` is a slash.
            ("makers-style", assets.style_sheet.replace("</", "<\\/")),
            ("makers-script", makers_script.unwrap_or_default()),
            ("game", script(&self.edition)),
            ("engine", BASE64_STANDARD.encode(bytes(self.engine))),
            ("modules", script(&json!({"imports": import_map(self.main)}))),
            ("main", self.main.to_owned()),
        ];
        // One pass, so that a slot's name within a title is not filled in too.
        let template = text("game/index.html");
        let mut pieces = template.split("{{");
        let mut page = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
            page += &slots.iter().find(|(slot, _)| *slot == name).expect("the page has only these slots").1;
            page += rest;
        }
        Ok(page)
    }
}

fn bytes(path: &str) -> Cow<'static, [u8]> {
    crate::file(path).unwrap_or_else(|| panic!("{path} is not embedded")).bytes
}

pub fn text(path: &str) -> String {
    String::from_utf8(bytes(path).into_owned()).expect("the page's sources are UTF-8")
}

fn markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// JSON that cannot end its script element, or open a comment in it.
fn script(json: &Json) -> String {
    json.to_string().replace('<', "\\u003c")
}

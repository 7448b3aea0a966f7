//! A maker's own files in a published game: what is packed, and what is refused.

use std::fs;
use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use combinatory_api::world::Content;
use serde_json::{Value as Json, json};
use tempfile::TempDir;
use tile_world::taste::Taste;
use tiny_skia::{Color, Pixmap};

use crate::publish::{edition, pack, publish};
use crate::support::{Run, run};

const SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v1H0z" fill="red"/></svg>"#;

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    fn publish(&self, settings: Json) -> Run {
        publish(&pack("7"), &self.path("site"), &["--settings", &self.write("settings.json", settings.to_string())])
    }

    fn page(&self) -> String {
        fs::read_to_string(self.path("site/index.html")).unwrap()
    }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut picture = Pixmap::new(width, height).unwrap();
    picture.fill(Color::from_rgba8(0, 128, 0, 255));
    picture.encode_png().unwrap()
}

#[test]
fn an_icon_is_drawn_at_each_size_and_only_published_ones_are_replaced() {
    let project = Project::new();
    project.write("icon.svg", SVG);
    project.write("icon.png", png(600, 600));
    let pixel = |side: u32, y: u32| {
        let icon = Pixmap::load_png(project.path(&format!("site/game-{side}.png"))).unwrap();
        assert_eq!((icon.width(), icon.height()), (side, side));
        let pixel = icon.pixel(side / 2, y).unwrap();
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
    };
    assert_eq!(project.publish(json!({"icon": "icon.svg"})).status, 0);
    assert_eq!([pixel(512, 9), pixel(192, 180)], [[255, 0, 0, 255], [0; 4]]);
    assert_eq!(pixel(180, 170)[3], 255, "an iPhone shows black where an icon is clear");
    assert_eq!(project.publish(json!({"icon": "icon.png"})).status, 0);
    assert_eq!([pixel(180, 90), pixel(192, 90), pixel(512, 90)], [[0, 128, 0, 255]; 3]);

    for name in ["game-192.png", "game.webmanifest"] {
        let path = project.write(&format!("site/{name}"), png(192, 192));
        project.publish(json!({})).assert_refused(&[name, "not a published game"]);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_style_sheet_brings_its_files_and_stays_in_its_element() {
    let project = Project::new();
    project.write("art/a b.svg", SVG);
    project.write("art/more.css", "b { background: url(a%20b.svg) }");
    let css = r#"@import "art/more.css" screen; @namespace s url(http://www.w3.org/2000/svg);
        /* url(missing.png) </style><script> */
        a { content: "url(missing.png)"; mask: url(#m); background: u\72l( 'art/a b.svg?v=2#top' ) }
        @media (width < 9px) { i { background: image-set("art/a b.svg" 1x type("image/svg+xml")) } }"#;
    project.write("look.css", css);
    assert_eq!(project.publish(json!({"css": "look.css"})).status, 0);

    let page = project.page();
    let picture = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(SVG));
    let imported = BASE64_STANDARD.encode(format!("b {{ background: url(\"{picture}\") }}"));
    for part in [
        format!("@import \"data:text/css;charset=utf-8;base64,{imported}\" screen;"),
        format!("content: \"url(missing.png)\"; mask: url(#m); background: u\\72l( \"{picture}#top\" )"),
        format!("(width < 9px) {{ i {{ background: image-set(\"{picture}\" 1x type(\"image/svg+xml\"))"),
    ] {
        assert!(page.contains(&part), "{part}");
    }
    assert_eq!(page.matches("</style>").count(), 2);
}

#[test]
fn a_style_sheet_may_not_use_the_network() {
    let project = Project::new();
    for css in [
        "@import 'https://fonts.example/a.css';",
        "@IMPORT url(//fonts.example/a.css);",
        "a { background: URL(\"https://fonts.example/a.png\") }",
        "a { --b: -webkit-image-set('https://fonts.example/a.png' 1x) }",
    ] {
        project.write("look.css", css);
        project.publish(json!({"css": "look.css"})).assert_refused(&["look.css", "fonts.example", "fetches nothing"]);
    }
}

#[test]
fn a_wrong_file_is_refused_by_name() {
    let project = Project::new();
    let within = |inner: &str| SVG.replace("</svg>", &format!("{inner}</svg>")).into_bytes();
    let cases: [(&str, &str, Vec<u8>, &str); 16] = [
        ("icon", "text.png", "hello".into(), "not a PNG or SVG"),
        ("icon", "wide.png", png(400, 200), "400×200"),
        ("icon", "lettered.svg", within("<text>A</text>"), "<text>"),
        ("icon", "tiled.svg", within(r#"<pattern width="20000" height="20000"/>"#), "<pattern>"),
        ("icon", "hidden.svg", within("&groups;"), "entity"),
        ("icon", "deep.svg", within(&"<g>".repeat(100_000)), "nested"),
        ("logo", "half.png", png(400, 200)[..60].to_vec(), "cut short"),
        ("logo", "bare.svg", "<svg/>".into(), "xmlns"),
        ("logo", "linked.svg", within(r#"<image href="photo.jpg"/>"#), "photo.jpg"),
        ("logo", "huge.png", vec![0; 5 << 20], "limit of 4 MiB"),
        ("font", "picture.woff2", png(1, 1), "not a WOFF2"),
        ("css", "picture.css", png(1, 1), "not"),
        ("css", "loop.css", "@import 'loop.css';".into(), "imports itself"),
        ("css", "brackets.css", "(".repeat(100_000).into(), "nested"),
        ("css", "curious.css", "a { background: url(settings.json) }".into(), "not a picture or a font"),
        ("script", "page.html", "<p>".into(), "not a .js file"),
    ];
    for (key, name, content, cause) in cases {
        project.write(name, content);
        project.publish(json!({key: name})).assert_refused(&[key, name, cause]);
    }
    project.publish(json!({"logo": "missing.png"})).assert_refused(&["logo", "missing.png"]);
    project.publish(json!({"sounds": {"win": "wide.png"}})).assert_refused(&["wide.png", "not an MP3"]);
    project.publish(json!({"sounds": {"boom": "wide.png"}})).assert_refused(&["boom", "fanfare"]);
    project.publish(json!({"colours": {"page": ["#14213d", "#000814"]}})).assert_refused(&["ink", "page", "contrast"]);
    assert!(!project.path("site").exists());
}

#[test]
fn only_a_script_with_sites_opens_the_policy() {
    let project = Project::new();
    project.write("stats.js", "// </script>");
    let with = |site: &str| project.publish(json!({"script": "stats.js", "connect": [site]}));
    for site in ["*", "stats.example", "https://stats.example/path", "https://a; script-src *", "https://a\">"] {
        with(site).assert_refused(&["connect"]);
    }
    project.publish(json!({"connect": ["https://stats.example"]})).assert_refused(&["no script"]);
    assert!(project.publish(json!({"script": "stats.js"})).stderr.contains("can reach no site"));
    assert!(project.page().contains("connect-src data: blob:;"));
    assert_eq!(with("https://stats.example:8443").status, 0);
    assert!(project.page().contains("connect-src data: blob: https://stats.example:8443;"));
}

#[test]
fn a_world_carries_its_themes_structures_and_taste() {
    let project = Project::new();
    let save = project.path("player.sav").display().to_string();
    let played =
        run(&["world", "simulate", "--player", "avoid:desert", "--runs", "1", "--encounters", "20", "--save", &save]);
    assert_eq!(played.status, 0);
    let taste = tile_world::game::Game::from_bytes(&fs::read(&save).unwrap()).unwrap().taste().clone();
    assert_ne!(taste, Taste::new());

    let out = project.path("site").display().to_string();
    let world = |flags: &[&str]| run(&[&["publish", "--world", "--out", &out], flags].concat());
    let themes = project.write("themes.json", r#"{"format": 2, "themes": [{"name": "bog"}]}"#);
    let hut = project.write("hut.txt", "name: hut\n\n#.#");
    let mut switched_off = taste.clone();
    switched_off.set_learning(false);
    let profile = project.write("crowd.json", switched_off.to_json());
    assert_eq!(world(&["--themes", &themes, "--structures", &hut, "--profile", &profile]).status, 0);
    let edition = edition(&project.page());
    let content = Content::from_save(&BASE64_STANDARD.decode(edition["content"].as_str().unwrap()).unwrap()).unwrap();
    assert_eq!((content.own_themes(), content.themes.len(), content.structures[0].name()), (vec!["bog"], 7, "hut"));
    assert_eq!(content.taste, taste, "its players' worlds learn");

    world(&["--structures", &project.write("vault.txt", "name: vault\n\n#")]).assert_refused(&["vault"]);
    world(&["--profile", &themes]).assert_refused(&["themes.json", "theme file"]);
    publish(&pack("7"), &project.path("site"), &["--themes", &themes]).assert_refused(&["--themes"]);
}

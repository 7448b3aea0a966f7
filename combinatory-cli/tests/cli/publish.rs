//! What `publish` writes and refuses. The tests in `web/tests` play the game.

use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;

use serde_json::{Value as Json, json};

use crate::support::{Run, run, run_with_input};

pub fn pack(target: &str) -> String {
    let level = json!({
        "id": "secret-id", "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": "+*", "target": target,
        "solution": "R* R+", "stars": [{"route": "R* R+"}], "meta": "secret meta",
    });
    json!({"format": 1, "name": "Seven", "meta": "secret meta", "levels": [level]}).to_string()
}

pub fn publish(pack: &str, out: &Path, flags: &[&str]) -> Run {
    run_with_input(&[&["publish", "-", "--out", out.to_str().unwrap()], flags].concat(), pack)
}

/// What the page is told.
pub fn edition(page: &str) -> Json {
    page.split_once(r#"id="game">"#).unwrap().1.split_once("</script>").unwrap().0.parse().unwrap()
}

#[test]
fn a_zip_a_folder_and_a_page_hold_the_same_game_and_no_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["game.zip", "again.zip", "site/new", "site/new", "one.html"] {
        assert_eq!(publish(&pack("7"), &path(name), &[]).status, 0);
    }
    let zip = fs::read(path("game.zip")).unwrap();
    assert!(zip == fs::read(path("again.zip")).unwrap());
    let mut page = String::new();
    zip::ZipArchive::new(Cursor::new(zip)).unwrap().by_name("index.html").unwrap().read_to_string(&mut page).unwrap();
    assert!(fs::read_to_string(path("site/new/index.html")).unwrap() == page);
    let alone = fs::read_to_string(path("one.html")).unwrap();
    assert!(page.contains(r#"rel="manifest""#) && !alone.contains(r#"rel="manifest""#));
    assert_eq!(edition(&alone), edition(&page));
    assert!(page.contains("<title>Seven</title>") && !page.contains("R* R+") && !page.contains("secret"));
    assert_eq!(edition(&page)["pack"]["levels"][0]["stars"], json!([{}]));
}

/// Random 5×5 boards stand in for generated ones, which take far longer to make.
#[test]
fn three_hundred_levels_fit_in_450_kb() {
    let mut state = 1u64;
    let mut tile = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        1 + (state >> 33) % 9
    };
    let mut levels = Vec::new();
    for _ in 0..300 {
        let grid: [[u64; 5]; 5] = std::array::from_fn(|_| std::array::from_fn(|_| tile()));
        let target = (grid[2][2] + grid[2][3]) * grid[2][4] + grid[3][4];
        let route = "R+ R* D+";
        levels.push(json!({
            "grid": grid, "ops": "++*", "target": target.to_string(), "solution": route,
            "stars": [{"route": route}, {"max_hints": 1, "route": route}, {"max_hints": 0, "route": route}],
        }));
    }
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("game.zip");
    assert_eq!(publish(&json!({"format": 1, "levels": levels}).to_string(), &out, &[]).status, 0);
    let bytes = fs::metadata(out).unwrap().len();
    assert!(bytes <= 450_000, "{bytes} bytes");
}

#[test]
fn a_makers_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let (out, title) = (folder.path().join("game.html"), r#"</script></title><!-- "{{engine}}" &amp;"#);
    assert_eq!(publish(&pack("7"), &out, &["--title", title, "--author", title]).status, 0);
    let page = fs::read_to_string(out).unwrap();
    assert_eq!((page.matches("</title>").count(), page.matches("<!--").count()), (1, 0));
    assert_eq!(edition(&page)["title"], title);
}

#[test]
fn the_printed_settings_are_accepted_and_wrong_ones_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let (file, out) = (folder.path().join("settings.json"), folder.path().join("game.html"));
    let with = |settings: &str| {
        fs::write(&file, settings).unwrap();
        publish(&pack("7"), &out, &["--settings", file.to_str().unwrap()])
    };
    with(r#"{"titel": "A"}"#).assert_refused(&["settings.json", "titel", "line 1"]);
    with(r#"{"wording": {"undoo": "A"}}"#).assert_refused(&["undoo"]);
    with(r#"{"colours": {"accent": "red; } body { display: none"}}"#).assert_refused(&["accent", "#rrggbb"]);
    with(r##"{"colours": {"paper": ["#fff", "#000"]}}"##).assert_refused(&["paper", "page"]);
    with(r#"{"language": "en_GB"}"#).assert_refused(&["en_GB"]);
    assert!(!out.exists());

    let printed = run(&["publish", "--print-settings"]);
    assert_eq!(with(&printed.stdout).status, 0);
}

#[test]
fn a_level_that_cannot_be_won_and_a_page_of_someone_elses_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    publish(&pack("99"), folder.path(), &[]).assert_refused(&["level 1", "no route wins"]);
    let page = folder.path().join("index.html");
    fs::write(&page, "<h1>My blog</h1>").unwrap();
    publish(&pack("7"), folder.path(), &[]).assert_refused(&["index.html", "not a published game"]);
    assert_eq!(fs::read_to_string(page).unwrap(), "<h1>My blog</h1>");
}

#[test]
fn the_world_is_published_without_a_pack_or_a_packs_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [out, settings] = ["game.html", "settings.json"].map(|name| folder.path().join(name).display().to_string());
    let world = |flags: &[&str]| run(&[&["publish", "--world", "--out", &out], flags].concat());
    for (flags, seed) in [(&["--seed", "18446744073709551615"][..], json!("18446744073709551615")), (&[], Json::Null)] {
        assert_eq!(world(flags).status, 0);
        assert_eq!(edition(&fs::read_to_string(&out).unwrap())["seed"], seed);
    }
    fs::write(&settings, run(&["publish", "--print-settings"]).stdout).unwrap();
    assert_eq!(world(&["--settings", &settings]).status, 0);
    fs::write(&settings, r#"{"daily": true}"#).unwrap();
    world(&["--settings", &settings]).assert_refused(&["`daily` is for a pack's game"]);
    world(&["pack.json"]).assert_refused(&["--world"]);
}

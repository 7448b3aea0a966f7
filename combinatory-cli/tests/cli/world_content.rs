//! Structures, tilesets and `world find`.

use std::fs;

use crate::world_living::Folder;

const HUT: &str = "name: hut\nat: 30, 0\n\n###\n#$.\n";

#[test]
fn what_is_found_is_what_an_export_has_there() {
    let folder = Folder::new();
    folder.write("hut.txt", format!("\u{feff}{HUT}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let world = "--seed 3 --structures hut.txt";
    for (what, pointer, expected) in [
        ("wall", "/kinds/0/0", "wall"),
        ("ice", "/themes/0/0", "ice"),
        ("ore:gold", "/deposits/0/name", "gold"),
        ("hut", "/structures/0/name", "hut"),
    ] {
        let at = folder.ok(&format!("find {what} {world} --from -50,9 --json")).json();
        let region = format!("{},{},1,1", at["x"].as_str().unwrap(), at["y"].as_str().unwrap());
        let export = folder.ok(&format!("export {world} --region {region} --format json")).json();
        assert_eq!(export.pointer(pointer).unwrap(), expected);
    }
    let none = folder.run(&format!("find hut {world} --radius 29 --json"));
    assert_eq!((none.status, none.stdout.trim()), (1, "null"));
    folder.run("find hut --seed 3").assert_refused(&["cannot find \"hut\"", "spawn, floor"]);
    folder.write("ice.txt", "name: ice\n\n#");
    folder.run("find ice --seed 3 --structures ice.txt").assert_refused(&["theme:ice or structure:ice"]);
    folder.write("map.tmj", r#"{"type": "map"}"#);
    folder.run("find ice --seed 3 --structures map.tmj").assert_refused(&["save it as .tmx"]);
    folder.run("render --structures hut.txt -o a.png").assert_refused(&["--structures needs a --seed"]);
}

#[test]
fn maps_in_two_folders_share_a_tileset_that_a_theme_can_take_as_its_own() {
    let folder = Folder::new();
    ["art", "maps"].into_iter().for_each(|name| fs::create_dir(folder.path().join(name)).unwrap());
    folder.ok("export --seed 1 --region 0,0,9,9 -o maps/a.tmx --tileset art/all.tsx");
    let before = [folder.read("art/all.tsx"), folder.read("art/all.png")];
    folder.ok("export --seed 2 --region 500,0,9,9 -o b.tmx --tileset art/all.tsx");
    assert!(before == [folder.read("art/all.tsx"), folder.read("art/all.png")]);
    for name in ["maps/a.tmx", "b.tmx"] {
        let map = tiled::Loader::new().load_tmx_map(folder.path().join(name)).unwrap();
        assert!(map.tilesets()[0].image.as_ref().unwrap().source.is_file());
    }
    folder.ok("find a --seed 1 --structures maps/a.tmx");

    // A grey theme called ice, drawn with the pictures of the built-in one.
    folder.write("art/ice.json", r#"{"format": 2, "themes": [{"name": "ice", "tileset": "all.tsx"}]}"#);
    folder.write("grey.json", r#"{"format": 2, "themes": [{"name": "ice"}]}"#);
    for (themes, is_blue) in [("art/ice.json", true), ("grey.json", false)] {
        folder.ok(&format!(
            "render --seed 1 --no-built-in --themes {themes} --region 0,0,4,4 --scale 16 --no-tiers -o a.png"
        ));
        let pixel = tiny_skia::Pixmap::load_png(folder.path().join("a.png")).unwrap().pixel(60, 60).unwrap();
        assert_eq!(pixel.blue() > pixel.red().saturating_add(15), is_blue, "{pixel:?}");
    }

    fs::remove_file(folder.path().join("art/all.tsx")).unwrap();
    folder
        .run("find spawn --seed 1 --themes art/ice.json")
        .assert_refused(&["art/ice.json", "all.tsx: cannot read it"]);
    folder
        .run("export --seed 1 --region 0,0,1,1 -o c.tmx --tileset art/all.tsx")
        .assert_refused(&["would replace art/all.png"]);
    folder.run("export --seed 1 --region 0,0,1,1 --tileset a.tsx").assert_refused(&["is for a Tiled map"]);
}

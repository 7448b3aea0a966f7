//! The files of the Tiled editor. The `tiled` crate, without our filter, reads what we write.

mod maps;

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::Path;

use ::tiled::{Loader, ObjectShape, PropertyValue};
use tile_world::game::{Game, Setup};
use tile_world::terrain::{Kind, Ledger, Scene, Structure, Terrain};
use tile_world::theme::{Colour, Theme, Themes, Tileset};
use tile_world::tiled::{self, SharedTileset};
use tile_world::{Position, Rect};

const HUT: &str = "name: hut\nat: 0, 0\nA: floor\n\n?###\n%.A*\n~\"$?";
const ART: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="art" tilewidth="2" tileheight="2" spacing="1" margin="1" tilecount="3" columns="3">
 <image source="art.png" width="10" height="4"/>
 <tile id="0" type="rock"/>
 <tile id="1" class="floor"><properties><property name="theme" value="bog"/></properties></tile>
 <tile id="2" type="ore"><properties><property name="name" value="tin"/></properties></tile>
</tileset>"#;
const ROOM: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" infinite="0">
 <properties><property name="themes" value="ice"/><property name="at">5, 5
50, 5</property></properties>
 <tileset firstgid="1" source="art/art.tsx"/>
 <tileset firstgid="4"><tile id="0" type="wall"/></tileset>
 <layer><data encoding="csv">1,1,0,2,2,2</data></layer>
 <group><layer><data encoding="csv">2147483652,0,0,0,0,0</data></layer></group>
 <group visible="0"><layer><data encoding="csv">4,4,4,4,4,4</data></layer></group>
 <objectgroup><object name="K" x="12" y="11"><point/></object><object gid="3" x="16" y="16" width="8" height="8"/></objectgroup>
</map>"#;

type Files = BTreeMap<String, Vec<u8>>;

fn reader(files: &Files) -> impl FnMut(&str) -> io::Result<Vec<u8>> {
    |path| files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
}

fn export(tileset: &mut SharedTileset, scene: &Scene) -> Files {
    let map = tileset.map(scene, "a.tsx").unwrap().into_bytes();
    [("a.tmx".into(), map), ("a.tsx".into(), tileset.text().into()), ("a.png".into(), tileset.image())].into()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn load(files: &Files) -> ::tiled::Map {
    let files = files.clone();
    let read = move |path: &Path| reader(&files)(path.to_str().unwrap()).map(Cursor::new);
    Loader::with_reader(read).load_tmx_map("a.tmx").unwrap()
}

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap()];
    decoder.next_frame(&mut bytes).map(|_| bytes).unwrap()
}

fn terrain() -> Terrain {
    Terrain::new(7, Themes::built_in()).with_structures([HUT.parse().unwrap()]).unwrap()
}

/// Red rock, green floor, and tin that is blue on the left and clear on the right.
fn art(tsx: &str) -> Files {
    let pixel = |x| match x {
        1 | 2 => [200, 0, 0, 255],
        4 | 5 => [0, 200, 0, 255],
        7 => [0, 0, 200, 255],
        _ => [9, 9, 9, 0],
    };
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 10, 4);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&(0..40).flat_map(|index| pixel(index % 10)).collect::<Vec<_>>())
        .unwrap();
    [("art/art.tsx".into(), tsx.into()), ("art/art.png".into(), png)].into()
}

fn bog() -> Themes {
    let ores = r##""ores": [{"name": "tin", "colour": "#ffffff", "weight": 1}]"##;
    let json = format!(r#"{{"format": 2, "themes": [{{"name": "bog", "tileset": "art/art.tsx", {ores}}}]}}"#);
    Themes::from_json(&json).unwrap()
}

#[test]
fn ore_items_and_structures_are_objects_on_their_tiles() {
    let scene = terrain().look(Rect::around(Position::ORIGIN, 30)).unwrap();
    let map = load(&export(&mut SharedTileset::new(&Themes::built_in(), "a.png"), &scene));
    let objects = |layer| map.get_layer(layer).unwrap().as_object_layer().unwrap().objects().collect::<Vec<_>>();
    for (layer, kind) in [(1, Kind::Ore), (2, Kind::Item)] {
        let tiles: Vec<_> = scene.tiles().filter(|tile| tile.kind() == kind).collect();
        assert!(tiles.len() > 3 && tiles.len() == objects(layer).len());
        for (tile, object) in tiles.into_iter().zip(objects(layer)) {
            let (name, shown) = (tile.deposit().unwrap().name(), object.get_tile().unwrap().get_tile().unwrap());
            assert_eq!(scene.area().min() + (object.x as i64 / 16, object.y as i64 / 16 - 1), tile.position());
            assert_eq!((&*object.name, &shown.properties["name"]), (name, &PropertyValue::StringValue(name.into())));
        }
    }
    let found: Vec<_> = objects(3).iter().map(|it| (it.name.clone(), it.x, it.y, it.shape.clone())).collect();
    let rect = |width, height| ObjectShape::Rect { width, height };
    assert_eq!(found, [("hut".into(), 448.0, 464.0, rect(64.0, 48.0)), ("A".into(), 480.0, 480.0, rect(16.0, 16.0))]);
}

#[test]
fn a_tileset_only_grows_and_keeps_what_was_done_to_it() {
    let (themes, near) = (Themes::built_in(), terrain().look(Rect::around(Position::ORIGIN, 30)).unwrap());
    let first = export(&mut SharedTileset::new(&themes, "a.png"), &near);
    let elsewhere = Terrain::new(8, themes.clone()).look(Rect::around(Position::new(900, 0), 5)).unwrap();
    let second = export(&mut SharedTileset::new(&themes, "a.png"), &elsewhere);
    assert!(first["a.tsx"] == second["a.tsx"] && first["a.png"] == second["a.png"]);

    let own = r#"<!-- mine --><tile id="79" type="torch"/></tileset>"#;
    let edited = String::from_utf8(first["a.tsx"].clone()).unwrap().replace("</tileset>", own);
    let mut tileset = SharedTileset::read(&edited, reader(&first)).unwrap();
    assert!(export(&mut tileset, &near)["a.tmx"] == first["a.tmx"] && !tileset.is_changed());

    // A theme that sorts first, and a variant of ice.
    let mut ledger = Ledger::fixed(Terrain::new(1, themes.with(&Themes::new([Theme::new("aa")]).unwrap()).unwrap()));
    let mut style = *themes.find("ice").unwrap().style();
    style.palette.floor = Colour([1, 2, 3]);
    ledger
        .decide(ledger.tile(Position::ORIGIN).region(), |_, _| themes.biome("ice").unwrap().with_style(style).unwrap());
    let grown = export(&mut tileset, &ledger.look(Rect::around(Position::ORIGIN, 90)).unwrap());
    assert!(
        tileset.is_changed() && tileset.text().contains(r#"<!-- mine --><tile id="79" type="torch"/> <tile id="80""#)
    );
    assert!(tileset.text().contains(r#"value="aa""#) && tileset.text().contains(r#"name="variant""#));
    assert!(pixels(&grown["a.png"]).starts_with(&pixels(&first["a.png"])));
    let read = load(&grown).tilesets()[0].clone();
    assert_eq!(
        (read.tilecount as usize * 1024, read.image.as_ref().unwrap().height),
        (pixels(&grown["a.png"]).len(), read.tilecount as i32)
    );
    assert!(
        export(&mut SharedTileset::read(text(&grown["a.tsx"]), reader(&grown)).unwrap(), &near)["a.tmx"]
            == first["a.tmx"]
    );
}

#[test]
fn a_map_is_read_as_the_structure_that_its_text_would_be() {
    let room = tiled::read_structure(ROOM, "room", reader(&art(ART)));
    assert_eq!(room, "name: room\nthemes: ice\nat: 5, 5\nat: 50, 5\nK: floor\n\n#%?\n.K*".parse());

    let area = Rect::new(Position::new(-1, -1), Position::new(1, 0));
    let files = export(&mut SharedTileset::new(&Themes::built_in(), "a.png"), &terrain().look(area).unwrap());
    let part = tiled::read_structure(text(&files["a.tmx"]), "part", reader(&files));
    assert_eq!(part, "name: part\nA: floor\n\n###\n.A*".parse::<Structure>());
}

#[test]
fn a_wrong_map_is_refused_with_its_place_and_cause() {
    for (right, wrong, refusal) in [
        ("</map>", "", "line 10: it is not the XML of a Tiled file: it is cut short"),
        (r#"infinite="0""#, r#"infinite="1""#, "line 6: the map is infinite, so a layer's tiles must be in chunks"),
        ("orthogonal", "isometric", "the map is isometric, and must be orthogonal"),
        (r#"width="3""#, r#"width="-3""#, "line 6: width is \"-3\""),
        (r#"tilewidth="8""#, r#"tilewidth="0""#, "the map or its tiles have a side of 0"),
        (r#""ice""#, r#""i ce""#, "in the map's property `themes`, the name \"i ce\" must be"),
        (r#"firstgid="4""#, r#"firstgid="4" margin="wide""#, "an embedded tileset has an attribute with a wrong value"),
        ("art/art.tsx", "lost.tsx", "lost.tsx: cannot read it"),
        ("art/art.tsx", "art/art.png", "art/art.png: it is not UTF-8"),
        ("1,1,0,2", "9,10,12,2", "these tiles have no class: 5-6, 8 of the tileset \"\". Give each one of floor"),
        ("1,1,0,2", "1,0,2", "line 6: the layer has 5 tiles, and needs 6"),
        ("1,1,0,2", "1,1,1,0,2", "line 6: the layer has more than its 6 tiles"),
        (r#"csv">1,1"#, r#"base64">1,1"#, "line 6: the layer is damaged"),
        (r#"firstgid="1""#, r#"firstgid="2""#, "line 6: no tileset has tile number 1"),
        (r#"x="12" y="11""#, r#"x="20" y="1""#, "at 2, 0 of the map, there is no tile under the mark K"),
        (r#"x="12""#, r#"x="NaN""#, "in the layer \"\", the mark K lies off the map"),
        (r#"x="16""#, r#"x="24""#, "in the layer \"\", object 0 lies off the map"),
        (r#"gid="3""#, r#"gid="3" name="K""#, "at 2, 1 of the map, the mark K is on ore here, and on floor elsewhere"),
    ] {
        let error = tiled::read_structure(&ROOM.replace(right, wrong), "room", reader(&art(ART))).unwrap_err();
        assert!(error.to_string().starts_with(refusal), "{error}");
    }
}

#[test]
fn a_theme_is_drawn_with_its_own_tileset_everywhere_and_saved_with_it() {
    assert_eq!(bog().find("bog").unwrap().tileset().and_then(Tileset::file), Some("art/art.tsx"));
    let themes = tiled::load_tilesets(&bog(), reader(&art(ART))).unwrap();
    let game = Game::from_bytes(&Setup::new(1).themes(themes.clone()).fixed().begin().to_bytes()).unwrap();
    let json = serde_json::to_string(game.ledger()).unwrap();
    assert!(game.themes() == &themes && &serde_json::from_str::<Ledger>(&json).unwrap() == game.ledger());

    let scene = game.look(Rect::around(Position::ORIGIN, 40)).unwrap();
    let at = |kind| scene.tiles().find(|tile| tile.kind() == kind).unwrap().position();
    let [red, green, blue] = [[200, 0, 0], [0, 200, 0], [0, 0, 200]].map(Colour);
    assert_eq!(scene.art(at(Kind::Floor)), Some([[green; 8]; 8]));
    assert_eq!(scene.pixels(at(Kind::Ore), 2).unwrap(), [blue, red, blue, red]);
    assert_eq!(scene.pixels(at(Kind::Ore), 1).unwrap(), [Colour([100, 0, 100])]);
    let plain = Terrain::new(1, bog()).look(scene.area()).unwrap();
    assert_eq!(scene.art(at(Kind::Pool)), plain.art(at(Kind::Pool)));

    // The tileset of an export can serve as the theme's own.
    let files = export(&mut SharedTileset::new(&themes, "a.png"), &scene);
    let again =
        tiled::load_tilesets(&bog(), |path| reader(&files)(&path.replace("art/", "").replace("art.", "a."))).unwrap();
    assert_eq!(Terrain::new(1, again).look(scene.area()).unwrap().art(at(Kind::Ore)), scene.art(at(Kind::Ore)));
}

#[test]
fn a_wrong_tileset_is_refused_with_its_place_and_cause() {
    for (right, wrong, refusal) in [
        ("tileset", "map", "Expected root element <tileset>, got <map>"),
        (r#"tileheight="2""#, r#"tileheight="3""#, "its tiles are 2×3, and must be square"),
        (r#"="2""#, r#"="128""#, "its tiles are 128 pixels a side, and must be from 1 to 64"),
        ("art.png", "lost.png", "art/lost.png: cannot read it"),
        ("art.png", "art.tsx", "art/art.tsx: it is not a sound PNG"),
        (r#"source="art.png""#, "", "an image is embedded in it"),
        (r#"id="2""#, r#"id="4294967295""#, "tile 4294967295 lies outside its image"),
        ("tin", "t n", "tile 2: the name \"t n\" must be"),
        ("</tileset>", "</tile>", "line 7: it is not the XML"),
    ] {
        let error = tiled::load_tilesets(&bog(), reader(&art(&ART.replace(right, wrong)))).unwrap_err().to_string();
        assert!(error.strip_prefix("art/art.tsx: ").unwrap().starts_with(refusal), "{error}");
    }
    let error = SharedTileset::read(ART, |_| Ok(art(ART)["art/art.png"].clone())).unwrap_err();
    assert!(error.to_string().starts_with("the image must be as large as the tiles are"));

    let large = (0..33)
        .try_fold(Tileset::new(64).unwrap(), |tileset, _| tileset.with_picture("rock", &[0; 64 * 64 * 4]))
        .unwrap();
    let error = Themes::new(["a", "b"].map(|name| Theme::new(name).with_tileset(large.clone()))).unwrap_err();
    assert_eq!(error.to_string(), "themes: their tilesets are over the limit of 1024 KiB of pixels");
}

#[test]
fn a_tileset_may_have_its_own_classes_no_counts_or_parts_of_images() {
    let load = |tsx: &str| tiled::load_tilesets(&bog(), reader(&art(tsx))).unwrap();
    let collection = r#"<tileset tilewidth="10" tileheight="4">
 <tile id="0" type="rock" x="1" y="1" width="2" height="2"><image source="art.png" width="10" height="4"/></tile>
 <tile id="1" type="floor" x="4" y="1" width="2" height="2"><image source="art.png" width="10" height="4"/></tile>
 <tile id="5" type="banner"><image source="art.png" width="10" height="4"/></tile>
 <tile id="9" type="ore" x="7" y="1" width="2" height="2"><image source="art.png"/>
  <properties><property name="name" value="tin"/></properties></tile>
</tileset>"#;
    for tsx in [
        &ART.replace("</tileset>", r#"<tile id="3" type="torch"/></tileset>"#),
        &ART.replace(r#" tilecount="3" columns="3""#, ""),
        &ART.replace(r#"tilecount="3""#, r#"tilecount="4294967295""#),
        collection,
    ] {
        assert_eq!(load(tsx), load(ART), "{tsx}");
    }
}

#[test]
fn the_columns_are_counted_again_when_an_image_has_grown() {
    let themes = Themes::from_json(include_str!("../fixtures/tiled/widened.json")).unwrap();
    let themes = tiled::load_tilesets(&themes, maps::fixture).unwrap();
    let wall = themes.find("plain").unwrap().tileset().unwrap().pictures("wall").next().unwrap();
    assert!(wall[0] < 100 && wall[1] < 100 && wall[2] > 150, "it is blue, and not yellow: {:?}", &wall[..3]);
}

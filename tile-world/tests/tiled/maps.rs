//! A map means what Tiled draws.

use std::path::Path;
use std::{fs, io};

use tile_world::terrain::Structure;
use tile_world::theme::DataError;
use tile_world::tiled;

pub fn fixture(name: &str) -> io::Result<Vec<u8>> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/tiled").join(name))
}

/// The rows of its drawing, with spaces between them.
fn rows(structure: &Structure) -> String {
    structure.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// A map of 3×2 cells of 16 pixels, in which tiles 1, 2 and 3 are floor, wall and pool.
fn map(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" infinite="0">
<tileset firstgid="1" source="kinds.tsx"/>{body}</map>"#
    )
}

fn read(map: &str) -> Result<String, DataError> {
    tiled::read_structure(map, "map", fixture).map(|structure| rows(&structure))
}

fn refusal(map: &str) -> String {
    read(map).unwrap_err().to_string()
}

fn csv(cells: &str) -> String {
    format!(r#"<layer><data encoding="csv">{cells}</data></layer>"#)
}

#[test]
fn templates_alignment_rotation_offsets_order_and_stretching_are_as_in_tiled() {
    let middle = "..... ..... ..#.. ..... .....";
    for (name, drawn) in [
        ("template.tmx", middle),
        ("alignment.tmx", middle),
        ("rotation.tmx", middle),
        ("offset.tmx", middle),
        ("order.tmx", "..... .#... ..... ..... ....."),
        ("stretched.tmx", "..... ..... .###. ..... ....."),
    ] {
        assert_eq!(read(super::text(&fixture(name).unwrap())).unwrap(), drawn, "{name}");
    }
}

#[test]
fn every_encoding_reads_the_same() {
    for (format, cells) in [
        (r#"encoding="csv""#, "\r\n1,2,0,\r\n3,2147483650,1\r\n"),
        ("", r#"<tile gid="1"/><tile gid="2"/><tile/><tile gid="3"/><tile gid="2147483650"/><tile gid="1"/>"#),
        (r#"encoding="base64""#, "\n  AQAAAAIAAAAAAAAAAwAAAAIAAIABAAAA\n"),
        (r#"encoding="base64" compression="zlib""#, "eJxjZGBgYGKAAGYIu4ERSAMAAxAAig=="),
        (r#"encoding="base64" compression="gzip""#, "H4sIAAAAAAACA2NkYGBgYoAAZgi7gRFIAwDx28vUGAAAAA=="),
        (r#"encoding="base64" compression="zstd""#, "KLUv/QRonQAAgsEDCfAZA/87J6VMAcfO9c8RAKMapRQ="),
    ] {
        let finite = map(&format!("<layer><data {format}>{cells}</data></layer>"));
        assert_eq!(read(&finite).unwrap(), ".#? ~#.", "{format}");
        let chunk = format!(r#"<chunk x="-17" y="15" width="3" height="2">{cells}</chunk>"#);
        let infinite = map(&format!("<layer><data {format}>{chunk}</data></layer>"));
        assert_eq!(read(&infinite.replace(r#"infinite="0""#, r#"infinite="1""#)).unwrap(), ".#? ~#.", "{format}");
    }
}

#[test]
fn a_games_own_properties_classes_and_objects_are_left_alone() {
    let own = r#"<properties><property name="music" type="file" value="a.ogg"/><property name="tint" type="color" value=""/>
<property name="A" type="int" value="9999999999"/><property name="spacing" type="int" value="40"/>
<property name="boss" type="class"><properties><property name="name" value="The King"/></properties></property></properties>
<tileset firstgid="9" tilewidth="16" tileheight="16"><tile id="0" type="torch"/></tileset>
<imagelayer><image source="sky.jpg"/></imagelayer>"#;
    let objects = r#"<objectgroup><object name="exit" x="-90" y="5"><polygon points="0,0 1,1 2,0"/></object>
<object type="enemy" gid="10" x="0" y="16"/></objectgroup>"#;
    let text = map(&[own, &csv("1,1,1,2,2,0"), &csv("9,0,0,9,0,9"), objects].concat());
    let text = format!("<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n{text}");
    assert_eq!(tiled::read_structure(&text, "map", fixture), "name: map\nspacing: 40\n\n...\n##?".parse());
}

#[test]
fn large_shifted_and_overlapping_tiles_cover_what_they_do_in_tiled() {
    let tileset = |attributes: &str, inner: &str| {
        format!(
            r#"<tileset firstgid="4" {attributes}>{inner}<tile id="0" type="rock"/><tile id="1" type="ore"/></tileset>"#
        )
    };
    let wide = tileset(r#"tilewidth="32" tileheight="16""#, "");
    let shifted = tileset(r#"tilewidth="16" tileheight="16""#, r#"<tileoffset x="16" y="16"/>"#);
    let fitted = tileset(r#"tilewidth="32" tileheight="32" tilerendersize="grid""#, "");
    let pair = r#"<object gid="2" x="0" y="18"/><object gid="3" x="0" y="14"/></objectgroup>"#;
    for (body, drawn) in [
        (wide.clone() + &csv("4,5,0,0,0,4"), "%** ??%"),
        (wide.clone() + &csv("0,0,0,536870916,0,0"), "%?? %??"),
        (shifted + &csv("4,0,0,0,0,0"), "??? ?%?"),
        (fitted + &csv("0,0,0,4,0,0"), "??? %??"),
        (format!("<objectgroup>{pair}"), "#?? ???"),
        (format!(r#"<objectgroup draworder="index">{pair}"#), "~?? ???"),
        (r#"<objectgroup><object gid="2" x="17" y="5" width="4" height="4"/></objectgroup>"#.into(), "?#? ???"),
        (format!(r#"{}<group opacity="0">{}</group>"#, csv("1,0,0,0,0,0"), csv("2,2,2,2,2,2")), ".?? ???"),
    ] {
        assert_eq!(read(&map(&body)).unwrap(), drawn, "{body}");
    }
    let leftwards = map(&(wide + &csv("4,5,0,0,0,0"))).replace("<map", r#"<map renderorder="left-down""#);
    assert_eq!(read(&leftwards).unwrap(), "%%* ???");
}

#[test]
fn every_tile_without_a_class_is_in_one_message() {
    let props = r#"<tileset firstgid="20" name="props" tilewidth="16" tileheight="16"/>"#;
    let text = map(&[props, &csv("4,5,6,9,4,1"), r#"<objectgroup><object gid="22"/></objectgroup>"#].concat());
    let tiles = r#"these tiles have no class: 3-5, 8 of the tileset "kinds"; 2 of the tileset "props"."#;
    assert!(refusal(&text).starts_with(tiles), "{}", refusal(&text));
}

#[test]
fn a_map_that_would_take_unbounded_time_or_memory_is_refused() {
    let bomb = r#"<layer><data encoding="base64" compression="zstd">KLUv/QRoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAADABAA2yOO+A==</data></layer>"#;
    let huge = r#"<layer width="60000" height="60000"><data encoding="csv">1</data></layer>"#;
    let giant = r#"<objectgroup><object gid="1" x="0" y="0" width="1e9" height="1e9"/></objectgroup>"#;
    let chunks = |x: i32| {
        let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
        map(&csv(&(chunk(0) + &chunk(x)))).replace(r#"infinite="0""#, r#"infinite="1""#)
    };
    for (text, cause) in [
        (map(bomb), "more than its 6 tiles"),
        (map(huge), "cells in all"),
        (map(giant), "cells drawn"),
        (map(&"<group>".repeat(100_000)), "64 deep"),
        (map(&r#"<tileset firstgid="1" source="kinds.tsx"/>"#.repeat(300)), "256 tilesets"),
        (map("").replace(r#"width="3""#, r#"width="65""#), "it is 65×2, over the limit of 64"),
        (chunks(64), "it is 65×1, over the limit of 64"),
        (chunks(i32::MAX), "tiles from the origin"),
        (r#"{"type": "map"}"#.into(), "save it as .tmx"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
    let looped = map(r#"<objectgroup><object template="a.tx"/></objectgroup>"#);
    let read = |name: &str| match name {
        "a.tx" => Ok(br#"<template><object template="a.tx"/></template>"#.into()),
        _ => fixture(name),
    };
    let error = tiled::read_structure(&looped, "map", read).unwrap_err();
    assert_eq!(error.to_string(), "a.tx: line 1: a template cannot use another template");
}

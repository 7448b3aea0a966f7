//! Checks of an SVG picture. A page shows one only as an image, in which a browser runs no script and fetches nothing.

use std::collections::BTreeSet;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// Far deeper than an editor nests its groups. The renderer's parser recurses.
const MAX_DEPTH: usize = 64;
const NAMESPACE: &[u8] = b"http://www.w3.org/2000/svg";

/// Whether it is XML whose first element is `svg`.
pub fn is_svg(bytes: &[u8]) -> bool {
    let mut reader = Reader::from_reader(bytes);
    loop {
        match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => return element.local_name().as_ref() == b"svg",
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

/// Refuses what a browser would show as a broken image, or with parts missing. Gives the names of its elements.
pub fn check(bytes: &[u8]) -> Result<BTreeSet<String>, String> {
    let mut reader = Reader::from_reader(bytes);
    reader.expand_empty_elements(true);
    let mut names = BTreeSet::new();
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(|error| format!("it is not valid XML: {error}"))? {
            Event::Start(element) => {
                check_element(&element, depth)?;
                names.insert(String::from_utf8_lossy(element.local_name().as_ref()).into_owned());
                depth += 1;
            }
            // An entity can stand for elements, which these checks would not see.
            Event::Text(text) if matches!(text.unescape(), Err(quick_xml::Error::EscapeError(_))) => {
                return Err("it has an entity of its own among its elements; write that out in full".to_owned());
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err("it is cut short".to_owned()),
            Event::Eof => return Ok(names),
            _ => {}
        }
    }
}

fn check_element(element: &BytesStart<'_>, depth: usize) -> Result<(), String> {
    if depth == MAX_DEPTH {
        return Err(format!("its elements are nested more than {MAX_DEPTH} deep"));
    }
    let mut has_namespace = false;
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| format!("it is not valid XML: {error}"))?;
        let value = attribute.value.as_ref();
        // Illustrator writes the namespace as an entity.
        has_namespace |= attribute.key.as_ref().starts_with(b"xmlns") && (value == NAMESPACE || value == b"&ns_svg;");
        let is_part = matches!(element.local_name().as_ref(), b"image" | b"use");
        let is_inside = value.starts_with(b"#") || value.starts_with(b"data:");
        if is_part && attribute.key.local_name().as_ref() == b"href" && !is_inside {
            return Err(format!("it needs the file {:?}; embed that in it", String::from_utf8_lossy(value)));
        }
    }
    if depth == 0 && !has_namespace {
        return Err("its <svg> lacks xmlns=\"http://www.w3.org/2000/svg\", so no browser would show it".to_owned());
    }
    Ok(())
}

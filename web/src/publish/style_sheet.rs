//! A maker's style sheet, with every file that it names packed into it.

use std::ops::Range;

use combinatory_api::Error;
use cssparser::{ParseError, Parser, Token};
use percent_encoding::percent_decode_str;

use super::files::{Files, Role, bad_file, beside, data_url};

const MAX_IMPORT_DEPTH: usize = 8;
/// The functions in which a string is an address.
const ADDRESS_FUNCTIONS: [&str; 5] = ["url", "src", "image", "image-set", "-webkit-image-set"];

/// An address in a style sheet.
struct Reference {
    address: String,
    /// The bytes of its token: a string, or a `url(…)` without quotes.
    span: Range<usize>,
    is_quoted: bool,
    is_import: bool,
}

/// What an address would be at some place in a style sheet.
#[derive(Clone, Copy, Default)]
struct Place {
    takes_strings: bool,
    is_import: bool,
    /// In `@namespace`, an address is only a name.
    is_namespace: bool,
}

/// The text of the sheet called `name`, with a `data:` address for each file.
pub fn pack(name: &str, files: &mut Files<'_>) -> Result<String, Error> {
    pack_at_depth(name, files, 0)
}

fn pack_at_depth(name: &str, files: &mut Files<'_>, depth: usize) -> Result<String, Error> {
    if depth > MAX_IMPORT_DEPTH {
        return Err(bad_file(name, format!("it imports itself, or imports go more than {MAX_IMPORT_DEPTH} deep")));
    }
    let css = files.text(name, ".css")?;
    let mut references = Vec::new();
    find_references(&mut Parser::new(&css), Place::default(), &mut references)
        .map_err(|_| bad_file(name, "its brackets are nested too deep"))?;

    let mut packed = String::new();
    let mut copied = 0;
    for reference in references {
        let Some(url) = embed(&reference, name, files, depth)? else { continue };
        packed += &css[copied..reference.span.start];
        packed += &if reference.is_quoted { format!("\"{url}\"") } else { format!("url(\"{url}\")") };
        copied = reference.span.end;
    }
    Ok(packed + &css[copied..])
}

/// The `data:` address that replaces a reference, unless it needs no file.
fn embed(reference: &Reference, sheet: &str, files: &mut Files<'_>, depth: usize) -> Result<Option<String>, Error> {
    let address = reference.address.trim();
    let (location, fragment) = address.split_once('#').unwrap_or((address, ""));
    let scheme = location.split_once(':').map(|(scheme, _)| scheme);
    if location.is_empty() || scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("data")) {
        return Ok(None);
    }
    if scheme.is_some() || location.starts_with(['/', '\\']) {
        let advice = "a game fetches nothing, so put that file beside the style sheet and name it by a relative path";
        return Err(bad_file(sheet, format!("it names {address:?}; {advice}")));
    }
    let path = location.split('?').next().unwrap_or_default();
    let name = beside(sheet, &percent_decode_str(path).decode_utf8_lossy());
    if reference.is_import {
        let imported = pack_at_depth(&name, files, depth + 1)?;
        return Ok(Some(data_url("text/css;charset=utf-8", imported.as_bytes())));
    }
    let media = files.media(&name, Role::PICTURE_OR_FONT);
    let url = media.map_err(|error| Error::new(error.code(), format!("in {sheet:?}, {error}")))?.to_url();
    // A fragment picks a part of an SVG.
    let is_plain = !fragment.is_empty() && fragment.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    Ok(Some(if is_plain { format!("{url}#{fragment}") } else { url }))
}

fn find_references(parser: &mut Parser<'_>, outer: Place, found: &mut Vec<Reference>) -> Result<(), ParseError<()>> {
    let mut place = outer;
    loop {
        let start = parser.position().byte_index();
        let Ok(token) = parser.next_including_whitespace_and_comments().cloned() else { return Ok(()) };
        let span = start..parser.position().byte_index();
        let is_import = place.is_import;
        match token {
            Token::WhiteSpace(_) | Token::Comment(_) => continue,
            Token::AtKeyword(rule) => {
                let is_import = rule.eq_ignore_ascii_case("import");
                let is_namespace = rule.eq_ignore_ascii_case("namespace");
                place = Place { takes_strings: is_import, is_import, is_namespace };
                continue;
            }
            Token::Semicolon => {}
            _ if place.is_namespace => continue,
            Token::UnquotedUrl(address) => {
                found.push(Reference { address: address.to_string(), span, is_quoted: false, is_import });
            }
            Token::QuotedString(address) if place.takes_strings => {
                found.push(Reference { address: address.to_string(), span, is_quoted: true, is_import });
            }
            Token::Function(function) => {
                let takes_strings = ADDRESS_FUNCTIONS.iter().any(|known| function.eq_ignore_ascii_case(known));
                let inner = Place { takes_strings, ..place };
                parser.parse_nested_block(|block| find_references(block, inner, found))?;
            }
            Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock => {
                parser.parse_nested_block(|block| find_references(block, Place::default(), found))?;
            }
            _ => {}
        }
        place = outer;
    }
}

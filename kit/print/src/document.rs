//! Putting pages together as a file.

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::Paper;
use crate::canvas::Canvas;
use crate::text::Font;

pub(crate) fn write(title: &str, paper: Paper, pages: Vec<Canvas>) -> String {
    let (mut pdf, mut next, (width, height)) = (Pdf::new(), Ref::new(1), paper.size());
    // With no compression and this marker, the file is ASCII, and can travel as a string.
    pdf.set_binary_marker(b"text");
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    let fonts = [Font::Plain, Font::Bold].map(|font| (font, next.bump()));
    let ids: Vec<_> = pages.iter().map(|_| (next.bump(), next.bump())).collect();

    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("Combinatory"));
    pdf.pages(tree).kids(ids.iter().map(|&(page, _)| page)).count(ids.len() as i32);
    for (font, id) in fonts {
        pdf.type1_font(id).base_font(font.name()).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (canvas, (id, contents)) in pages.into_iter().zip(ids) {
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(fonts.map(|(font, id)| (font.name(), id)));
        page.finish();
        pdf.stream(contents, &canvas.finish());
    }
    String::from_utf8(pdf.finish()).expect("strings outside ASCII are written in hexadecimal")
}

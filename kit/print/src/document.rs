//! Writing pages as a PDF file, with the glyphs that they use.

use krilla::color::luma;
use krilla::error::KrillaError;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use crate::area::Area;
use crate::canvas::{Mark, Pen};
use crate::{Error, Worksheets};

/// How far along a quarter circle's tangents its Bézier handles lie.
const HANDLE: f32 = 0.5523;
/// Bold text has an outline of this width, at a size of 1. That works in any font, and needs no second file.
const BOLD_OUTLINE: f32 = 0.035;

pub(crate) fn write(sheets: &Worksheets, title: &str, pages: &[Vec<Mark>]) -> Result<String, Error> {
    // An ASCII file can travel as a string.
    let settings =
        SerializeSettings { ascii_compatible: true, xmp_metadata: false, enable_tagging: false, ..Default::default() };
    let mut document = Document::new_with(settings);
    let language = sheets.catalogue.language().to_owned();
    // PDF limits the length of a string.
    let title = title.chars().take(200).collect();
    document.set_metadata(Metadata::new().title(title).language(language).producer("Combinatory".to_owned()));
    let (width, height) = sheets.paper.size();
    for marks in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
        let mut surface = page.surface();
        for mark in marks {
            draw(&mut surface, mark);
        }
    }
    let file = document.finish().map_err(|error| match error {
        KrillaError::Font(_, cause) => Error::Pdf(format!("a font is damaged: {cause}")),
        other => Error::Pdf(format!("{other:?}")),
    })?;
    String::from_utf8(file).map_err(|error| Error::Pdf(error.to_string()))
}

fn draw(surface: &mut Surface, mark: &Mark) {
    match mark {
        Mark::Text { line, left, baseline, style } => {
            let outline = Pen { width: BOLD_OUTLINE * style.size, grey: style.grey };
            surface.set_fill(Some(fill(style.grey)));
            surface.set_stroke(style.is_bold.then(|| stroke(outline)));
            let mut x = *left;
            for run in &line.runs {
                let start = Point::from_xy(round(x), round(*baseline));
                surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &line.text, style.size, false);
                x += run.width * style.size;
            }
        }
        Mark::Path { points, pen } => {
            let mut path = PathBuilder::new();
            path.move_to(round(points[0].0), round(points[0].1));
            for &(x, y) in &points[1..] {
                path.line_to(round(x), round(y));
            }
            draw_path(surface, path, *pen, None);
        }
        Mark::RoundedBox { area, radius, pen, fill } => draw_path(surface, rounded_box(*area, *radius), *pen, *fill),
    }
}

fn draw_path(surface: &mut Surface, path: PathBuilder, pen: Pen, inside: Option<u8>) {
    surface.set_fill(inside.map(fill));
    surface.set_stroke(Some(stroke(pen)));
    surface.draw_path(&path.finish().expect("a path has two points or more, all on the page"));
}

fn rounded_box(area: Area, radius: f32) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(round(area.x + radius), round(area.y));
    // Each corner, with the direction in which the outline comes to it. It leaves a quarter turn further round.
    let corners = [
        (area.right(), area.y, 1.0, 0.0),
        (area.right(), area.bottom(), 0.0, 1.0),
        (area.x, area.bottom(), -1.0, 0.0),
        (area.x, area.y, 0.0, -1.0),
    ];
    let handle = radius * (1.0 - HANDLE);
    for (x, y, dx, dy) in corners {
        let before = |by: f32| (round(x - dx * by), round(y - dy * by));
        let after = |by: f32| (round(x - dy * by), round(y + dx * by));
        let [from, first, second, to] = [before(radius), before(handle), after(handle), after(radius)];
        path.line_to(from.0, from.1);
        path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    }
    path.close();
    path
}

fn fill(grey: u8) -> Fill {
    Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }
}

fn stroke(pen: Pen) -> Stroke {
    let paint = luma::Color::new(pen.grey).into();
    Stroke { paint, width: pen.width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// Hundredths of a point are finer than any printer, and keep the file short.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

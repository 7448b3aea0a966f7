//! Sharing levels out among pages.

use combinatory_core::{Pack, replay};

use crate::canvas::{Area, Canvas, DARK, Style};
use crate::{Error, Worksheets, card, text};

/// Wider than the edge that any office printer leaves blank.
const MARGIN: f32 = 40.0;
/// Half the space between two cards.
const GAP: f32 = 5.0;
/// The smallest number that can be read, in points.
const SMALLEST: f32 = 4.0;

const HOW_TO_PLAY: &str = "Start on the black tile, with its number. Step up, down, left or right onto a tile that you have \
    not used. At each step, cross off one sign and use it with the number on that tile. End on the number to make.";

/// The columns and rows of cards on a page, and how large their contents are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    cells: (usize, usize),
    scale: f32,
}

/// The grids of the worksheets and of the answer key.
pub(crate) fn grid(per_page: usize) -> Option<(Grid, Grid)> {
    let grid = |cols, rows, scale| Grid { cells: (cols, rows), scale };
    match per_page {
        1 => Some((grid(1, 1, 2.0), grid(1, 2, 2.0))),
        2 => Some((grid(1, 2, 1.6), grid(2, 3, 1.4))),
        4 => Some((grid(2, 2, 1.1), grid(2, 5, 1.2))),
        6 => Some((grid(2, 3, 1.0), grid(3, 6, 1.0))),
        _ => None,
    }
}

impl Grid {
    fn count(self) -> usize {
        self.cells.0 * self.cells.1
    }

    fn card(self, page: Area, place: usize) -> Area {
        page.inset(-GAP).part(self.cells, place % self.cells.0, place / self.cells.0).inset(GAP)
    }
}

/// Each level's number, with its name or else its chapter's.
fn headings(pack: &Pack) -> Vec<String> {
    let mut chapters =
        pack.chapters().iter().flat_map(|chapter| std::iter::repeat_n(&chapter.name[..], chapter.levels));
    let mut headings = Vec::new();
    for (level, number) in pack.levels().iter().zip(1..) {
        let chapter = chapters.next();
        headings.push(match level.name().or(chapter) {
            Some(name) => format!("{number} · {name}"),
            None => format!("{number}"),
        });
    }
    headings
}

pub(crate) fn all(sheets: &Worksheets, title: &str, pack: &Pack) -> Result<Vec<Canvas>, Error> {
    let (puzzles, answers) = grid(sheets.per_page).ok_or(Error::PerPage(sheets.per_page))?;
    let numbered: Vec<_> = pack.levels().iter().zip(1..).collect();
    let (mut pages, headings) = (Vec::new(), headings(pack));
    let legible = |size: f32, number| if size >= SMALLEST { Ok(()) } else { Err(Error::TooSmall(number)) };

    for levels in numbered.chunks(puzzles.count()) {
        let (mut canvas, mut area) = page(sheets, title, Some("Name: ________________________"), pages.len());
        for line in text::wrap(HOW_TO_PLAY, area.width / 9.5) {
            canvas.text(&line, area.take_top(13.0), Style::plain(9.5));
        }
        area.take_top(10.0);
        for (place, &(level, number)) in levels.iter().enumerate() {
            legible(
                card::puzzle(&mut canvas, level, &headings[number - 1], puzzles.card(area, place), puzzles.scale),
                number,
            )?;
        }
        pages.push(canvas);
    }
    for levels in numbered.chunks(answers.count()).filter(|_| sheets.answers) {
        let (mut canvas, area) = page(sheets, &format!("Answers: {title}"), None, pages.len());
        for (place, &(level, number)) in levels.iter().enumerate() {
            let end = level.solution().and_then(|route| replay(level, route).ok());
            let end = end.filter(|end| if level.target().is_some() { end.is_won() } else { end.is_legal() });
            let end = end.ok_or(Error::NoSolution(number))?;
            legible(card::answer(&mut canvas, end.game(), number, answers.card(area, place), answers.scale), number)?;
        }
        pages.push(canvas);
    }
    Ok(pages)
}

/// A page with its heading and its number, and the area that is left.
fn page(sheets: &Worksheets, title: &str, beside: Option<&str>, index: usize) -> (Canvas, Area) {
    let (width, height) = sheets.paper.size();
    let (mut canvas, mut area) = (Canvas::new(height), Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN));
    let mut top = area.take_top(24.0);
    if let Some(beside) = beside {
        canvas.text(beside, top.take_right(10.0 * text::width(beside) + 1.0), Style::plain(10.0));
        top.take_right(12.0);
    }
    canvas.text(title, top, Style::bold(16.0));
    area.take_top(6.0);
    canvas.centred_text(&(index + 1).to_string(), area.take_bottom(9.0), Style::plain(9.0).grey(DARK));
    area.take_bottom(8.0);
    (canvas, area)
}

//! Laying out the pages of puzzles and of the answer key.

use std::ops::Range;

use combinatory_core::{Chapter, Game, Level, Pack, replay};
use combinatory_words::Message;

use crate::area::Area;
use crate::canvas::{Canvas, DARK, Mark, Style};
use crate::card::Card;
use crate::paging::{self, Sheet};
use crate::text::Typesetter;
use crate::{Error, Font, Worksheets};

/// Wider than the edge that any office printer leaves blank.
const MARGIN: f32 = 40.0;
/// Half the space between two cards.
const GAP: f32 = 5.0;
/// The line that a pupil's name is written on.
const NAME_WIDTH: f32 = 130.0;
/// The most lines in a paragraph at the top of a page.
const MAX_LINES: usize = 8;

/// The columns and rows of cards on a page, and how large their contents are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    cells: (usize, usize),
    scale: f32,
}

/// The grids of the worksheets and of the answer key.
pub(crate) fn grids(per_page: usize) -> Result<(Grid, Grid), Error> {
    let grid = |cols, rows, scale| Grid { cells: (cols, rows), scale };
    match per_page {
        1 => Ok((grid(1, 1, 2.0), grid(1, 2, 2.0))),
        2 => Ok((grid(1, 2, 1.6), grid(2, 3, 1.4))),
        4 => Ok((grid(2, 2, 1.1), grid(2, 5, 1.2))),
        6 => Ok((grid(2, 3, 1.0), grid(3, 6, 1.0))),
        _ => Err(Error::PerPage(per_page)),
    }
}

impl Grid {
    fn count(self) -> usize {
        self.cells.0 * self.cells.1
    }

    /// The cards of these levels of a pack.
    fn cards(self, pack: &Pack, levels: Range<usize>, area: Area) -> Vec<Card<'_>> {
        let cols = self.cells.0;
        let mut cards = Vec::new();
        for (place, index) in levels.enumerate() {
            let area = area.inset(-GAP).part(self.cells, place % cols, place / cols).inset(GAP);
            cards.push(Card { level: &pack.levels()[index], number: index + 1, area, scale: self.scale });
        }
        cards
    }
}

/// What is on each page.
pub(crate) fn lay_out(sheets: &Worksheets, title: &str, pack: &Pack) -> Result<Vec<Vec<Mark>>, Error> {
    let (puzzles, answers) = grids(sheets.per_page)?;
    let mut fonts = sheets.fonts.clone();
    fonts.push(Font::built_in());
    let setter = Typesetter::new(&fonts, sheets.catalogue.is_right_to_left());
    let mut book = Book { sheets, title, pack, setter: &setter, pages: Vec::new() };
    for sheet in paging::sheets(pack, puzzles.count()) {
        book.add_puzzles(sheet, puzzles)?;
    }
    if sheets.answers {
        let count = pack.levels().len();
        for first in (0..count).step_by(answers.count()) {
            book.add_answers(first..count.min(first + answers.count()), answers)?;
        }
    }
    Ok(book.pages)
}

struct Book<'a> {
    sheets: &'a Worksheets,
    title: &'a str,
    pack: &'a Pack,
    setter: &'a Typesetter<'a>,
    pages: Vec<Vec<Mark>>,
}

impl<'a> Book<'a> {
    fn add_puzzles(&mut self, sheet: Sheet, grid: Grid) -> Result<(), Error> {
        let (mut canvas, mut area) = self.blank_page()?;
        let mut top = area.take_top(24.0);
        draw_name_line(&mut canvas, &mut top)?;
        canvas.text(self.title, top, Style::bold(16.0))?;
        area.take_top(4.0);
        let how_to_play = canvas.say("sheet-how-to-play");
        draw_paragraph(&mut canvas, &how_to_play, &mut area, Style::plain(8.5))?;
        if let Some(chapter) = sheet.chapter {
            draw_chapter(&mut canvas, chapter, &mut area)?;
        }
        area.take_top(8.0);

        for (place, card) in grid.cards(self.pack, sheet.levels, area).into_iter().enumerate() {
            let is_short = card.level.ops().len() <= Worksheets::MAX_WORKED_MOVES;
            let is_example = self.sheets.examples && sheet.has_room_for_example && place == 0 && is_short;
            let example = if is_example { solved(card.level) } else { None };
            card.draw_puzzle(&mut canvas, example.as_ref().map(Game::steps))?;
        }
        self.pages.push(canvas.marks);
        Ok(())
    }

    fn add_answers(&mut self, levels: Range<usize>, grid: Grid) -> Result<(), Error> {
        let (mut canvas, mut area) = self.blank_page()?;
        let heading = canvas.catalogue.say(&Message::new("sheet-answers").with("title", self.title));
        canvas.text(&heading, area.take_top(24.0), Style::bold(16.0))?;
        area.take_top(6.0);
        for card in grid.cards(self.pack, levels, area) {
            card.draw_answer(&mut canvas, &solved(card.level).ok_or(Error::NoSolution(card.number))?)?;
        }
        self.pages.push(canvas.marks);
        Ok(())
    }

    /// The next page with its number, and the area that is left.
    fn blank_page(&self) -> Result<(Canvas<'a>, Area), Error> {
        let catalogue = &self.sheets.catalogue;
        let mut canvas = Canvas { setter: self.setter, catalogue, marks: Vec::new() };
        let (width, height) = self.sheets.paper.size();
        let page = Area { x: 0.0, y: 0.0, width, height, is_right_to_left: catalogue.is_right_to_left() };
        let mut area = page.inset(MARGIN);
        let number = (self.pages.len() + 1).to_string();
        canvas.centred_text(&number, area.take_bottom(9.0), Style::plain(9.0).grey(DARK))?;
        area.take_bottom(8.0);
        Ok((canvas, area))
    }
}

/// The end of the level's own solution, if it has one that is right.
fn solved(level: &Level) -> Option<Game> {
    let end = replay(level, level.solution()?).ok()?;
    let is_right = if level.target().is_some() { end.is_won() } else { end.is_legal() };
    is_right.then(|| end.game().clone())
}

/// Takes the end of an area for the pupil's name.
fn draw_name_line(canvas: &mut Canvas, area: &mut Area) -> Result<(), Error> {
    let line = area.take_end(NAME_WIDTH);
    canvas.underline(line.centred(line.width, 14.0), DARK);
    let label = canvas.say("sheet-name");
    let style = Style::plain(10.0);
    let width = canvas.width(&label, style)?.min(NAME_WIDTH);
    canvas.text(&label, area.take_end(width + 4.0), style)?;
    area.take_end(12.0);
    Ok(())
}

/// Takes the top of an area for a chapter's name and sentence.
fn draw_chapter(canvas: &mut Canvas, chapter: &Chapter, area: &mut Area) -> Result<(), Error> {
    area.take_top(6.0);
    canvas.text(&canvas.catalogue.chapter(&chapter.name), area.take_top(18.0), Style::bold(12.0))?;
    match &chapter.about {
        Some(about) => draw_paragraph(canvas, &canvas.catalogue.chapter(about), area, Style::plain(10.0)),
        None => Ok(()),
    }
}

/// Takes the top of an area for as many lines as the text needs.
fn draw_paragraph(canvas: &mut Canvas, text: &str, area: &mut Area, style: Style) -> Result<(), Error> {
    let lines = canvas.setter.wrap(text, area.width / style.size, MAX_LINES)?;
    for line in lines.ok_or_else(|| Error::TooLong(text.chars().take(40).collect()))? {
        canvas.line_of_text(line, area.take_top(1.4 * style.size), style);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Op};
    use combinatory_words::Catalogue;

    use super::*;

    /// `a × b + c`, from left to right.
    fn level([a, b, c]: [i32; 3]) -> Level {
        let level = Level::new(Board::from_rows([[a, b, c]]).unwrap(), Cell::new(0, 0), [Op::Add, Op::Multiply]);
        level.unwrap().with_target(a * b + c).with_solution("R* R+".parse().unwrap())
    }

    /// The lines of each page, each with its left end.
    fn pages(sheets: &Worksheets, pack: &Pack) -> Vec<Vec<(String, f32)>> {
        let text = |mark: Mark| match mark {
            Mark::Text { line, left, .. } => Some((line.text.clone(), left)),
            _ => None,
        };
        let pages = lay_out(sheets, "Title", pack).unwrap();
        pages.into_iter().map(|marks| marks.into_iter().filter_map(text).collect()).collect()
    }

    /// The lines of each page that have `part` in them.
    fn lines_with(pages: &[Vec<(String, f32)>], part: &str) -> Vec<String> {
        let found = |page: &Vec<(String, f32)>| {
            let lines = page.iter().map(|(line, _)| line.as_str()).filter(|line| line.contains(part));
            lines.collect::<Vec<_>>().join(", ")
        };
        pages.iter().map(found).collect()
    }

    #[test]
    fn a_chapter_has_its_own_pages_its_sentence_and_one_worked_example() {
        let mut first = Chapter::new("One", 3);
        first.about = Some("A sentence.".to_owned());
        let levels = [[2, 3, 4], [3, 4, 5], [4, 5, 6], [5, 6, 7], [6, 7, 8], [7, 8, 9]].map(level);
        let pack = Pack::new(levels).unwrap().with_chapters([first, Chapter::new("Two", 2), Chapter::new("Three", 1)]);
        let pack = pack.unwrap();
        let mut sheets = Worksheets { per_page: 2, answers: false, ..Worksheets::default() };
        let pages = pages(&sheets, &pack);
        assert_eq!(lines_with(&pages, "Make"), ["Make 10, Make 17", "Make 26", "Make 37, Make 50", "Make 65"]);
        assert_eq!(lines_with(&pages, "A sentence."), ["A sentence.", "A sentence.", "", ""]);
        assert_eq!(lines_with(&pages, "="), ["2 × 3 = 6, 6 + 4 = 10", "", "5 × 6 = 30, 30 + 7 = 37", ""]);
        sheets.examples = false;
        assert_eq!(lines_with(&self::pages(&sheets, &pack), "="), [""; 4]);
    }

    #[test]
    fn a_near_twin_begins_a_new_page_and_keeps_its_place_in_the_key() {
        let pack = Pack::new([[2, 5, 3], [4, 4, 4], [5, 2, 3], [3, 3, 2]].map(level)).unwrap();
        let pages = pages(&Worksheets::default(), &pack);
        assert_eq!(lines_with(&pages, "Make"), ["Make 13, Make 20", "Make 13, Make 11", ""]);
        assert_eq!(lines_with(&pages[2..], "×"), ["2 × 5 = 10, 4 × 4 = 16, 5 × 2 = 10, 3 × 3 = 9"]);
    }

    #[test]
    fn every_word_comes_from_the_catalogue_and_only_the_cards_turn_round() {
        let ids = Catalogue::placeholders().into_keys().filter(|id| id.starts_with("sheet-"));
        let ftl: String = ids.map(|id| format!("{id} = אב\n")).collect();
        let catalogue = Catalogue::english().with_messages(&ftl).unwrap().with_language("he").unwrap();
        let pack = Pack::new([[21, 22, 23], [31, 32, 33]].map(level)).unwrap();
        let pages = pages(&Worksheets { catalogue, ..Worksheets::default() }, &pack);
        for (line, _) in pages.iter().flatten() {
            assert!(line == "Title" || !line.contains(|letter: char| letter.is_ascii_alphabetic()), "{line}");
        }
        let left = |text: &str| pages[0].iter().find(|(line, _)| line == text).unwrap().1;
        assert!(["31", "32", "33", "21", "22", "23"].map(left).is_sorted());
    }
}

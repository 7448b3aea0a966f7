//! One level: as a puzzle to fill in, as a worked example, or as its answer.

use std::rc::Rc;

use combinatory_core::{Finish, Game, Level, OpBag, StartTile, Step};
use combinatory_words::{Message, sign};

use crate::area::Area;
use crate::canvas::{BLACK, Canvas, DARK, LIGHT, Pen, Style};
use crate::shaping::Line;
use crate::{Error, Worksheets, board, text};

/// The smallest number that can be read, in points.
const SMALLEST: f32 = 4.0;
/// More would leave no room for the board.
const MAX_RULE_LINES: usize = 6;
const FRAME: Pen = Pen { width: 0.6, grey: LIGHT };

/// A level's place on a page.
#[derive(Clone, Copy)]
pub(crate) struct Card<'a> {
    pub level: &'a Level,
    /// Its number in the pack, from 1.
    pub number: usize,
    pub area: Area,
    /// It is 1 for six to a page.
    pub scale: f32,
}

impl Card<'_> {
    /// Draws the puzzle. With the steps of its solution, it is a worked example.
    pub fn draw_puzzle(self, canvas: &mut Canvas, example: Option<&[Step]>) -> Result<(), Error> {
        let Self { level, scale, .. } = self;
        let frame = if example.is_some() { Pen { width: 1.4, grey: DARK } } else { FRAME };
        canvas.rounded_box(self.area, 7.0, frame, None);
        let mut area = self.area.inset(9.0 * scale);
        self.draw_heading(canvas, area.take_top(22.0 * scale), example.is_some())?;

        let style = Style::plain(7.5 * scale).grey(DARK);
        let rules = canvas.catalogue.say_all(&rules(level));
        let lines = canvas.setter.wrap(&rules, area.width / style.size, MAX_RULE_LINES)?;
        for line in lines.ok_or(Error::TooSmall(self.number))?.into_iter().rev() {
            canvas.line_of_text(line, area.take_bottom(10.0 * scale), style);
        }
        let steps = example.unwrap_or_default();
        self.draw_bag(canvas, area.take_bottom(28.0 * scale), steps)?;
        if level.ops().len() <= Worksheets::MAX_WORKED_MOVES {
            self.draw_working(canvas, area.take_end(area.width * 0.34), steps)?;
            area.take_end(8.0 * scale);
        }
        self.check_size(board::draw(canvas, level, steps, area.inset(2.0), 36.0 * scale)?)
    }

    /// Draws the level with its solution, for the key.
    pub fn draw_answer(self, canvas: &mut Canvas, end: &Game) -> Result<(), Error> {
        let scale = self.scale;
        canvas.rounded_box(self.area, 5.0, FRAME, None);
        let mut area = self.area.inset(6.0 * scale);
        canvas.text(&self.number.to_string(), area.take_top(12.0 * scale), Style::bold(10.0 * scale))?;

        let sums = Sums::new(canvas, end.steps())?;
        let height = 1.3 * end.steps().len() as f32;
        let size = (8.0 * scale).min(area.width * 0.5 / sums.width).min(area.height / height);
        self.check_size(size)?;
        let column = area.take_end(size * sums.width);
        sums.draw(canvas, column.centred(column.width, size * height), end.steps().len(), size);
        area.take_end(6.0 * scale);
        self.check_size(board::draw(canvas, self.level, end.steps(), area, 22.0 * scale)?)
    }

    fn check_size(self, size: f32) -> Result<(), Error> {
        if size >= SMALLEST { Ok(()) } else { Err(Error::TooSmall(self.number)) }
    }

    /// The number, the name, and what to make.
    fn draw_heading(self, canvas: &mut Canvas, mut area: Area, is_example: bool) -> Result<(), Error> {
        let goal = canvas.catalogue.say(&match self.level.target() {
            Some(target) => Message::new("sheet-make").with("target", text::number(target)),
            None => Message::new("sheet-go-high"),
        });
        let style = Style::bold(14.0 * self.scale);
        let place = area.take_end(canvas.width(&goal, style)?.min(area.width * 0.6));
        self.check_size(canvas.centred_text(&goal, place, style)?)?;
        area.take_end(6.0);

        let mut labels = vec![self.number.to_string()];
        if is_example {
            labels.push(canvas.say("sheet-example"));
        }
        let style = Style::bold(10.0 * self.scale);
        for label in labels {
            let width = canvas.width(&label, style)? + 6.0 * self.scale;
            canvas.text(&label, area.take_start(width.min(area.width)), style)?;
        }
        let style = Style::plain(9.0 * self.scale).grey(DARK);
        match self.level.name() {
            Some(name) if area.width > style.size => canvas.text(name, area, style),
            _ => Ok(()),
        }
    }

    /// The signs in a row, each in a ring. Those that the steps spend are crossed off.
    fn draw_bag(self, canvas: &mut Canvas, mut area: Area, steps: &[Step]) -> Result<(), Error> {
        let count = self.level.ops().len();
        let side = (23.0 * self.scale).min(area.width / count as f32);
        self.check_size(side * 0.72)?;
        let row = area.take_start(side * count as f32);
        let row = row.centred(row.width, side);
        let mut spent = OpBag::new(steps.iter().map(|step| step.played.op)).expect("they came out of a bag");
        for (place, op) in self.level.bag().iter().enumerate() {
            let ring = row.part((count, 1), place, 0).inset(side * 0.08);
            if let Some(rest) = spent.without(op) {
                spent = rest;
                // A steep, light stroke, which hides neither × nor −.
                let (x, y) = ring.centre();
                let stroke = vec![(x - side * 0.2, y + side * 0.52), (x + side * 0.2, y - side * 0.52)];
                canvas.path(stroke, Pen { width: side * 0.09, grey: LIGHT });
            }
            canvas.rounded_box(ring, ring.width / 2.0, Pen { width: 0.8, grey: BLACK }, None);
            // Fonts set these signs lower than the middle of their digits.
            let lift = if op.is_bitwise() { 0.0 } else { side * 0.03 };
            let place = Area { y: ring.y - lift, ..ring }.inset(side * 0.08);
            // In bold, ÷ looks like +.
            canvas.centred_text(sign(op), place, Style::plain(side * 0.72))?;
        }
        Ok(())
    }

    /// A line to write each move on, with the steps filled in.
    fn draw_working(self, canvas: &mut Canvas, area: Area, steps: &[Step]) -> Result<(), Error> {
        let rows = self.level.ops().len();
        let lines = area.centred(area.width, area.height.min(24.0 * self.scale * rows as f32));
        for row in 0..rows {
            canvas.underline(lines.part((1, rows), 0, row), LIGHT);
        }
        if !steps.is_empty() {
            let sums = Sums::new(canvas, steps)?;
            let size = (11.0 * self.scale).min(lines.width / sums.width).min(0.7 * lines.height / rows as f32);
            self.check_size(size)?;
            sums.draw(canvas, lines, rows, size);
        }
        Ok(())
    }
}

/// The sums of a solution, one below another.
struct Sums {
    lines: Vec<Rc<Line>>,
    /// That of the widest, at a size of 1.
    width: f32,
}

impl Sums {
    fn new(canvas: &Canvas, steps: &[Step]) -> Result<Self, Error> {
        let lines = steps.iter().map(|step| canvas.setter.line(&text::sum(step))).collect::<Result<Vec<_>, _>>()?;
        let width = lines.iter().map(|line| line.width).fold(1.0, f32::max);
        Ok(Self { lines, width })
    }

    fn draw(self, canvas: &mut Canvas, area: Area, rows: usize, size: f32) {
        for (row, line) in self.lines.into_iter().enumerate() {
            canvas.line_of_text(line, area.left_to_right().part((1, rows), 0, row), Style::plain(size));
        }
    }
}

/// What the level asks, beyond what the top of the page says.
fn rules(level: &Level) -> Vec<Message> {
    let rules = level.rules();
    let finish = if rules.finish == Finish::AllOps { "sheet-use-all" } else { "sheet-use-some" };
    let mut messages = vec![Message::new(finish)];
    if level.may_refuse_fractions() {
        messages.push(Message::new("sheet-whole"));
    }
    match (rules.floor.map(text::number), rules.ceiling.map(text::number)) {
        (Some(floor), Some(ceiling)) => {
            messages.push(Message::new("sheet-between").with("floor", floor).with("ceiling", ceiling));
        }
        (Some(floor), None) => messages.push(Message::new("sheet-floor").with("floor", floor)),
        (None, Some(ceiling)) => messages.push(Message::new("sheet-ceiling").with("ceiling", ceiling)),
        (None, None) => {}
    }
    if rules.start_tile == StartTile::Reusable {
        messages.push(Message::new("sheet-start-again"));
    }
    messages
}

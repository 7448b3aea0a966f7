//! Move lists, such as `s s 4e north by:100,-20 to:0,0`.

use std::fmt;

use crate::{Direction, OutOfRange, Position, Rect};

/// A million steps in a straight line take about 40 MB of grids.
pub const MAX_MOVES: usize = 1_000_000;

/// A jump to the far end of the plane takes 7 KB of grids, so jumps have a lower limit than steps.
pub const MAX_JUMPS: usize = 10_000;

/// How much of a wrong word a message quotes.
const QUOTED_CHARS: usize = 50;

/// The colours of the tiers. Neighbours are far apart in hue, and no view shows more than six side by side.
const TIER_COLOURS: [[u8; 3]; 6] =
    [[94, 234, 212], [96, 165, 250], [192, 132, 252], [251, 113, 133], [251, 146, 60], [163, 230, 53]];

/// Why a move list or a region cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

/// A step or a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To a neighbouring tile.
    Step(Direction),
    /// So far east and south.
    By(i64, i64),
    /// To a position.
    To(Position),
}

impl Move {
    fn destination(self, from: Position) -> Result<Position, OutOfRange> {
        match self {
            Self::Step(direction) => from.step(direction),
            Self::By(dx, dy) => from.offset(dx, dy),
            Self::To(position) => Ok(position),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(direction) => write!(f, "{direction}"),
            Self::By(dx, dy) => write!(f, "by:{dx},{dy}"),
            Self::To(Position { x, y }) => write!(f, "to:{x},{y}"),
        }
    }
}

/// A walk from the origin that is within the limits and stays on the plane.
#[derive(Debug, Default)]
pub struct Walk {
    /// Each move with the number of times that it is made.
    runs: Vec<(Move, usize)>,
    len: usize,
    jumps: usize,
    end: Position,
}

impl Walk {
    /// Reads moves that are separated by spaces, commas or new lines. `#` starts a comment.
    ///
    /// # Errors
    /// Names the first move that cannot be read, is past a limit or leaves the plane.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let mut walk = Self::default();
        let lines = text.trim_start_matches('\u{feff}').lines().map(|line| line.split('#').next().unwrap_or(line));
        for (line, number) in lines.zip(1..) {
            let mut words = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|w| !w.is_empty());
            while let Some(word) = words.next() {
                walk.read(&word.to_lowercase(), &mut words).map_err(|cause| {
                    let quoted: String = word.chars().take(QUOTED_CHARS).collect();
                    let place =
                        if text.trim_end().contains('\n') { format!(" on line {number}") } else { String::new() };
                    ParseError(format!("move {}{place}, `{quoted}`: {cause}", walk.len + 1))
                })?;
            }
        }
        Ok(walk)
    }

    /// Each move, with the position that it ends at.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Position)> {
        let moves = self.runs.iter().flat_map(|&(made, times)| std::iter::repeat_n(made, times));
        moves.scan(Position::ORIGIN, |at, made| {
            *at = made.destination(*at).ok()?;
            Some((made, *at))
        })
    }

    /// Reads one word. A jump's second number is the next of `rest`.
    fn read<'a>(&mut self, word: &str, rest: &mut impl Iterator<Item = &'a str>) -> Result<(), String> {
        let bare_offset =
            (!word.contains(char::is_alphabetic) && word.ends_with(char::is_numeric)).then_some(("by", word));
        if let Some((kind @ ("by" | "to"), x)) = word.split_once(':').or(bare_offset) {
            let y = rest.next().ok_or_else(|| format!("a jump needs two numbers, as in {kind}:30,-4"))?;
            let (x, y) = (coordinate(x)?, coordinate(y)?);
            self.jumps += 1;
            if self.jumps > MAX_JUMPS {
                return Err(format!("the walk is over the limit of {MAX_JUMPS} jumps"));
            }
            return self.push(if kind == "by" { Move::By(x, y) } else { Move::To(Position::new(x, y)) }, 1);
        }
        let mut word = word;
        while !word.is_empty() {
            let (digits, letters) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
            let times = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
            let (direction, after) = direction(letters).ok_or(
                "expected n, e, s or w with an optional count before it (3s), or a jump (by:30,-4 or to:0,100)",
            )?;
            self.push(Move::Step(direction), times)?;
            word = after;
        }
        Ok(())
    }

    fn push(&mut self, made: Move, times: usize) -> Result<(), String> {
        if times > MAX_MOVES - self.len {
            return Err(format!("the walk is over the limit of {MAX_MOVES} moves; by:X,Y goes far in one"));
        }
        for _ in 0..times {
            self.end = made.destination(self.end).map_err(|error| error.to_string())?;
            self.len += 1;
        }
        self.runs.extend((times > 0).then_some((made, times)));
        Ok(())
    }
}

/// Takes a direction off the front, by name or by initial.
fn direction(text: &str) -> Option<(Direction, &str)> {
    let [north, east, south, west] = Direction::ALL;
    let words = [("north", north), ("east", east), ("south", south), ("west", west)];
    let initials = words.map(|(word, direction)| (&word[..1], direction));
    words.iter().chain(&initials).find_map(|&(name, direction)| Some((direction, text.strip_prefix(name)?)))
}

/// Reads `X,Y`.
///
/// # Errors
/// If it is not two whole numbers.
pub fn parse_position(text: &str) -> Result<Position, ParseError> {
    let (x, y) = text.split_once(',').ok_or_else(|| ParseError("expected a tile, as X,Y".to_owned()))?;
    Ok(Position::new(coordinate(x).map_err(ParseError)?, coordinate(y).map_err(ParseError)?))
}

/// Reads `X,Y,WIDTH,HEIGHT`, where X and Y are the top left tile.
///
/// # Errors
/// If it is not four whole numbers, has no tiles or leaves the plane.
pub fn parse_region(text: &str) -> Result<Rect, ParseError> {
    let refuse = |cause: &str| ParseError(cause.to_owned());
    let [x, y, width, height] = text.split(',').collect::<Vec<_>>()[..] else {
        return Err(refuse("expected the top left tile and a size, as X,Y,WIDTH,HEIGHT"));
    };
    let read = |text| coordinate(text).map_err(ParseError);
    let min = Position::new(read(x)?, read(y)?);
    let width = read(width)?;
    let height = read(height)?;
    if width < 1 || height < 1 {
        return Err(refuse("the width and height must be at least 1"));
    }
    let max = min.offset(width - 1, height - 1).map_err(|_| refuse("the region runs past the edge of the world"))?;
    Ok(Rect::new(min, max))
}

/// The red, green and blue that mark a tier's grids wherever a walk is drawn.
pub fn tier_colour(tier: u8) -> [u8; 3] {
    TIER_COLOURS[usize::from(tier.saturating_sub(1)) % TIER_COLOURS.len()]
}

fn coordinate(text: &str) -> Result<i64, String> {
    use std::num::IntErrorKind::{Empty, NegOverflow, PosOverflow};

    if text.chars().count() > QUOTED_CHARS {
        return Err(format!("a coordinate is over {QUOTED_CHARS} characters long"));
    }
    text.trim().replace('−', "-").parse::<i64>().map_err(|error| match error.kind() {
        Empty => "a coordinate is missing".to_owned(),
        PosOverflow | NegOverflow => format!("{text} does not fit in 64 bits"),
        _ => format!("`{text}` is not a whole number"),
    })
}

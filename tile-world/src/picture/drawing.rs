//! What a picture shows, in pixels, whatever its format.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn rgb([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, u8::MAX])
    }

    pub const fn with_opacity(mut self, opacity: u8) -> Self {
        self.0[3] = opacity;
        self
    }
}

pub type Point = (f32, f32);

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Debug)]
pub enum Shape {
    /// Rectangles of one colour, which do not overlap.
    Blocks {
        blocks: Vec<Block>,
        colour: Rgba,
    },
    /// Squares of `side` pixels, row by row from `corner`.
    Mosaic {
        corner: (u32, u32),
        side: u32,
        columns: usize,
        colours: Vec<Rgba>,
    },
    /// Separate straight lines with round ends.
    Lines {
        lines: Vec<[Point; 2]>,
        width: f32,
        dash: Option<f32>,
        colour: Rgba,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgba,
    },
}

/// Shapes on a background. Later ones cover earlier ones.
#[derive(Debug)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    pub background: Rgba,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(width: u32, height: u32, background: Rgba) -> Self {
        Self { width, height, background, shapes: Vec::new() }
    }
}

/// A mosaic's runs of one colour, measured in squares. Clear ones are left out.
pub fn runs(columns: usize, colours: &[Rgba]) -> impl Iterator<Item = (Rgba, Block)> {
    let runs = colours.chunks(columns).zip(0..).flat_map(|(row, y)| {
        row.chunk_by(Rgba::eq).scan(0, move |x, run| {
            let block = Block { x: *x, y, width: run.len() as u32, height: 1 };
            *x += block.width;
            Some((run[0], block))
        })
    });
    runs.filter(|&(colour, _)| colour != Rgba::CLEAR)
}

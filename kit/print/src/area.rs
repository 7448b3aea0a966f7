//! Parts of a page, in points from its top left corner.

/// A rectangle that is divided up in the direction of reading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// If so, it starts at the right and ends at the left.
    pub is_right_to_left: bool,
}

impl Area {
    /// The same rectangle, for what runs from left to right in every language, as boards and sums do.
    pub fn left_to_right(self) -> Self {
        Self { is_right_to_left: false, ..self }
    }

    pub fn inset(self, by: f32) -> Self {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Takes a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        let top = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        top
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_start(&mut self, width: f32) -> Self {
        if self.is_right_to_left { self.take_right(width) } else { self.take_left(width) }
    }

    pub fn take_end(&mut self, width: f32) -> Self {
        if self.is_right_to_left { self.take_left(width) } else { self.take_right(width) }
    }

    fn take_left(&mut self, width: f32) -> Self {
        let left = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        left
    }

    fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// One of `cols` by `rows` equal parts. Columns count from the start.
    pub fn part(self, (cols, rows): (usize, usize), col: usize, row: usize) -> Self {
        let col = if self.is_right_to_left { cols - 1 - col } else { col };
        let width = self.width / cols as f32;
        let height = self.height / rows as f32;
        Self { x: self.x + width * col as f32, y: self.y + height * row as f32, width, height, ..self }
    }

    /// The area of this size that has the same centre.
    pub fn centred(self, width: f32, height: f32) -> Self {
        let (x, y) = self.centre();
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height, ..self }
    }
}

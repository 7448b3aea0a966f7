use crate::Position;

/// The side of the patch in which a player remembers its own footprints.
const PATCH: usize = 32;

/// The latest position that a player stood on in each cell of a patch that wraps around.
#[derive(Clone, Debug)]
pub(super) struct Footprints(Vec<Option<Position>>);

impl Footprints {
    pub fn new() -> Self {
        Self(vec![None; PATCH * PATCH])
    }

    pub fn add(&mut self, at: Position) {
        self.0[cell(at)] = Some(at);
    }

    pub fn has(&self, at: Position) -> bool {
        self.0[cell(at)] == Some(at)
    }
}

fn cell(at: Position) -> usize {
    at.y as usize % PATCH * PATCH + at.x as usize % PATCH
}

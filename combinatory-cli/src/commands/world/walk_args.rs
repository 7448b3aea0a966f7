//! The flags with which a command takes a walk.

use std::path::PathBuf;

use anyhow::Context;
use tile_world::walk::Walk;

use crate::system::files;

/// Room for the longest walk with every direction spelt out on a line of its own.
const MAX_FILE_BYTES: usize = 8 << 20;

pub const MOVES_HELP: &str = "\
Moves:
  n e s w    one step; also north, east, south and west
  12e        twelve steps east; steps can be run together, as in ss3en
  30,-4      one jump, 30 east and 4 north; also by:30,-4
  to:0,100   one jump, to that position
Spaces, commas or new lines separate moves, and # starts a comment.";

#[derive(Debug, clap::Args)]
pub struct WalkArgs {
    /// The walk from (0, 0), such as: s s 4e by:100,-20
    moves: Vec<String>,

    /// The walk as one argument, which may begin with a minus, such as: '-40,7 S S'
    #[arg(long = "moves", value_name = "MOVES", conflicts_with = "moves", allow_hyphen_values = true)]
    list: Option<String>,

    /// Read the moves from a file, or from standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "list"])]
    moves_file: Option<PathBuf>,
}

impl WalkArgs {
    pub fn read(&self) -> anyhow::Result<Walk> {
        let Some(path) = &self.moves_file else {
            return Ok(Walk::parse(self.list.as_ref().unwrap_or(&self.moves.join(" ")))?);
        };
        let text = files::read_text(path, MAX_FILE_BYTES)?;
        Walk::parse(&text).with_context(|| files::name(path))
    }
}

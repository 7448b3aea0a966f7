//! What a player does, and the letters that a game is written down in.

use combinatory_core::{self as puzzle, Move, Op};
use tile_world::Direction;
use tile_world::game::Press;

/// One thing that a player does. All but `Go`, `Follow` and `Wait` are for the inside of a vault, and do nothing elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Steps or digs. In a vault it spends the chosen operation, or takes a move back if that is the way they came.
    Go(Direction),
    /// The same, as a move of a [way](crate::Expedition::way_to) that the game planned for a press.
    Follow(Direction, Press),
    /// Lets a turn pass.
    Wait,
    /// Chooses the operation that the next step spends.
    Choose(Op),
    /// Chooses the next kind of operation in the bag.
    Cycle,
    /// Takes the last move back.
    Undo,
    /// Buys a hint, or tells more of the one that was bought here.
    Hint,
    /// Goes back out of the door. The moves are taken back, but only as far as the last hint, which is kept.
    Leave,
}

impl Action {
    /// The action of a letter: `N E S W`, `.` to wait, `+ - * /`, and `C U H L` for the last four.
    pub fn from_letter(letter: char) -> Option<Self> {
        Some(match letter {
            'N' => Self::Go(Direction::North),
            'E' => Self::Go(Direction::East),
            'S' => Self::Go(Direction::South),
            'W' => Self::Go(Direction::West),
            '.' => Self::Wait,
            '+' => Self::Choose(Op::Add),
            '-' => Self::Choose(Op::Subtract),
            '*' => Self::Choose(Op::Multiply),
            '/' => Self::Choose(Op::Divide),
            'C' => Self::Cycle,
            'U' => Self::Undo,
            'H' => Self::Hint,
            'L' => Self::Leave,
            _ => return None,
        })
    }

    /// The actions that play one move of a vault's puzzle.
    pub fn to_play(next: Move) -> [Self; 2] {
        let way = Direction::ALL.into_iter().find(|&way| on_board(way) == next.direction);
        [Self::Choose(next.op), Self::Go(way.expect("both have four directions"))]
    }
}

/// North is the top of a board.
pub(crate) fn on_board(way: Direction) -> puzzle::Direction {
    match way {
        Direction::North => puzzle::Direction::Up,
        Direction::East => puzzle::Direction::Right,
        Direction::South => puzzle::Direction::Down,
        Direction::West => puzzle::Direction::Left,
    }
}

//! Hints in a game loop with no threads: the search gets a slice of each frame, and the game never stalls.
//!
//! The player here blunders twice, and then does whatever the hints say.

#![allow(clippy::print_stdout)]

use std::error::Error;

use combinatory_core::{Board, Cell, Game, Level, Move, Op};
use combinatory_search::{Hint, Options, Outcome, Sliced, hint_sliced};

/// Very roughly a tenth of a millisecond. A game at 60 frames a second could spare twenty times this.
const WORK_PER_FRAME: u64 = 100_000;

struct Scene {
    game: Game,
    thinking: Option<Sliced<Hint>>,
}

impl Scene {
    fn play(&mut self, next: Move) -> Result<(), Box<dyn Error>> {
        // A hint for the old position is of no use now, and dropping the search abandons it.
        self.thinking = None;
        println!("{next} makes {}", self.game.play(next)?);
        Ok(())
    }

    fn press_hint_button(&mut self) {
        self.thinking.get_or_insert_with(|| hint_sliced(&self.game, &Options::new().max_memory(64 << 20)));
    }

    /// Does one frame's share of the search.
    fn update(&mut self) -> Result<Option<Outcome<Hint>>, Box<dyn Error>> {
        let Some(search) = &mut self.thinking else { return Ok(None) };
        let outcome = search.advance(WORK_PER_FRAME)?;
        if outcome.is_some() {
            self.thinking = None;
        }
        Ok(outcome)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let board =
        Board::from_rows([[4, 7, 0, 2, 9], [1, 3, 8, 5, 0], [0, 6, 2, 0, 7], [5, 9, 4, 3, 1], [8, 0, 6, 2, 5]])?;
    let level = Level::new(board, Cell::new(2, 2), Op::parse_list("+++-***/")?)?.with_target(1603);
    let mut scene = Scene { game: Game::new(&level), thinking: None };
    scene.play("U+".parse()?)?;
    scene.play("R*".parse()?)?;

    let mut frame = 0;
    while !scene.game.is_won() {
        frame += 1;
        scene.press_hint_button();
        match scene.update()? {
            None => {}
            Some(Outcome::Solved(hint)) => {
                println!("frame {frame}: a hint is ready");
                for _ in 0..hint.undo() {
                    println!("undo {}", scene.game.undo().ok_or("a hint undoes only moves that were played")?);
                }
                hint.next().map(|next| scene.play(next)).transpose()?;
            }
            Some(Outcome::Impossible) => return Err("this level cannot be won".into()),
            Some(Outcome::Unknown(stop)) => return Err(format!("no hint: {stop}").into()),
        }
    }
    println!("won with {}", scene.game.route());
    Ok(())
}

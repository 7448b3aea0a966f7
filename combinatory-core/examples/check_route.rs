//! A game's server deciding whether a player has really won. The client sends only its route, and is not trusted.
//!
//! Run it with `cargo run -p combinatory-core --example check_route`.

use std::io::{self, Write};

use combinatory_core::{Error, Level, Route, replay};

const LEVEL: &str = r#"{
  "format": 1,
  "grid": [[2, 2, 3], [5, 0, 1]],
  "start": {"row": 0, "col": 0},
  "ops": ["+", "*"],
  "target": "7",
  "stars": [{}, {"max_hints": 0}, {"max_moves": 1}]
}"#;

#[derive(Debug, PartialEq)]
enum Verdict {
    Won { stars: usize },
    Refused(String),
}

/// `hints` is the server's own count of the hints that it gave this player.
fn judge(level: &Level, submitted: &str, hints: usize) -> Result<Verdict, Error> {
    let replay = replay(level, &submitted.parse::<Route>()?)?;
    let game = replay.game();
    Ok(match replay.illegal_move() {
        Some(illegal) => Verdict::Refused(illegal.to_string()),
        None if replay.is_won() => {
            Verdict::Won { stars: level.stars().iter().filter(|star| star.is_earned(game, hints)).count() }
        }
        None => Verdict::Refused(format!("it stops on {}, which does not win", game.value())),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::from_json(LEVEL)?;
    let mut out = io::stdout();
    for (submitted, hints) in [("D+", 0), ("R* R+", 1), ("R+ R*", 0), ("R+ D*", 0), ("win", 0)] {
        match judge(&level, submitted, hints) {
            Ok(Verdict::Won { stars }) => writeln!(out, "{submitted:6} won, stars: {stars}")?,
            Ok(Verdict::Refused(reason)) => writeln!(out, "{submitted:6} refused: {reason}")?,
            Err(error) => writeln!(out, "{submitted:6} bad request: {error}")?,
        }
    }
    Ok(())
}

#[test]
fn only_true_wins_earn_stars() {
    let level = Level::from_json(LEVEL).unwrap();
    assert_eq!(judge(&level, "D+", 0), Ok(Verdict::Won { stars: 3 }));
    assert_eq!(judge(&level, "R* R+", 1), Ok(Verdict::Won { stars: 1 }));
    assert!(matches!(judge(&level, "D+ D*", 0), Ok(Verdict::Refused(_))));
}

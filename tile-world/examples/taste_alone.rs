//! The taste model in a game with a map of its own: a corridor of rooms, and a player who dislikes getting wet.
//!
//! It needs only the `taste` feature.

#![allow(clippy::print_stdout)]

use tile_world::taste::{Scales, Taste, Watcher};
use tile_world::theme::{Biome, DataError, Theme, Themes};

/// The tiles across a room.
const WIDTH: i64 = 12;

fn main() -> Result<(), DataError> {
    let themes = Themes::new([
        Theme::new("library").with_traits(["quiet", "indoors"]),
        Theme::new("forge").with_traits(["loud", "indoors"]),
        Theme::new("garden").with_traits(["quiet", "outdoors"]),
        Theme::new("sewer").with_traits(["wet", "dark"]),
    ])?;
    let mut taste = Taste::new();
    let mut watcher = Watcher::new(Scales::new(WIDTH as u32));
    let mut rooms: Vec<Biome> = Vec::new();

    // The player walks east down a corridor, which has no theme. Each room lies across it, with a way round to the south.
    for room in 0..40 {
        let door = 4 * WIDTH * room as i64;
        rooms.push(taste.choose(&themes, None, room as u64));
        let goes_in = !rooms[room].theme().traits().iter().any(|name| name == "wet");
        for step in -WIDTH..3 * WIDTH {
            let y = if goes_in { 0 } else { (step + 4).min(2 * WIDTH - step).clamp(0, WIDTH) };
            watcher.moved((door + step, y), &(goes_in && (0..WIDTH).contains(&step)).then_some(room));
            if step == -4 {
                watcher.sighted(Some(room), (door, 0));
            }
            for evidence in watcher.tick(|&seen| seen == Some(room) && (-4..WIDTH).contains(&step)) {
                if let Some(room) = evidence.region {
                    taste.learn(&rooms[room], &evidence);
                }
            }
        }
    }

    // An update adds a theme. The player has never seen it, but the engine has an idea already.
    let themes = themes.with(&Themes::new([Theme::new("cistern").with_traits(["wet", "indoors", "dark"])])?)?;
    let beliefs = taste.beliefs(&themes);
    for theme in &beliefs.themes {
        println!("{:<8} {:>3.0}%", theme.name, theme.odds * 100.0);
    }
    println!("\n{}", beliefs.explain().join("\n"));
    Ok(())
}

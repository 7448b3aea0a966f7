//! The taste model in a game with a map of its own: a corridor of rooms, and a player who dislikes getting wet.
//!
//! It needs only the `taste` feature.

#![allow(clippy::print_stdout)]

use tile_world::taste::{Observer, Taste};
use tile_world::theme::{Biome, DataError, Theme, Themes};

fn main() -> Result<(), DataError> {
    let themes = Themes::new([
        Theme::new("library").with_traits(["quiet", "indoors"]),
        Theme::new("forge").with_traits(["loud", "indoors"]),
        Theme::new("garden").with_traits(["quiet", "outdoors"]),
        Theme::new("sewer").with_traits(["wet", "dark"]),
    ])?;
    let (mut taste, mut observer) = (Taste::new(), Observer::new());
    let mut rooms: Vec<Biome> = Vec::new();

    for room in 0..40 {
        // A door opens. The room's number serves as its seed, and as its name for the observer.
        rooms.push(taste.choose(&themes, None, room as u64));
        observer.encounter(room);

        let goes_in = !rooms[room].theme().traits().iter().any(|name| name == "wet");
        for turn in 0..45 {
            let is_inside = goes_in && turn < 25;
            if is_inside {
                observer.visit(&room, (turn % 5, turn / 5));
            }
            for verdict in observer.tick(|&seen| seen == room && is_inside) {
                taste.observe(&rooms[verdict.region], verdict.engagement);
            }
        }
    }

    // The next release adds a theme. The player has never seen it, but the engine has an idea already.
    let themes = themes.with(&Themes::new([Theme::new("cistern").with_traits(["wet", "indoors", "dark"])])?)?;
    let beliefs = taste.beliefs(&themes);
    for theme in &beliefs.themes {
        println!("{:<8} {:>3.0}%", theme.name, theme.odds * 100.0);
    }
    println!("\n{}", beliefs.explain().join("\n"));
    Ok(())
}

//! The taste model with no map: a jukebox, and a listener who skips loud songs and replays fast ones.

#![allow(clippy::print_stdout)]

use tile_world::taste::{Catalogue, Cue, Gene, Kind, Preferences, Reception};
use tile_world::theme::DataError;

fn main() -> Result<(), DataError> {
    let genres = [
        Kind::new("jazz").with_traits(["acoustic"]).with_gene("tempo", 120),
        Kind::new("folk").with_traits(["acoustic"]).with_gene("tempo", 90),
        Kind::new("metal").with_traits(["loud"]),
        Kind::new("punk").with_traits(["loud"]),
        Kind::new("polka").with_weight(20),
    ];
    let tempo = Gene::new("tempo", 60..=200).with_words("a slow beat", "a fast beat");
    let jukebox = Catalogue::new(genres, [tempo, Gene::new("reverb", 0..=10)])?
        .with_nouns("genre", "songs")?
        .with_verb(Cue::TurnedAway, "skipped")?
        .with_verb(Cue::Lingered, "replayed")?;

    let mut preferences = Preferences::new();
    for track in 0..200 {
        let song = preferences.choose(&jukebox, track);
        let reception = match song.kind() {
            "metal" | "punk" => Reception::TURNED_AWAY,
            _ if song.gene("tempo") >= Some(130) => Reception::ACCEPTED.with_stay(2, 1),
            _ => Reception::ACCEPTED.with_stay(1, 1),
        };
        preferences.learn(&jukebox, &song, reception)?;
    }
    println!("{}", preferences.opinions(&jukebox).explain().join("\n"));
    Ok(())
}

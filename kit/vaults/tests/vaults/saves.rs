//! Replays and saves.

use combinatory_vaults::{Action, Expedition, SaveError};
use tile_world::game::{Game, Setup};

use crate::player::Player;

fn reloaded(expedition: &Expedition) -> Expedition {
    Expedition::resume(Game::from_bytes(&expedition.to_save().to_bytes()).unwrap()).unwrap()
}

/// With a vault open, one given up, and a move made in the third.
fn under_way() -> Player {
    let mut player = Player::inside(5);
    player.win();
    player.enter();
    player.walk_away();
    player.enter();
    player.play(&player.solution()[..1]);
    player
}

#[test]
fn a_game_replays_from_its_seed_and_actions_whenever_it_is_saved() {
    for seed in 0..4 {
        let mut player = Player::new(seed);
        for _ in 0..4 {
            player.enter();
            for _ in 0..60 {
                let letter = "NESWNESW+-*/CUH.".chars().nth(player.below(16)).unwrap();
                player.act(Action::from_letter(letter).unwrap());
            }
            player.enter();
            (0..8).for_each(|_| _ = player.act(Action::Undo));
            player.win();
        }
        let (mut replay, mut events) = (Expedition::new(seed), Vec::new());
        for (index, &action) in player.actions.iter().enumerate() {
            events.extend_from_slice(replay.act(action));
            if index % 23 == 0 {
                replay = reloaded(&replay);
            }
        }
        assert!(replay == player.expedition && events == player.events, "seed {seed}");
    }
}

#[test]
fn a_save_of_format_1_resumes_inside_its_vault() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vaults-1.sav");
    let played = under_way().expedition;
    if std::env::var_os("RECORD").is_some() {
        std::fs::write(path, played.to_save().to_bytes()).unwrap();
    }
    let resumed = Expedition::resume(Game::from_bytes(&std::fs::read(path).unwrap()).unwrap()).unwrap();
    assert!(resumed == played, "the seed no longer gives the same game");
    let mut player = Player::from(resumed);
    assert_eq!(player.game().steps().len(), 1);
    player.win();
    assert_eq!(player.expedition.opened(), 2);
}

#[test]
fn what_is_not_a_sound_expedition_is_refused() {
    let plain = Setup::new(1).begin();
    assert!(!Expedition::is_save(&plain));
    assert_eq!(Expedition::resume(plain), Err(SaveError::NoVaults));

    let save = under_way().expedition.to_save();
    let text = String::from_utf8(save.attachment().to_vec()).unwrap();
    for (from, to, said) in [
        ("vaults 1", "vaults 2", "later release"),
        (r#""opened":1"#, r#""opened":9"#, "count of open vaults"),
        (r#""hearts":"#, r#""hearts":1"#, "hearts"),
        (r#""vault":"#, r#""vault":9"#, "no shut vault"),
        (r#""route":""#, r#""route":"U^ "#, "illegal"),
        (r#""level":"C"#, r#""level":"CC"#, "share code"),
        (r#""x":7,"#, r#""x":9223372036854775807,"#, "no room"),
    ] {
        let mut edited = save.clone();
        assert!(text.contains(from), "{from}");
        edited.set_attachment(text.replace(from, to).into_bytes());
        let error = Expedition::resume(edited).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
    let mut moved = save;
    moved.teleport(moved.position() + (1, 0));
    assert!(Expedition::resume(moved).unwrap_err().to_string().contains("not where its moves lead"));
}

//! Replays and saves.

use combinatory_vaults::{Action, Expedition, SaveError};
use tile_world::game::{Game, Setup};
use tile_world::{Position, Rect};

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
    for seed in 0..2 {
        let mut player = Player::new(seed);
        for _ in 0..4 {
            player.enter();
            for _ in 0..60 {
                let letter = "NESWNESW+-*/CUH.".chars().nth(player.below(16)).unwrap();
                player.act(Action::from_letter(letter).unwrap());
            }
            player.enter();
            for _ in 0..8 {
                player.act(Action::Undo);
            }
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

fn fixture(name: &str) -> Player {
    let bytes = std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let expedition = Expedition::resume(Game::from_bytes(&bytes).unwrap()).unwrap();
    assert!(reloaded(&expedition) == expedition);
    expedition.into()
}

#[test]
fn a_save_of_format_1_resumes_inside_its_vault() {
    let mut player = fixture("vaults-1.sav");
    let codes: Vec<_> = player.expedition.vaults(Rect::ALL).map(|vault| vault.level().to_share_code()).collect();
    assert_eq!(codes, ["C222NW8S82kyMamjpMcm", "C222dWCN2EPiqiKmH8sDYw", "C221N0GeHrAJQ3XHmgk"]);
    assert!(player.expedition.beliefs()[1].to_string().ends_with("won 1 of 2 unaided."));
    assert_eq!((player.expedition.hearts(), player.expedition.goal()), ((5, 5), Position::new(69, -47)));
    assert_eq!(player.game().route().to_string(), "U+");
    player.win();
    assert_eq!(player.expedition.opened(), 2);
}

#[test]
fn a_save_keeps_the_clue_on_show_and_those_to_come() {
    for name in ["vaults-1-clue.sav", "vaults-2-clue.sav"] {
        let mut player = fixture(name);
        for clue in ["Work forwards from 2.", "The first move is + 8.", "Hint: go up with +."] {
            let prompt = player.expedition.prompt()[0].to_string();
            assert!(prompt.starts_with(clue), "{name}: {prompt}");
            assert_eq!(player.act(Action::Hint), []);
        }
    }
}

#[test]
fn a_save_of_format_1_keeps_a_hint_for_an_earlier_position() {
    let mut player = fixture("vaults-1-hint.sav");
    assert_eq!((player.expedition.ore(), player.expedition.round().unwrap().advice()), (0, None));
    player.act(Action::Undo);
    assert!(player.expedition.round().unwrap().advice().is_some());
}

#[test]
fn what_is_not_a_sound_expedition_is_refused() {
    let plain = Setup::new(1).begin();
    assert!(!Expedition::is_save(&plain));
    assert_eq!(Expedition::resume(plain), Err(SaveError::NoVaults));

    let save = under_way().expedition.to_save();
    let text = String::from_utf8(save.attachment().to_vec()).unwrap();
    for (from, to, said) in [
        ("vaults 2", "vaults 3", "later release"),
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

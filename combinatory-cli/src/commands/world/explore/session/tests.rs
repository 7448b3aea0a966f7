use std::path::PathBuf;

use combinatory_search::{Options, solve};
use combinatory_vaults::Expedition;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use tile_world::Position;
use tile_world::game::Setup;
use tile_world::simulate::Player;

use super::*;

fn session(path: Option<PathBuf>) -> Session {
    Session::new(Adventure::Digging(Setup::new(7).begin()), path.map(SaveFile::new), String::new())
}

fn press(session: &mut Session, keys: &str) {
    keys.chars().for_each(|key| assert!(session.key(KeyCode::Char(key).into()).is_continue()));
}

fn screen(session: &Session, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| session.draw(frame)).unwrap();
    terminal.backend().to_string()
}

#[track_caller]
fn assert_shows(session: &Session, parts: &[&str]) {
    let screen = screen(session, 80, 24);
    assert!(parts.iter().all(|part| screen.contains(part)), "expected {parts:?} in\n{screen}");
}

#[test]
fn the_screen_shows_the_map_the_bag_and_the_beliefs() {
    let mut session = session(None);
    assert_shows(&session, &["@", "Nothing is known", "17%"]);
    let Adventure::Digging(game) = &mut session.game else { unreachable!() };
    Player::new("avoid:desert".parse().unwrap(), 7).play_until(game, 30);
    insta::with_settings!({ prepend_module_to_snapshot => false, snapshot_path => "../snapshots" }, {
        insta::assert_snapshot!("after_30_encounters", screen(&session, 80, 24));
    });
}

#[test]
fn keys_dig_and_toggle() {
    let mut session = session(None);
    press(&mut session, &"l".repeat(30));
    assert!(session.game.world().position().x >= 10 && session.game.world().actions() == 30);
    press(&mut session, "tp");
    assert_shows(&session, &["Tiers", "tier 3", "Learning is off."]);
    press(&mut session, "t");
    assert_shows(&session, &["Beliefs: learning off"]);
}

#[test]
fn a_remark_lasts_one_action_and_leaves_the_news() {
    let game = Setup::new(1).start(Position::new(i64::MAX, 0)).begin();
    let mut session = Session::new(Adventure::Digging(game), None, "Old news.".to_owned());
    press(&mut session, "l");
    assert_shows(&session, &["Old news.", "The world ends here."]);
    press(&mut session, ".");
    assert!(!screen(&session, 80, 24).contains("ends here"));
}

#[test]
fn reloading_goes_back_and_quitting_saves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sav");
    let mut session = session(Some(path.clone()));
    press(&mut session, "lllsjjjjR");
    assert_eq!(session.game.world().actions(), 3);
    press(&mut session, "k");
    assert!(session.key(KeyCode::Char('q').into()).is_break());
    assert!(Game::load(&path).unwrap() == *session.game.world());
}

#[test]
fn a_quit_that_cannot_save_says_so_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session(Some(folder.path().join("missing/game.sav")));
    press(&mut session, "lq");
    assert_shows(&session, &["Not saved", "cannot write"]);
    assert!(session.key(KeyCode::Char('q').into()).is_break());
}

#[test]
fn the_corner_of_the_world_draws_at_any_size() {
    let mut session = Session::new(
        Adventure::Digging(Setup::new(1).start(Position::new(i64::MAX, i64::MIN)).begin()),
        None,
        String::new(),
    );
    for keys in ["l", "t"] {
        press(&mut session, keys);
        assert_shows(&session, &["The world ends here.", "@"]);
        for (width, height) in [(0, 0), (1, 1), (56, 4), (57, 7), (3000, 5)] {
            Terminal::new(TestBackend::new(width, height)).unwrap().draw(|frame| session.draw(frame)).unwrap();
        }
    }
}

#[test]
fn the_keys_work_under_caps_lock_and_a_stray_r_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session(Some(folder.path().join("game.sav")));
    press(&mut session, "LLSJKHTPR.");
    assert_eq!(session.game.world().actions(), 6);
    assert_shows(&session, &["Tiers"]);
    press(&mut session, "RR");
    assert_eq!(session.game.world().actions(), 2);
}

#[test]
fn a_game_with_no_file_asks_before_it_quits() {
    let mut session = session(None);
    press(&mut session, "l");
    for shown in [true, false, true] {
        assert!(session.key(KeyCode::Esc.into()).is_continue());
        assert_eq!(screen(&session, 80, 24).contains("Save this game?"), shown);
    }
    assert!(session.key(KeyCode::Char('n').into()).is_break());
    assert_eq!(session.close().unwrap(), None);
}

#[test]
fn a_vault_is_dug_to_saved_in_and_opened() {
    let folder = tempfile::tempdir().unwrap();
    let file = SaveFile::new(folder.path().join("game.sav"));
    let mut session = Session::new(Adventure::Vaults(Expedition::new(7)), Some(file), String::new());
    assert_shows(&session, &["♥♥♥♥♥", "0 of 10 vaults", "Dig east", "New vaults are rated"]);
    while !session.is_in_vault() {
        press(&mut session, "l");
    }
    press(&mut session, "?");
    assert_shows(&session, &["Target", "You hold", "[+]", "A hint costs 4 ore", "e exit"]);
    for (width, height) in [(0, 0), (1, 1), (30, 9), (3000, 5)] {
        Terminal::new(TestBackend::new(width, height)).unwrap().draw(|frame| session.draw(frame)).unwrap();
    }

    let round = session.game.expedition().unwrap().round().unwrap();
    let route = solve(round.game(), &Options::new()).unwrap().solved().unwrap();
    let keys = route.iter().map(|next| {
        let arrow = "UDLR".chars().zip("kjhl".chars()).find(|(letter, _)| *letter == next.direction.letter());
        format!("{}{}", next.op, arrow.unwrap().1)
    });
    // Between the moves it is saved, left, and loaded again.
    press(&mut session, &Vec::from_iter(keys).join("seR"));
    assert_shows(&session, &["The vault opens!", "1 of 10 vaults", "The next vault is", "Pick, won.", "Next: Lamp."]);
    press(&mut session, "g");
    assert_shows(&session, &["Vault 4: Charm. You have two", "Vault 10: Crown."]);
    session.words = session.words.with_messages("vault-next = Weiter").unwrap();
    assert_shows(&session, &["Weiter Mine on the way"]);
}

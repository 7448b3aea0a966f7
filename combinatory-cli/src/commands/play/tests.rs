//! The screens of the game, drawn on a terminal in memory.

use std::time::Duration;

use combinatory_api::play::{Progress, Session, View};
use combinatory_api::words::Catalogue;
use combinatory_core::{Board, Cell, Finish, Level, Op, Pack, Rules, StartTile};
use combinatory_search::{LevelSpec, Options, generate};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde_json::Value as Json;

use super::keys::Table;
use crate::terminal::screen::Screen;

/// Its one solution is `U* R+ D-`.
fn small() -> Level {
    let board = Board::from_rows([[0, 4, 7], [1, 3, 2], [5, 0, 6]]).unwrap();
    let level = Level::new(board, Cell::new(1, 1), Op::parse_list("+-*").unwrap()).unwrap();
    level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps)).with_target(17)
}

fn table(levels: impl IntoIterator<Item = Level>) -> Table {
    let session = Session::new(Pack::new(levels).unwrap(), Progress::default(), &Options::new()).unwrap();
    Table::new(session, Catalogue::english(), Options::new(), None)
}

/// Presses keys. `U D L R` are the arrows.
fn press(table: &mut Table, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            'U' => KeyCode::Up,
            'D' => KeyCode::Down,
            'L' => KeyCode::Left,
            'R' => KeyCode::Right,
            '\t' => KeyCode::Tab,
            '\n' => KeyCode::Enter,
            letter => KeyCode::Char(letter),
        };
        assert!(table.key(code.into()).is_continue());
        while table.work() {}
    }
}

fn screen(table: &Table, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| table.draw(frame)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn a_level_is_played_won_and_left() {
    let mut table = table([small(), small().with_target(5)]);
    assert_snapshot!("start", screen(&table, 50, 13));
    press(&mut table, "*U+R");
    assert_snapshot!("under_way", screen(&table, 50, 13));
    assert_snapshot!("smallest", screen(&table, 20, 6));
    press(&mut table, "D");
    assert_snapshot!("won", screen(&table, 50, 13));
    press(&mut table, "\n");
    assert!(screen(&table, 50, 13).contains("Level 2 of 2"));
    assert_eq!(table.farewell(), "Levels finished: 1. Stars: 3. Carry on with --level 2.");
    assert!(table.key(KeyCode::Char('q').into()).is_break());
}

#[test]
fn the_time_before_a_key_goes_once_to_the_level_that_was_on_screen() {
    let levels = [small(), small().with_target(5)];
    let mut table = table(levels.clone());
    table.timed_until -= Duration::from_secs(60);
    press(&mut table, "n\t");

    let progress: Json = table.session.progress().to_json().parse().unwrap();
    let [first, second] = levels.map(|level| progress["tallies"][Progress::key(&level)].clone());
    let minutes = |tally: &Json| tally["ms"].as_u64().unwrap_or(0) / 60_000;
    assert_eq!((minutes(&first), minutes(&second)), (1, 0));
    assert_eq!(first["gave_up"], true);
}

#[test]
fn a_refused_key_says_why_and_changes_nothing() {
    let mut table = table([small()]);
    for (key, why) in [("D", "no tile"), ("/", "no ÷ left"), ("n", "no more levels"), ("p", "no more levels")] {
        press(&mut table, key);
        assert!(screen(&table, 60, 13).contains(why), "{why}");
        assert!(table.session.round().game().steps().is_empty());
    }
}

#[test]
fn tab_goes_round_the_bag_and_undo_gives_the_operation_back() {
    let mut table = table([small()]);
    press(&mut table, "\t\t\t\tR");
    assert_eq!(table.session.round().game().route().to_string(), "R-");
    press(&mut table, "u");
    assert_eq!((table.session.round().op(), table.session.round().game().steps().len()), (Some(Op::Subtract), 0));
}

#[test]
fn a_hint_costs_a_star_even_after_a_restart_or_a_visit_to_another_level() {
    let mut table = table([small(), small()]);
    press(&mut table, "Lhh");
    assert!(screen(&table, 50, 13).contains("Hint: take back 1 move, then go up with ×."));
    assert!(screen(&table, 20, 6).contains("Undo 1, then * ↑"));
    press(&mut table, "rnp*U+RD");
    assert!(screen(&table, 50, 13).contains("Won! ★★☆"));
}

#[test]
fn following_the_hints_wins() {
    let mut table = table([generate(3, &LevelSpec::new(), &Options::new()).unwrap()]);
    while !table.session.round().game().is_won() {
        press(&mut table, "h");
        let hint = table.session.round().advice().unwrap();
        let arrow = hint.next.unwrap().direction.letter().to_string();
        assert!(screen(&table, 80, 24).contains('>'), "the tile is marked");
        press(&mut table, &arrow);
    }
    assert_eq!(table.session.round().best(), 1);
}

#[test]
fn a_level_with_no_target_is_played_for_a_score() {
    let level = Level::new(Board::from_rows([[2, 2, 3]]).unwrap(), Cell::new(0, 0), [Op::Add, Op::Multiply]).unwrap();
    let mut table = table([level]);
    press(&mut table, "h");
    assert!(screen(&table, 50, 13).contains("Hint: go right with +."));
    press(&mut table, "RR");
    let shown = screen(&table, 50, 13);
    assert!(shown.contains("Value 12   Stars at") && shown.contains("Finished. ★★★"), "{shown}");
}

#[test]
fn the_player_stays_in_view_in_a_window_of_any_size() {
    let board = Board::from_rows([[-125; 64]; 64]).unwrap();
    let huge = Level::new(board, Cell::new(60, 3), [Op::Add; 3]).unwrap().with_target(-250);
    for (level, player) in [(small(), "[2]"), (huge.with_name("\x1b[2J"), "[-125]")] {
        let mut table = table([level]);
        press(&mut table, "R");
        for (width, height) in
            [1, 19, 20, 33, 200].into_iter().flat_map(|width| (0..16).map(move |height| (width, height)))
        {
            let shown = screen(&table, width, height);
            assert_eq!(shown.contains(player), width >= 20 && height >= 6, "{shown}");
            assert!(!shown.contains('\x1b'));
        }
    }
}

#[test]
fn backspace_sent_as_control_h_is_undo() {
    let mut table = table([small()]);
    press(&mut table, "R");
    assert!(table.key(KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)).is_continue());
    while table.work() {}
    assert_eq!((table.session.round().game().steps().len(), table.session.round().hints()), (0, 0));
}

/// The browser's tests replay the same file.
#[test]
fn the_scripted_games_go_as_written() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../kit/api/tests/games.json");
    let script: Json = std::fs::read_to_string(path).unwrap().parse().unwrap();
    for game in script["games"].as_array().unwrap() {
        let mut table = table(Pack::from_json(&game["pack"].to_string()).unwrap().into_levels());
        for step in game["steps"].as_array().unwrap() {
            step["press"].as_str().unwrap().split(' ').for_each(|word| obey(&mut table, word));
            let round = table.session.round();
            let view = serde_json::to_value(View::new(round, &table.catalogue)).unwrap();
            for (key, expected) in step["expect"].as_object().unwrap() {
                let found = match key.as_str() {
                    "level" => (table.session.index() + 1).into(),
                    "route" => round.game().route().to_string().into(),
                    "earned" => round.earned().into(),
                    "undo" | "next" => view["advice"][key].clone(),
                    "refusal" => view[key]["code"].clone(),
                    _ => view[key].clone(),
                };
                assert_eq!(&found, expected, "{key} after {} in {}", step["press"], game["name"]);
            }
        }
    }
}

fn obey(table: &mut Table, word: &str) {
    if word == "reload" {
        let (session, options) = (&table.session, Options::new());
        let progress = Progress::from_json(&session.progress().to_json()).unwrap();
        table.session = Session::at(session.pack().clone(), progress, session.index(), &options).unwrap();
    } else {
        // Every other word begins with its key.
        press(table, &word[..1]);
    }
}

#[test]
fn clues_lead_to_the_move_for_one_hint() {
    let mut table = table([small()]);
    press(&mut table, "c");
    let shown = screen(&table, 40, 24);
    assert!(shown.contains("more)") && shown.contains("q quit"), "{shown}");
    press(&mut table, "c?cccccc");
    assert!(screen(&table, 50, 13).contains("Hint: go up with ×."));
    assert_eq!(table.session.round().hints(), 1);
}

#[test]
fn each_clue_is_drawn_on_the_board_without_colour_and_goes_with_it() {
    let mut table = table([small()]);
    let board = small().board().clone();
    let mut counts = [0, 0];
    press(&mut table, "c");
    while let Some(clue) = table.session.round().advice().unwrap().clue {
        let shown = screen(&table, 80, 24);
        // No two tiles of this board are alike.
        for (cell, tile) in board.iter().filter(|(_, tile)| !tile.is_zero()) {
            assert_eq!(shown.contains(&format!("{tile}<")), clue.mark.contains(&cell), "{shown}");
            assert_eq!(shown.contains(&format!("{tile}░")), clue.cross.contains(&cell), "{shown}");
        }
        counts[0] += clue.mark.len();
        counts[1] += clue.cross.len();
        press(&mut table, "c");
    }
    assert!(!counts.contains(&0), "{counts:?}");
    press(&mut table, "U");
    assert!(!screen(&table, 80, 24).contains(['<', '░']));
}

#[test]
fn every_word_comes_from_the_catalogue() {
    let ids = Catalogue::placeholders().into_keys().filter(|id| id != "language");
    let ftl: String = ids.map(|id| format!("{id} = жук\n")).collect();
    let mut table = table([small(), small()]);
    table.catalogue = Catalogue::english().with_messages(&ftl).unwrap();
    for keys in ["", "D", "c", "h", "Lhh", "r*U+RD"] {
        press(&mut table, keys);
        let shown = screen(&table, 80, 24) + &screen(&table, 10, 3) + &table.farewell();
        assert!(!shown.contains(|letter: char| letter.is_ascii_alphabetic()), "{shown}");
    }
}

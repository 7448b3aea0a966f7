//! The screens of the game, drawn on a terminal in memory.

use combinatory_core::{Board, Cell, Finish, Level, Op, Rules, StartTile};
use combinatory_search::{LevelSpec, Options, generate};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;

use super::round::Notice;
use super::session::Session;
use crate::terminal::screen::Screen;

/// Its one solution is `U* R+ D-`.
fn small() -> Level {
    let board = Board::from_rows([[0, 4, 7], [1, 3, 2], [5, 0, 6]]).unwrap();
    let level = Level::new(board, Cell::new(1, 1), Op::parse_list("+-*").unwrap()).unwrap();
    level.with_rules(Rules::new(StartTile::Consumed, Finish::AllOps)).with_target(17)
}

fn session(levels: impl IntoIterator<Item = Level>) -> Session {
    Session::new(levels.into_iter().collect(), 0, Options::new())
}

/// Presses keys. `U D L R` are the arrows.
fn press(session: &mut Session, keys: &str) {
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
        assert!(session.key(code.into()).is_continue());
        while session.work() {}
    }
}

fn screen(session: &Session, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| session.draw(frame)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn a_level_is_played_won_and_left() {
    let mut session = session([small(), small().with_target(5)]);
    assert_snapshot!("start", screen(&session, 50, 13));
    press(&mut session, "*U+R");
    assert_snapshot!("under_way", screen(&session, 50, 13));
    assert_snapshot!("smallest", screen(&session, 20, 6));
    press(&mut session, "D");
    assert_snapshot!("won", screen(&session, 50, 13));
    press(&mut session, "\n");
    assert!(screen(&session, 50, 13).contains("Level 2 of 2"));
    assert_eq!(session.farewell(), "Levels finished: 1. Stars: 3. Carry on with --level 2.");
    assert!(session.key(KeyCode::Char('q').into()).is_break());
}

#[test]
fn a_refused_key_says_why_and_changes_nothing() {
    let mut session = session([small()]);
    for (key, why) in [("D", "hole"), ("/", "no / in the bag"), ("n", "no more levels"), ("p", "no more levels")] {
        press(&mut session, key);
        assert!(screen(&session, 60, 13).contains(why), "{why}");
        assert!(session.round.game.steps().is_empty());
    }
}

#[test]
fn tab_goes_round_the_bag_and_undo_gives_the_operation_back() {
    let mut session = session([small()]);
    press(&mut session, "\t\t\t\tR");
    assert_eq!(session.round.game.route().to_string(), "R-");
    press(&mut session, "u");
    assert_eq!((session.round.op(), session.round.game.steps().len()), (Some(Op::Subtract), 0));
}

#[test]
fn a_hint_costs_a_star_even_after_a_restart_or_a_visit_to_another_level() {
    let mut session = session([small(), small()]);
    press(&mut session, "Lhh");
    assert!(screen(&session, 50, 13).contains("Hint: undo 1, then up with *"));
    assert!(screen(&session, 20, 6).contains("Undo 1, then * ↑"));
    press(&mut session, "rnp*U+RD");
    assert!(screen(&session, 50, 13).contains("Won! ★★☆"));
}

#[test]
fn following_the_hints_wins() {
    let mut session = session([generate(3, &LevelSpec::new(), &Options::new()).unwrap()]);
    while !session.round.game.is_won() {
        press(&mut session, "h");
        let Notice::Hint(hint) = &session.round.notice else { panic!("{:?}", session.round.notice) };
        let arrow = hint.next().unwrap().direction.letter().to_string();
        assert!(screen(&session, 80, 24).contains('>'), "the tile is marked");
        press(&mut session, &arrow);
    }
    assert_eq!(session.best(), 1);
}

#[test]
fn a_level_with_no_target_is_played_for_a_score() {
    let level = Level::new(Board::from_rows([[2, 2, 3]]).unwrap(), Cell::new(0, 0), [Op::Add, Op::Multiply]).unwrap();
    let mut session = session([level]);
    press(&mut session, "h");
    assert!(screen(&session, 50, 13).contains("Hint: right with +"));
    press(&mut session, "RR");
    let shown = screen(&session, 50, 13);
    assert!(shown.contains("Value 12   Stars at") && shown.contains("Finished. ★★★"), "{shown}");
}

#[test]
fn the_player_stays_in_view_in_a_window_of_any_size() {
    let board = Board::from_rows([[-125; 64]; 64]).unwrap();
    let huge = Level::new(board, Cell::new(60, 3), [Op::Add; 3]).unwrap().with_target(-250);
    for (level, player) in [(small(), "[2]"), (huge.with_name("\x1b[2J"), "[-125]")] {
        let mut session = session([level]);
        press(&mut session, "R");
        for (width, height) in
            [1, 19, 20, 33, 200].into_iter().flat_map(|width| (0..16).map(move |height| (width, height)))
        {
            let shown = screen(&session, width, height);
            assert_eq!(shown.contains(player), width >= 20 && height >= 6, "{shown}");
            assert!(!shown.contains('\x1b'));
        }
    }
}

//! The full-screen games in a real terminal, which util-linux's `script` provides.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tile_world::game::Game;

use crate::system::Shell;

struct Window {
    process: Child,
    screen: BufReader<ChildStdout>,
    shown: Vec<u8>,
}

impl Window {
    /// Returns once the first screen is drawn, or the command has ended.
    fn open(shell: &Shell, variables: &str, arguments: &str) -> Self {
        let line = format!(r#"stty rows 24 cols 80; {variables} timeout --foreground -s KILL 60 "$C" {arguments}"#);
        let mut script = Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).current_dir(shell.path()).env_remove("NO_COLOR");
        script.envs([("C", env!("CARGO_BIN_EXE_combinatory")), ("SHELL", "/bin/sh"), ("TERM", "xterm")]);
        let mut process = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut screen, mut shown) = (BufReader::new(process.stdout.take().unwrap()), Vec::new());
        while !shown.ends_with(b"quit") && screen.read_until(b't', &mut shown).unwrap() > 0 {}
        Self { process, screen, shown }
    }

    /// The status, and all that was written to the terminal.
    fn finish(mut self, keys: &str) -> (i32, String) {
        self.process.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self.screen.read_to_end(&mut self.shown).unwrap();
        (self.process.wait().unwrap().code().unwrap(), String::from_utf8_lossy(&self.shown).into_owned())
    }
}

fn actions(shell: &Shell, name: &str) -> u64 {
    Game::load(shell.path().join(name)).unwrap().actions()
}

#[test]
fn two_players_of_one_save_both_keep_their_play() {
    let shell = Shell::new();
    let [first, second] = [(); 2].map(|()| Window::open(&shell, "", "world explore --seed 7 --save g.sav"));
    assert_eq!(first.finish("lllq").0, 0);
    let (status, shown) = second.finish("jsjsq");
    assert!(status == 0 && shown.contains("g-2.sav"), "{shown}");
    assert_eq!([actions(&shell, "g.sav"), actions(&shell, "g-2.sav")], [3, 2]);
}

#[test]
fn a_game_with_no_file_is_dropped_only_when_the_player_says_so() {
    for (keys, status, saved) in [("q", 0, None), ("llqn", 0, None), ("LLQY", 0, Some(2)), ("l\x03", 130, Some(1))] {
        let shell = Shell::new();
        assert_eq!(Window::open(&shell, "", "world explore --seed 7").finish(keys).0, status, "{keys:?}");
        assert_eq!(shell.names().first().map(|name| actions(&shell, name)), saved, "{keys:?}");
    }
}

#[test]
fn a_dumb_terminal_is_refused_in_words() {
    let shell = Shell::new();
    for arguments in ["play example:first", "world explore --save g.sav", "world explore --bare"] {
        let (status, shown) = Window::open(&shell, "TERM=dumb", arguments).finish("");
        assert!(status == 2 && shown.contains("TERM=dumb") && !shown.contains('\x1b'), "{shown:?}");
    }
    assert!(shell.names().is_empty());
}

#[test]
fn no_color_takes_the_colours_and_leaves_bold() {
    for arguments in ["play example:first", "world explore --seed 7"] {
        let [coloured, plain] = ["", "NO_COLOR=1"].map(|set| Window::open(&Shell::new(), set, arguments).finish("q").1);
        let has_colour = |shown: &str| ["38;", "48;"].iter().any(|code| shown.contains(&format!("\x1b[{code}")));
        assert!(has_colour(&coloured) && !has_colour(&plain));
        // An empty list of attributes resets them all.
        assert!(plain.contains("\x1b[1m") && !plain.contains("\x1b[;m") && !plain.contains("\x1b[m"), "{plain:?}");
    }
}

use assert_cmd::Command;

/// What a run of the command left behind.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }

    /// Asserts that the input was refused with a message that holds every one of `parts`.
    #[track_caller]
    pub fn assert_refused(&self, parts: &[&str]) {
        assert_eq!(self.status, 2, "{self:?}");
        assert!(parts.iter().all(|part| self.stderr.contains(part)), "expected {parts:?} in {self:?}");
    }
}

pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_combinatory"))
}

pub fn run(args: &[&str]) -> Run {
    run_with_input(args, "")
}

pub fn run_with_input(args: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let output = command().args(args).write_stdin(input).output().unwrap();
    Run {
        status: output.status.code().expect("no signal ends the command"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

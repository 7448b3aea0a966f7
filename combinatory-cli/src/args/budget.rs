//! The flags that every search takes, and the running of a search under them.

use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use combinatory_search::{Options, Progress, Stop};
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::reading::Allowance;
use crate::status::Status;
use crate::system::interrupt::Watch;
use crate::system::machine;
use crate::terminal::output;

/// About twice what 18 operations on an 11×11 board need, and a minute or two of search.
const DEFAULT_WORK: &str = "128G";
/// A search shorter than this shows no progress bar.
const QUIET_TIME: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Budgets")]
pub struct BudgetArgs {
    /// Threads to search on [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Options::MAX_THREADS as i64))]
    pub threads: Option<u16>,

    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_hyphen_values = true)]
    pub timeout: Option<Duration>,

    /// Stop rather than use more memory, such as 512M or 2G [default: 1G a thread and at least 4G, if the machine has it]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    max_memory: Option<u64>,

    /// Stop after this much work, which is counted and so repeats exactly; 1G takes very roughly a second
    #[arg(long, value_name = "UNITS", value_parser = work, default_value = DEFAULT_WORK)]
    max_work: u64,

    /// `--timeout` covers the whole command, and not only its search.
    #[arg(skip = Instant::now())]
    began: Instant,
}

impl BudgetArgs {
    /// The budgets alone, without Ctrl-C or a progress bar.
    pub fn options(&self) -> Options {
        let (threads, memory) = machine::share(self.threads.map(usize::from), self.max_memory);
        let options = Options::new().threads(threads).max_memory(memory).max_work(self.max_work);
        match self.timeout {
            Some(timeout) => options.timeout(timeout),
            None => options,
        }
    }

    /// What is left for reading a file.
    pub fn for_reading(&self, json: bool) -> Allowance {
        let deadline = self.timeout.and_then(|timeout| self.began.checked_add(timeout));
        Allowance { memory: machine::share(Some(1), self.max_memory).1, deadline, json }
    }

    /// The options with only the time that the command has left.
    pub fn left_of(&self, options: &Options) -> Options {
        match self.timeout {
            Some(timeout) => options.clone().timeout(timeout.saturating_sub(self.began.elapsed())),
            None => options.clone(),
        }
    }

    /// Runs a search under the budgets. Ctrl-C cancels it, and a terminal shows its progress.
    pub fn search<T>(&self, search: impl FnOnce(&Options) -> T) -> T {
        let watch = Watch::begin();
        let interrupted = watch.flag();
        let options = self.left_of(&self.options()).cancel_when(move || interrupted.load(Ordering::Relaxed));
        if !io::stderr().is_terminal() {
            return search(&options);
        }
        let bar = ProgressBar::no_length();
        let shown = bar.clone();
        let found = search(&options.on_progress(move |progress| show(&shown, progress)));
        bar.finish_and_clear();
        found
    }
}

/// What a command with no budget flags may spend on reading a file.
impl Default for Allowance {
    fn default() -> Self {
        Self { memory: machine::share(Some(1), None).1, deadline: None, json: false }
    }
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.elapsed() < QUIET_TIME {
        return;
    }
    let template = if progress.total.is_some() { "{bar:30} {percent:>3}%" } else { "{spinner} searching" };
    bar.set_style(
        ProgressStyle::with_template(&format!("{template}  {{elapsed}}  {{msg}}")).expect("a valid template"),
    );
    bar.update(|state| {
        state.set_len(progress.total.unwrap_or(u64::MAX));
        state.set_pos(progress.done);
    });
    bar.set_message(format!("{} MB", progress.memory >> 20));
}

/// Says on standard error why a search ended early, and gives the exit status for it.
pub fn explain(stop: Stop) -> Status {
    note_stop(stop, "; what is shown is true, but may be incomplete")
}

/// The exit status of a search that may have ended early, or with a definite no.
pub fn status(stopped: Option<Stop>, is_no: bool) -> Status {
    match stopped {
        Some(stop) => explain(stop),
        None if is_no => Status::No,
        None => Status::Done,
    }
}

/// A budget that ran out with nothing to show. It ends a command as an error does, but has its own exit status.
#[derive(Debug)]
pub struct Spent {
    pub stop: Stop,
    /// What was under way, such as `reading pack.json`.
    pub task: String,
    pub json: bool,
}

impl Spent {
    pub fn report(self) -> anyhow::Result<Status> {
        let status = note_stop(self.stop, &format!(" while {}", self.task));
        if self.json && status == Status::OutOfBudget {
            output::print_json(&serde_json::json!({"finished": false, "error": self.to_string()}))?;
        }
        Ok(status)
    }
}

impl fmt::Display for Spent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} while {}", self.stop, self.task)
    }
}

impl std::error::Error for Spent {}

fn note_stop(stop: Stop, detail: &str) -> Status {
    let flag = match stop {
        Stop::Work => "--max-work",
        Stop::Time => "--timeout",
        Stop::Memory => "--max-memory",
        _ => {
            output::note("interrupted");
            return Status::Interrupted;
        }
    };
    output::note(format_args!("stopped early: {stop}{detail} (see {flag})"));
    Status::OutOfBudget
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let size = text.strip_suffix("IB").or(text.strip_suffix('B')).unwrap_or(&text);
    scaled(size, 1024.0).ok_or("expected a size such as 512M or 2G")
}

fn work(text: &str) -> Result<u64, &'static str> {
    scaled(&text.to_ascii_uppercase(), 1000.0).ok_or("expected a number such as 50000, 20M or 500G")
}

/// Reads a number with an optional K, M, G or T, each `step` times the one before.
fn scaled(text: &str, step: f64) -> Option<u64> {
    let power = match text.chars().last()? {
        'K' => 1,
        'M' => 2,
        'G' => 3,
        'T' => 4,
        _ => 0,
    };
    let number = if power == 0 { text } else { &text[..text.len() - 1] };
    let number = number.trim().parse::<f64>().ok().filter(|number| number.is_finite() && *number >= 0.0)?;
    Some((number * step.powi(power)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_read_as_people_write_them() {
        assert_eq!(["512M", "512mb", "512 MiB", "0.5G", "536870912"].map(bytes), [Ok(512 << 20); 5]);
        assert_eq!(work("20m"), Ok(20_000_000));
        assert!(["", "M", "-1G", "infG", "12Q"].iter().all(|text| bytes(text).is_err()));
    }
}

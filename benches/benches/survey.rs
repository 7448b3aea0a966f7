//! Times the command on 200 random levels, to find a question that is slower than listing every value, or a job that is
//! slower than in another build. The answers are checked against each other, and against that build's.
//!
//! ```sh
//! cargo build --release && cargo bench --bench survey -- [OPTIONS]
//! ```
//!
//! | option | effect |
//! | --- | --- |
//! | `--command PATH` | The build to time, in place of `target/release/combinatory`. |
//! | `--against PATH` | Another build to compare with. Levels whose rules it does not know are left out of that. |
//! | `--levels FROM..TO` | Only these of the levels. |
//! | `--jobs values,best` | Only these of the jobs. |
//! | `--timeout SECONDS` | The limit for each job, by default 2. A job that it stops counts as taking that long. |
//! | `--cpu` | One thread, and its processor time, which holds on a busy machine. Linux only. |

#![allow(clippy::print_stdout)]

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use combinatory_benches::survey::{self, Case};
use serde_json::Value as Json;

/// `values` is first, since the others are measured by it.
const JOBS: [&str; 6] = ["values", "solve", "solve-beside", "best", "hint", "nearest"];
/// A job that is quicker than this many seconds is mostly the start of a process, and is held to no ratio.
const FEW_MILLISECONDS: f64 = 0.01;
/// The most that a question should take of the time to list, and a job of its time in the other build.
const OF_LISTING: f64 = 1.5;
const OF_OTHER: f64 = 1.2;
/// What every build must agree on, where both finish.
const FACTS: [&str; 11] = [
    "/count",
    "/min",
    "/max",
    "/outcome",
    "/min/value",
    "/max/value",
    "/below/value",
    "/above/value",
    "/undo",
    "/moves_left",
    "/error",
];

struct Settings {
    command: PathBuf,
    against: Option<PathBuf>,
    levels: std::ops::Range<u64>,
    jobs: Vec<&'static str>,
    timeout: f64,
    cpu: bool,
}

struct Run {
    seconds: f64,
    /// `None` unless it finished.
    answer: Option<Json>,
}

/// The ratios of one kind, and the jobs that are over the limit.
#[derive(Default)]
struct Ratios {
    all: Vec<f64>,
    over: Vec<String>,
}

fn main() {
    let settings = Settings::from_args();
    let file = env::temp_dir().join(format!("combinatory-survey-{}.json", std::process::id()));
    let (mut of_listing, mut of_other) = (Ratios::default(), Ratios::default());
    println!("level\t{}\t(milliseconds; + if stopped; then the other build's)", settings.jobs.join("\t"));
    for number in settings.levels.clone() {
        let case = survey::case(number);
        fs::write(&file, case.level.to_json()).unwrap();
        let mut line = number.to_string();
        let mut listing = None::<Run>;
        for &job in &settings.jobs {
            let ours = settings.run(&settings.command, job, &case, &file);
            let label = format!("{number} {job}");
            line += &format!("\t{ours}");
            let other = settings.against.as_ref().filter(|_| !case.level.rules().limits_values());
            if let Some(theirs) = other.map(|other| settings.run(other, job, &case, &file)) {
                line += &format!("/{theirs}");
                assert_agree(&ours, &theirs, &label);
                of_other.add(&ours, &theirs, OF_OTHER, &label);
            }
            if let Some(listing) = &listing {
                assert_fits_listing(job, &ours, listing, &label);
                of_listing.add(&ours, listing, OF_LISTING, &label);
            } else if job == "values" {
                listing = Some(ours);
            }
        }
        println!("{line}\t{}", case.name);
    }
    fs::remove_file(&file).ok();
    of_listing.report("the time to list", OF_LISTING);
    of_other.report("the other build's time", OF_OTHER);
}

impl Settings {
    fn from_args() -> Self {
        let args: Vec<String> = env::args().collect();
        let option =
            |name| args.iter().position(|arg| arg == name).map(|at| args.get(at + 1).expect("a value").as_str());
        // Cargo runs a benchmark in its own package.
        let from_root = |path| Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
        let levels = option("--levels").map(|range| range.split_once("..").expect("--levels FROM..TO"));
        let is_chosen = |job: &&str| option("--jobs").is_none_or(|jobs| jobs.split(',').any(|chosen| chosen == *job));
        Self {
            command: from_root(option("--command").unwrap_or("target/release/combinatory")),
            against: option("--against").map(from_root),
            levels: levels.map_or(0..survey::LEVELS, |(from, to)| from.parse().unwrap()..to.parse().unwrap()),
            jobs: JOBS.into_iter().filter(is_chosen).collect(),
            timeout: option("--timeout").map_or(2.0, |seconds| seconds.parse().unwrap()),
            cpu: args.iter().any(|arg| arg == "--cpu"),
        }
    }

    /// The quickest of three runs of a quick job, and otherwise one.
    fn run(&self, command: &Path, job: &str, case: &Case, file: &Path) -> Run {
        let first = self.run_once(command, job, case, file);
        let more = if (FEW_MILLISECONDS..0.1).contains(&first.seconds) && !self.cpu { 2 } else { 0 };
        let runs = (0..more).map(|_| self.run_once(command, job, case, file));
        runs.fold(first, |best, run| if run.seconds < best.seconds { run } else { best })
    }

    fn run_once(&self, command: &Path, job: &str, case: &Case, file: &Path) -> Run {
        let target = |value| format!("--target={value}");
        let (name, flags) = match job {
            "solve" => ("solve", vec![target(case.reached)]),
            "solve-beside" => ("solve", vec![target(case.beside)]),
            "hint" => ("hint", vec![target(case.reached), format!("--route={}", case.opening)]),
            "nearest" => ("solve", vec![target(case.reached), "--nearest".into()]),
            _ => (job, Vec::new()),
        };
        let mut process = Command::new(command);
        process.arg(name).arg(file).args(flags).args([
            "--json",
            "--max-memory=3G",
            &format!("--timeout={}", self.timeout),
        ]);
        process.args(self.cpu.then_some("--threads=1")).stdout(Stdio::piped()).stderr(Stdio::null());

        let (began, mut output) = (Instant::now(), String::new());
        let mut child = process.spawn().unwrap_or_else(|cause| panic!("cannot run {}: {cause}", command.display()));
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        let cpu_seconds = self.cpu.then(|| {
            let nanoseconds = fs::read_to_string(format!("/proc/{}/schedstat", child.id())).unwrap();
            nanoseconds.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
        });
        child.wait().unwrap();
        let answer: Json = serde_json::from_str(&output).unwrap_or_else(|_| panic!("{job} on {}: {output}", case.name));
        let answer = Some(answer).filter(|answer| answer["finished"] != false);
        Run { seconds: cpu_seconds.unwrap_or_else(|| began.elapsed().as_secs_f64()), answer }
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.0}{}", self.seconds * 1e3, if self.answer.is_some() { "" } else { "+" })
    }
}

fn assert_agree(ours: &Run, theirs: &Run, label: &str) {
    let Some((ours, theirs)) = ours.answer.as_ref().zip(theirs.answer.as_ref()) else { return };
    for fact in FACTS.into_iter().filter(|fact| !theirs.pointer(fact).is_some_and(Json::is_object)) {
        assert_eq!(ours.pointer(fact), theirs.pointer(fact), "{label}: {fact}");
    }
}

fn assert_fits_listing(job: &str, question: &Run, listing: &Run, label: &str) {
    match (job, &question.answer, &listing.answer) {
        ("solve" | "hint", Some(answer), _) => assert_eq!(answer["outcome"], "solved", "{label}"),
        ("best", Some(best), Some(all)) => {
            assert_eq!([&best["min"]["value"], &best["max"]["value"]], [&all["min"], &all["max"]], "{label}");
        }
        _ => {}
    }
}

impl Ratios {
    /// Where neither finished there is nothing to compare.
    fn add(&mut self, ours: &Run, measure: &Run, limit: f64, label: &str) {
        if ours.answer.is_some() || measure.answer.is_some() {
            let ratio = ours.seconds / measure.seconds;
            self.all.push(ratio);
            if ratio > limit && ours.seconds > FEW_MILLISECONDS {
                self.over.push(format!("{label}: {ratio:.1}× ({ours} ms against {measure})"));
            }
        }
    }

    fn report(&mut self, measure: &str, limit: f64) {
        self.all.sort_by(f64::total_cmp);
        if let Some(median) = self.all.get(self.all.len() / 2) {
            println!(
                "\n{} jobs: a median of {median:.2}× {measure}, and {} over {limit}×",
                self.all.len(),
                self.over.len()
            );
            self.over.iter().for_each(|line| println!("  {line}"));
        }
    }
}

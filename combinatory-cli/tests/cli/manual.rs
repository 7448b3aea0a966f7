//! Runs the commands in the manual, the changelog and the READMEs, and follows their links.
//!
//! In a `console` block, a line that begins `$ ` is a command, and the lines after it are all that it prints, on either
//! stream. A line `...` stands for any lines, and `[..]` for any text within one. A command ends with `# exit N` unless
//! its status is 0. Each has its own `sh`, but those of a page share a folder, which starts with a copy of `examples/`.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use assert_cmd::Command;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use snapbox::IntoData;

/// Somewhat under what the manual has, so that the test fails if it stops finding them.
const MIN_COMMANDS: usize = 40;

/// Only there to end a command that never exits, such as `studio`.
const TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Debug, Default)]
struct Page {
    /// From the top of the repository.
    path: PathBuf,
    /// Each with its language.
    blocks: Vec<(String, String)>,
    links: Vec<String>,
    /// Its headings, as links name them.
    anchors: Vec<String>,
}

impl Page {
    fn parse(path: PathBuf, markdown: &str) -> Self {
        let (mut page, mut text) = (Self { path, ..Self::default() }, String::new());
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let language = if let CodeBlockKind::Fenced(language) = kind { language } else { "".into() };
                    page.blocks.push((language.into_string(), String::new()));
                    text.clear();
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().unwrap().1 = text.clone(),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => {
                    let words = text.to_lowercase().replace(' ', "-");
                    page.anchors.push(words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', ""));
                }
                Event::Text(part) | Event::Code(part) => text += &part,
                _ => {}
            }
        }
        page
    }

    fn read(root: &Path, path: &Path) -> Self {
        Self::parse(path.strip_prefix(root).unwrap().into(), &fs::read_to_string(path).unwrap())
    }

    /// Its links within the repository that lead to no file, or to no heading.
    fn broken_links(&self, root: &Path) -> Vec<String> {
        let own = root.join(&self.path);
        let leads_somewhere = |link: &str| {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { own.clone() } else { own.with_file_name(file) };
            path.exists() && (anchor.is_empty() || Self::read(root, &path).anchors.iter().any(|has| has == anchor))
        };
        let broken = self.links.iter().filter(|link| !link.contains("://") && !leads_somewhere(link));
        broken.map(|link| format!("{}: {link}", self.path.display())).collect()
    }

    fn blocks_in(&self, language: &str) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter(move |block| block.0 == language).map(|block| block.1.as_str())
    }

    fn examples(&self) -> Vec<Example<'_>> {
        let mut examples = Vec::new();
        for block in self.blocks_in("console") {
            let mut lines = block.lines().peekable();
            while let Some(line) = lines.next() {
                let Some(mut command) = line.strip_prefix("$ ").map(str::to_owned) else {
                    panic!("{}: a console block begins with {line:?}, not with a command", self.path.display())
                };
                while let Some(more) = lines.next_if(|_| command.ends_with('\\')) {
                    command = format!("{command}\n{more}");
                }
                let shown = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ "))).collect();
                examples.push(Example { command, shown });
            }
        }
        examples
    }

    /// What is wrong with its commands, which are run in order.
    fn run(&self, examples_folder: &Path) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        Command::new("cp").arg("-R").args([examples_folder, folder.path()]).assert().success();
        let examples = self.examples();
        let faults = examples.iter().filter_map(|example| example.run(folder.path()).err());
        faults.map(|fault| format!("{}: {fault}", self.path.display())).collect()
    }
}

#[derive(Debug)]
struct Example<'a> {
    command: String,
    shown: Vec<&'a str>,
}

impl Example<'_> {
    fn run(&self, folder: &Path) -> Result<(), String> {
        let built = Path::new(env!("CARGO_BIN_EXE_combinatory")).parent().unwrap().to_owned();
        let path = env::join_paths([built].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("exec 2>&1\n{}", self.command));
        let output = shell.current_dir(folder).env("PATH", path).timeout(TIMEOUT).output().unwrap();

        let status = self.command.rsplit_once("# exit ").map_or(0, |(_, status)| status.parse().unwrap());
        if output.status.code() != Some(status) {
            let printed = String::from_utf8_lossy(&output.stdout);
            return Err(format!("$ {}\nexpected exit status {status}, got {}\n{printed}", self.command, output.status));
        }
        let shown: String = self.shown.iter().map(|line| format!("{line}\n")).collect();
        let printed: String =
            String::from_utf8_lossy(&output.stdout).lines().map(|line| format!("{}\n", line.trim_end())).collect();
        let matcher = snapbox::Assert::new().normalize_paths(false);
        matcher
            .try_eq(None, printed.into_data(), shown.into_data())
            .map_err(|diff| format!("$ {}\n{diff}", self.command))
    }
}

/// The top of the repository. A packaged crate has no manual around it, and only a package has `Cargo.toml.orig`.
fn repository() -> Option<&'static Path> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().filter(|_| !package.join("Cargo.toml.orig").exists())
}

/// Every Markdown file in the repository.
fn pages(root: &Path) -> Vec<Page> {
    let mut pages = Vec::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let entry = entry.unwrap();
            let path = entry.path();
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') || ["target", "node_modules"].contains(&name.as_str()) {
                continue;
            }
            if entry.file_type().unwrap().is_dir() {
                folders.push(path);
            } else if name.ends_with(".md") {
                pages.push(Page::read(root, &path));
            }
        }
    }
    pages
}

#[test]
fn links_lead_somewhere() {
    let Some(root) = repository() else { return };
    let broken: Vec<_> = pages(root).iter().flat_map(|page| page.broken_links(root)).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));

    let page = Page::parse(
        "README.md".into(),
        "[a](combinatory-cli/tests/fixtures/README.md#files-that-earlier-releases-stored) \
        [b](#nowhere) ![c](docs/nothing.png) [d](Cargo.toml)",
    );
    assert_eq!(page.broken_links(root), ["README.md: #nowhere", "README.md: docs/nothing.png"]);
}

#[test]
fn commands_print_what_the_manual_shows() {
    let Some(root) = repository() else { return };
    let pages = pages(root);
    let commands: usize = pages.iter().map(|page| page.examples().len()).sum();
    assert!(commands >= MIN_COMMANDS, "found only {commands} commands");

    let faults: Vec<_> = thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|page| scope.spawn(|| page.run(&root.join("examples")))).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_page_with_wrong_output_or_status_fails() {
    let examples = tempfile::tempdir().unwrap();
    let holds = |block: &str| {
        Page::parse("page.md".into(), &format!("```console\n{block}\n```")).run(examples.path()).is_empty()
    };
    for right in [
        "$ echo one > file\n$ cat file; echo two >&2\none\ntwo",
        "$ echo one \\\n  two\none two",
        "$ seq 4\n1\n...\n4",
        "$ echo took 3×5 ms\ntook [..] ms",
        "$ combinatory solve # exit 2\nerror: [..]\n...",
    ] {
        assert!(holds(right), "{right}");
    }
    for wrong in [
        "$ echo one\ntwo",
        "$ echo one >&2",
        "$ true\none",
        "$ seq 4\n1\n...\n3",
        "$ echo took 3 s\ntook [..] ms",
        "$ false",
        "$ true # exit 1",
    ] {
        assert!(!holds(wrong), "{wrong}");
    }
}

//! The store in a file, and real processes that die while they write to it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tile_world::paging::{Database, PagedWorld, PagingError, Store};
use tile_world::taste::Taste;
use tile_world::terrain::{Kind, Ledger, Terrain};
use tile_world::theme::Themes;
use tile_world::{Chunk, ChunkId, Position, Rect};

/// The variable that makes a test the writer, in the child process that it starts.
const WRITE_TO: &str = "TILE_WORLD_WRITE_TO";
/// Every round rewrites these chunks, and adds as many more. It is several times what stays loaded.
const CHUNKS: u32 = 40;

type Paged = PagedWorld<u32, fn(Position) -> u32, Database>;

fn open(path: &Path) -> Result<Paged, PagingError> {
    Ok(Paged::open(|_| 0, Database::open(path).map_err(PagingError::Store)?)?.with_capacity(8))
}

fn place(round: u32, chunk: u32) -> Position {
    Position::new(i64::from(round) * 27, i64::from(chunk) * 27)
}

fn write_round(world: &mut Paged) -> Result<u32, PagingError> {
    let round = world.record("round")?.unwrap_or(0) + 1;
    world.set_record("round", &round)?;
    world.set_record(&round.to_string(), &vec![7u8; 20_000])?;
    for at in (0..CHUNKS).flat_map(|chunk| [place(0, chunk), place(round, chunk)]) {
        world.set(at, round)?;
    }
    world.commit().map(|()| round)
}

/// Checks that the file holds the whole of one round and nothing of the next, and returns the round.
fn check(path: &Path) -> u32 {
    let mut world = open(path).unwrap();
    let last = world.record("round").unwrap().unwrap_or(0);
    for chunk in 0..CHUNKS {
        let found = [0, last / 2, last, last + 1].map(|round| *world.get(place(round, chunk)).unwrap());
        assert_eq!(found, [last, if last < 2 { last } else { last / 2 }, last, 0]);
    }
    last
}

/// In a child, writes until it fails or is killed, and reports each commit.
#[expect(clippy::print_stdout, reason = "the parent reads it")]
fn is_writer() -> bool {
    let Some(path) = env::var_os(WRITE_TO) else { return false };
    println!("\nstarted");
    let Ok(mut world) = open(path.as_ref()) else { return true };
    while let Ok(round) = write_round(&mut world) {
        println!("committed {round}");
    }
    assert!(matches!(world.commit(), Err(PagingError::Abandoned)));
    true
}

fn last_commit(lines: impl Iterator<Item = String>) -> Option<u32> {
    lines.filter_map(|line| line.strip_prefix("committed ")?.parse().ok()).last()
}

#[test]
fn a_kill_at_any_moment_leaves_the_last_commit() {
    if is_writer() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut last = 0;
    for attempt in 0..36 {
        // The first kills fall while a file is created, and the rest after a commit, at any point of the next few.
        let (name, commits) = if attempt < 12 { (attempt.to_string(), 0) } else { ("world".into(), 1) };
        let path = folder.path().join(name);
        let mut child = Command::new(env::current_exe().unwrap());
        child.args(["a_kill_at_any_moment", "--nocapture"]).env(WRITE_TO, &path).stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.find(|line| line == "started").unwrap();
        let first: Vec<_> = lines.by_ref().take(commits).collect();
        thread::sleep(Duration::from_micros(attempt * attempt * 50));
        child.kill().unwrap();
        child.wait().unwrap();

        // The kill may fall between a commit and its report.
        let reported = last_commit(first.into_iter().chain(lines)).unwrap_or(0);
        last = check(&path);
        assert!((reported..=reported + 1).contains(&last), "{last} after {reported}");
    }
    assert!(last >= 24);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_commit() {
    if is_writer() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let rounds = [1, 100, 2500, 5000].map(|blocks| {
        let path = folder.path().join(blocks.to_string());
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" a_full_disk --nocapture");
        let output =
            Command::new("sh").args(["-c", &script]).arg(env::current_exe().unwrap()).env(WRITE_TO, &path).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let reported = last_commit(output.stdout.lines().map(Result::unwrap)).unwrap_or(0);
        assert_eq!(check(&path), reported);
        assert_eq!(write_round(&mut open(&path).unwrap()).unwrap(), reported + 1);
        reported
    });
    assert!(rounds[0] == 0 && rounds[3] > 1, "{rounds:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), rounds.len());
}

#[test]
fn a_file_that_is_in_use_damaged_or_no_world_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other) = (folder.path().join("world"), folder.path().join("other"));
    let mut world = open(&path).unwrap();
    write_round(&mut world).unwrap();
    assert!(Database::open(&path).unwrap_err().to_string().ends_with("world: it is open already"));
    drop(world);

    let sound = fs::read(&path).unwrap();
    let record = sound.windows(100).position(|bytes| bytes == [7; 100]).unwrap();
    let flipped = [&sound[..record], &[8], &sound[record + 1..]].concat();
    for bytes in [&b"a shopping list"[..], &sound[..100], &sound[..record], &flipped] {
        fs::write(&other, bytes).unwrap();
        assert!(Database::open(&other).unwrap_err().to_string().starts_with("cannot open"));
        assert!(fs::read(&other).unwrap().len() == bytes.len());
    }
    assert!(Database::open(folder.path()).is_err() && Database::open(other.join("world")).is_err());

    let refusal = PagedWorld::open(|_| (0u32, 0u32), Database::open(&path).unwrap()).unwrap_err().to_string();
    assert!(
        refusal.starts_with("cannot read the chunk from (-13, -13) to (13, 13): it is damaged, or was"),
        "{refusal}"
    );
}

#[test]
fn an_adaptive_world_comes_back_with_its_regions() {
    let folder = tempfile::tempdir().unwrap();
    let open = |seed| {
        let ledger = Ledger::new(Terrain::new(seed, Themes::built_in()));
        PagedWorld::<Kind, _, _>::open(ledger, Database::open(folder.path().join("world")).unwrap())
    };
    let (mut taste, mut seen) = (Taste::new(), Vec::new());
    for view in (0..4).map(|session| Rect::around(Position::new(session * 30, 0), 20)) {
        let mut world = open(7).unwrap().with_capacity(2);
        world
            .expose(view, |region, terrain| taste.choose(terrain.themes(), None, terrain.region_seed(region)))
            .unwrap();
        world.set(view.min(), Kind::Wall).unwrap();
        world.load(view).unwrap();
        seen.push(world.world().flatten(view, Kind::Unknown).unwrap());
        world.commit().unwrap();
    }
    let mut world = open(7).unwrap();
    for (index, flat) in seen.iter().enumerate() {
        let is_built_later = |at| seen[index + 1..].iter().any(|later| later.bounds().min() == at);
        for at in flat.bounds().positions().filter(|&at| !is_built_later(at)) {
            assert!(world.get(at).ok() == flat.get(at) && flat.get(at) != Some(&Kind::Unknown));
        }
    }
    drop(world);
    assert!(open(8).unwrap_err().to_string().starts_with("cannot read the source's decisions: they are of seed 7"));
}

/// The keys and values of formats 1 and 2, which every later version must read.
#[test]
fn the_layout_of_a_store_is_pinned() {
    check_layout([(b"h", &[1, 0]), (b"c\x81\x25\x7f", &[1, 14, 13, 9]), (b"rround", &[5])]);
    check_layout([(b"h", &[2, 0]), (b"C\x81\x25\x7f", &[0x91, 0x93, 14, 13, 9]), (b"Rround", &[5])]);
}

fn check_layout(entries: [(&[u8], &[u8]); 3]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("world");
    let mut store = Database::open(&path).unwrap();
    for (key, value) in entries {
        store.write(key, Some(value)).unwrap();
    }
    store.commit().unwrap();
    assert_eq!(store.record::<u32>("round").unwrap(), Some(5));
    drop(store);
    assert_eq!(open(&path).unwrap().get(Position::new(1000, -27)).unwrap(), &9);
}

#[test]
fn a_chunk_can_be_sent_whole() {
    for at in [Position::ORIGIN, Position::new(i64::MAX, i64::MIN)] {
        let mut chunk = Chunk::generate(ChunkId::containing(at), &mut |at: Position| at.x ^ at.y);
        *chunk.get_mut(at).unwrap() = 5;
        let mut json = serde_json::to_value(&chunk).unwrap();
        assert_eq!(serde_json::from_value::<Chunk<i64>>(json.clone()).unwrap(), chunk);
        json["tiles"].as_array_mut().unwrap().pop();
        assert!(serde_json::from_value::<Chunk<i64>>(json).is_err());
    }
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_mode() {
    let folder = tempfile::tempdir().unwrap();
    let (world, plain) = (folder.path().join("world"), folder.path().join("plain"));
    Database::open(&world).unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(world.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());
}

//! The types that a paged world can hold, and worlds of format 1.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::File;
use std::io;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tile_world::Position;
use tile_world::paging::{Database, PagedWorld, PagingError, Store};
use tile_world::taste::Taste;
use tile_world::terrain::{Ledger, Terrain, Tile};
use tile_world::theme::{Colour, Themes};

/// Stores a value as a tile and as a record, and reads both back from the file.
fn round_trip<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned>(value: T) {
    let folder = tempfile::tempdir().unwrap();
    let open = || PagedWorld::open(|_| Vec::<T>::new(), Database::open(folder.path().join("world")).unwrap()).unwrap();
    let mut world = open();
    world.set(Position::ORIGIN, vec![value.clone()]).unwrap();
    world.set_record("value", &value).unwrap();
    world.commit().unwrap();
    drop(world);
    let mut world = open();
    assert_eq!(world.record("value").unwrap().as_ref(), Some(&value));
    assert_eq!(world.get(Position::ORIGIN).unwrap(), &[value]);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    Empty,
    // These two are written in one way for people, and in another for machines.
    Lamp { colour: Colour, owner: Ipv4Addr },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged {
    Number(i64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(flatten)]
    rest: T,
}

#[test]
fn any_serde_type_reads_back() {
    let lamp = Tagged::Lamp { colour: Colour([1, 2, 3]), owner: Ipv4Addr::LOCALHOST };
    round_trip([Tagged::Empty, lamp.clone()]);
    round_trip([Untagged::Number(-3), Untagged::Text("x".repeat(10_000))]);
    round_trip(Flattened { note: None, rest: lamp });
    round_trip(Flattened { note: Some("mine".into()), rest: Taste::new() });
    round_trip((i128::MIN, u128::MAX, f64::INFINITY, 'é', ()));
    round_trip(BTreeMap::from([(Position::new(i64::MIN, 2), 3u8)]));
    round_trip((Some(None::<u8>), Some(())));
    round_trip(serde_json::json!({"a": [1, null, 2.5]}));
    round_trip(Terrain::new(1, Themes::built_in()));
}

#[test]
fn what_would_not_read_back_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    // Serde cannot read a 128-bit number in a flattened field.
    let value = Flattened { note: None, rest: BTreeMap::from([("big".to_owned(), i128::MAX)]) };
    let mut world = PagedWorld::open(|_| None, Database::open(folder.path().join("world")).unwrap()).unwrap();
    assert!(matches!(world.set_record("value", &value), Err(PagingError::Unwritable { .. })));
    world.set(Position::ORIGIN, Some(value)).unwrap();
    assert!(matches!(world.commit(), Err(PagingError::Unwritable { .. })));
}

/// The tile of the fixture.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Block {
    is_solid: bool,
    damage: u8,
}

/// The same, after it has gained a field.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct LitBlock {
    #[serde(default)]
    light: u8,
    is_solid: bool,
    damage: u8,
}

impl From<Tile<'_>> for Block {
    fn from(_: Tile<'_>) -> Self {
        Self::default()
    }
}

impl From<Tile<'_>> for LitBlock {
    fn from(_: Tile<'_>) -> Self {
        Self::default()
    }
}

fn unpack_fixture(folder: &Path) -> PathBuf {
    let path = folder.join("world");
    let mut fixture = GzDecoder::new(&include_bytes!("../fixtures/paged-1.redb.gz")[..]);
    io::copy(&mut fixture, &mut File::create(&path).unwrap()).unwrap();
    path
}

fn terrain() -> Terrain {
    Terrain::new(7, Themes::from_json(include_str!("../fixtures/themes-2.json")).unwrap())
}

/// Opens the fixture, and checks all that it holds. `block` makes a tile from its solidity and damage.
fn open_whole<T, K: Store>(store: K, block: fn(bool, u8) -> T) -> PagedWorld<T, Ledger, K>
where
    T: Debug + Default + PartialEq + Serialize + DeserializeOwned + for<'a> From<Tile<'a>>,
{
    let mut world = PagedWorld::open(Ledger::new(terrain()), store).unwrap();
    for n in 0..40 {
        assert_eq!(world.get(Position::new(n * 10, -n * n)).unwrap(), &block(n % 2 == 0, n as u8 + 1));
    }
    assert_eq!(world.record("seed").unwrap(), Some(7u64));
    assert_eq!(world.record("terrain").unwrap(), Some(terrain()));
    assert_eq!(world.record("taste").unwrap(), Taste::from_json(include_str!("../fixtures/profile-1.json")).ok());
    let ledger: &Ledger = world.world().source();
    assert_eq!(ledger.tile(Position::ORIGIN).biome().unwrap().theme().name(), "tomb");
    assert!(ledger.tile(Position::new(1000, 0)).biome().is_some());
    world
}

fn block(is_solid: bool, damage: u8) -> Block {
    Block { is_solid, damage }
}

#[test]
fn a_world_of_format_1_is_converted_by_one_commit_and_its_tile_can_then_gain_a_field() {
    let folder = tempfile::tempdir().unwrap();
    let path = unpack_fixture(folder.path());

    drop(open_whole(Database::open(&path).unwrap(), block));
    let mut store = Database::open(&path).unwrap();
    assert_eq!(store.next_key(b"").unwrap().unwrap()[0], b'c', "without a commit, nothing is converted");

    // This commit loads no chunk but the first.
    PagedWorld::<Block, _, _>::open(Ledger::new(terrain()), store).unwrap().commit().unwrap();
    store = Database::open(&path).unwrap();
    assert_eq!(store.read(b"h").unwrap().unwrap(), [2, 2]);
    open_whole(store, |is_solid, damage| LitBlock { light: 0, is_solid, damage });
}

/// A store with only the three required methods.
struct Unlisted(Database);

impl Store for Unlisted {
    fn read(&mut self, key: &[u8]) -> io::Result<Option<Vec<u8>>> {
        self.0.read(key)
    }

    fn write(&mut self, key: &[u8], value: Option<&[u8]>) -> io::Result<()> {
        self.0.write(key, value)
    }

    fn commit(&mut self) -> io::Result<()> {
        self.0.commit()
    }
}

#[test]
fn a_world_of_format_1_goes_on_in_a_store_that_cannot_list_its_keys() {
    let folder = tempfile::tempdir().unwrap();
    let path = unpack_fixture(folder.path());
    let open = || open_whole(Unlisted(Database::open(&path).unwrap()), block);
    let (near, far) = (Position::new(1, 1), Position::new(391, -1521));

    let mut world = open();
    world.set(near, block(true, 99)).unwrap();
    world.set(far, block(true, 98)).unwrap();
    world.commit().unwrap();
    drop(world);

    let mut world = open();
    assert_eq!(world.get(near).unwrap().damage, 99);
    assert_eq!(world.get(far).unwrap().damage, 98);
    // The old form of a chunk must not come back once the new is removed.
    world.revert(tile_world::ChunkId::containing(far).area()).unwrap();
    world.commit().unwrap();
    drop(world);
    let mut world = PagedWorld::<Block, _, _>::open(Ledger::new(terrain()), Database::open(&path).unwrap()).unwrap();
    assert_eq!(world.get(Position::new(390, -1521)).unwrap(), &Block::default());
}

#[test]
fn old_chunks_are_converted_once_the_store_can_list_its_keys() {
    let folder = tempfile::tempdir().unwrap();
    let path = unpack_fixture(folder.path());
    open_whole(Unlisted(Database::open(&path).unwrap()), block).commit().unwrap();
    open_whole(Database::open(&path).unwrap(), block).commit().unwrap();
    open_whole(Database::open(&path).unwrap(), |is_solid, damage| LitBlock { light: 0, is_solid, damage });
}

//! The model's side of chunks that are taken out and put back, and a copy of the world that is kept by its news alone.

use std::collections::{BTreeMap, BTreeSet};

use tile_world::{Chunk, ChunkId, Position, Rect, World};

use super::check::WALKERS;
use super::model::{Key, Model, Tile, key};

#[derive(Default)]
pub struct Life {
    held: [Option<Chunk<Tile>>; WALKERS],
    copy: BTreeMap<ChunkId, BTreeMap<Position, Tile>>,
}

fn chunk_key(id: ChunkId) -> Key {
    (3, id.index().x, id.index().y)
}

impl Life {
    pub fn take(&mut self, who: u8, at: Position, world: &mut World<Tile>, model: &mut Model) {
        let id = ChunkId::containing(at);
        assert_eq!(world.has_chunk(id), id.area().positions().all(|at| model.get(at).is_some()));
        let taken = world.take_chunk(id);
        assert_eq!(taken.is_some(), !model.grids_in(1, id.area()).is_empty());
        let Some(chunk) = taken else { return };

        let changes: BTreeMap<_, _> = model.changes.extract_if(|&other, _| key(3, other) == key(3, at)).collect();
        assert_eq!(chunk.changes().map(|(at, &tile)| (at, tile)).collect::<BTreeMap<_, _>>(), changes);
        let expected = id.area().positions().map(|at| (at, changes.get(&at).copied().unwrap_or(Tile::Generated(at))));
        assert!(chunk.tiles().map(|(at, &tile)| (at, tile)).eq(expected));
        model.retain_chunks(|other| other != chunk_key(id) || other == (3, 0, 0));
        self.held[usize::from(who) % WALKERS] = Some(chunk);
    }

    pub fn generate(&mut self, who: u8, at: Position, tile: Option<u16>) {
        let mut chunk = Chunk::generate(ChunkId::containing(at), &mut Tile::Generated);
        if let Some(tile) = tile {
            *chunk.get_mut(at).unwrap() = Tile::Changed(tile);
        }
        self.held[usize::from(who) % WALKERS] = Some(chunk);
    }

    pub fn put(&mut self, who: u8, world: &mut World<Tile>, model: &mut Model) {
        let Some(chunk) = self.held[usize::from(who) % WALKERS].take() else { return };
        let id = chunk.id();
        id.area().positions().for_each(|at| drop(model.create(at)));
        model.changes.extend(chunk.changes().map(|(at, &tile)| (at, tile)));
        world.put_chunk(chunk);
        assert!(world.has_chunk(id) && id.area().positions().all(|at| world.get(at).copied() == model.get(at)));
    }

    pub fn take_news(&mut self, world: &mut World<Tile>, model: &Model) {
        let news = world.take_news();
        let read = |id: ChunkId| world.tiles(id.area()).map(|(at, &tile)| (at, tile)).collect();
        news.dropped.iter().for_each(|id| assert!(self.copy.remove(id).is_some()));
        news.refilled.iter().for_each(|&id| assert!(self.copy.insert(id, read(id)).is_some()));
        news.created.iter().for_each(|&id| assert!(self.copy.insert(id, read(id)).is_none()));
        let whole: BTreeSet<_> = [&news.dropped, &news.refilled, &news.created].into_iter().flatten().collect();
        assert_eq!(whole.len(), news.dropped.len() + news.refilled.len() + news.created.len());
        for &at in &news.changed {
            assert!(!whole.contains(&ChunkId::containing(at)));
            self.copy.get_mut(&ChunkId::containing(at)).unwrap().insert(at, *world.get(at).unwrap());
        }

        assert!(self.copy.values().all(|tiles| !tiles.is_empty()));
        assert!(self.copy.values().flatten().all(|(&at, &tile)| model.get(at) == Some(tile)));
        assert_eq!(self.copy.values().flatten().count(), model.grids_in(0, Rect::ALL).len());
        assert!(world.take_news().is_empty());
    }
}

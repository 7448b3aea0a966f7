//! Runs operations on a world and on the model, and panics when they differ. The fuzzer uses this too.

use std::collections::HashMap;

use tile_world::{Blocked, Created, Cursor, Digger, Direction, Grid, Position, Rect, Slot, Vacancy, World};

use super::life::Life;
use super::model::{self, Key, Model, Tile};
use super::op::{Op, Patch};

pub const WALKERS: usize = 3;

struct Pair {
    world: World<Tile>,
    model: Model,
    walkers: [Walker; WALKERS],
    life: Life,
}

struct Walker {
    cursor: Cursor,
    /// Where the model has it.
    at: Position,
    vacancy: Option<Vacancy>,
}

#[derive(Clone, Copy)]
enum Motion {
    Step(Direction),
    By(Position),
    To(Position),
}

pub fn run(ops: &[Op]) {
    let world: World<Tile> = World::new(Tile::Generated);
    let walkers = std::array::from_fn(|_| Walker { cursor: world.cursor(), at: Position::ORIGIN, vacancy: None });
    let mut pair = Pair { world, model: Model::new(), walkers, life: Life::default() };
    for &op in ops {
        pair.apply(op);
        pair.compare_walkers();
    }
    pair.life.take_news(&mut pair.world, &pair.model);
    (1..=42).for_each(|tier| pair.compare_grids(tier, Rect::ALL));
    let changes: Vec<_> = pair.world.changes().map(|(at, &tile)| (at, tile)).collect();
    assert_eq!(changes.len(), pair.model.changes.len());
    assert_eq!(HashMap::from_iter(changes), pair.model.changes);
}

fn key(grid: Grid) -> Key {
    (grid.tier(), grid.index().x, grid.index().y)
}

fn keys(created: Created) -> Vec<Key> {
    assert_eq!(created.len(), created.iter().count());
    created.iter().map(key).collect()
}

fn sum(at: Position, (dx, dy): (i64, i64)) -> Option<Position> {
    Some(Position::new(at.x.checked_add(dx)?, at.y.checked_add(dy)?))
}

impl Pair {
    fn apply(&mut self, op: Op) {
        match op {
            Op::Walk { who, dig, way, steps } => {
                (0..steps % 40).for_each(|_| self.travel(who, dig, Motion::Step(Direction::ALL[usize::from(way % 4)])));
            }
            Op::MoveBy { who, dig, offset } => self.travel(who, dig, Motion::By(offset.get())),
            Op::Jump { who, dig, to } => self.travel(who, dig, Motion::To(to.get())),
            Op::Resume { who } => {
                let walker = &mut self.walkers[usize::from(who) % WALKERS];
                if let Some(vacancy) = walker.vacancy.take() {
                    walker.at = vacancy.position();
                    let (cursor, created) = self.world.munger().subdivide(vacancy);
                    assert_eq!(keys(created), self.model.create(walker.at));
                    walker.cursor = cursor;
                }
            }
            Op::Mine { who, tile } => {
                let walker = &mut self.walkers[usize::from(who) % WALKERS];
                let mut digger = Digger::from(walker.cursor.clone());
                self.model.create(walker.at);
                assert_eq!(Some(*digger.tile(&mut self.world)), self.model.get(walker.at));
                *digger.tile_mut(&mut self.world) = Tile::Changed(tile);
                self.model.set(walker.at, Tile::Changed(tile));
            }
            Op::Set { at, tile } => {
                self.model.create(at.get());
                assert_eq!(Some(self.world.set(at.get(), Tile::Changed(tile))), self.model.get(at.get()));
                self.model.set(at.get(), Tile::Changed(tile));
            }
            Op::Edit { near, tile } => {
                let at = self.area(near).min();
                let old = self.world.get_mut(at).map(|old| std::mem::replace(old, Tile::Changed(tile)));
                assert_eq!(old, self.model.get(at));
                if old.is_some() {
                    self.model.set(at, Tile::Changed(tile));
                }
            }
            Op::Fill { area, tile } => {
                let area = self.area(area);
                self.world.fill(area, Tile::Changed(tile)).unwrap();
                area.positions().for_each(|at| self.model.set(at, Tile::Changed(tile)));
            }
            Op::Cover { area } => {
                let area = self.area(area);
                self.world.munger().cover(area).unwrap();
                area.positions().for_each(|at| drop(self.model.create(at)));
            }
            Op::Encapsulate => {
                let expected = (self.model.tiers < 41).then(|| self.model.encapsulate());
                assert_eq!(self.world.munger().encapsulate().map(key), expected);
            }
            Op::Evict { keep } => {
                let keep = self.area(keep);
                assert_eq!(self.world.evict_outside(keep), self.model.evict_outside(keep));
            }
            Op::SetBack { near } => {
                let at = self.area(near).min();
                self.world.set(at, Tile::Generated(at));
                self.model.set(at, Tile::Generated(at));
            }
            Op::Revert { area, only_unchanged } => {
                let area = self.area(area);
                let count = if only_unchanged { self.world.revert_unchanged(area) } else { self.world.revert(area) };
                let is_reverted = |at, tile| area.contains(at) && (!only_unchanged || tile == Tile::Generated(at));
                assert_eq!(count, self.model.changes.extract_if(|&at, &mut tile| is_reverted(at, tile)).count() as u64);
            }
            Op::TakeChunk { who } => {
                let at = self.walkers[usize::from(who) % WALKERS].at;
                self.life.take(who, at, &mut self.world, &mut self.model);
            }
            Op::GenerateChunk { near, tile } => self.life.generate(near.who, self.area(near).min(), tile),
            Op::PutChunk { who } => self.life.put(who, &mut self.world, &mut self.model),
            Op::TakeNews => self.life.take_news(&mut self.world, &self.model),
            Op::Look { area, tier } => self.look(self.area(area), tier % 6),
            Op::Survey { corners: [a, b], tier } => self.compare_grids(tier % 43, Rect::new(a.get(), b.get())),
        }
    }

    fn area(&self, patch: Patch) -> Rect {
        let at = self.walkers[usize::from(patch.who) % WALKERS].at;
        let corner = |(dx, dy): (i8, i8)| {
            Position::new(at.x.saturating_add((dx % 20).into()), at.y.saturating_add((dy % 20).into()))
        };
        Rect::new(corner(patch.corners[0]), corner(patch.corners[1]))
    }

    fn travel(&mut self, who: u8, dig: bool, motion: Motion) {
        let (world, walker) = (&mut self.world, &mut self.walkers[usize::from(who) % WALKERS]);
        let destination = match motion {
            Motion::Step(way) => sum(walker.at, way.delta()),
            Motion::By(offset) => sum(walker.at, (offset.x, offset.y)),
            Motion::To(to) => Some(to),
        };
        if dig {
            let mut digger = Digger::from(walker.cursor.clone());
            let created = match motion {
                Motion::Step(way) => digger.step(world, way),
                Motion::By(offset) => digger.move_by(world, offset.x, offset.y),
                Motion::To(to) => Ok(digger.jump_to(world, to)),
            };
            assert_eq!(created.ok().map(keys), destination.map(|to| self.model.create(to)));
            (walker.cursor, walker.at) = (digger.cursor().clone(), destination.unwrap_or(walker.at));
        } else {
            let moved = match motion {
                Motion::Step(way) => walker.cursor.step(world, way),
                Motion::By(offset) => walker.cursor.move_by(world, offset.x, offset.y),
                Motion::To(to) => walker.cursor.jump_to(world, to),
            };
            assert_eq!(moved.as_deref().ok().copied(), destination.and_then(|to| self.model.get(to)));
            match moved {
                Ok(_) => walker.at = destination.unwrap(),
                Err(Blocked::Vacant(vacancy)) => {
                    assert_eq!(Some(vacancy.position()), destination);
                    walker.vacancy = Some(vacancy);
                }
                Err(_) => assert_eq!(destination, None),
            }
        }
        assert_eq!(walker.cursor.position(), walker.at);
        assert_eq!(walker.cursor.tile(world).copied(), self.model.get(walker.at));
    }

    fn look(&mut self, area: Rect, tier: u8) {
        // The source gives the same tiles every time, so this must change nothing.
        self.world.refill(area);
        let flat = self.world.flatten(area, Tile::Missing).unwrap();
        let expected: Vec<_> = area.positions().map(|at| self.model.get(at).unwrap_or_default()).collect();
        assert_eq!(flat.as_slice(), expected);
        assert!(area.positions().all(|at| self.world.get(at).unwrap_or(&Tile::Missing) == flat.get(at).unwrap()));
        assert!(self.world.tiles(area).all(|(at, tile)| flat.get(at) == Some(tile)));

        let (flat, grids) = (self.world.flatten_tier(tier, area).unwrap(), self.model.grids_in(tier, area));
        let corners = [flat.bounds().min(), flat.bounds().max()].map(|index| (tier, index.x, index.y));
        assert_eq!(corners, [area.min(), area.max()].map(|at| model::key(tier, at)));
        let expected = flat.bounds().positions().map(|index| grids.binary_search(&(tier, index.x, index.y)).is_ok());
        assert_eq!(flat.as_slice(), expected.collect::<Vec<_>>());
        self.compare_grids(tier, area);

        let parent = Grid::containing(area.min(), tier + 1);
        let children: Vec<_> = (0..9).filter_map(|slot| parent.child(Slot::new(slot % 3, slot / 3)?)).collect();
        let tiles_in = |grid: &Grid| grid.area().width() * grid.area().height();
        assert_eq!(children.iter().map(tiles_in).sum::<u128>(), tiles_in(&parent));
        for child in children {
            assert_eq!(child.parent(), Some(parent));
            assert_eq!(self.world.has(child), !self.model.grids_in(tier, child.area()).is_empty());
        }
    }

    fn compare_grids(&self, tier: u8, area: Rect) {
        let mut grids: Vec<_> = self.world.grids(tier, area).map(key).collect();
        grids.sort_unstable();
        assert_eq!(grids, self.model.grids_in(tier, area));
    }

    fn compare_walkers(&self) {
        let (world, model) = (&self.world, &self.model);
        assert_eq!((world.tiers(), world.grid_count()), (model.tiers, model.grids.len() as u64));
        for Walker { cursor, at, .. } in &self.walkers {
            assert_eq!(cursor.tile(world).copied(), model.get(*at));
            assert_eq!(world.cursor_at(*at).ok().and_then(|fresh| fresh.tile(world).copied()), model.get(*at));
            let around = Direction::ALL.into_iter().filter_map(|way| Some((way, model.get(sum(*at, way.delta())?)?)));
            assert!(cursor.neighbours(world).map(|(way, &tile)| (way, tile)).eq(around.clone()));
            assert!(world.neighbours(*at).map(|(way, &tile)| (way, tile)).eq(around));
            assert_eq!(Position::from_slots(world.slots(*at)), Ok(*at));
        }
    }
}

//! Paints a map's layers in the order that Tiled draws them. A cell takes the kind of the top tile that covers its centre.

use std::collections::{BTreeMap, BTreeSet};

use tiled::{ChunkData, DrawOrder, Layer, LayerType, Map, ObjectLayer, RenderOrder, TileLayer, Tileset};

use super::stamp::{self, Pixels, Stamp};
use crate::terrain::structure::draft::quoted;
use crate::terrain::{Kind, MAX_STRUCTURE_SIDE};
use crate::{Position, Rect};

/// The most cells that are tested against tiles: every cell of the largest structure, 4,096 times over.
const MAX_WORK: u64 = 1 << 24;
/// Further out than this many cells, nothing can be part of a map.
const FAR: f64 = (1u64 << 32) as f64;

pub(super) struct Canvas<'a> {
    map: &'a Map,
    /// The cells of a finite map. In an infinite one, the rectangle around what has been painted, if anything.
    pub bounds: Option<Rect>,
    pub kinds: BTreeMap<Position, Kind>,
    /// The objects whose name is one letter or digit, each with the cell under its middle.
    pub marks: Vec<(char, Position)>,
    /// The ids of the drawn tiles that have no class, by the name of their tileset.
    pub unclassed: BTreeMap<&'a str, BTreeSet<u32>>,
    work: u64,
}

impl<'a> Canvas<'a> {
    pub fn paint(map: &'a Map) -> Result<Self, String> {
        let mut canvas =
            Self { map, bounds: None, kinds: BTreeMap::new(), marks: Vec::new(), unclassed: BTreeMap::new(), work: 0 };
        if !map.infinite() {
            let last = Position::new(i64::from(map.width) - 1, i64::from(map.height) - 1);
            canvas.include(Rect::new(Position::ORIGIN, last))?;
        }
        for layer in map.layers() {
            canvas.paint_layer(layer, (0.0, 0.0))?;
        }
        Ok(canvas)
    }

    fn paint_layer(&mut self, layer: Layer<'a>, offset: Pixels) -> Result<(), String> {
        if !layer.visible || layer.opacity <= 0.0 {
            return Ok(());
        }
        let offset = (offset.0 + f64::from(layer.offset_x), offset.1 + f64::from(layer.offset_y));
        let painted = match layer.layer_type() {
            LayerType::Group(group) => return group.layers().try_for_each(|inner| self.paint_layer(inner, offset)),
            LayerType::Tiles(tiles) => self.paint_tiles(&tiles, offset),
            LayerType::Objects(objects) => self.paint_objects(objects, offset),
            LayerType::Image(_) => Ok(()),
        };
        painted.map_err(|problem| format!("in the layer {}, {problem}", quoted(&layer.name)))
    }

    fn paint_tiles(&mut self, layer: &TileLayer<'a>, offset: Pixels) -> Result<(), String> {
        let mut cells = filled_cells(layer);
        cells.sort_unstable_by_key(|&(column, row)| match self.map.render_order {
            RenderOrder::RightDown => (row, column),
            RenderOrder::RightUp => (-row, column),
            RenderOrder::LeftDown => (row, -column),
            RenderOrder::LeftUp => (-row, -column),
        });
        for (column, row) in cells {
            if let Some(tile) = layer.get_tile(column, row)
                && let Some(kind) = self.kind_of(tile.get_tileset(), tile.id(), "")
            {
                let stamp = Stamp::of_cell(self.map, tile, (column, row), offset);
                self.paint_stamp(stamp, kind).map_err(|problem| format!("the tile at {column}, {row} {problem}"))?;
            }
        }
        Ok(())
    }

    fn paint_objects(&mut self, layer: ObjectLayer<'a>, offset: Pixels) -> Result<(), String> {
        let mut objects: Vec<_> = layer.objects().filter(|object| object.visible && object.opacity > 0.0).collect();
        if layer.draw_order == DrawOrder::TopDown {
            objects.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        for object in objects {
            let tile = object.get_tile().map(|tile| (tile.get_tileset(), tile.id()));
            let stamp = Stamp::of_object(&object, tile, offset);
            if let Some((tileset, id)) = tile
                && let Some(kind) = self.kind_of(tileset, id, &object.user_type)
            {
                self.paint_stamp(stamp, kind).map_err(|problem| format!("object {} {problem}", object.id()))?;
            }
            if let Ok(symbol) = object.name.parse::<char>()
                && symbol.is_ascii_alphanumeric()
            {
                let cell = self.cell_at(stamp.centre).ok_or_else(|| format!("the mark {symbol} lies off the map"))?;
                self.marks.push((symbol, cell));
            }
        }
        Ok(())
    }

    /// The kind that a tile's class names, or its object's if the tile has none. Any other class is the game's own.
    fn kind_of(&mut self, tileset: &'a Tileset, id: u32, object_class: &str) -> Option<Kind> {
        match tileset.get_tile(id) {
            Some(tile) if !tile.user_type.is_empty() => Kind::from_name(&tile.user_type),
            _ if !object_class.is_empty() => Kind::from_name(object_class),
            _ => {
                self.unclassed.entry(&tileset.name).or_default().insert(id);
                None
            }
        }
    }

    /// Paints the cells whose centres it covers. If it is too small to cover any, it paints the cell under its middle.
    /// What hangs over the edge of a finite map is cut off.
    fn paint_stamp(&mut self, stamp: Stamp, kind: Kind) -> Result<(), String> {
        let off_map = || "lies off the map; move it, or make the map larger".to_owned();
        let (x, y) = stamp.centre;
        let reach = stamp.reach();
        let first = self.cell_at((x - reach.0, y - reach.1)).ok_or_else(off_map)?;
        let last = self.cell_at((x + reach.0, y + reach.1)).ok_or_else(off_map)?;
        let area = Rect::new(first, last);
        self.work = self.work.saturating_add((area.width() * area.height()).try_into().unwrap_or(u64::MAX));
        if self.work > MAX_WORK {
            return Err(format!("takes the map over the limit of {MAX_WORK} cells drawn"));
        }

        let grid = stamp::grid(self.map);
        let centre_of = |cell: Position| ((cell.x as f64 + 0.5) * grid.0, (cell.y as f64 + 0.5) * grid.1);
        let mut covered = area.positions().filter(|&cell| stamp.covers(centre_of(cell))).peekable();
        let middle = if covered.peek().is_none() { self.cell_at(stamp.centre) } else { None };
        let mut is_on_map = false;
        for cell in covered.chain(middle) {
            if self.map.infinite() {
                self.include(cell.into()).map_err(|problem| format!("is too far from the rest: {problem}"))?;
            }
            if self.bounds.is_some_and(|bounds| bounds.contains(cell)) {
                self.kinds.insert(cell, kind);
                is_on_map = true;
            }
        }
        if is_on_map { Ok(()) } else { Err(off_map()) }
    }

    fn include(&mut self, area: Rect) -> Result<(), String> {
        let bounds = self.bounds.map_or(area, |bounds| bounds.union(area));
        let (width, height) = (bounds.width(), bounds.height());
        if width.max(height) > MAX_STRUCTURE_SIDE.into() {
            return Err(format!("it is {width}×{height}, over the limit of {MAX_STRUCTURE_SIDE} a side"));
        }
        self.bounds = Some(bounds);
        Ok(())
    }

    /// The cell under a point, unless that is very far away or not a number.
    fn cell_at(&self, (x, y): Pixels) -> Option<Position> {
        let grid = stamp::grid(self.map);
        let column = (x / grid.0).floor();
        let row = (y / grid.1).floor();
        (column.abs() < FAR && row.abs() < FAR).then(|| Position::new(column as i64, row as i64))
    }
}

/// The column and row of each cell that has a tile, in any order.
fn filled_cells(layer: &TileLayer<'_>) -> Vec<(i32, i32)> {
    let mut cells = Vec::new();
    let mut scan = |left: i32, top: i32, width: u32, height: u32| {
        for row in top..top + height as i32 {
            for column in left..left + width as i32 {
                if layer.get_tile(column, row).is_some() {
                    cells.push((column, row));
                }
            }
        }
    };
    match layer {
        TileLayer::Finite(finite) => scan(0, 0, finite.width(), finite.height()),
        TileLayer::Infinite(infinite) => {
            let (width, height) = (ChunkData::WIDTH, ChunkData::HEIGHT);
            for ((x, y), _) in infinite.chunks() {
                scan(x * width as i32, y * height as i32, width, height);
            }
        }
    }
    cells
}

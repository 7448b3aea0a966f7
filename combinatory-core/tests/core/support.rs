//! Shorthands, and random values and levels that favour the edges.

use combinatory_core::{Board, Cell, Finish, Level, Op, Rules, StartTile, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, sample};

/// The same cases on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn value(text: &str) -> Value {
    text.parse().unwrap()
}

/// A board from rows with `/` between them.
pub fn board(rows: &str) -> Board {
    Board::from_rows(rows.split('/').map(|row| row.split_whitespace().map(value))).unwrap()
}

/// A level that starts at the top left.
pub fn level(rows: &str, ops: &str) -> Level {
    Level::new(board(rows), Cell::new(0, 0), Op::parse_list(ops).unwrap()).unwrap()
}

/// Small numbers, numbers of every width, and those next to where one way of computing gives way to another.
pub fn any_integer() -> impl Strategy<Value = i128> {
    let near_edge = (sample::select(vec![31, 53, 62, 63, 64, 126, 127]), -2..=2i128, any::<bool>());
    prop_oneof![
        -12..=12i128,
        (any::<i128>(), 0..127u32).prop_map(|(bits, shift)| bits >> shift),
        near_edge.prop_map(|(bits, offset, negative)| {
            let size = (i128::MAX >> (127 - bits)).saturating_add(offset);
            if negative { -size } else { size }
        }),
    ]
}

pub fn any_value() -> impl Strategy<Value = Value> {
    (any_integer(), prop_oneof![Just(1), any_integer()])
        .prop_filter_map("fits", |(top, bottom)| Value::new(top, bottom))
}

pub fn any_decimal() -> impl Strategy<Value = Value> {
    (any_integer(), 0..=38u32).prop_filter_map("fits", |(digits, places)| Value::new(digits, 10i128.pow(places)))
}

pub fn any_op() -> impl Strategy<Value = Op> {
    sample::select(&Op::ALL[..])
}

pub fn any_board() -> impl Strategy<Value = Board> {
    let whole = any_integer().prop_filter_map("fits", |whole| Value::new(whole.checked_abs()?, 1));
    prop_oneof![
        boards_of((0..10).prop_map(Value::from).boxed()),
        boards_of(whole.boxed()),
        boards_of(any_decimal().boxed())
    ]
}

pub fn boards_of(tile: BoxedStrategy<Value>) -> impl Strategy<Value = Board> {
    (1..6usize)
        .prop_flat_map(move |cols| collection::vec(collection::vec(tile.clone(), cols), 1..6))
        .prop_map(|rows| Board::from_rows(rows).unwrap())
}

pub fn levels_on(board: impl Strategy<Value = Board>) -> impl Strategy<Value = Level> {
    let ops = prop_oneof![collection::vec(sample::select(&Op::ALL[..4]), 0..8), collection::vec(any_op(), 0..=64)];
    let start_tile = sample::select(vec![StartTile::Reusable, StartTile::Consumed]);
    let finish = sample::select(vec![Finish::AnyMove, Finish::AllOps]);
    (board, any::<sample::Index>(), ops, start_tile, finish, option::of(any_value())).prop_map(
        |(board, start, ops, start_tile, finish, target)| {
            let (start, _) = board.iter().nth(start.index(board.iter().len())).unwrap();
            let level = Level::new(board, start, ops).unwrap().with_rules(Rules::new(start_tile, finish));
            target.into_iter().fold(level, Level::with_target)
        },
    )
}

/// Any rules under which some move could be legal.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let choices = (any::<[bool; 3]>(), option::of(any_value()), option::of(any_value()));
    choices.prop_filter_map("consistent", |([consumed, all_ops, whole], floor, ceiling)| {
        let start_tile = if consumed { StartTile::Consumed } else { StartTile::Reusable };
        let mut rules = Rules::new(start_tile, if all_ops { Finish::AllOps } else { Finish::AnyMove });
        (rules.whole, rules.floor, rules.ceiling) = (whole, floor, ceiling);
        rules.check().ok().map(|()| rules)
    })
}

/// The largest board, with the longest tiles, and a full bag.
pub fn largest_level() -> Level {
    let tile = Value::new(-i128::MAX, 10i128.pow(38)).unwrap();
    let board = Board::from_rows([[tile; Board::MAX_SIDE]; Board::MAX_SIDE]).unwrap();
    Level::new(board, Cell::new(63, 63), [Op::ShiftRight; 64]).unwrap()
}

#[cfg(feature = "files")]
pub fn document(bytes: impl AsRef<[u8]>) -> Result<combinatory_core::Document, combinatory_core::Error> {
    combinatory_core::Document::read_with_warnings(bytes.as_ref(), |_| Ok(())).map(|(document, _)| document)
}

//! The bag and the visited set against plain collections, and the checks that a board makes.

use std::collections::HashSet;

use combinatory_core::{Board, Cell, CellSet, Direction, Error, Level, Op, OpBag};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{any_op, board, cases, value};

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_bag_is_a_sorted_list(changes in vec((any_op(), proptest::bool::weighted(0.75)), 0..250)) {
        let (mut bag, mut list) = (OpBag::EMPTY, Vec::new());
        for (op, add) in changes {
            let changed = if add { bag.with(op) } else { bag.without(op) };
            prop_assert_eq!(changed.is_some(), if add { list.len() < OpBag::MAX_LEN } else { list.contains(&op) });
            let Some(changed) = changed else { continue };
            bag = changed;
            let at = list.partition_point(|&other| other < op);
            if add { list.insert(at, op) } else { list.remove(at); }
            prop_assert_eq!(&bag.iter().collect::<Vec<_>>(), &list);
            prop_assert_eq!((bag.len(), bag.is_empty()), (list.len(), list.is_empty()));
        }
    }

    #[test]
    fn a_cell_set_is_a_set(changes in vec((0..200usize, any::<bool>()), 0..400)) {
        let (mut set, mut model) = (CellSet::new(200), HashSet::new());
        for (index, add) in changes {
            if add {
                set.insert(index);
                model.insert(index);
            } else {
                set.remove(index);
                model.remove(&index);
            }
        }
        prop_assert_eq!((0..300).filter(|&index| set.contains(index)).collect::<HashSet<_>>(), model);
    }
}

#[test]
fn a_bag_full_of_one_operation_holds_no_other() {
    for op in Op::ALL {
        let bag = OpBag::new([op; 64]).unwrap();
        assert_eq!((bag.count(op), bag.kinds().collect::<Vec<_>>()), (64, vec![op]));
        assert_eq!(OpBag::new([op; 65]), Err(Error::TooManyOps));
    }
}

#[test]
fn a_board_is_a_rectangle_of_decimals_within_the_limit() {
    assert_eq!(Board::from_rows([[0; 0]]), Err(Error::EmptyBoard));
    assert_eq!(Board::from_rows([vec![1, 2], vec![3]]), Err(Error::RaggedBoard { row: 1, found: 1, expected: 2 }));
    assert_eq!(Board::from_rows([[1; 65]]), Err(Error::BoardTooLarge { cell: Cell::new(0, 64) }));
    assert_eq!(Board::from_rows(std::iter::repeat([1])), Err(Error::BoardTooLarge { cell: Cell::new(64, 0) }));
    assert!(matches!(Board::from_rows([[value("1/3")]]), Err(Error::NotDecimal { .. })));
}

#[test]
fn rows_do_not_wrap() {
    let board = board("1 2 / 3 4");
    assert_eq!(board.neighbour(Cell::new(0, 1), Direction::Right), None);
    assert_eq!(board.neighbour(Cell::new(1, 0), Direction::Left), None);
    assert_eq!(board.get(Cell::new(usize::MAX, 1)), None);
    assert!(matches!(Level::new(board, Cell::new(0, 2), []), Err(Error::StartOutside { .. })));
}

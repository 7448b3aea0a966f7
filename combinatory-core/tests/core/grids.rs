//! Bare grids, as people save and paste them.

use combinatory_core::{Board, Document, Error};
use proptest::prelude::*;

use crate::support::{any_board, board, cases, document};

fn read(bytes: impl AsRef<[u8]>) -> Result<Board, Error> {
    match document(bytes)? {
        Document::Level(draft) => Ok(draft.board().clone()),
        Document::Pack(pack) => panic!("a grid was read as {pack:?}"),
    }
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(read(text), Ok(board(expected)), "{text:?}");
    }
}

#[track_caller]
fn assert_all_refused(refusals: &[(&str, &str)]) {
    for (text, message) in refusals {
        let found = read(text);
        assert!(found.as_ref().is_err_and(|error| error.to_string().contains(message)), "{text:?} gave {found:?}");
    }
}

#[test]
fn tables_read_with_any_separator() {
    let texts = [
        "1 2.5 0\n-4 0 6\n",
        "\u{feff}1 2.5 0\r\n\r\n  \r\n-4 0 6",
        "1 2.5 0\r-4 0 6\r",
        " 1.0  2.50\u{a0}.\n−4  .  6e0\t\n",
        "\t1 2.5 0\n\t-4 0 6\n",
        "1,2.5,\n-4,,6\n",
        "1, 2.5, 0,\n-4, 0, 6,\n",
        "1,\t2.5,\t0,\n-4,\t0,\t6\n",
        "1,2.5,0,,\n-4,0,6,,\n,,,,\n",
        "\"1\",\"2.5\",\"\"\n\"-4\",\"0\",\"6\"\n",
        "1,\"2,5\",0\n-4,0,6\n",
        "1;2,5;\n-4;;6\n",
        "1;2.5;.\n-4;.;6\n",
        "1\t2,5\t\n-4\t\t6\n",
        "sep=|\r\n1|2.5|0\r\n-4|0|6\r\n",
        "```csv\n1,2.5,0\n-4,0,6\n```\n",
    ];
    assert_all_read(&texts, "1 2.5 0 / -4 0 6");
}

#[test]
fn arrays_read_from_any_language() {
    let texts = [
        "[[1, 2.5, 0], [-4, 0, 6]]",
        "[\n    [ 1, 2.5, 0 ]\n    [ -4, 0, 6 ]\n]\n",
        "[1, 2.5, 0]\n[-4, 0, 6]\n",
        "[[ 1.   2.5  0. ]\n [-4.  -0.\n   6.e+00]]",
        "array([[ 1. ,  2.5,  0. ],\n       [-4. ,  0. ,  6. ]], dtype=float32)",
        "import numpy as np\ngrid = np.array([\n  [1, 2.5, 0],  # row 0, the top\n  [-4, 0, 6],  # 1\n])",
        "((1, 2.5, 0), (-4, 0, 6))",
        "[['1', '2.5', '0'], ['-4', '0', '6']]",
        "arrayOf(doubleArrayOf(1.0, 2.5, 0.0), doubleArrayOf(-4.0, 0.0, 6.0))",
        "// map (3)\nval map: Array<FloatArray> =\n arrayOf<FloatArray>(floatArrayOf(1f, 2.5f, 0f), // top\n floatArrayOf(-4f, 0f, 6f),\n)",
        "double[][] grid = {{1, 2.5, 0}, {-4, 0, 6}};",
        "{{1, 2.5, 0}, {-4, 0, 6}}",
        "Level 1 (easy)\n[[1, 2.5, .], [−4, ., 6]]",
    ];
    assert_all_read(&texts, "1 2.5 0 / -4 0 6");
    assert_all_read(&["[1, 2]", "[[1, 2]]", "(1, 2)"], "1 2");
    assert_all_read(&["[[1], [2]]", "((1,), (2,))", "1\n2"], "1 / 2");
}

#[test]
fn titles_and_comments_are_skipped() {
    let texts = [
        "My grid\n1 2 3\n4 5 6",
        "Level 3: harder; I hope\n\n1 2 3\n4 5 6",
        "Level 1 easy\n1 2 3\n4 5 6",
        "Forest 2\n1 2 3\n4 5 6",
        "\"Forest, part 2\",,\n1,2,3\n4,5,6",
        "Report,,,\nExported,2026-01-02,,\n,,,\n1,2,3,\n4,5,6,",
        "A,B,C\n1,2,3\n4,5,6",
        "# seed 12\n1 2 3\n// the last row\n4 5 6",
        "关卡\n1 2 3\n4 5 6",
    ];
    assert_all_read(&texts, "1 2 3 / 4 5 6");
}

#[test]
fn a_typo_is_never_skipped_as_a_title() {
    for first in [
        "1 2x 3",
        "l 2 3",
        "1O 2O 3O",
        "O O O",
        "x x x",
        "# 2 3",
        "one 2 3",
        "ab 2 3 4",
        "NaN NaN NaN",
        "- - -",
        "#N/A #REF! #DIV/0!",
        "1 two",
    ] {
        for separator in [" ", ",", ";", "\t"] {
            let text = format!("{first}\n4 5 6\n7 8 9").replace(' ', separator);
            assert!(matches!(read(&text), Err(Error::File(error)) if error.line() == 1), "{text:?}");
        }
    }
    assert_all_refused(&[
        ("1 2 3 oops\n4,5,6", "line 1, column 1"),
        ("1O\n2\n3", "line 1, column 1"),
        ("Title\n1 2\n3 4e\n", r#"line 3, column 3: cannot read "4e""#),
        ("1 2\nThe end\n", "line 2, column 1"),
        ("1 2\r\n3 inf\r\n", "line 2, column 3"),
        ("[abc, 2]\n[3, 4]", "line 1, column 2"),
        ("doubleArayOf(1.0),\ndoubleArrayOf(2.0)", "line 1, column 1"),
        ("[[1, 2],\n [# , 4]]", "line 2, column 3"),
        ("Forest,2\n1,2\n3,4", "may be a title or a row with a typo"),
    ]);
}

#[test]
fn empty_cells_are_holes_inside_and_padding_outside() {
    assert_all_read(&[",,\n,5,\n,,", "\t\t\n\t5\t\n\t\t\n"], "0 0 0 / 0 5 0 / 0 0 0");
    assert_all_read(&[",,\n1,2,\n3,4,"], "0 0 0 / 1 2 0 / 3 4 0");
    assert_all_read(&["1\t\n\t2"], "1 0 / 0 2");
    assert_all_read(&["1,2,\n3,4,\n5,6,"], "1 2 0 / 3 4 0 / 5 6 0");
    assert_all_read(&["1,2,\n3,4,\n,,", "1,2\n,\n3,4", "Title,\n,\n1,2\n3,4"], "1 2 / 3 4");
}

#[test]
fn a_mark_is_decimal_once_any_cell_shows_that_it_is() {
    assert_all_read(&["1,125;2,5", "1.125;2.5", "1.125 2.5", "1,1250;2,500"], "1.125 2.5");
    assert_all_read(&["0,125;3"], "0.125 3");
}

#[test]
fn what_has_two_readings_is_refused_with_the_reason() {
    assert_all_refused(&[
        ("1,250;3", "decimals or thousands; write 1250 or 1,2500"),
        ("-1.250;3", "decimals or thousands"),
        ("\"1,250\",3", "decimals or thousands"),
        ("1,5;2.5", "use one mark only"),
        ("1.234,5;3", "no thousands separators"),
        ("1 234;3", "no spaces"),
        ("1\u{202f}234 3", "no spaces"),
        ("1,5 2,5\n3,5 4,5", "one kind of separator"),
        ("1,2;\n3,4;", "one decimal or two tiles"),
        ("[[1,5 2,5]]", "decimals take a point"),
        ("(4)\n(5)", "a row or a negative number"),
        ("1,2,3\n,,\n4,5,6", "line 2, column 1: this empty row may be holes or only a gap"),
        ("5,,\n,,\n,,", "holes or only a gap"),
    ]);
}

#[test]
fn what_is_broken_is_refused_with_the_place() {
    assert_all_refused(&[
        ("", "the grid is empty"),
        (" \n,,\n", "the grid is empty"),
        ("[]", "the grid is empty"),
        ("1 2 3\n\n4 5", "line 3, column 1: the grid is ragged"),
        ("1,2,3,\n4,5,\n7,8,9,", "line 2, column 1: the grid is ragged"),
        ("[[1, 2], [3]]", "line 1, column 10: the grid is ragged"),
        ("[[1, 2], [3, 4]", "line 1, column 1: no ] closes this"),
        ("[[1,, 2]]", "line 1, column 5: expected a number"),
        ("[[1, 2], 3]", "expected a row"),
        ("[[[1], [2]], [[3], [4]]]", "found a list"),
        ("[[1, 2]] [[3, 4]]", "found a list"),
        ("[[1 2 ... 8 9]]", "print it in full"),
        ("// Level 1\n{\"format\": 1}", "nothing before their first {"),
        ("PK\x03\x04", "save the sheet as CSV"),
        ("1 2\n3\x004", "line 2, column 2: a zero byte"),
        (&"1 ".repeat(65), "line 1, column 129: cell 0,64 is past the limit"),
    ]);
}

#[test]
fn encodings_read() {
    for text in ["\u{feff}Größe\r\n1\t−2\r\n", "\u{feff}{\"format\": 1, \"grid\": [[1, -2]]}"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
            assert_eq!(read(&bytes), Ok(board("1 -2")), "{text:?}");
            assert!(read(&bytes[..bytes.len() - 1]).is_err());
        }
    }
    assert!(read(b"1\0 \x002\0").unwrap_err().to_string().contains("UTF-16 without a byte-order mark"));
    assert!(read(b"\x961\n2").is_err());
    let error = read(b"{\"format\": 1, \"grid\": [[1]],\n\"name\": \"\xe9\"}").unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 10: this is not UTF-8"));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_board_reads_back(board in any_board()) {
        let text = board.to_string();
        let array = format!("[[{}]]", text.trim_end().replace('\n', "], ["));
        for text in [text.replace(' ', ","), text.replace(' ', "\t"), array, text] {
            prop_assert_eq!(&read(&text).unwrap(), &board);
        }
    }

    #[test]
    fn one_stray_letter_never_gives_a_board(board in any_board(), at: prop::sample::Index, letter in "[a-df-zOI]") {
        let mut text = board.to_string();
        text.insert_str(at.index(text.len()), &letter);
        prop_assert!(read(&text).is_err(), "{:?}", text);
    }
}

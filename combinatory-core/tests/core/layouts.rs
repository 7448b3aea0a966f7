//! Bare grids with labels, borders, comments and blanks, and what the reader says about them.

use combinatory_core::{Board, Document, Error, Value};
use proptest::prelude::*;

use crate::support::{board, boards_of, cases, level};

fn read(text: &str) -> Result<(Board, String), Error> {
    let (document, warnings) = Document::read_with_warnings(text.as_bytes(), |_| Ok::<_, Error>(()))?;
    let Document::Level(draft) = document else { panic!("{text:?} was read as a pack") };
    Ok((draft.board().clone(), warnings.iter().map(|warning| format!("{warning}\n")).collect()))
}

/// Each text gives `grid`, with a warning that has `words` in it, or with none if they are empty.
#[track_caller]
fn assert_read(grid: &str, words: &str, texts: &[&str]) {
    for text in texts.iter().flat_map(|&text| [text.to_owned(), text.replace('\n', "\r\n")]) {
        let (found, said) = read(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(found, board(grid), "{text:?}");
        assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{text:?} gave {said:?}");
    }
}

#[test]
fn labels_are_skipped_and_named() {
    let headed = [
        ",left,right\n0,8,3\n1,2,4\n",
        ",A,B\n1,8,3\n2,2,4\n",
        "\tC\tD\n5\t8\t3\n6\t2\t4\n",
        ";x;y;\n1;8;3;\n2;2;4;\n;;;\n",
        "  A B\n1 8 3\n2 2 4\n",
        "a b\n1 8 3\n2 2 4\n",
        "   left  right\n0     8      3\n1     2      4\n",
        ",0,1\n0,8,3\n1,2,4\n",
        "   0  1\n0  8  3\n1  2  4\n",
        ",1,2\nA,8,3\nB,2,4\n",
        "row,0,1\n0,8,3\n1,2,4\n",
        "#,left,right\n1,8,3\n2,2,4\n",
        "\"\",\"V1\",\"V2\"\n\"1\",8,3\n\"2\",2,4\n",
        "\"V1\" \"V2\"\n\"1\" 8 3\n\"2\" 2 4\n",
        "name,left,right\ntop,8,3\nbottom,2,4\n",
        "My level,,\n,,\n,A,B\nRow 1,8,3\nRow 2,2,4\n",
        "2 8 3\n1 2 4\n  a b\n",
        "  a b\n2 8 3\n1 2 4\n  a b\n",
        "|    |   a |   b |\n|---:|----:|----:|\n|  0 |   8 |   3 |\n|  1 |   2 |   4 |\n",
        "| Row | A | B |\n|---|---|---|\n| **1** | 8 | 3 |\n| **2** | 2 | 4 |\n",
    ];
    assert_read("8 3 / 2 4", "this line and the first column, as labels", &headed);
    let bare = ["A 8 3\nB 2 4", "r1,8,3\nr2,2,4", "Level 1\ntop\t8\t3\nbottom\t2\t4"];
    assert_read("8 3 / 2 4", "the labels of the rows", &bare);
    assert_read("0 0 0 / 8 3 0", "as labels", &[",A,B,C\n1,,,\n2,8,3,\n"]);
    assert_read("8 0 3 / 0 2 4", "each blank", &["  A B C\n1 8   3\n2   2 4\n"]);
}

#[test]
fn notes_and_named_totals_are_skipped_and_named() {
    let noted = ["a,b,remark\n8,3,\"so, so\"\n2,4,\n", "8 3 the top row\n2 4 bottom", ",A,B,why\n1,8,3,top\n2,2,4,end"];
    assert_read("8 3 / 2 4", "its column, as notes", &noted);
    assert_read("8 3 / 2 4", "as totals", &["8;3\n2;4\nTotal;7", ",A,B\n1,8,3\n2,2,4\nSum,10,7"]);
    assert!(read("8 3 five\n2 4 7").is_err());
}

#[test]
fn the_marks_of_a_list_are_skipped_and_named() {
    let texts = [
        "1. 8 3\n2. 2 4\n",
        "1) 8, 3\n2) 2, 4\n",
        "0: 8 3\n1: 2 4\n",
        "a)\t8\t3\nb)\t2\t4\n",
        "Rows:\nRow 1: 8 3\nRow 2: 2 4\n",
        "- 8 3\n- 2 4\n",
        "(1) 8 3\n(2) 2 4\n",
        "  | A B\n--+----\n1 | 8 3\n2 | 2 4\n",
        "     [,1] [,2]\n[1,]    8    3\n[2,]    2    4\n",
    ];
    assert_read("8 3 / 2 4", "the marks of a list", &texts);
    assert_read("1 8 3 / 2 2 4", "", &["1. 8. 3.\n2. 2. 4.\n"]);
}

#[test]
fn borders_and_comments_need_no_warning() {
    let texts = [
        "| 8 | 3 |\n|---|---|\n| 2 | 4 |\n",
        "|   |   |\n|:-:|:-:|\n| 8 | 3 |\n| 2 | 4 |\n",
        "8 | 3\n--|--\n2 | 4\n",
        "8|3\n2|4\n",
        "８\u{3000}３\n２\u{3000}４\n",
        "| 8 3 |\n| 2 4 |\n",
        "+---+---+\n| 8 | 3 |\n+---+---+\n| 2 | 4 |\n+---+---+\n",
        "┌───┬───┐\n│ 8 │ 3 │\n├───┼───┤\n│ 2 │ 4 │\n└───┴───┘\n",
        "\\begin{bmatrix}\n8 & 3 \\\\ \\hline\n2 & 4\n\\end{bmatrix}\n",
        "grid = [8 3; 2 4];\n",
        "8 3 # top\n2 4\n",
        "8 3#Top\n2 4 /* bottom */\n",
        "| 8 | 3\n| 2 | 4\n",
        "8, 3 // 1; 2\n2, 4 #the last, row\n",
        "8\t3\t# top\n2\t4\n",
        "% my level\n8 3 <- start here\n-- a note\n2 4\n",
    ];
    assert_read("8 3 / 2 4", "", &texts);
    assert_read("0 3 0 / 0 0 0", "", &["|   | 3 |   |\n|---|---|---|\n|   |   |   |\n"]);
    assert!(read("8 # 3 # top\n2 # 4 # bottom").is_err() && read("8 #REF!\n2 #N/A").is_err());
}

#[test]
fn blanks_in_aligned_columns_are_holes() {
    let texts = ["8 3  \n2   7\n  6 3\n", "8 3\n2   7\n  6 3", "   8   3\n   2       7\n       6   3"];
    assert_read("8 3 0 / 2 0 7 / 0 6 3", "each blank in them is read as a hole", &texts);
    assert_read("10 0 -3 / 5 200 7", "line 1: the columns line up", &["10      -3\n 5 200   7", "10     -3\n5  200 7"]);
    assert_read("1 2 / 3 4", "line up as if blanks were holes", &["1   2\n3 4"]);
    assert_read("8 3 5 / 2 4 7", "a wide gap", &["8 3   5\n2 4   7"]);
    assert_read("8 30 5 / 200 4 7", "", &["8 30 5\n200 4 7", "  8 30 5\n200  4 7", "  8, 30,  5\n200,  4,  7"]);
}

#[test]
fn titles_and_settings_are_named() {
    assert_read("2 2 3", r#"line 1: skipped "My grid", as a title"#, &["My grid\n2 2 3", "My grid\n[[2, 2, 3]]"]);
    assert_read(
        "2 2 3",
        "as a title",
        &["a,b,c\n2,2,3", "V1 V2 V3\n2 2 3", "| one | two | six |\n|---|---|---|\n|2|2|3|"],
    );
    let settings = ["target: 7\n2 2 3\n", "Level one\nTarget = 7\nops: + | *\n2 2 3", "target: 7\n[[2, 2, 3]]"];
    assert_read("2 2 3", "a bare grid holds only tiles", &settings);
    assert_read("2 2 3", r#""a\u{1b}[2Jb title""#, &["a\x1b[2Jb title\n2 2 3"]);
}

#[test]
fn a_second_reading_is_named() {
    for (text, grid, words) in [
        ("Row,Left,Right\n1,8,3\n2,2,4\n", "1 8 3 / 2 2 4", "line 2: the first column is read as tiles"),
        (",left,right\n3,8,3\n7,2,4\n", "3 8 3 / 7 2 4", "the first column is read as tiles"),
        ("0,8,3\n1,2,4\n2,9,9\n", "0 8 3 / 1 2 4 / 2 9 9", "the first column is read as tiles"),
        ("0,1,2\n8,3,5\n2,4,7\n9,6,3\n", "0 1 2 / 8 3 5 / 2 4 7 / 9 6 3", "if it numbers the columns"),
        ("1,2,3\n8,3,5\n", "1 2 3 / 8 3 5", "if it numbers the columns"),
        ("1 2\n8 3\n2 4\n", "1 2 / 8 3 / 2 4", "if it numbers the columns"),
        ("2 2\n8 3\n2 4\n", "2 2 / 8 3 / 2 4", "if it gives the grid's size"),
        ("123\n456\n789\n", "123 / 456 / 789", r#""123" is read as one tile"#),
        ("1.3\n456\n", "1.3 / 456", "if each digit is a tile"),
        ("1,000, 2\n3, 4,000\n", "1 0 2 / 3 4 0", r#""1,000" is read as two tiles"#),
        ("1,250, 2\n3,500, 4\n", "1 250 2 / 3 500 4", r#""1,250" is read as two tiles"#),
        ("[[1,5, 2], [3, 4,5]]", "1 5 2 / 3 4 5", r#""1,5" is read as two tiles"#),
        ("1\u{a0}250 3\n2 4\u{a0}000\n", "1 250 3 / 2 4 0", r#""1 250" is read as two tiles"#),
        ("1 000 3\n2 4 000\n", "1 0 3 / 2 4 0", r#""1 000" is read as two tiles"#),
        ("1.000\t3\n2\t4\n", "1 3 / 2 4", "write 1000 if the point marks thousands"),
        ("3 -12.345\n2 4\n", "3 -12.345 / 2 4", "write -12345 if"),
        ("1,5\n2,5\n", "1 5 / 2 5", "if it is one decimal"),
        ("8,3\n2,4\n\n10,7\n", "8 3 / 2 4 / 10 7", "line 4: the gap above this row is skipped"),
        ("5\n\n-3\n2.5", "5 / -3 / 2.5", "line 3: the gap"),
        ("8 3\n2 4\n----\n9 9\n", "8 3 / 2 4 / 9 9", "the gap"),
        ("8 3\n2 4\n10 7\n", "8 3 / 2 4 / 10 7", "the last row is read as tiles, and may be totals"),
        ("8 3 11\n2 4 6\n", "8 3 11 / 2 4 6", "the last column is"),
        ("8 3/2 4", "8 1.5 4", "if '/' ends a row"),
        ("8,3;2,4", "8.3 2.4", "if ';' ends a row"),
        ("[8 3\n 2 4]", "8 3 2 4", "read as one row"),
        (",8,3\n,2,4", "0 8 3 / 0 2 4", "at the edge is read as holes"),
        ("8,3,,\n2,4,,\n,,,", "8 3 / 2 4", "skipped the empty cells"),
    ] {
        assert_read(grid, words, &[text]);
    }
}

#[test]
fn a_ragged_grid_is_refused_with_its_likely_cause() {
    for (text, cause) in [
        ("1,000,2\n3,4", r#""1,000" is read as two tiles"#),
        ("2 3\n8 3 5\n2 4 7", "the grid's size"),
        ("2\n1,5", "one decimal"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains("ragged") && error.contains(cause), "{error}");
    }
}

#[test]
fn plain_grids_get_no_warning() {
    let texts = [
        "1 2 3\n4 5 6\n7 8 9",
        "1,2,3,\n4,5,6,\n7,8,9,\n",
        "1 2 3\n\n4 5 6\n\n7 8 9\n\n",
        "01 02 03\n04 05 06\n07 08 09",
    ];
    assert_read("1 2 3 / 4 5 6 / 7 8 9", "", &texts);
    assert_read("1 5 / 2 5", "", &["1, 5\n2, 5", "sep=,\n1,5\n2,5", "1.000 5.000\n2.000 5.000", "[[1,5],[2,5]]"]);
}

#[test]
fn a_share_code_is_found_as_a_message_leaves_it() {
    let level = level("2 2 3", "+*").with_target(7);
    for text in [
        "\"C10204A2hY4wWSq\"",
        "“C10204A2hY4wWSq”.",
        "`C10204A2hY4wWSq`",
        "C10204A2\r\n  hY4wWSq.\n",
        "C1020 4A2hY4wWSq",
    ] {
        assert_eq!(crate::support::document(text), Ok(Document::Level((&level).into())), "{text:?}");
    }
    assert!(matches!(crate::support::document("'C10204A2\nhY4WwSq'"), Err(Error::ShareCode { .. })));
    assert_read("8 3 / 2 4", "as a title", &["C1 C2\n8 3\n2 4"]);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_board_reads_back_from_under_its_labels(
        board in boards_of((-9..99).prop_map(Value::from).boxed()),
        separator in prop::sample::select(vec![",", ";", "\t", " | "]),
    ) {
        let names = ('A'..).take(board.cols()).map(|name| format!("{separator}{name}")).collect::<String>();
        let text = board.to_string();
        let rows = text.lines().zip(1..).map(|(row, label)| format!("\n{label} {row}").replace(' ', separator));
        prop_assert_eq!(read(&(names + &rows.collect::<String>()))?.0, board);
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn no_layout_panics(text in r#"([0-3AB ,;|\t\n.#"é│:-]|row|---|000|\[,1\]|1\. | & |\n ){0,24}"#) {
        if let Ok((_, said)) = read(&text) {
            prop_assert!(said.len() < 2000);
        }
    }
}

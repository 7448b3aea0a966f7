//! The file as a whole. What is on each page is tested beside the layout.

use combinatory_core::{Board, Cell, Chapter, Level, Op, Pack};
use combinatory_print::{Error, Font, Paper, Worksheets};

/// `2 × 2 + last`.
fn level(last: i32) -> Level {
    let level = Level::new(Board::from_rows([[2, 2, last]]).unwrap(), Cell::new(0, 0), [Op::Add, Op::Multiply]);
    level.unwrap().with_target(4 + last).with_solution("R* R+".parse().unwrap())
}

fn pack() -> Pack {
    Pack::new([level(3)]).unwrap()
}

fn sheets(change: impl FnOnce(&mut Worksheets)) -> Worksheets {
    let mut sheets = Worksheets::default();
    change(&mut sheets);
    sheets
}

#[test]
fn levels_fill_pages_and_the_key_follows() {
    let pack = Pack::new((1..=19).map(level)).unwrap();
    for (per_page, answers, pages) in [(6, true, 4 + 2), (6, false, 4), (4, true, 5 + 2), (1, false, 19)] {
        let mut sheets = Worksheets::default();
        sheets.per_page = per_page;
        sheets.answers = answers;
        let pdf = sheets.to_pdf(&pack).unwrap();
        assert_eq!((pdf.pages, pdf.file.matches("/MediaBox").count()), (pages, pages));
    }
}

#[test]
fn the_paper_sets_the_size_of_the_page() {
    let file = |paper| sheets(|sheets| sheets.paper = paper).to_pdf(&pack()).unwrap().file;
    assert!(file(Paper::A4).contains("[0 0 595.276 841.89]") && file(Paper::Letter).contains("[0 0 612 792]"));
}

#[test]
fn the_file_is_ascii_repeats_and_holds_only_the_letters_that_it_uses() {
    let pack = Pack::new([level(3).with_name(") Tj /JS (")]).unwrap().with_name("Łatwe „Šifry“ Задачи Ελληνικά");
    let file = Worksheets::default().to_pdf(&pack).unwrap().file;
    assert!(file.is_ascii() && !file.contains("/JS ("));
    assert!(file.contains("+DejaVuSans") && file.contains("/FontFile2") && file.len() < 60_000, "{}", file.len());
    assert_eq!(Worksheets::default().to_pdf(&pack).unwrap().file, file);
}

#[test]
fn a_letter_that_no_font_has_is_named_and_a_font_that_has_it_is_used() {
    let pack = pack().with_name("Sums \u{1d400}");
    let error = Worksheets::default().to_pdf(&pack).unwrap_err().to_string();
    assert_eq!(error, "no font has the letter '𝐀' (U+1D400) in \"Sums 𝐀\"; give a font that has it");
    let font = Font::new(dejavu::serif::bold().to_vec()).unwrap();
    let file = sheets(|sheets| sheets.fonts = vec![font]).to_pdf(&pack).unwrap().file;
    assert!(file.contains("+DejaVuSerif-Bold"));
}

#[test]
fn a_damaged_font_is_refused() {
    let whole = dejavu::sans::extra_light();
    for len in [0, 3, 200, 5000] {
        assert_eq!(Font::new(whole[..len].to_vec()), Err(Error::NotAFont));
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let print = |levels: Vec<Level>| Worksheets::default().to_pdf(&Pack::new(levels).unwrap()).map(|pdf| pdf.pages);
    let huge = Level::new(Board::from_rows([[1; 64]; 64]).unwrap(), Cell::new(0, 0), [Op::Add]).unwrap();
    assert_eq!(print(vec![]), Err(Error::Count(0)));
    assert_eq!(print(vec![level(3), huge]), Err(Error::TooSmall(2)));
    assert_eq!(print(vec![level(3).with_target(8)]), Err(Error::NoSolution(1)));
    assert_eq!(sheets(|sheets| sheets.per_page = 5).check(&pack()), Err(Error::PerPage(5)));

    let mut wordy = Chapter::new("Wordy", 1);
    wordy.about = Some("And so on. ".repeat(1000));
    assert!(matches!(Worksheets::default().to_pdf(&pack().with_chapters([wordy]).unwrap()), Err(Error::TooLong(_))));
}

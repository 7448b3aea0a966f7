//! What the pages hold, read back from the file's own text.

use combinatory_core::{Board, Cell, Level, Op, Pack};
use combinatory_print::{Error, Paper, Worksheets};

fn level() -> Level {
    let level = Level::new(Board::from_rows([[2, 2, 3]]).unwrap(), Cell::new(0, 0), [Op::Add, Op::Multiply]).unwrap();
    level.with_target(7).with_solution("R* R+".parse().unwrap())
}

fn sheets(change: impl FnOnce(&mut Worksheets)) -> Worksheets {
    let mut sheets = Worksheets::default();
    change(&mut sheets);
    sheets
}

#[test]
fn levels_fill_pages_and_the_key_follows() {
    let pack = Pack::new(vec![level(); 19]).unwrap();
    for (per_page, answers, pages) in [(6, true, 4 + 2), (6, false, 4), (4, true, 5 + 2), (1, false, 19)] {
        let pdf = sheets(|sheets| (sheets.per_page, sheets.answers) = (per_page, answers)).to_pdf(&pack).unwrap();
        assert_eq!((pdf.pages, pdf.file.matches("/Type /Page\n").count()), (pages, pages));
        assert_eq!(pdf.file.matches("(Make 7)").count(), 19);
        assert_eq!(pdf.file.matches("(4 + 3 = 7)").count(), if answers { 19 } else { 0 });
    }
}

#[test]
fn the_paper_sets_the_size_of_the_page() {
    let file = |paper| sheets(|sheets| sheets.paper = paper).to_pdf(&Pack::new([level()]).unwrap()).unwrap().file;
    assert!(file(Paper::A4).contains("[0 0 595.276 841.89]") && file(Paper::Letter).contains("[0 0 612 792]"));
}

#[test]
fn names_stay_text() {
    let pack = Pack::new([level().with_name(") Tj /JS (")]).unwrap().with_name("Größe 数");
    let file = Worksheets::default().to_pdf(&pack).unwrap().file;
    assert!(file.is_ascii() && !file.contains("/JS ("));
    assert!(file.contains("<4772F6DF65203F>"), "the title is in WinAnsiEncoding");
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let print = |levels: Vec<Level>| Worksheets::default().to_pdf(&Pack::new(levels).unwrap()).map(|pdf| pdf.pages);
    let huge = Level::new(Board::from_rows([[1; 64]; 64]).unwrap(), Cell::new(0, 0), [Op::Add]).unwrap();
    assert_eq!(print(vec![]), Err(Error::Count(0)));
    assert_eq!(print(vec![level(), huge]), Err(Error::TooSmall(2)));
    assert_eq!(print(vec![level().with_target(8)]), Err(Error::NoSolution(1)));
    assert_eq!(sheets(|sheets| sheets.per_page = 5).check(&Pack::new([level()]).unwrap()), Err(Error::PerPage(5)));
}

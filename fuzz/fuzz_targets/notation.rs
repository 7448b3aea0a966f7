//! Values, operations, routes and cells: what is read can be written and read again, and errors point into the text.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use combinatory_core::{Band, Cell, Error, Finish, Move, Op, Route, StartTile, Value};

fn check<T: FromStr<Err = Error> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(read) => assert_eq!(read.to_string().parse(), Ok(read)),
        Err(error) => check_span(text, &error),
    }
}

fn check_span(text: &str, error: &Error) {
    if let Error::Syntax(error) = error {
        assert!(text.get(error.span()).is_some());
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Value>(text);
    check::<Op>(text);
    check::<Move>(text);
    check::<Route>(text);
    check::<Cell>(text);
    check::<Band>(text);
    check::<Finish>(text);
    check::<StartTile>(text);
    match Op::parse_list(text) {
        Ok(ops) => assert_eq!(Op::parse_list(&ops.iter().map(|op| op.symbol()).collect::<String>()), Ok(ops)),
        Err(error) => check_span(text, &error),
    }
    if let (Ok(exact), Ok(double)) = (text.parse::<Value>(), text.parse::<f64>()) {
        assert_eq!(exact.to_f64(), double);
    }
});

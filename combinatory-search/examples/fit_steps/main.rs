//! Fits the model of a step to people's times in the Game of 24, and prints the weights as `weights.rs` has them.
//!
//! ```sh
//! cargo run --release --example fit_steps -- times.csv
//! ```
//!
//! The file has a header, then lines such as `1 3 4 6,201.57`: four numbers, and the seconds that people take. Further
//! columns are passed over.

#![allow(clippy::print_stdout)]

mod model;

use std::error::Error;

use combinatory_core::Value;
use combinatory_search::game_of_24;
use combinatory_search::internals::{FEATURES, WEIGHTS};

use self::model::{Node, fit};

const FOLDS: usize = 10;

fn read_line(line: &str) -> Result<([Value; 4], Node, f64), Box<dyn Error>> {
    let mut columns = line.split(',');
    let (numbers, seconds) = columns.next().zip(columns.next()).ok_or("expected numbers, a comma and seconds")?;
    let numbers: Vec<Value> = numbers.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let numbers: [Value; 4] = numbers.try_into().map_err(|_| "expected four numbers")?;
    Ok((numbers, Node::new(&numbers).ok_or("these numbers cannot make 24")?, seconds.trim().parse()?))
}

/// Each number's place among them, from 0 to 1. Equal numbers share the middle of their places.
fn ranks(numbers: &[f64]) -> Vec<f64> {
    let below =
        |number: f64| numbers.iter().map(move |&other| f64::from(u8::from(other < number) + u8::from(other <= number)));
    numbers.iter().map(|&number| below(number).sum::<f64>() / (2 * numbers.len()) as f64).collect()
}

/// Spearman's rank correlation.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let (one, other) = (ranks(one), ranks(other));
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - 0.5) * (b - 0.5)).sum::<f64>();
    product(&one, &other) / (product(&one, &one) * product(&other, &other)).sqrt()
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(path) = std::env::args_os().nth(1) else {
        println!("Give the path of a file of times: a header, then lines such as `1 3 4 6,201.57`.");
        return Ok(());
    };
    let text = std::fs::read_to_string(path)?;
    let lines = text.lines().zip(1..).skip(1).filter(|(line, _)| !line.trim().is_empty());
    let rows = lines.map(|(line, number)| read_line(line).map_err(|cause| format!("line {number}: {cause}")));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    if rows.len() < FOLDS {
        return Err(format!("there must be at least {FOLDS} puzzles").into());
    }
    let seconds: Vec<f64> = rows.iter().map(|row| row.2).collect();

    // Only the order of the times is fitted, as log odds, so that a few very long ones do not decide the weights.
    let train = |is_used: &dyn Fn(usize) -> bool| {
        let used: Vec<_> = (0..rows.len()).filter(|&index| is_used(index)).map(|index| &rows[index]).collect();
        let ranks = ranks(&used.iter().map(|row| row.2).collect::<Vec<_>>());
        let odds = ranks.into_iter().map(|rank| 0.6 * (rank / (1.0 - rank)).ln());
        fit(&used.iter().map(|row| &row.1).zip(odds).collect::<Vec<_>>())
    };
    let by_fold: Vec<_> = (0..FOLDS).map(|fold| train(&|index| index % FOLDS != fold)).collect();
    let held_out: Vec<_> = rows.iter().enumerate().map(|(index, row)| row.1.predict(&by_fold[index % FOLDS])).collect();
    let built_in: Vec<_> = rows.iter().map(|row| game_of_24(row.0).unwrap_or(f64::INFINITY)).collect();

    let weights = train(&|_| true);
    for (index, (name, ..)) in WEIGHTS.iter().enumerate() {
        println!("    ({name:?}, {:.2}, {:.2}),", weights[index], weights[FEATURES + index]);
    }
    println!("rank correlation on {} puzzles:", rows.len());
    println!("  {:.3} by {FOLDS}-fold cross-validation", correlation(&held_out, &seconds));
    println!("  {:.3} with the weights that are built in", correlation(&built_in, &seconds));
    Ok(())
}

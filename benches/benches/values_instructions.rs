//! Instruction counts for the kernels of the search. Each limit is at most a tenth above the count on x86-64.
//!
//! A corridor has a single path, so nearly all of its search is the kernels that its bag calls for.

#![allow(missing_docs)]

use std::hint::black_box;

use combinatory_benches::{at_most, baseline, levels};
use combinatory_core::{Board, Cell, Level, Op, Rules};
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use combinatory_search::{Options, classic, values};
use iai_callgrind::{library_benchmark, library_benchmark_group, main};

const ADDING: &str = "++++++++++----------**";
const MULTIPLYING: &str = "++++++-----****";
const DIVIDING: &str = "+++++----**//";

/// A level, and how many values it has.
type Case = (Level, u64);

fn corridor(ops: &str) -> Case {
    let board = Board::from_rows([(0..32).map(|place| 2 + place * 5 % 8)]).unwrap();
    let level = Level::new(board, Cell::new(0, 0), Op::parse_list(ops).unwrap()).unwrap();
    let count = baseline::complete(&level).iter().len() as u64;
    (level, count)
}

#[library_benchmark]
#[bench::add(args = (corridor(ADDING), SetKind::Bitsets), config = at_most(11_800_000))]
#[bench::multiply(args = (corridor(MULTIPLYING), SetKind::Bitsets), config = at_most(11_200_000))]
#[bench::divide(args = (corridor(DIVIDING), SetKind::Bitsets), config = at_most(32_400_000))]
#[bench::multiply_portable(args = (corridor(MULTIPLYING), SetKind::PortableBitsets), config = at_most(14_600_000))]
#[bench::divide_portable(args = (corridor(DIVIDING), SetKind::PortableBitsets), config = at_most(36_300_000))]
#[bench::merge_scaled(args = (corridor(DIVIDING), SetKind::Scaled), config = at_most(145_000_000))]
#[bench::merge_ratios(args = (corridor(DIVIDING), SetKind::Ratios), config = at_most(295_000_000))]
#[bench::merge_fractions(args = (corridor(DIVIDING), SetKind::Fractions), config = at_most(915_000_000))]
fn kernel((level, count): Case, sets: SetKind) {
    let tuning = Tuning { sets, eager: true, staged: false, ..Tuning::default() };
    assert_eq!(values_tuned(black_box(&level), tuning, &Options::new()).unwrap().len(), count);
}

/// A level with ten operations on the reference board, and how many values it has.
fn branching(ops: &str, rules: Rules) -> Case {
    let level = levels::with_ops(&levels::reference(), ops).with_rules(rules);
    let unstaged = Tuning { staged: false, ..Tuning::default() };
    let count = values_tuned(&level, unstaged, &Options::new()).unwrap().len();
    (level, count)
}

#[library_benchmark]
#[bench::arithmetic(args = (branching("++++--***/", Rules::default())), config = at_most(108_000_000))]
#[bench::floor(args = (branching("++++--***/", Rules::default().with_floor(0))), config = at_most(131_000_000))]
#[bench::bitwise(args = (branching("+++--***/^", Rules::default())), config = at_most(197_000_000))]
fn in_stages((level, count): Case) {
    let tuning = Tuning { eager: true, unhalved_routes: 0.0, ..Tuning::default() };
    assert_eq!(values_tuned(black_box(&level), tuning, &Options::new()).unwrap().len(), count);
}

#[library_benchmark]
#[bench::small(args = (levels::small()), config = at_most(870_000))]
#[bench::eleven_operations(args = (levels::with_ops(&levels::reference(), "++++--***//")), config = at_most(380_000_000))]
fn whole_search(level: Level) -> u64 {
    values(black_box(&level), &Options::new()).unwrap().len()
}

/// The reference level, once the baselines have been checked on it. The benchmarks that time them are not run by CI.
fn checked_reference() -> Level {
    let reference = levels::reference();
    assert_eq!(baseline::full_paths(&reference), 14_004);
    let short = levels::with_ops(&reference, "++--**//");
    let ours = values(&short, &Options::new()).unwrap();
    assert!(ours.len() > 10_000 && ours.iter().eq(baseline::complete(&short).iter()));
    let (ours, plain) = (classic(&short, &Options::new()).unwrap(), baseline::classic(&short));
    assert!(ours.len() == plain.len() as u64 && ours.iter().all(|value| plain.contains(&value.to_bits())));
    reference
}

#[library_benchmark(config = at_most(26_100_000))]
#[bench::reference(checked_reference())]
fn classic_search(level: Level) {
    assert_eq!(classic(black_box(&level), &Options::new()).unwrap().len(), levels::REFERENCE_CLASSIC_VALUES);
}

library_benchmark_group!(name = search; benchmarks = kernel, in_stages, whole_search, classic_search);
main!(library_benchmark_groups = search);

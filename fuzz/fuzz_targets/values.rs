//! The complete search, on every kind of set, agrees with playing every route of a small level.

#![no_main]

use combinatory_fuzz::{Bytes, Truth};
use combinatory_search::Options;
use combinatory_search::internals::{SetKind, Tuning, values_tuned};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|data: &[u8]| {
    let mut bytes = Bytes::new(data);
    let position = bytes.position_under_any_rules();
    let truth = Truth::of(&position);
    let (round_trails, probe) = ([1 << 20, 1, 7][bytes.below(3)], bytes.number());
    let options = Options::new().threads([1, 1, 1, 3][bytes.below(4)]);
    let unhalved_routes = [f64::INFINITY, 0.0][bytes.below(2)];

    for sets in [SetKind::Bitsets, SetKind::PortableBitsets, SetKind::Scaled, SetKind::Ratios, SetKind::Fractions] {
        let tuning = Tuning { sets, eager: true, round_trails, unhalved_routes, slice: 8, ..Tuning::default() };
        let found = values_tuned(&position, tuning, &options);
        assert!(if found.is_ok() { !truth.overflow_hides_a_route } else { truth.overflows }, "{sets:?}: {found:?}");
        let Ok(found) = found else { continue };
        assert!(found.stopped().is_none() && found.iter().eq(truth.routes.keys().copied()), "{sets:?}");
        assert_eq!(found.contains(probe), truth.routes.contains_key(&probe));
        let below = found.count_in(..probe);
        assert_eq!(below, truth.routes.range(..probe).count() as u64);
        assert_eq!(found.nth(below), truth.routes.range(probe..).next().map(|(&value, _)| value));
    }
});

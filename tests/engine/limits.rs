use std::time::Duration;

use lifeboard::life::{Budget, LifeError, MEGABYTE, Rect, World, soup};

use crate::{budget, classic};

fn seeds(rule: &str) -> World {
    World::new(rule.parse().unwrap(), &soup(1, Rect::centred(60, 60), &budget()).unwrap(), &budget()).unwrap()
}

#[test]
fn flying_off_the_plane_is_an_error() {
    assert_eq!(classic("lightweight-spaceship").advance(u64::MAX, &budget()), Err(LifeError::OffThePlane));
}

#[test]
fn counting_past_the_last_generation_is_an_error() {
    assert_eq!(
        classic("block").at_generation(u64::MAX).advance(1, &budget()),
        Err(LifeError::TooManyGenerations)
    );
}

#[test]
fn endless_chaos_is_refused_within_its_memory() {
    let mut world = seeds("B2/S");
    let outcome = world.advance(10_u64.pow(15), &Budget::untimed(4 * MEGABYTE));
    assert_eq!(outcome, Err(LifeError::OutOfMemory { bytes: 4 * MEGABYTE }));
    assert!(world.bytes() < 8 * MEGABYTE);
}

#[test]
fn a_run_that_was_stopped_leaves_no_false_memory() {
    let (start, mut world) = (classic("acorn"), classic("acorn"));
    for _ in 0..10 {
        assert!(world.advance(5206, &Budget::new(Duration::ZERO, 64 * MEGABYTE)).is_err());
        world.return_to(&start);
    }
    world.advance(5206, &budget()).unwrap();
    assert_eq!(world.population(), 633);
}

#[test]
fn both_engines_stop_when_their_time_is_up() {
    for rule in ["B2/S", "B2/S:T100,100"] {
        let outcome = seeds(rule).advance(1 << 40, &Budget::new(Duration::ZERO, 64 * MEGABYTE));
        assert_eq!(outcome, Err(LifeError::OutOfTime { seconds: 0 }));
    }
}

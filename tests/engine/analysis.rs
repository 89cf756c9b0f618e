use std::time::Duration;

use lifeboard::catalog::{Classic, Explanation, Kind, Tally, Verdict};
use lifeboard::life::{Budget, Fate, MEGABYTE, Motion, Rect, Rule, World, soup};

use crate::oracle::{self, Set, set_of, world_of};
use crate::{after, budget, classic, world};

fn explain(world: &World) -> Explanation {
    Explanation::of(world, &budget()).unwrap()
}

#[test]
fn every_stated_period_and_speed_is_what_the_analysis_finds() {
    assert!(Classic::all().len() >= 40);
    for classic in Classic::all().iter().filter(|classic| classic.entry.period.is_some()) {
        let (entry, found) = (classic.entry, explain(&classic.pattern.world));
        assert_eq!((found.name.as_deref(), found.period), (Some(classic.name()), entry.period));
        assert_eq!(
            found.speed.zip(found.direction).map(|(speed, way)| format!("{speed} {way}")).as_deref(),
            entry.speed
        );
        let rule = classic.pattern.world.rule();
        let fate = Fate::of(&classic.pattern.world, &budget());
        assert_eq!(Kind::of(rule, &fate), Some(entry.kind), "{}", entry.id);
        assert_eq!(Fate::at_a_glance(&classic.pattern.world, &budget()), Ok(fate), "{}", entry.id);
    }
}

#[test]
fn classics_that_are_said_to_grow_do_grow() {
    for classic in Classic::all().iter().filter(|classic| classic.entry.kind.grows_without_end()) {
        let population = |generations| after(classic.pattern.world.clone(), generations).population();
        assert!(population(12 * 255) > 4 * population(12 * 15).min(population(0)), "{}", classic.entry.id);
    }
}

#[test]
fn methuselahs_have_their_known_ends() {
    assert_eq!(explain(&classic("diehard")).summary, "Diehard: dies at generation 130");
    assert_eq!(
        explain(&classic("r-pentomino")).summary,
        "R-pentomino: settles at generation 1,103 with 116 cells: \
         8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship"
    );
    let acorn = explain(&classic("acorn"));
    assert_eq!((acorn.settles_at.as_deref(), acorn.population.as_deref()), (Some("5206"), Some("633")));
}

#[test]
fn the_sliding_block_is_pushed_away_and_pulled_back() {
    let block = |cells: Set| cells.into_iter().rev().take(4).collect::<Set>();
    let at = |generation| block(set_of(&after(classic("sliding-block"), generation)));
    let pushed: Set = at(0).iter().map(|(x, y)| (x + 1, y + 1)).collect();
    assert!((100..200).any(|generation| at(generation) == pushed));
    assert_eq!(at(300), at(0));
}

#[test]
fn a_classic_is_named_in_any_phase_place_and_orientation() {
    for (id, name, generation) in
        [("loafer", "Loafer", 5), ("pulsar", "Pulsar", 2), ("gosper-glider-gun", "Gosper glider gun", 313)]
    {
        let turned: Set =
            set_of(&after(classic(id), generation)).iter().map(|(x, y)| (y - 900, 77 - x)).collect();
        assert_eq!(explain(&world_of(&turned, Rule::LIFE)).name.as_deref(), Some(name));
    }
}

#[test]
fn a_gun_on_a_board_is_named_before_it_is_run() {
    let on_a_board = classic("gosper-glider-gun").under("B3/S23:P38,38".parse().unwrap(), &budget()).unwrap();
    let explanation = explain(&on_a_board);
    assert_eq!((&*explanation.summary, explanation.hindsight), ("Gosper glider gun, period 30", None));
}

#[test]
fn a_classic_that_its_board_wrecks_is_no_longer_named_afterwards() {
    let glider = explain(&world("x = 9, y = 9, rule = B3/S23:P9,9\nbo$2bo$3o!"));
    assert_eq!(glider.name.as_deref(), Some("Glider"));
    let hindsight = glider.hindsight.unwrap();
    assert_eq!(hindsight.summary, format!("Settled at generation {} with 4 cells: 1 block", hindsight.from));
}

#[test]
fn ships_that_fly_side_by_side_are_counted_one_by_one() {
    let ship = set_of(&classic("sir-robin"));
    let mut fleet: Set = (0..3).flat_map(|n| ship.iter().map(move |&(x, y)| (x + 30 * n, y))).collect();
    fleet.insert((-50, -50));
    let census = explain(&world_of(&fleet, Rule::LIFE)).census;
    assert_eq!(census, [Tally { name: "Sir Robin".to_owned(), count: 3 }]);
}

#[test]
fn a_classic_that_the_edge_breaks_is_not_taken_for_itself() {
    assert_eq!(explain(&world("x = 5, y = 5, rule = B3/S23:P5,5\nb3o!")).summary, "Dies at generation 2");
}

#[test]
fn the_last_generation_can_be_analysed() {
    assert_eq!(explain(&classic("block").at_generation(u64::MAX)).kind, Verdict::StillLife);
}

#[test]
fn a_glider_on_its_way_to_a_distant_block_has_not_settled() {
    let doomed = explain(&world("bo$2bo$3o2000$2001b2o$2001b2o!"));
    assert!(doomed.settles_at.unwrap().parse::<u64>().unwrap() > 7900);
    let clear = explain(&world("bo$2bo$3o2000$2101b2o$2101b2o!"));
    assert_eq!(clear.summary, "Settles at generation 0 with 9 cells: 1 block, 1 glider");
}

#[test]
fn objects_without_a_name_are_counted_by_what_they_are() {
    let two_hats_and_a_spark = world("2bo7bo$bobo5bobo$bobo5bobo$2ob2o3b2ob2o6$o!");
    assert_eq!(
        explain(&two_hats_and_a_spark).summary,
        "Settles at generation 1 with 18 cells: 2 still lifes of 9 cells"
    );
}

#[test]
fn oscillators_side_by_side_repeat_together() {
    let mut cells = set_of(&classic("pulsar"));
    cells.extend([(30, 0), (31, 0), (32, 0)]);
    assert_eq!(explain(&world_of(&cells, Rule::LIFE)).summary, "Oscillator, period 6");
}

#[test]
fn a_glance_finds_a_long_period_and_guesses_nothing() {
    let glance = |world: World| Fate::at_a_glance(&world, &budget()).unwrap();
    let mut cells = set_of(&classic("twin-bees-shuttle"));
    cells.extend(set_of(&classic("pentadecathlon")).iter().map(|&(x, y)| (x, y + 60)));
    assert_eq!(glance(world_of(&cells, Rule::LIFE)), Fate::Repeats(Motion { period: 690, ..Motion::STILL }));
    let on_a_torus = classic("glider").under("B3/S23:T9,9".parse().unwrap(), &budget()).unwrap();
    assert_eq!(glance(on_a_torus), Fate::Repeats(Motion { period: 36, ..Motion::STILL }));
    assert_eq!(glance(classic("pulsar").at_generation(u64::MAX)), Fate::Unknown);
    for id in ["acorn", "diehard", "space-rake", "blinker-puffer"] {
        assert_eq!(glance(classic(id)), Fate::Unknown, "{id}");
    }
}

#[test]
fn what_cannot_be_proved_is_unknown() {
    let puffer_and_more = after(classic("blinker-puffer"), 50);
    assert_eq!(explain(&puffer_and_more).kind, Verdict::Unknown);
    assert_eq!(Fate::of(&classic("acorn"), &Budget::new(Duration::ZERO, MEGABYTE)), Fate::Unknown);
}

#[test]
fn a_board_settles_at_the_first_generation_of_its_cycle() {
    for (seed, rule) in (0..12).zip(["B3/S23:P16,16", "B3/S23:T16,16"].into_iter().cycle()) {
        let rule: Rule = rule.parse().unwrap();
        let start =
            World::new(rule, &soup(seed, Rect::centred(16, 16), &budget()).unwrap(), &budget()).unwrap();
        let mut history = vec![set_of(&start)];
        let first_of_cycle = loop {
            let next = oracle::step(&history[history.len() - 1], rule);
            match history.iter().position(|earlier| *earlier == next) {
                Some(generation) => break generation,
                None => history.push(next),
            }
        };
        assert_eq!(explain(&start).settles_at, Some(first_of_cycle.to_string()), "seed {seed}");
    }
}

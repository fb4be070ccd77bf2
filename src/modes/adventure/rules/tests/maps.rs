use super::*;

#[test]
fn every_road_of_every_map_leads_to_the_camp_and_every_stop_can_be_reached() {
    for seed in 0..3000 {
        let map = map(1 + seed as u32 % NEWEST_RULESET, seed);
        assert_eq!(map.check(), Ok(()), "seed {seed}");
        let mut reached: Vec<usize> = (0..map.steps[0].len()).collect();
        for stops in &map.steps {
            assert!(reached.iter().copied().eq(0..stops.len()), "seed {seed}");
            reached = stops.iter().flat_map(|stop| stop.next.clone()).collect();
            assert!(reached.is_sorted(), "roads cross with seed {seed}");
            reached.dedup();
        }
        assert_eq!(map.steps[Map::STEPS - 1][0].place, Place::Camp);
    }
}

#[test]
fn every_region_offers_every_kind_of_stop_and_no_road_forces_a_dare() {
    for map in (0..1000).map(|seed| map(1 + seed as u32 % NEWEST_RULESET, seed)) {
        for region in map.steps.chunks(Region::STEPS) {
            for kind in ["duel", "ruin", "trader", "campfire", "encounter"] {
                assert!(region.iter().flatten().any(|stop| stop.place.id() == kind));
            }
        }
        for pair in map.steps.windows(2) {
            let is_free =
                |stop: &Stop| stop.next.iter().any(|&lane| !pair[1][lane].place.is_a_dare());
            assert!(pair[0].iter().all(is_free));
        }
        assert_ne!(map.steps[5][0].place, map.steps[11][0].place);
    }
}

#[test]
fn a_seed_is_read_back_as_it_is_shown_and_forgives_look_alikes() {
    for seed in (0..500).map(|number: u64| Seed::from_chance(number * 0x9e37_79b9)) {
        assert_eq!(Seed::typed(&seed.to_string()), Some(seed));
    }
    assert_eq!(Seed::typed(" o1l iab ").unwrap().to_string(), "011-1AB");
    for wrong in ["", "ABCDE", "ABCDEFG", "ABCDEU", "ABCDEÇ", "ABCDEFGHJKMNPQRS"] {
        assert_eq!(Seed::typed(wrong), None, "{wrong}");
    }
}

use super::*;
use crate::duel::Throw::{Paper, Rock};
use crate::duel::{Class, Duel, Fighter, Side, Throws};
use crate::game::chance::{Chance, Stream};
use crate::modes::adventure::rules::{Fight, Foe, Guardian};

fn duel() -> Duel {
    Duel::new(Fighter::new(Class::Archer), Fighter::new(Class::Archer))
}

/// Over many turns of every road rival and guardian: the percentage with a hint, and the lies.
fn hints(candour: Candour) -> (usize, usize) {
    let rivals = Class::ALL
        .into_iter()
        .flat_map(|class| (1..=5).map(move |rank| Foe::Rival { class, rank }));
    let foes: Vec<Foe> = rivals.chain(Guardian::all(1).into_iter().map(Foe::Guardian)).collect();
    let (mut hints, mut lies) = (0, 0);
    for &foe in &foes {
        let fight = Fight::new(foe, duel(), 0);
        for step in 0..100 {
            let plan = commit(&fight, false, candour, &mut Chance::at(1, Stream::Bots, step));
            hints += usize::from(plan.cue.hint().is_some());
            lies += usize::from(plan.cue.hint().is_some_and(|hint| hint != plan.throw));
        }
    }
    (hints / foes.len(), lies)
}

#[test]
fn candour_ends_every_lie_and_chatter_fills_the_silences() {
    let (plain, lies) = hints(Candour::default());
    assert!(lies > 0 && plain < 60);
    assert_eq!(hints(Candour { honest: true, chatter: 100 }), (100, 0));
    assert!(hints(Candour { honest: false, chatter: 50 }).0 > plain + 15);
}

#[test]
fn each_guardian_has_the_habit_that_its_note_tells() {
    let mut duel = duel();
    let mut seen = Vec::new();
    for hers in [Rock, Paper, Paper, Rock, Rock, Rock, Rock] {
        seen.push(["inti", "illapa", "quilla"].map(Guardian::named).map(|guardian| {
            foes::habit(guardian, &duel).map_or('-', |it| it.id().as_bytes()[0].into())
        }));
        duel.play(Throws([hers; 2]), 99).unwrap();
        duel.hurt(Side::Rival, 80);
    }
    let row = |guardian: usize| seen.iter().map(|turn| turn[guardian]).collect::<String>();
    assert_eq!([row(0), row(1), row(2)], ["rrrppss", "-pssppp", "ppprrrs"]);
}

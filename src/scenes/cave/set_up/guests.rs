//! Where guests with phones sit.

use crate::game::{MAX_SEATS, Seats};
use crate::i18n::Texts;
use crate::modes::cave::lineup::Lineup;
use crate::name::Name;
use crate::phones::Guest;
use crate::scenes::Lobby;

impl Lobby for Lineup {
    fn seat(&mut self, guest: &Guest, taken: Seats, texts: &Texts) -> Option<usize> {
        let free = (self.setup.people() - taken).iter().find(|&seat| self.is_unnamed(seat, texts));
        let seat = free.or((self.seats() < MAX_SEATS).then_some(self.seats()))?;
        if free.is_none() {
            self.add(false, texts);
        }
        let looks = &mut self.setup.options.looks;
        // Nobody loses a look that they picked, and no computer explorer its own.
        let has_it = |look, other| looks.of(other) == look;
        let fixed = Seats::first(self.setup.explorers.len()).iter().filter(|&other| {
            taken.contains(other) || self.setup.explorers[other].computer.is_some()
        });
        if let Some(look) = guest.look.filter(|&look| !fixed.clone().any(|it| has_it(look, it))) {
            looks.give(seat, look);
        }
        if let Some(name) = &guest.name {
            let others = self.setup.names().enumerate().filter(|(other, _)| *other != seat);
            let all: Vec<_> = others.map(|(_, name)| name).chain([name]).cloned().collect();
            self.setup.explorers[seat].name = Name::told_apart(&all).pop()?;
        }
        Some(seat)
    }

    fn people(&self) -> Vec<Option<(Name, usize)>> {
        self.setup.people_by_seat()
    }
}

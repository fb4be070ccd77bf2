//! The questions before a game.

use std::io;

use unicode_segmentation::UnicodeSegmentation;

use super::console::{Console, number};
use crate::i18n::say;
use crate::modes::cave::bots::Strength;
use crate::modes::cave::cast::{computer_explorer, default_person};
use crate::modes::cave::rules::{Advanced, MAX_SEATS, MIN_SEATS, Rules, Scoring};
use crate::modes::cave::setup::{Explorer, Options, Setup};
use crate::modes::cave::words::{strength_name, temperament_name};
use crate::name::Name;

/// Each has a digit.
const MOST_GUESTS: usize = 9;

/// None when the players would rather continue the saved game.
pub fn ask(
    console: &Console,
    last_name: &str,
    mut guests: Vec<Name>,
    saved: bool,
) -> io::Result<Option<Setup>> {
    let (texts, range) = (console.texts, MIN_SEATS..=MAX_SEATS);
    if saved {
        console.tell(say!(texts, "cave-terminal-saved-game"))?;
    }
    let question = say!(texts, "cave-terminal-players");
    let seats = console.ask(&question, &console.valid_numbers(&range), |answer| match answer {
        "c" if saved => Some(None),
        _ => number(answer, &range, MIN_SEATS).map(Some),
    })?;
    let Some(seats) = seats else { return Ok(None) };
    console.tell(say!(texts, "cave-terminal-computers"))?;
    guests.truncate(MOST_GUESTS);
    if !guests.is_empty() {
        let listed: Vec<_> =
            (1..).zip(&guests).map(|(key, name)| format!("{key} {name}")).collect();
        console.tell(say!(texts, "cave-terminal-guests", guests = listed.join(", ")))?;
    }
    let mut explorers: Vec<Explorer> = Vec::new();
    while explorers.len() < seats {
        explorers.extend(explorer(console, &explorers, last_name, &guests)?);
    }
    let (rules, options) = rules(console)?;
    Ok(Some(Setup { explorers, rules, options }))
}

/// For the next seat. None if the guest who was picked has one already.
fn explorer(
    console: &Console,
    seated: &[Explorer],
    last_name: &str,
    guests: &[Name],
) -> io::Result<Option<Explorer>> {
    let (texts, seat) = (console.texts, seated.len());
    let default = default_person(texts, seat, last_name);
    let question =
        say!(texts, "cave-terminal-name", number = seat + 1, name = default.name.as_str());
    let answer = console.read(&question)?;
    let starred = (1..).zip(Strength::ALL).find(|(stars, _)| answer == "*".repeat(*stars));
    if let Some((_, strength)) = starred {
        let explorer = computer_explorer(seat, strength);
        if let Some(computer) = explorer.computer {
            console.tell(say!(
                texts,
                "cave-terminal-joins",
                name = explorer.name.as_str(),
                temperament = temperament_name(texts, computer.temperament),
                strength = strength_name(texts, strength),
            ))?;
        }
        return Ok(Some(explorer));
    }
    if let Some((_, name)) = (1..).zip(guests).find(|(key, _)| answer == format!("{key}")) {
        let is_free = seated.iter().all(|other| other.name != *name);
        let id = if is_free { "cave-terminal-guest-sits" } else { "cave-terminal-guest-seated" };
        console.tell(say!(texts, id, name = name.as_str()))?;
        return Ok(is_free.then(|| Explorer { name: name.clone(), computer: None }));
    }
    let name = Name::typed(&answer).unwrap_or(default.name);
    if answer.graphemes(true).count() > Name::MAX_LETTERS {
        let limit = Name::MAX_LETTERS;
        console.tell(say!(texts, "cave-terminal-name-cut", limit = limit, name = name.as_str()))?;
    }
    Ok(Some(Explorer { name, computer: None }))
}

fn rules(console: &Console) -> io::Result<(Rules, Options)> {
    let entries = [
        "cave-terminal-basic",
        "cave-terminal-full",
        "cave-terminal-custom",
        "cave-terminal-board-game",
        "cave-terminal-helps",
    ];
    let mut options = Options::default();
    loop {
        let rules = match console.menu("cave-terminal-rules", &entries, 2)? {
            1 => Rules::BASIC,
            2 => Rules::FULL,
            3 => Rules::Endless(Advanced {
                five_cycles: console.confirm("cave-terminal-five-cycles", true)?,
                five_hazards: console.confirm("cave-terminal-five-hazards", true)?,
                lost_treasure: console.confirm("cave-terminal-lost-treasure", true)?,
            }),
            4 => {
                let entries = ["cave-terminal-classic", "cave-terminal-printed"];
                let classic = console.menu("cave-terminal-scoring", &entries, 1)? == 1;
                Rules::BoardGame(if classic { Scoring::Classic } else { Scoring::Printed })
            }
            _ => {
                options.show_odds = console.confirm("cave-terminal-show-odds", false)?;
                options.hide_banked = console.confirm("cave-terminal-hide-banked", false)?;
                continue;
            }
        };
        return Ok((rules, options));
    }
}

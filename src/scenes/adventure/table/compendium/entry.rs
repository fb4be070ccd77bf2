//! What the compendium lists, and what it says of each.

use crate::duel::Class;
use crate::i18n::{Texts, say};
use crate::modes::adventure::Progress;
use crate::modes::adventure::cards::{Card, CardId, Charm, FoeId, Potion, RULESET};
use crate::modes::adventure::rules::{Ending, Feat, Region};
use crate::modes::adventure::words::{self, cards};
use crate::scenes::adventure::pictures::{charm_picture, feat_icon, potion_picture};
use crate::scenes::adventure::table::tips::Tip;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Card(CardId),
    Charm(Charm),
    Potion(Potion),
    Foe(FoeId),
    Ending(Ending),
    Feat(Feat),
}

/// Each with the id of its tab.
pub fn chapters() -> Vec<(&'static str, Vec<Entry>)> {
    let (mut cards, mut foes) = (CardId::all(RULESET), FoeId::all(RULESET));
    cards.sort_by_key(|card| (card.class.map_or(usize::MAX, |it| it as usize), card.rarity));
    foes.sort_by_key(|foe| (foe.region, foe.rank as usize));
    let charms = Charm::all(RULESET).into_iter().map(Entry::Charm);
    let potions = Potion::all(RULESET).into_iter().map(Entry::Potion);
    vec![
        ("compendium-cards", cards.into_iter().map(Entry::Card).collect()),
        ("compendium-charms", charms.chain(potions).collect()),
        ("compendium-foes", foes.into_iter().map(Entry::Foe).collect()),
        ("compendium-endings", Ending::ALL.map(Entry::Ending).into()),
        ("compendium-feats", Feat::ALL.map(Entry::Feat).into()),
    ]
}

pub struct Page {
    pub title: String,
    pub caption: String,
    pub text: String,
    pub tips: Vec<Tip>,
}

impl Entry {
    pub fn is_found(self, progress: &Progress) -> bool {
        match self {
            Self::Card(card) => progress.has_met_card(card),
            Self::Charm(charm) => progress.has_met_charm(charm),
            Self::Potion(potion) => progress.has_met_potion(potion),
            Self::Foe(foe) => progress.has_met_foe(foe),
            Self::Ending(ending) => progress.has_seen(ending),
            Self::Feat(feat) => progress.has_feat(feat),
        }
    }

    /// The feat that it is still waiting for.
    pub fn lock(self, progress: &Progress) -> Option<Feat> {
        let feat = match self {
            Self::Card(card) => card.unlock,
            Self::Charm(charm) => charm.unlock,
            _ => None,
        };
        feat.filter(|&feat| !progress.has_feat(feat))
    }

    pub fn picture(self) -> String {
        match self {
            Self::Card(card) => Card::from(card).picture(),
            Self::Charm(charm) => charm_picture(charm),
            Self::Potion(potion) => potion_picture(potion),
            Self::Foe(foe) => format!("fighters/{}/portrait", foe.look()),
            Self::Ending(ending) => ending_picture(ending).into(),
            Self::Feat(feat) => format!("icons/{}", feat_icon(feat)),
        }
    }

    /// On its tile, where that is large.
    pub fn label(self, texts: &Texts, is_found: bool) -> Option<String> {
        match self {
            Self::Ending(ending) if is_found => Some(words::ending(texts, ending).0),
            Self::Ending(_) => Some("?".into()),
            Self::Feat(feat) => Some(words::feat(texts, feat).0),
            _ => None,
        }
    }

    /// Of what she has not found, it tells only where to look.
    pub fn page(self, texts: &Texts, progress: &Progress) -> Page {
        let caption = self.caption(texts, progress);
        let ((title, text), mut tips) = match self {
            Self::Feat(feat) => (words::feat(texts, feat), unlocked_by(texts, feat, progress)),
            _ if !self.is_found(progress) => (self.veiled(texts), Vec::new()),
            Self::Card(card) => {
                let name = cards::card_name(texts, card.into());
                ((name, String::new()), Tip::keywords(texts, card.into()).collect())
            }
            Self::Charm(it) => (words::charm(texts, it), Tip::named_by(texts, it.powers.effects())),
            Self::Potion(it) => (words::potion(texts, it), Tip::named_by(texts, &it.in_duel)),
            Self::Foe(foe) => foe_page(texts, foe),
            Self::Ending(ending) => (words::ending_with_cards(texts, ending), Vec::new()),
        };
        tips.extend(self.lock(progress).map(|feat| {
            let (name, how) = words::feat(texts, feat);
            Tip::new("icons/lock", (say!(texts, "compendium-locked", feat = name), how))
        }));
        Page { title, caption, text, tips }
    }

    fn veiled(self, texts: &Texts) -> words::Pair {
        let (title, text) = match self {
            Self::Foe(_) => ("compendium-unmet", "compendium-on-the-road"),
            Self::Ending(_) => ("compendium-unseen", "compendium-another-end"),
            _ => ("compendium-unfound", "compendium-on-the-road"),
        };
        (say!(texts, title), say!(texts, text))
    }

    fn caption(self, texts: &Texts, progress: &Progress) -> String {
        let word = |id: &str| say!(texts, format!("compendium-{id}"));
        let weapon =
            |class: Option<Class>| word(&format!("for-{}", class.map_or("all", Class::id)));
        let parts = match self {
            Self::Card(card) => vec![cards::rarity(texts, card.rarity), weapon(card.class)],
            Self::Charm(charm) => vec![word("charm"), weapon(charm.class)],
            Self::Potion(_) => vec![word("potion")],
            Self::Foe(foe) => {
                let (rank, gender) = (foe.rank.id(), cards::foe_gender(foe).id());
                let rank = say!(texts, format!("compendium-rank-{rank}"), gender = gender);
                let hp = self.is_found(progress).then(|| say!(texts, "compendium-hp", hp = foe.hp));
                [rank, words::region(texts, Region::ALL[foe.region]).0]
                    .into_iter()
                    .chain(hp)
                    .collect()
            }
            Self::Ending(ending) => vec![word(if ending.is_won() { "rescue" } else { "setback" })],
            Self::Feat(_) => vec![word(if self.is_found(progress) { "done" } else { "to-do" })],
        };
        parts.join(" · ")
    }
}

/// Its rule and its cards, or with several phases the rule and the cards' names of each.
fn foe_page(texts: &Texts, foe: FoeId) -> (words::Pair, Vec<Tip>) {
    let (name, rules) = (cards::foe_name(texts, foe), |phase| cards::foe_rules(texts, foe, phase));
    if foe.phases.len() == 1 {
        let tips = foe.cards(0).map(|card| Tip::card(texts, card));
        return ((name, rules(0).join(" ")), tips.collect());
    }
    let tips = (0..foe.phases.len()).map(|phase| {
        let names: Vec<_> = foe.cards(phase).map(|card| cards::card_name(texts, card)).collect();
        let text = format!("{} {}.", rules(phase).join(" "), names.join(", "));
        Tip::new("icons/crown", (cards::phase_name(texts, foe, phase), text.trim().into()))
    });
    ((name, String::new()), tips.collect())
}

/// The names stay a secret until the feat is done.
fn unlocked_by(texts: &Texts, feat: Feat, progress: &Progress) -> Vec<Tip> {
    let cards = feat.cards().into_iter().map(|card| cards::card_name(texts, card.into()));
    let charms = feat.charms().into_iter().map(|charm| words::charm(texts, charm).0);
    let names: Vec<_> = cards.chain(charms).collect();
    let text = match progress.has_feat(feat) {
        true => names.join(", ") + ".",
        false => say!(texts, "compendium-unlocks-count", n = names.len()),
    };
    let tip = Tip::new("icons/key", (say!(texts, "compendium-unlocks"), text));
    (!names.is_empty()).then_some(tip).into_iter().collect()
}

fn ending_picture(ending: Ending) -> &'static str {
    match ending {
        Ending::Silent => "camp/hug",
        Ending::Duel => "camp/knight-beaten",
        Ending::Dog => "camp/dog-happy",
        Ending::Dawn => "camp/annalyn-sad",
        Ending::Captured => "wayside/annalyn-bound",
        Ending::Fallen => "fighters/annalyn-sword/down",
        Ending::Buried => "icons/rockslide",
    }
}

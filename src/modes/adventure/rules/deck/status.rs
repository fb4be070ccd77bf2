//! The one mechanism for all that lasts in a duel: a number beside a status.

use crate::modes::adventure::rules::named;

named! {
    #[derive(PartialOrd, Ord)]
    Status with ALL {
        Guard = "guard", Poison = "poison", Might = "might", Exposed = "exposed", Weak = "weak",
        Thorns = "thorns", Stunned = "stunned", Webbed = "webbed", Combo = "combo",
        Dodge = "dodge", Aim = "aim", Mending = "mending", Foresight = "foresight",
        Shell = "shell", Rise = "rise", Fierce = "fierce", Frenzy = "frenzy", Counter = "counter",
        Venom = "venom", Bulwark = "bulwark",
    }
}

impl Status {
    /// These count turns. The turn in which one is first gained is free.
    pub const TIMED: [Self; 6] =
        [Self::Exposed, Self::Weak, Self::Stunned, Self::Webbed, Self::Foresight, Self::Frenzy];

    pub fn is_harmful(self) -> bool {
        matches!(self, Self::Poison | Self::Exposed | Self::Weak | Self::Stunned | Self::Webbed)
    }
}

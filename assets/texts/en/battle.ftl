battle-round = Round { $round }
battle-verdict-rock = Rock breaks scissors
battle-verdict-paper = Paper wraps rock
battle-verdict-scissors = Scissors cut paper
battle-verdict-tie = A tie
battle-taunt = Taunting!
battle-suspicious = Suspicious
battle-wary = On to you!
battle-mark-true = Hinted at { $throw }: *true*.
battle-mark-bluff = Hinted at { $throw }: *a bluff*.
battle-mark-taunt = *Taunted* before it.
battle-mark-wary = Was *on to you*.
battle-mark-habit = Kept to *the habit*.
battle-mark-slip = *A slip*, at random.
battle-ready = Ready
battle-max-hp = Max HP +{ $hp }
battle-victory = Victory!
battle-defeat = Defeat
battle-wins = { $name } wins!

battle-fired-combo = Combo! ×2
battle-fired-double = Double damage!
battle-fired-dodge = Dodge!
battle-fired-drain = Drain!
battle-fired-counter = Counter!

battle-ability-of = { $ability } · { $name }
battle-combo = A hit right after a hit deals *200*.
battle-combo-ready = *Ready!* One more win strikes for *200*.
battle-double = *30%* of attacks deal 200 and heal 200.
battle-dodge = Ignores *50%* of attacks.
battle-drain = Each hit adds *100* HP and max HP.
battle-counter = Turns *40%* of attacks back, for 100.

battle-hint-throw = Pick a card. Whoever wins the throw *strikes for 100*.
battle-hint-secret = Each of you presses the key on a card. *Nothing shows until both are in.*
battle-hint-tell = The rival has already chosen, and *the marked words hint at what*. Throw what beats it!
battle-hint-habit = Every rival has *a habit*. Which of those in the note fits these throws?
battle-hint-wary = You won too often, so the rival *sets a trap* for your answer. The words hint at how. Win twice to break it!
battle-hint-marks = Found out! *A book* marks the habit, and *a die* a slip.

help-duel-throws-title = Throws
help-duel-throws = *Rock* breaks scissors, *scissors* cut paper, *paper* wraps rock. The winner strikes for 100, and a tie does nothing. Any key skips the blow.
help-duel-ranks-title = Who outranks whom
help-duel-ranks = *Warrior* outranks Mage, *Mage* outranks Archer, *Archer* outranks Warrior. Abilities work only against the class that you outrank.
help-duel-history-title = Recent throws
help-duel-history = The last seven throws, *newest on the right*; a star marks a win. In the Arena, point at the rival's to read their marks.

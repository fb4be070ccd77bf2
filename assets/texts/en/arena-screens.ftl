## Choosing a class

arena-choose-class = Choose your class
arena-hp = { $hp } HP
arena-outranks = Outranks
arena-fears = Outranked by
arena-against = Against any { $class }
arena-on-a-win = After a win
arena-reward = { $max ->
        [0] Heals *{ $percent }%* of max HP.
       *[other] Max HP *+{ $max }*, then heals *{ $percent }%*.
    }
arena-no-reward = No healing.
arena-best = Best: { $score }
arena-your-name = Your name
arena-hint-name = Your name, for the records
arena-level-luck = Luck
arena-level-easy-about = *Easy:* rivals stick to their habits, give many hints and never notice that you have read them.
arena-level-normal-about = *Normal:* rivals mostly keep to their habits. From the third duel on, they notice when you exploit them.
arena-level-hard-about = *Hard:* rivals stray from their habits, say little, and are on to you from the first duel.
arena-level-classic-about = *Classic:* one random challenger, random throws and no tells. It has no difficulties, and its own records.

## Challengers and duels

arena-call = Duel { $duel }: pick your challenger
arena-call-champion = Duel { $duel }: pick your champion
arena-call-classic = Duel { $duel }: your challenger
arena-score = { $score } points
arena-points = +{ $points } points
arena-odds-good = *Your edge:* your abilities work.
arena-odds-even = *Even match:* no abilities work.
arena-odds-bad = *Their edge:* { $class ->
        [archer] dodges half your hits, and can deal double.
        [mage] drains you, and turns 40% of hits back.
       *[warrior] a second hit in a row deals 200.
    }
arena-fight = Fight!
arena-rematch = Back, with a new habit
arena-prey-rests = {" "}Then this class skips { $duels ->
        [one] a duel
       *[other] { $duels } duels
    }.
arena-outwitted = Outwitted!
arena-back-to-habit = Back to the habit.
arena-prey-away = The next { $class } comes in *duel { $duel }*. Until then, no healing after a win.
arena-hint-challengers = Your HP carries over. Beating the class that you outrank *heals you*; the others *score more*.
arena-duel-of = Duel { $duel } of { $duels }
arena-final = The final duel
arena-at-stake = *{ $points } points* at stake.
arena-healed = +{ $hp } HP
arena-duels-left = { $left ->
        [0] The Arena is yours!
        [1] Only the champion is left.
       *[other] { $left } duels to go.
    }

## The journal

arena-journal = Journal
arena-clue-habit = Habit
arena-clue-habits = { $habits ->
        [one] Habit
       *[other] One of these habits
    }
arena-clue-which-habit = { $habits ->
        [one] Habit
       *[other] Which habit?
    }
arena-clue-beaten = { $clue } · { $proofs }/{ $needed } wins
arena-clue-habit-today = Today's habit
arena-clue-reaction = When on to you
arena-clue-tell = Tell
arena-clue-tell-unknown = Win a throw after a hint or a taunt.
arena-found-habit = Habit found out!
arena-found-tell = Tell found out!
arena-found-reaction = Reaction found out!
arena-lost-to = The winner's habit
arena-clues-found = Clues found: { $found } of { $all }
arena-tally = Your duels: { $wins } won, { $losses } lost
arena-unmet = You have yet to meet this rival. Those further right come later in a run.
arena-unmet-champion = A champion, who waits for whoever wins nine duels.

## What the champion read

arena-readings = What the champion read
arena-read-you = I watched all { $throws } of your throws. You have *habits* too.
arena-read-nothing = I watched all { $throws } of your throws, and you *gave nothing away*.
arena-no-readings = No habit of yours stood out from chance.
arena-chance-mark = The mark on each bar is one in three: what chance alone would give.
arena-reading = { $when } you { $did } { $times } times in { $of }.
arena-when-always = All in all
arena-when-won = After a win
arena-when-lost = After a loss
arena-when-tied = After a tie
arena-when-threw = After throwing { $throw }
arena-did-throw = threw *{ $throw }*
arena-did-step-0 = *kept the same throw*
arena-did-step-1 = switched to *what beats your last throw*
arena-did-step-2 = switched to *what your last throw beats*

## The end of a run

arena-result-victory = Victory!
arena-result-defeat = Defeat
arena-rank = Rank { $place } of { $of }
arena-rank-best = New best! Rank { $place } of { $of }
arena-figure-duels = Duels won
arena-figure-throws = Throws
arena-figure-won-lost = Won and lost
arena-change-class = Change class
arena-watch = Watch replay


## Help

help-arena-run-title = A run
help-arena-run = Win *ten duels* in a row. Your HP carries over, each rival starts fresh, and one defeat ends the run.
help-arena-levels-title = Difficulty
help-arena-levels = It changes how steady, talkative and wary the rivals are, *never HP or damage*. Each has its own records.
help-arena-classic-title = Classic
help-arena-classic = Pure luck: one random challenger at a time, who *throws at random* and gives no hints.
help-arena-journal-title = The journal
help-arena-journal = Win *three throws* against a habit in one duel, or three against a tell or a reaction, and the journal spells it out for good.
help-arena-stakes-title = Points
help-arena-stakes = A win scores *100* against the class that you outrank, *150* against your own, and *200* against the class that outranks you.
help-arena-champion-title = The champion
help-arena-champion = The tenth rival has no habit. Champions *watch your whole run* and throw what beats your habits, but each still has a tell.
help-arena-habits-title = Habits
help-arena-habits = Each rival draws *one of three habits* for the duel. The note has them as riddles. *Compare the two rows* of throws to tell which.
help-arena-wary-title = On to you
help-arena-wary = A rival who keeps losing *changes play* and stops hinting, until you win two more throws. Each has one reaction: *bait it*.
help-arena-prey-title = Healing
help-arena-prey = Only beating the class that you outrank heals you, and then it *keeps away* for a while. If you are healthy, let it wait.
help-arena-tells-title = Tells
help-arena-tells = A rival chooses before you, and may give it away in *a line* or *a taunt*. Early rivals are honest. Later ones bluff, each by a rule.
help-arena-rank-title = Rank
help-arena-rank = Each class and difficulty has its own list. Between equal scores, the run with *fewer throws* ranks higher.
help-arena-readings-title = Your habits
help-arena-readings = These are the patterns in your throws that stood *furthest from chance*. Break them, and a champion has less to go on.

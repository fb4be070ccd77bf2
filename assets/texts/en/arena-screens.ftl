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
arena-hint-name = Put *your name* here, for the records.
arena-level-luck = Luck
arena-level-easy-about = *Easy:* rivals stick to their habits and give many hints.
arena-level-normal-about = *Normal:* rivals mostly keep to their habits, and hint at about half of their throws.
arena-level-hard-about = *Hard:* rivals stray from their habits and say little. The champion never lets up.
arena-level-classic-about = *Classic:* one random challenger, random throws and no tells. It has no difficulties, and its own records.

## Challengers and duels

arena-call = Duel { $duel }: pick your challenger
arena-call-champion = Duel { $duel }: pick your champion
arena-call-classic = Duel { $duel }: your challenger
arena-score = { $score } points
arena-points = +{ $points } points
arena-odds-good = *Your edge:* your abilities work.
arena-odds-even = *Even match:* no abilities work.
arena-odds-bad = *Their edge:* their abilities work, and yours don't.
arena-fight = Fight!
arena-hint-challengers = Your HP carries over. Beating the class that you outrank *heals you*; the others *score more*.
arena-duel-of = Duel { $duel } of { $duels }
arena-duel-number = Duel { $duel }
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
arena-clue-tell = Tell
arena-clue-habit-unknown = Beat it to write it down.
arena-clue-tell-unknown = See through a hint or a taunt.
arena-found-habit = Habit found out!
arena-found-tell = Tell found out!
arena-found = { $clues ->
        [one] A new clue
       *[other] { $clues } new clues
    } about { $name }.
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
arena-result-unfinished = Unfinished
arena-rank = Rank { $place } of { $of }
arena-rank-best = New best! Rank { $place } of { $of }
arena-figure-duels = Duels won
arena-figure-throws = Throws
arena-figure-won-lost = Won and lost
arena-change-class = Change class
arena-watch = Watch replay

## Versus

arena-versus = Versus
arena-player-number = Player { $number }
arena-odds-versus = *{ $class } outranks { $prey }*, so only the { $class } has abilities.
arena-rematch = Rematch
arena-end-match = End match

## Help

help-arena-run-title = A run
help-arena-run = Win *ten duels* in a row. Your HP carries over, each rival starts fresh, and one defeat ends the run.
help-arena-levels-title = Difficulty
help-arena-levels = It changes how steady the rivals' habits are and how much they say, *never HP or damage*. Each has its own records.
help-arena-classic-title = Classic
help-arena-classic = Pure luck: one random challenger at a time, who *throws at random* and gives no hints.
help-arena-journal-title = The journal
help-arena-journal = Win *five throws* against a rival's habit, or *three* against the tell, and the journal spells it out for every later run.
help-arena-versus-title = Versus
help-arena-versus = Two people duel at one screen. *Throws stay hidden* until both are in, and the score runs on through every rematch.
help-arena-stakes-title = Points
help-arena-stakes = A win scores *100* against the class that you outrank, *150* against your own, and *200* against the class that outranks you.
help-arena-champion-title = The champion
help-arena-champion = The tenth rival has no habit. Champions *watch your whole run* and throw what beats your habits, but each still has a tell.
help-arena-habits-title = Habits
help-arena-habits = One rival favours a throw, another goes round in order, another copies you. *Compare the two rows* of recent throws to find out.
help-arena-tells-title = Tells
help-arena-tells = A rival chooses before you, and may give it away in *a line* or *a taunt*. Early rivals are honest. Later ones bluff, each by a rule.
help-arena-rank-title = Rank
help-arena-rank = Each class and difficulty has its own list. Between equal scores, the run with *fewer throws* ranks higher.
help-arena-readings-title = Your habits
help-arena-readings = These are the patterns in your throws that stood *furthest from chance*. Break them, and a champion has less to go on.

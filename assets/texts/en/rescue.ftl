# Annalyn is she; the prisoner is they. Names come before pronouns.

rescue-annalyn = Annalyn
rescue-knight = The knight
rescue-the-knight = the knight
rescue-the-archer = the archer
rescue-the-prisoner = the prisoner

## A game file, told

rescue-told-alone = A night of { $watches } watches. Annalyn comes alone.
rescue-told-with-dog = A night of { $watches } watches. Annalyn brings the dog.
rescue-told-awake = Watch { $watch }. Awake: { $who }.
rescue-told-all-asleep = Watch { $watch }. Everyone is asleep.
rescue-told-can = Annalyn can { $deed }
rescue-told-cannot = Annalyn can't { $deed }: { $why }
rescue-told-lock = One lock falls, and another still holds.
rescue-told-knight-beaten = The knight is beaten, and counts as asleep until dawn.
rescue-told-fighting = The duel with the knight is under way.
rescue-told-rescued = The prisoner is free! Stars: { $stars } of 3.
rescue-told-dawn = Dawn breaks and the camp moves on. The night is lost.
rescue-told-beaten = The knight wins the duel. The night is lost.
rescue-told-stopped = Annalyn ends the streak here.
rescue-deed-fast_attack = make a fast attack
rescue-deed-spy = spy
rescue-deed-signal_prisoner = signal the prisoner
rescue-deed-free_prisoner = free the prisoner
rescue-deed-wait = wait
rescue-does-fast_attack = Annalyn makes a fast attack.
rescue-does-spy = Annalyn spies.
rescue-does-signal_prisoner = Annalyn signals the prisoner.
rescue-does-free_prisoner = Annalyn opens the lock.
rescue-does-wait = Annalyn waits.
rescue-why-knight = the knight is awake
rescue-why-archer = the archer is awake
rescue-why-prisoner = the prisoner is asleep
rescue-why-nobody = everyone is asleep
rescue-why-spent = no uses are left tonight
rescue-refusal-over = the night is already over
rescue-refusal-fighting = the duel with the knight is not finished
rescue-refusal-no-fight = no duel is under way
rescue-refusal-ahead = an earlier watch has no action yet
rescue-refusal-streak = a streak goes on only after a rescue
rescue-refusal-night = these rules have no such night. Some that there are: quiet_moment, endless, and from ruleset 2 puzzle-1, puzzle-daily, puzzle-easy
rescue-refusal-term = must be from { $least } to { $most }

## The camp

rescue-watch = Watch
rescue-last-watch = Last watch!
rescue-dawn = Dawn
rescue-verb-fast_attack = Fast attack
rescue-verb-spy = Spy
rescue-verb-signal_prisoner = Signal prisoner
rescue-verb-free_prisoner = Free prisoner
rescue-verb-wait = Wait
rescue-skip-ahead = Skip ahead
rescue-restart = Restart
rescue-can-fast_attack = Can attack
rescue-can-spy = Can spy
rescue-can-signal_prisoner = Can signal
rescue-can-free_prisoner = Can free
rescue-cannot-fast_attack = Can't attack
rescue-cannot-spy = Can't spy
rescue-cannot-signal_prisoner = Can't signal
rescue-cannot-free_prisoner = Can't free
rescue-because-fast_attack = The knight is asleep
rescue-because-spy = Someone is awake
rescue-because-signal_prisoner = The archer won't hear
rescue-because-free_prisoner = Both guards are asleep
rescue-because-dog = The archer is asleep
rescue-blocked-knight = The knight is awake
rescue-blocked-archer = The archer is awake
rescue-blocked-prisoner = The prisoner is asleep
rescue-blocked-nobody = Everyone is asleep
rescue-blocked-spent = None left tonight

# What Annalyn whispers when she is asked for something that she can't do.
rescue-no-fast_attack-knight = I can't attack while *the knight is awake*. Asleep, he'd have no time for his armour.
rescue-no-spy-nobody = I can't spy while *everyone is asleep*. There's nothing to learn.
rescue-no-signal_prisoner-archer = I can't signal while *the archer is awake*. Archers know bird calls.
rescue-no-signal_prisoner-prisoner = I can't signal while *the prisoner is asleep*. They'd never hear it.
rescue-no-free_prisoner-archer = I can't free the prisoner while *the archer is awake*.
rescue-no-free_prisoner-knight = Without the dog, I can't free the prisoner while *the knight is awake*.
rescue-no-free_prisoner-prisoner = I can't free the prisoner while *they're asleep*. A fright would wake the camp.
rescue-no-fast_attack-spent = I can't attack again. *The knight is beaten* already.
rescue-no-spy-spent = I can't spy again tonight. *The guards would notice* the spyglass.
rescue-no-signal_prisoner-spent = I can't signal again tonight. *One bird too many* would give me away.

rescue-state-on-watch = On watch
rescue-state-awake = Awake
rescue-state-asleep = Asleep
rescue-state-beaten = Beaten
rescue-state-waking = about to wake
rescue-state-nodding = about to nod off

rescue-hint-goal = The cage opens when *both guards sleep* and *the prisoner is awake*. Wait for that watch.
rescue-hint-basics = The cage opens when *both guards sleep* and *the prisoner is awake*. It will take a well-timed signal.
rescue-hint-dog = With the dog, only *the archer* has to sleep. Wait for that watch.
rescue-hint-faces = Faces give *the next watch* away. Here is what Annalyn knows.
rescue-hint-now = *Now!* Free the prisoner.
rescue-hint-gap = *Both guards sleep* here, but so does the prisoner. A signal would keep them awake.
rescue-hint-too-soon = Not yet. A signal lasts only *{ $hold } watches*, and there is just one.
rescue-hint-signal = *Signal now*, and the prisoner will still be awake when both guards sleep.
rescue-hint-wasted = The chance has gone. *Wait for dawn*, and you can try this night again.
rescue-hint-key = *The key* marks a watch in which the cage can be opened. Wait for it.
rescue-hint-save-spy = The spyglass sees only so far. *Wait* until a chance to signal is near.
rescue-hint-spy = Annalyn can signal next watch, but would it pay? *Spy* to see the next { $reach } watches.
rescue-hint-spy-now = Would a signal pay? *Spy* to see the next { $reach } watches.
rescue-hint-spied = What Annalyn saw *stays here*. Signal at most { $hold } watches before both guards sleep.
rescue-hint-attack = Win a duel, and *the knight is out until dawn*. It costs a star, and losing costs the night.
rescue-hint-beaten = The knight is out. Now wait until *the archer sleeps* and *the prisoner is awake*.

rescue-plan-spy = *Spy in watch { $watch }*: the whisper wakes the prisoner.
rescue-plan-signal_prisoner = *Signal in watch { $watch }*, to keep the prisoner awake.
rescue-plan-free_prisoner = *Free the prisoner in watch { $watch }*, while both guards sleep.

## Twists

rescue-twist-light_sleeper-title = Light sleeper
rescue-twist-light_sleeper = A signal also *wakes the knight* for the next 2 watches.
rescue-twist-lullaby-title = Lullaby
rescue-twist-lullaby = A signal *puts the knight to sleep* in the third watch after it.
rescue-twist-dry_leaves-title = Dry leaves
rescue-twist-dry_leaves = Spying *wakes the archer* for the next watch.
rescue-twist-whisper-title = Whisper
rescue-twist-whisper = Spying *wakes the prisoner* for the next watch.
rescue-twist-clockwork-title = Clockwork
rescue-twist-clockwork = Nothing shows the knight's naps ahead, but they *repeat every 4 watches*.
rescue-twist-mist-title = Mist
rescue-twist-mist = Faces *don't give the next watch away*. Only spying does.
rescue-twist-two_locks-title = Two locks
rescue-twist-two_locks = Annalyn has to *free the prisoner twice*, a lock each time.
rescue-twist-clouds-title = Clouds
rescue-twist-clouds = Spying *can't show* the watches marked with a cloud.

## Help

rescue-help-free-title = Free prisoner
rescue-help-free = Alone, Annalyn can free the prisoner when *both guards sleep* and *the prisoner is awake*. With the dog, whenever *the archer sleeps*.
rescue-help-signal-title = Signal prisoner
rescue-help-signal = Annalyn can signal when *the prisoner is awake* and *the archer sleeps*. The prisoner then stays awake for the next { $hold } watches.
rescue-help-spy-title = Spy
rescue-help-spy = Annalyn can spy when *anyone is awake*. It shows who sleeps in the next { $reach } watches. Like every action, it takes a watch.
rescue-help-attack-title = Fast attack
rescue-help-attack = Annalyn can attack when *the knight sleeps*. Win the duel and he counts as asleep until dawn. Lose it, and the night is lost.
rescue-help-timeline-title = The timeline
rescue-help-timeline = A row for each of the three: an *eye* is awake, *Zzz* is asleep. Faces give the next watch away. A *key* marks a watch in which the cage can be opened.
rescue-help-stars-title = Stars
rescue-help-stars = One for *the rescue*, one for *no fight*, and one for *leaving the dog at home*. Every night can be won with all three.
rescue-help-map-title = The trail
rescue-help-map = Each rescue *opens the next night*. Go back to any night for its missing stars, or to win it in *fewer watches*.
rescue-help-endless-title = Endless nights
rescue-help-endless = New nights for as long as you last. *Each missed star costs a heart*, and a lost night costs all three. Your score is the stars.
rescue-help-dog-title = The dog
rescue-help-dog = The knight fears the dog, so with it *only the archer* has to sleep. The night is much easier, and worth *one star less*.
rescue-help-solution-title = After a loss
rescue-help-solution = *Try the same night again*, or watch how it could have been won. Later rescues of that night are then *marked with an eye*.

## The opening

rescue-story-1 = One bright morning, *Annalyn's best friend* went out to pick berries.
rescue-story-2 = A *mighty knight* and a *cunning archer* came out of the woods.
rescue-story-3 = Annalyn and her *fierce, loyal dog* followed their tracks until dark.
rescue-story-4 = There is the camp. *At dawn it moves on*, but even kidnappers have to sleep.
rescue-story = Story
rescue-story-next = Next

## The map

rescue-map = Map
rescue-map-title = The kidnappers' trail
rescue-night = Night { $number }
rescue-endless = Endless nights
rescue-endless-night = Endless, night { $number }
rescue-endless-blurb = Other bands, other camps, and the same plan. Each missed star costs one of three hearts.
rescue-practice = Practice
rescue-practice-blurb = The same night again, with no record at stake.
rescue-solution = The way to win
rescue-locked = Win night { $number } first.
rescue-no-best = No rescue yet
rescue-best = Best: freed in watch { $watches }
rescue-best-streak = Best: { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    } in { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }
rescue-nights = { $nights ->
        [one] 1 night
       *[other] { $nights } nights
    }
rescue-name = Name for the records

rescue-night-quiet_moment = A quiet moment
rescue-night-quiet_moment-blurb = The kidnappers are worn out from the road. Patience may be all it takes.
rescue-night-bird_call = The bird call
rescue-night-bird_call-blurb = Caught again, as planned. Annalyn overheard the guards' shifts, so her friend only has to be awake in time.
rescue-night-spyglass = The spyglass
rescue-night-spyglass-blurb = Tonight she overheard nothing. She'll have to look for herself.
rescue-night-cold_steel = Cold steel
rescue-night-cold_steel-blurb = The knight dozes with his sword out of reach. Tempting, but there is a quieter way.
rescue-night-false_hopes = False hopes
rescue-night-false_hopes-blurb = Several chances to signal, and only one that leads anywhere.
rescue-night-midsummer = Midsummer
rescue-night-midsummer-blurb = The shortest night of the year, with time for one look only.
rescue-night-light_sleeper = The light sleeper
rescue-night-light_sleeper-blurb = The knight has a toothache, and the faintest chirp wakes him.
rescue-night-relay = The relay
rescue-night-relay-blurb = Her friend can hardly stay awake. One call may have to lead to another.
rescue-night-dry_leaves = Dry leaves
rescue-night-dry_leaves-blurb = Every step crackles, and the archer has sharp ears.
rescue-night-clockwork = Like clockwork
rescue-night-clockwork-blurb = The knight keeps his face hidden, but he is a man of habit.
rescue-night-lullaby = The lullaby
rescue-night-lullaby-blurb = The knight has sworn not to sleep. Birdsong was always his weakness.
rescue-night-whisper = A whisper
rescue-night-whisper-blurb = The cage stands so near the bushes that a spy could whisper through the bars.
rescue-night-thick_mist = Thick mist
rescue-night-thick_mist-blurb = Mist hides their faces, and clouds cross the moon.
rescue-night-two_locks = Two locks
rescue-night-two_locks-blurb = The kidnappers have learned something at last.
rescue-night-longest_night = The longest night
rescue-night-longest_night-blurb = Midwinter, at the last camp before the pass. Annalyn will need all that she knows.

## Before a night

rescue-term-watches = { $count } watches until dawn
rescue-term-spies = Spy { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }, { $reach } watches ahead
rescue-term-signals = { $count ->
        [1] 1 signal, lasting
       *[other] { $count } signals, each for
    } { $hold } watches
rescue-dog-question = Does the dog come tonight?
rescue-alone = Go alone
rescue-alone-rule = *Both guards* must sleep, and *the prisoner* must be awake.
rescue-with-dog = Bring the dog
rescue-with-dog-rule = The knight fears the dog: only *the archer* must sleep.

## After a night

rescue-end-alone-title = Home by morning
rescue-end-alone = Not a twig snapped, and one more sack of silver is home. Tomorrow her friend will be caught again, on purpose.
rescue-end-plan-title = Free, with a plan
rescue-end-plan = The kidnappers' cart holds all the valley's stolen silver. Her friend will get caught again and again, and carry it out sack by sack.
rescue-end-fought-title = Home by morning
rescue-end-fought = The knight will have a lot to explain, and one sack less. Tomorrow her friend will be caught again, on purpose.
rescue-end-dog-title = Good dog!
rescue-end-dog = One growl, and the mighty knight hands over a sack of silver. Tomorrow her friend will be caught again, on purpose.
rescue-end-dawn-title = Caught by dawn
rescue-end-dawn = The sun is up and the camp is gone. But the tracks are fresh, and night will come again.
rescue-end-beaten-title = Beaten
rescue-end-beaten = Even without his armour, the knight was too strong. Annalyn will need a quieter plan.
rescue-end-finale-title = Free for good
rescue-end-finale = The last sack is home, and the kidnappers flee over the pass. Tomorrow there will be berry pie, and her friend's book of puzzles.
rescue-star-rescue = Rescued
rescue-star-no-fight = No fight
rescue-star-no-dog = Dog at home
rescue-freed-in = Freed in watch { $watch } of { $watches }
rescue-streak = { $nights ->
        [one] 1 rescue
       *[other] { $nights } rescues
    }, { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    }
rescue-rank = Place { $rank } of { $of } in the records
rescue-winnable = This night can be won, and with all three stars.
rescue-unwinnable = This night can't be won without a fight or the dog.
rescue-hearts = Hearts: { $hearts }
rescue-spoil-title = Out until dawn
rescue-spoil = The knight counts as *asleep* for the rest of the night.
rescue-new-best = New best!
rescue-seen-answer = Rescued after seeing the answer
rescue-leave-streak = The streak will end here. Its stars so far go in the records.
rescue-next-night = Next night
rescue-retry = Try again
rescue-see-solution = See how to win it
rescue-end-streak = End the streak
rescue-new-streak = New streak

## The knight in his duel. Only a hint has *stars*.

rival-knight-name = The knight
rival-knight-title = Rudely Awakened
rival-knight-rumour = Proud of his blade, and short of temper.
rival-knight-habit = Throws *scissors*, but *rock* straight after losing a throw.
rival-knight-greeting = Wha...? Who's there? Where's my armour?
rival-knight-rock-1 = My *fist* needs no gauntlet!
rival-knight-rock-2 = I'll *flatten* you and go back to bed!
rival-knight-paper-1 = I'll *roll you up* in my blanket!
rival-knight-paper-2 = You'll be on the next ransom *note*!
rival-knight-scissors-1 = I'll *snip* that braid off!
rival-knight-scissors-2 = Let's *cut* this short. I'm sleepy.
rival-knight-ouch = Oof! That never hurts in armour!
rival-knight-gloat = Ha! Even half asleep!
rival-knight-beaten = Five more minutes, Mother...
rival-knight-triumph = And let a knight sleep!

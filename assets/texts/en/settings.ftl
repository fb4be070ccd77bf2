language-name = English

settings-language = Language
settings-language-about = *English* or *Português do Brasil*. It changes at once, even in the middle of a game.
settings-fullscreen = Fullscreen
settings-fullscreen-about = Fills the screen at its own resolution. *F11* does the same anywhere.
settings-speed = Animation speed
settings-speed-about = How fast blows, cards and watches play out. At any speed, *a key skips* an animation.
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-motion = Reduced motion
settings-motion-about = *No shake, flash or idle movement.* The screen stands still while it waits for you, which also spares a battery.
settings-text = Larger text
settings-text-about = Makes every text *as large as its place allows*.
settings-music = Music
settings-music-about = Pan flute, strings and drum. At *0%* there is no music.
settings-effects = Sound effects
settings-effects-about = Choices, blows and cards. Whatever a sound tells, *the screen shows too*.
settings-silence = Silent in the background
settings-silence-about = No sound while *another window* has the focus.
settings-keys = Your own keys
settings-keys-about = Give any action *a key of your choice*, such as letters for the throws or WASD for the arrows.
settings-hints = Show the hints again
settings-hints-about = The next game of each mode will *explain itself* as the first one did.
hints-waiting = The hints will show in your next games.

keys-standard = Standard
keys-own = Yours
keys-reset = Clear my keys
keys-none = You have no keys of your own yet.
keys-press-or-clear = Press the key that you want for this, or { $key } to clear yours.
keys-taken = That key has a job already. Try a letter, 6 to 0, or Space.
keys-everywhere = Everywhere
keys-cave = In the cave
keys-note = Your key works *beside* the standard one, and buttons show yours. Where a screen has another job for it, they show the standard key.
keys-cave-note = When everyone chooses *at once*, each person has a pair of keys, in the order of their seats. A new key replaces the old one.
keys-person = Person { $person }
keys-press-or-delete = Press the key that you want for this, or Del to clear yours.
keys-moved = { $key } was the key for “{ $other }”, which now has { $swapped ->
        [0] only its standard one
       *[1] { $now }
    }.
keys-shared = When the cave uses pairs of keys, { $key } stays with “{ $other }”.
keys-shared-with-action = When the cave uses pairs of keys, “{ $other }” gives up { $key }.
keys-numbered = On a screen with a choice { $key }, it still picks that choice.
keys-bad-action = settings.json: keys: there is no action “{ $name }”, so its key is ignored.
keys-bad-key = settings.json: keys: “{ $name }” has a key that can't be chosen, so it is back to its standard one.
keys-bad-twice = settings.json: keys: “{ $name }” has a key that is taken, so it is back to its standard one.
bind-pair = Person { $person }, { $side ->
        [0] go on
       *[1] leave
    }
bind-choice-1 = Choice 1, rock, go on
bind-choice-2 = Choice 2, paper, leave
bind-choice-3 = Choice 3, scissors
bind-choice-4 = Choice 4
bind-choice-5 = Choice 5
bind-help = Help
bind-confirm = Confirm
bind-back = Back and pause
bind-up = Up
bind-down = Down
bind-left = Left
bind-right = Right

help-options-change-title = Changing a setting
help-options-change = Click it, press its digit, or use the left and right arrows. *Every change is saved at once.*
help-options-comfort-title = Comfort
help-options-comfort = Reduced motion, larger text and slower animations *never change the rules* or your score.
help-options-keys-title = Your own keys
help-options-keys = Pick an action, then press a key for it. *The standard key keeps working*, so you can't lock yourself out.

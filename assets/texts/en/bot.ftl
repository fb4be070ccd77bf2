bot-bad-line = line { $line } of the input: { $cause }
bot-no-choice-due = no round awaits the choices
play-not-json = Answer with one of "legal", as a line of JSON. A word needs its quotes.

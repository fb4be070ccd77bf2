bot-bad-line = line { $line } of the input: { $cause }
bot-no-choice-due = no round awaits the choices

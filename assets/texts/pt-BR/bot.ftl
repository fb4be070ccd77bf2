bot-bad-line = linha { $line } da entrada: { $cause }
bot-no-choice-due = nenhuma rodada está à espera das escolhas

bot-bad-line = linha { $line } da entrada: { $cause }
bot-no-choice-due = nenhuma rodada está à espera das escolhas
play-not-json = Responda com um dos itens de "legal", em uma linha de JSON. Palavras vão entre aspas.

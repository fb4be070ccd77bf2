fault-position = linha { $line }, coluna { $column }
fault-empty = o arquivo está vazio
fault-not-text = isto não é texto em UTF-8
fault-not-an-object = isto não é um objeto JSON
fault-cut-short = o arquivo está incompleto
fault-not-a-word = aqui deveria haver uma palavra entre aspas
fault-syntax = isto não é JSON válido ({ $detail })
fault-too-large = o arquivo passa do limite de { $limit } MiB
fault-too-deep = o aninhamento passa do limite de { $limit } níveis
fault-missing = falta "{ $key }"
fault-twice = "{ $key }" aparece duas vezes
fault-not-one-of = "{ $found }" não é uma das opções: { $valid }
fault-unexpected = há { $found } onde se esperava { $expected }
fault-whole-number = um número inteiro de 0 a { $limit }
fault-any-whole-number = um número inteiro, de 0 para cima
fault-true-or-false = true ou false
fault-a-text = um texto entre aspas
fault-a-list = uma lista
fault-a-list-of = uma lista de { $length }
fault-a-number = um número
fault-signed-whole-number = um número inteiro
fault-an-object = um objeto
fault-newer = este arquivo foi gravado por uma versão mais nova do jogo ({ $key ->
        [ruleset] regras
       *[format] formato
    } { $number })
fault-not-found = arquivo ou pasta não encontrado
fault-permission = permissão negada
fault-read-only = o disco é somente leitura
fault-disk-full = o disco está cheio
fault-is-a-folder = isto é uma pasta, não um arquivo
fault-not-a-folder = há um arquivo no lugar de uma pasta
fault-busy = outra cópia do jogo está usando a pasta
fault-too-many-saves = este modo tem partidas salvas demais
fault-link-away = o caminho passa por um link para { $target }, que não está lá
fault-not-a-file = isto não é um arquivo comum
catalogue-invalid = linha { $line }: este texto não é Fluent válido e foi ignorado
catalogue-not-text = linha { $line }: isto não é texto em UTF-8

store-damaged = { $file } estava danificado e não havia cópia boa. Ele foi guardado como { $kept }.
store-damaged-restored = { $file } estava danificado, e a última cópia boa foi restaurada. O arquivo danificado foi guardado como { $kept }.
store-restored = { $file } tinha sumido, e a última cópia boa foi restaurada.
store-newer = { $file } é de uma versão mais nova do jogo. Ele fica intacto: esta versão não vai ler nem salvar nada nele.
store-cannot-read = Não foi possível ler { $file }: { $cause }.
store-cannot-write = Não foi possível salvar { $file }: { $cause }. Pode continuar: o jogo salva assim que der.
store-writing-again = O jogo voltou a salvar, e está tudo guardado.
store-both-kept = Outra cópia do jogo também salvou este modo. As duas partidas ficam guardadas: Continuar abre a mais recente e, quando ela acabar, a outra.
store-other-kept = Outra cópia do jogo avançou nesta partida, por isso ela continua salva.
store-save-gone = Uma partida salva foi encerrada em outra cópia do jogo.
store-bad-setting = { $file }: { $cause }. Essa opção voltou ao padrão.

unsaved-title = Falta salvar
unsaved-question = Se sair agora, você perde as últimas alterações. Não foi possível salvar { $cause }.
unsaved-stay = Ficar
unsaved-quit = Sair mesmo assim

cli-stream-failed = não foi possível usar a entrada ou a saída padrão: { $cause }
cli-not-saved = não foi possível salvar algumas alterações ({ $cause })
cli-crashed = o jogo parou por causa de um bug. Seus recordes estão a salvo. Por favor, relate o problema com as linhas acima.
cli-crashed-in-game = o jogo parou por causa de um bug. Sua partida está salva, e é só usar Continuar. Por favor, relate o problema com as linhas acima e este arquivo de jogo: { $file }

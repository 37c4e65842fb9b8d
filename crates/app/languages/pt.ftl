### Brazilian Portuguese, with "você". disco · pino · jogada · posição · quebra-cabeça · meta · desvio
### Written by a language model, and not yet read by a native speaker. en.ftl has the notes.

## Pieces

two-sentences = { $first } { $second }
two-of-a-list = { $first }, { $second }
one-or-other = { $first } ou { $second }
moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
        [many] { $moves } de jogadas
       *[other] { $moves } jogadas
    }
a-move = Disco { $disk } de { $from } para { $to }
disk-count =
    { $disks ->
        [one] { $disks } disco
       *[other] { $disks } discos
    }
peg-count = { $pegs } pinos
seconds-in-short = { $seconds } s
date =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
date-and-time = { $date }, { $time }
key-space = Espaço
key-ctrl = Ctrl+{ $key }
key-command = Cmd+{ $key }
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
stars = { $won } de { $most } estrelas
title =
    { $is_solved ->
        [yes] { name }: { disk-count }, { title-moves }, resolvido
       *[no] { name }: { disk-count }, { title-moves }
    }
title-moves = { moves }
name = Torre de Hanói

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] vizinhos
        [cyclic] cíclico
       *[classic] clássico
    }
in-full = { $kind }, de { $start } para { $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] Quase lá
        [2] Arrumação
        [3] Um quarto pino
        [4] Um em cada
        [5] Mão única
        [6] O vizinho
        [7] Espaço de sobra
        [8] Pense bem
        [9] Esparramados
        [10] Espelho
        [11] Corredor estreito
        [12] Cinco em quatro
        [13] Embaralhados
        [14] Um quinto pino
        [15] De pedra em pedra
        [16] Rotatória
        [17] Após o temporal
        [18] Anel viário
        [19] Sete em quatro
        [20] A grande viagem
        [21] Mudança
        [22] A ponte longa
        [23] Nove em quatro
        [24] Distribuição
        [25] Fila indiana
        [26] Carrossel
        [27] De ponta a ponta
        [28] Cada posição
        [29] Labirinto
       *[30] Redemoinho
    }
step = Desafio { numbered-challenge }
day = Do dia, { $date }
rules-name =
    { $rules ->
        [adjacent] Vizinhos
        [cyclic] Cíclico
       *[classic] Clássico
    }
where-disks-move =
    { $rules ->
        [adjacent] Os discos só vão para um pino vizinho.
        [cyclic] Os discos só vão para o pino seguinte, e do último para o primeiro.
       *[classic] Os discos vão para qualquer outro pino.
    }

## The toolbar

game = Jogo
challenges = Desafios
disks = Discos
more = Mais
fewer = Menos
more-disks = Mais discos
fewer-disks = Menos discos
undo = Desfazer
redo = Refazer
restart = Reiniciar
hint = Dica
show-me = Mostrar
explain = Explicar
help = Ajuda
quit = Sair
counts-as-help = Conta como ajuda: uma tentativa com ajuda não vale recorde.
not-saving = Sem salvar

## The board

moves-made =
    { $is_helped ->
        [yes] com ajuda
       *[no] { $moves ->
            [0] jogadas
            [one] jogada
           *[other] jogadas
        }
    }
fewest-name =
    { $is_proven ->
        [yes] mínimo
       *[no] melhor conhecido
    }
left =
    { $is_proven ->
        [yes] por fazer
       *[no] máx. por fazer
    }
time = tempo
goal = Meta
goal-peg = meta
goal-is = Meta. { $pegs }
peg-holds =
    { $count ->
        [one] Pino { $peg }: disco { $list }
       *[other] Pino { $peg }: discos { $list }
    }
peg-is-empty = Pino { $peg }: vazio
peg-is-hidden = Pino { $peg }: oculto
folded = mais { $disks }
needs-room = Aumente o terminal para pelo menos { $columns }×{ $rows }, ou saia com Ctrl+C.

## The line under the board, and what is spoken

move-the-tower = Leve a torre para { $peg }, um disco por vez.
build-the-tower = Monte a torre em { $peg }, um disco por vez.
match-the-goal = Deixe o tabuleiro igual à meta, um disco por vez.
the-rule = Nenhum disco pode ficar sobre um menor.
drag-or-tap = Arraste um disco ou toque em dois pinos.
drag-or-click = Arraste um disco ou clique em dois pinos.
holding = Segurando o disco { $disk }, de { $peg }.
back-on = O disco { $disk } voltou para { $peg }.
moved = { a-move }.
refused = { $reason }.
illegal-no-such-peg = Não existe pino { $peg }
illegal-no-such-disk = Não existe disco { $disk }
illegal-empty-peg = Não há disco no pino { $peg }
illegal-same-peg = O disco já está no pino { $peg }
illegal-elsewhere = O disco { $disk } está no pino { $on }, não no pino { $from }
illegal-buried = O disco { $disk } não pode sair com o disco { $top } em cima
illegal-on-smaller = O disco { $disk } não pode ficar sobre o disco { $smaller }, que é menor
illegal-against-rules =
    Nenhum disco pode ir de { $from } para { $to }: { $rules ->
        [adjacent] eles só vão para um pino vizinho
        [cyclic] eles só vão para o pino seguinte, e do último para o primeiro
       *[classic] eles vão para qualquer outro pino
    }
illegal-several-disks = Só se pode mover um disco por vez
illegal-lies-elsewhere = O disco { $disk } não está onde a jogada o pega
illegal-covered = O lugar para onde vai o disco { $disk } não está livre
undone = Desfeito. Até aqui, { moves }.
redone = Refeito. Até aqui, { moves }.
restarted = Reiniciado.
after = Após { moves }.
paused = Em pausa após { moves }.
paused-search = Em pausa.
undo-brings-it-back = Desfazer traz de volta sua última tentativa.
playing = Reproduzindo.
your-turn = Sua vez.
new-game = { $title }.
numbered-move = Jogada { $count }: disco { $disk } de { $from } para { $to }
because-makes-way = O disco { $disk } vai para { $to }, para que o { $larger } possa ir para { $target }.
because-steps-aside = O disco { $disk } vai para { $to }, a caminho de { $peg }, para que o { $larger } possa ir para { $target }.
because-on-its-way = O disco { $disk } vai para { $to }, a caminho de { $peg }.
because-arrives =
    O disco { $disk } vai para { $to }, { $is_to_goal ->
        [yes] que é o lugar dele.
       *[no] o lugar dele na posição que você escolheu.
    }
because-is-last = O disco { $disk } vai para { $to }: é a última jogada.
because-leaves =
    O disco { $disk } vai para { $to }, { $is_shortest ->
        [yes] a { moves } do fim.
       *[no] a { moves } do fim por este caminho.
    }
next = A seguir:
wrong-peg = A torre está inteira, mas em { $peg }. A meta é { $goal }.
nothing-to-move = O início já é a meta: não há nada para mover.
disks-are-hidden = Os discos ficam ocultos até você resolver o quebra-cabeça.
watching-again = Revendo no ritmo real. Toque em um pino para parar.
searching-for-help = Buscando o caminho mais curto: { percent }
searching = Buscando: { position-count } até agora, a { moves } do início.
no-help = Dica e Mostrar estão desativados: { $why }.
search-is-limited = aqui uma busca se limita a { position-count }, ou seja, no máximo { disk-count } em { peg-count }
too-little-memory = falta memória para esta busca; tente com menos discos
too-large-to-watch = Grande demais para assistir: { $why }. Ou escolha outro método.
explain-is-help = Com Explicar aberto, a partida conta como ajudada. Feche-o para valer recorde.
now-helped = Explicar conta como ajuda. Reinicie para valer recorde.
won-already = Você já venceu esta tentativa. Reinicie para valer recorde.
playing-already = Você já está jogando este. Reiniciar o começa de novo.
kept = Sua partida fica em Partidas anteriores.
key-brings-it-back = { $key } a traz de volta.
not-kept = Sua partida não pode ser salva: ela fica em Partidas anteriores só até você sair.
brought-back = De volta, do jeito que você deixou.
no-longer-there = Essa partida não existe mais.
no-other-game = Não há outra partida por terminar.

## Hints and the coach

largest-is-free = O disco { $disk } é o maior fora do lugar, e está livre.
first-get-onto =
    O disco { $disk } vai para { $to }. Antes, leve { $smaller ->
        [one] o disco { $smaller }
       *[other] os discos 1–{ $smaller }
    } para { $peg }.
first-get-into-outlines = O disco { $disk } vai para { $to }. Antes, leve os menores para os contornos.
need-to-leave = O disco { $disk } precisa sair de { $peg }
need-to-wait = O disco { $larger } precisa ir para { $target } e o { $disk }, esperar em { $peg }
need-to-go = O disco { $disk } precisa ir para { $peg }
why-would-block = { $need }, então o { $disk } vai para { $to }.
why-not-its-place = Nenhum disco maior precisa sair, então o { $disk } pode ir para o lugar dele, que não é { $peg }.
why-only-peg = É a vez do disco { $disk }, e só um pino pode recebê-lo.
why-longer = É a vez do disco { $disk }. Por { $peg }, o caminho teria { moves } a mais.
why-any-peg = É a vez do disco { $disk }, e qualquer pino que o receba serve.
why-unproven = É a vez do disco { $disk } no melhor caminho conhecido, sem prova de que seja o mais curto.
next-to-land = próximo
hints-win-no-stars = Com dicas não se ganham estrelas.
hint-says-why = Peça outra dica para saber mais.
hint-shows-move = Outra dica mostra a jogada.
coach = Treinador
what-the-coach-does = Avisa da sua primeira jogada desperdiçada e oferece voltar atrás. Conta como ajuda.
coach-is-help = O treinador está olhando, então a partida conta como ajudada.
was-a-detour = A jogada { $count } foi pelo caminho errado.
go-back = Voltar
play-on = Continuar
belongs-on = O disco { $disk } pode ir direto para { $to }, que é o lugar dele.
just-moved = O disco { $disk } acabou de se mover. É a vez de outro.
keep-off = { $need }, então não ponha o disco { $disk } em { $to }.
must-make-way = { $need }, então tire antes o disco { $disk } de { $from }.
is-free-to-go-home = O disco { $disk } já pode ir para o lugar dele: mova-o primeiro.

## The course

learn = Aprender
learn-the-method = Aprenda o método
what-the-course-is = Sete lições curtas no tabuleiro, uns dez minutos ao todo. Sua partida fica guardada.
lesson-of = Lição { $place }/7
lesson-the-rule = A regra
lesson-drag-the-small-disk = Arraste o disco pequeno para B.
lesson-try-large-on-small = Agora tente pôr o disco grande em cima dele.
lesson-that-is-the-rule = Não dá! Nenhum disco pode ficar sobre um menor.
lesson-get-both-to-the-flag = Agora leve os dois discos para C, o pino da bandeira.
lesson-small-one-waited = Muito bem! O disco pequeno esperou em B para o grande passar.
lesson-largest-first = Primeiro o maior
lesson-where-does-largest-end = Pense sempre primeiro no maior disco. Em que pino o 3 precisa terminar?
lesson-where-do-others-wait = Para o disco 3 ir de A para C, onde o 1 e o 2 precisam esperar?
lesson-that-is-the-goal = Os discos 1 e 2 precisam esperar em B. Vamos levá-los até lá.
lesson-park-disk-one = O disco 2 precisa chegar primeiro em B, então deixe o 1 em C.
lesson-take-disk-two = Nada atrapalha o disco 2. Leve-o para { $peg }.
lesson-one-on-top = Agora ponha o disco 1 em cima do 2.
lesson-largest-is-free = Agora o disco { $disk } está livre. Leve-o até a bandeira.
lesson-bring-them-on-top = Agora o disco 2 precisa chegar em C, então tire o 1 do caminho.
lesson-that-is-the-trick = Este é o truque: tirar os pequenos, passar o maior e pôr os pequenos em cima.
lesson-one-piece = Uma torre é um bloco
lesson-pretend-it-is-one-piece = Você já sabe mover uma torre de três. Faz de conta que ela é um bloco só.
lesson-drag-the-piece-away = Arraste os três discos de cima para fora do caminho do 4.
lesson-seven-moves = Esse único gesto foi, na verdade, sete jogadas.
lesson-drag-the-piece-back = Arraste o bloco para cima do disco 4.
lesson-three-drags = Quatro discos em três gestos! Agora faça de novo, um disco por vez.
lesson-now-by-hand = Primeiro o bloco: leve os discos 1, 2 e 3 para B. O 3 precisa chegar primeiro.
lesson-three-has-landed = O disco 3 chegou! Agora ponha o 1 e o 2 em cima dele.
lesson-piece-on-top-by-hand = De novo o bloco: leve os discos 1, 2 e 3 para C. O 3 precisa chegar primeiro.
lesson-done-by-hand = Você fez à mão: o bloco, depois o disco 4, depois o bloco de novo.
lesson-any-tower-is-a-piece = Com cinco discos é igual: os quatro de cima são o seu bloco.
lesson-first-move = A primeira jogada
lesson-count-back = Vamos contar para trás. O disco 4 precisa ir para C. Onde o 3 espera?
lesson-then-where = O disco { $disk } vai para { $peg }. Onde o { $next } precisa esperar?
lesson-pegs-take-turns = Contando para trás, os dois pinos se revezam: C, B, C, B.
lesson-make-that-move = Então o disco 1 vai primeiro para B, o pino de apoio. Arraste-o!
lesson-even-rule = Quatro é par. Com um número par, o disco 1 vai primeiro para o pino de apoio.
lesson-count-back-from-five = Agora cinco discos, um número ímpar. Conte para trás: aonde o 1 vai primeiro?
lesson-odd-rule = Com um número ímpar, o disco 1 vai primeiro para a bandeira.
lesson-where-first = Agora { $disks } discos precisam ir de { $peg } para C. Aonde o disco 1 vai primeiro?
lesson-spare-is-a = Seis é par, e desta vez o pino de apoio é A.
lesson-odd-and-even = Ímpar: o disco 1 vai primeiro para a bandeira. Par: para o pino de apoio.
lesson-rhythm = O ritmo
lesson-start-the-rhythm = Quatro é par, então comece levando o disco 1 para B, o pino de apoio.
lesson-find-the-other-move = Agora não mexa no disco 1. Só existe uma outra jogada: descubra qual.
lesson-one-goes-round = De novo o disco 1. Ele gira sempre no mesmo sentido: de A para B, e agora para C.
lesson-other-move-again = Não mexa no disco 1 e faça a única outra jogada.
lesson-round-to-a = O disco 1 continua girando, de C de volta para A.
lesson-keep-the-rhythm = Vá revezando até o fim: outro disco, o 1, outro disco, o 1…
lesson-never-had-to-choose = Você nunca precisou escolher! Será que funciona com um número ímpar?
lesson-other-way-round = Três é ímpar: o disco 1 vai primeiro para C. Depois reveze: outro disco, o 1…
lesson-rhythm-moves-a-tower = Veja se é par ou ímpar e vá revezando. Esse ritmo move qualquer torre inteira!
lesson-until-a-slip = Funciona! Mas um deslize quebra o ritmo. A próxima lição mostra o que fazer.
lesson-mess = Saindo da bagunça
lesson-which-is-out-of-place = Que bagunça! Escolha o maior disco que ainda não está em C.
lesson-where-do-smaller-wait = Para o disco 4 ir para C, onde o 1, o 2 e o 3 precisam esperar?
lesson-where-is-disk-two = O disco 3 já está em B, e o 2 precisa ir para lá. Onde está o 2 agora?
lesson-tower-of-three-left = Sobrou uma torre de três. Três é ímpar: o disco 1 vai primeiro para C; depois reveze.
lesson-another-mess = Outra bagunça. Ache o maior disco que ainda não está em C e abra caminho para ele.
lesson-next-largest = O disco 4 chegou à bandeira! Agora abra caminho para o maior dos outros.
lesson-mess-cleared = Acabou a bagunça! Consegue arrumar a próxima sem ajuda?
lesson-never-stuck = Quando se perder, pergunte: qual é o maior disco que ainda não está na bandeira?
lesson-six-alone = Seis discos, sem ajuda
lesson-on-your-own = Leve os seis até a bandeira, sem ajuda. Lembre que seis é par.
lesson-any-tower-goes-the-same-way = Você conseguiu! As mesmas regras resolvem qualquer torre. Tente sete, que é ímpar.
wrong-no-flag = { $peg } não tem bandeira. Todos os discos precisam terminar na bandeira.
wrong-on-top-of = Em { $peg }, o disco { $disk } ficaria coberto e não poderia sair.
wrong-in-the-way = Aí o disco { $disk } não poderia ir para { $peg }: ele não pode ficar sobre um menor.
wrong-no-move = O disco 1 está em { $peg } agora. Para onde ele vai dali?
wrong-parity =
    { $is_even ->
        [yes] { $disks } é par.
       *[no] { $disks } é ímpar.
    } Conte para trás: o { $disks } para C, o { $second } para { $spare }, o { $third } para C, até chegar ao 1.
wrong-not-there = Ele não está em { $peg }. Olhe os números dos discos.
wrong-in-place = O disco { $disk } já está em { $peg }, então pode ficar.
wrong-not-the-largest = Um disco maior que o { $disk } ainda precisa chegar em C. Em que pino ele está?
clue-home = Procure a bandeira.
clue-peg-left = Nem em cima do disco { $disk }, nem em { $to }. Que pino sobra?
clue-first = Conte para trás: o maior vai para C, o seguinte para o pino de apoio, o seguinte para C…
clue-largest-off = O maior disco está em C? Então procure o seguinte.
clue-find = Procure o disco com o número { $disk }.
learnt = feita
start-lesson = Ir para a lição { $place }
skip = Pular
leave = Sair
go-on = Continuar
next-lesson = Próxima lição
try-seven = Tentar com sete
back-to-your-game = De volta à sua partida.
back-to-lesson = Voltar à lição { $place }
begin-lesson = Começar a lição { $place }
right-answer = Isso!
keep-going = Seis é par: o disco 1 gira por A, B, C. A cada vez, mova também outro disco.
wrong-start = O disco 1 foi primeiro para { $went }, mas com { $disks } discos ele vai para { $goes }.
went-wrong-way-round = Na jogada { $count }, o disco 1 girou ao contrário.
moved-out-of-turn = Na jogada { $count }, não era a vez do disco { $disk }.
rhythm-is-broken = Isso quebrou o ritmo.
restart-for-the-short-way = Reinicie para ir pelo caminho curto.
undo-the-slip =
    { $count ->
        [one] Aperte Desfazer uma vez.
       *[other] Aperte Desfazer { $count } vezes.
    }
back-on-track = Agora sim!
or-by-the-largest = Ou ache o maior disco que ainda não está em C e abra caminho para ele.
moves-and-best = { moves }. O mínimo é { $best }.
the-round = O disco 1 gira por { $first }, { $second }, { $third } e volta para { $first }.
drag-it-there = Arraste o disco { $disk } de { $from } para { $to }.
drag-the-piece-to = Arraste os discos da moldura para { $peg }.
tap-a-peg = Toque em um pino para responder.
click-a-peg = Clique em um pino para responder.
press-to-go-on = Aperte o botão para continuar.
try-all-the-same = Essa jogada vale. Mas tente antes de { $from } para { $to } e veja o que acontece.
take-the-piece = Pegue os três discos pequenos: eles andam juntos.
piece-goes-on-top = O disco 4 já está na bandeira, então o bloco vai em cima dele.
watch-it-unfold = Olhe: esse único gesto são, na verdade, sete jogadas.
disk-ones-turn = É a vez do disco 1: ele anda uma vez sim, outra não.
wrong-way-round = Assim ele gira ao contrário.
goes-on-round = De { $from }, o disco 1 vai para { $to }.
look-at-the-others = Olhe para { $one } e { $other }: ali só um disco pode se mover.
only-other-move = A única outra jogada é o disco { $disk } para { $to }.

## The win

perfect = Perfeito!
solved = Resolvido!
solved-with-help = Resolvido, com ajuda.
solved-but-goes-on = Resolvido, mas continua.
compared-to-nothing = { moves }.
compared-equal =
    { $is_proven ->
        [yes] { moves }: o mínimo possível.
       *[no] { moves }: igual ao melhor conhecido.
    }
compared-more =
    { $is_proven ->
        [yes] { moves }: { $gap } a mais que o mínimo.
       *[no] { moves }: { $gap } a mais que o melhor conhecido.
    }
compared-fewer = { moves }: { $gap } a menos que o melhor conhecido.
took = Tempo: { $time }.
first-record =
    { $is_blind ->
        [yes] Seu primeiro recorde às cegas: { $time }.
       *[no] Seu primeiro recorde: { $time }.
    }
faster = { $time }, { $by } a menos que seu recorde.
slower = { $time }, { $by } a mais que seu recorde.
level = { $time }, igual ao seu recorde.
new-best-of-both =
    { $is_blind ->
        [yes] Novo recorde às cegas
       *[no] Novo recorde
    } de jogadas e de tempo.
new-fewest-moves =
    { $is_blind ->
        [yes] Novo recorde às cegas
       *[no] Novo recorde
    } de jogadas.
new-best-time =
    { $is_blind ->
        [yes] Novo recorde às cegas
       *[no] Novo recorde
    } de tempo.
win-not-kept = Esta vitória não pode ser salva e se perde quando você sair.
borrowed-sets-no-record = Uma partida aberta ou colada não vale recorde.
only-first-finish = Só o primeiro final de uma tentativa vale recorde.
stars-need-no-help = Estrelas só se ganham sem ajuda.
for-two-stars = Para duas estrelas: até { moves }.
for-three-stars = Para três estrelas: só { moves }.
next-challenge = Próximo desafio
one-more-disk = Mais um disco
again = De novo
watch-again = Rever a partida
watch = Rever

## The timeline

timeline = Linha do tempo
out-of = { $at } de { $last }
step-back = Voltar um passo
step-forward = Avançar um passo
play = Tocar
pause = Pausa
my-turn = Minha vez
speed = Velocidade
speed-is = Velocidade: { $pace }
pace-slow = 1 jogada em { $seconds } s
pace-fast = { moves }/s
pace-in-short = { $count }/s
pace-in-thousands = { $count }k/s
go-slower = Mais lento
go-faster = Mais rápido
detour-mark = desvio
illegal-mark = inválida

## Explain

recursion = Recursão
map = Mapa
review = Análise
close-explain = Fechar Explicar
explain-closed = Explicar está fechado.
goal-disks =
    { $count ->
        [one] Disco { $largest }
       *[other] Discos { $smallest }–{ $largest }
    }
goal-into-place = { $disks } para o lugar
goal-go =
    { $from ->
        [none] { $disks } para { $to }
       *[peg] { $disks } de { $from } para { $to }
    }
goal-aside = { $disks } para o lado
goal-aside-to = { goal-go }, de lado
goal-on-top = { goal-go }, em cima
goal-stays-on = { $disks } já em { $peg }
goal-stays = { $disks } já no lugar
done = { $goal } (feito)
under-way = { $goal } (em andamento)
current = { $goal } (agora)
waiting = { $goal } (à espera)
algorithm-straight =
    { $line ->
        [1] Para levar n discos a um pino:
        [2] tire os n−1 menores do caminho
        [3] mova o disco n
       *[4] ponha os n−1 menores em cima
    }
algorithm-by-third-peg =
    { $line ->
        [1] Para levar n discos pelo terceiro pino:
        [2] tire os n−1 menores do caminho
        [3] leve o disco n ao terceiro pino
        [4] tire os n−1 menores do caminho
        [5] siga com o disco n
       *[6] ponha os n−1 menores em cima
    }
algorithm-frame-stewart =
    { $line ->
        [1] Para levar n discos, com mais pinos:
        [2] deixe os k menores em um pino livre
        [3] mova o resto, sem esse pino
       *[4] ponha os k menores em cima
    }
algorithm-depth-first =
    { $line ->
        [1] Em profundidade, até a meta:
        [2] se uma jogada leva a algo novo,
        [3] faça-a e marque a posição
        [4] senão, desfaça a última jogada
       *[5] Depois faça as jogadas que sobraram
    }
algorithm-breadth-first =
    { $line ->
        [1] Em largura, até a meta:
        [2] tire da fila a posição mais antiga
        [3] para cada jogada que leva a algo novo,
        [4] marque a posição e ponha-a na fila
       *[5] Depois refaça o caminho e jogue-o
    }
now-on = Agora: { $line }
search-has-no-goals = Uma busca não tem metas dentro de metas: ela testa jogadas.
found-by-search = Este caminho veio de uma busca, então não tem metas dentro de metas. Você está a { moves } do fim.
searching-all = Explorando todas as posições: { percent }
no-distances = Distâncias e desvios são desconhecidos: { $why }.
finds-its-way-by = Mostrar acha o caminho assim:
best = O melhor
depth-first = Profundidade
breadth-first = Largura
visited = Posições visitadas: { $positions } · Jogadas: { $count }
map-of = Mapa de { $positions } posições
map-key =
    { $positions } posições. Contínua: seu caminho. { $hides_next ->
        [yes] O resto está oculto.
       *[no] Pontilhada: o resto.
    }
all-on = todos em { $peg }
zoom-in = Aproximar
zoom-out = Afastar
whole-map = Tudo
close-up = De perto
play-the-way-here = Clique para jogar até aqui
distance-axis = distância até a meta
moves-axis = jogadas feitas
from-the-goal = A { $left } da meta após { moves }
moves-left =
    { $is_proven ->
        [yes] Jogadas restantes
       *[no] Restantes, melhor conhecido
    }
moves-over =
    { $is_proven ->
        [yes] Acima do mínimo
       *[no] Acima do melhor conhecido
    }
time-to-first-move = Até a primeira jogada
longest-pause = Pausa mais longa
refused-moves = Jogadas recusadas
what-a-detour-is = Um desvio é uma jogada válida que não aproxima da meta.
no-detours = Você não fez nenhum.
looking-for-detours = Procurando desvios…
mistakes =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
first-mistakes = Os primeiros { $count } erros: a análise para por aqui.
numbered-moves = Jogadas { $first }–{ $last }: { $what }
built-the-tower-on = você montou a torre em { $peg }
built-disks-on = você empilhou os discos 1–{ $largest } em { $peg }
built-in-the-way = { built-disks-on }, para onde o { $next } precisava ir
went-in-a-circle = você voltou para onde estava
detours-in-a-row =
    { $count ->
        [one] { $count } desvio
       *[other] { $count } desvios seguidos
    }
goes-first = Com { disk-count }, o { $disk } vai primeiro para { $to }.
cost = Custou { moves }.
better = Melhor: disco { $disk } para { $to }.
here-you-moved = Aqui você levou o disco { $disk } para { $to }.
solved-already = O quebra-cabeça já estava resolvido.
back-before-move = De volta a antes da jogada { $count }.
retry-first-detour = Voltar a antes do primeiro desvio

## Programs

code = Código
choose-code = Explicar com código
what-code-does = Um programa de verdade pode substituir as palavras e rodar linha a linha com os discos.
in-words-only = Esta busca só é mostrada em palavras.
plain-words = Em palavras
program-in = O programa em { $language }.
on-line = Agora na linha { $number }: { $text }
line-number = linha { $number }
back = Voltar
next-step = Passo
over = Pular
out = Sair
line-back = Código: voltar um passo
next-line = Código: um passo
step-over = Código: pular a chamada
step-out = Código: sair da chamada
what-back-does = Volta uma linha, uma chamada ou um retorno.
what-next-step-does = Avança uma linha, uma chamada ou um retorno.
what-over-does = Avança uma linha, e executa uma chamada inteira em um passo.
what-out-does = Executa até a chamada atual retornar.
hide-in-short = Ocultar
hide-next = Ocultar o que vem depois
next-is =
    { $is_hidden ->
        [yes] O que vem depois está oculto.
       *[no] O que vem depois está à vista.
    }
what-comes-first = Qual é a primeira jogada?
work-starts = O programa começa, com { disk-count } em A.
work-prints = Ele imprime “{ $output }”.
work-ends = O programa termina.
work-enters =
    { $disks ->
        [0] { $call } não tem disco para levar de { $from } para { $to }.
       *[other] { $call } deve levar { disk-count } de { $from } para { $to }.
    }
work-tests =
    { $disks ->
        [0] Não há discos: este é o caso base.
       *[other] Há { disk-count }, então não é o caso base.
    }
work-moves-nothing = Não há nada para mover.
work-first-call-asked = A primeira chamada. Quais são os argumentos?
work-second-call-asked = A segunda chamada. Quais são os argumentos?
work-first-call =
    { $disks ->
        [0] A primeira chamada não tem disco para mover.
       *[other] A primeira chamada tira { disk-count } do caminho, para { $to }.
    }
work-second-call =
    { $disks ->
        [0] A segunda chamada não tem disco para mover.
       *[other] A segunda chamada traz { disk-count } de { $from } para cima.
    }
work-leaves =
    { $disks ->
        [0] { $call } retornou.
        [1] { $call } retornou: o disco 1 está em { $to }.
       *[other] { $call } retornou: os discos 1–{ $disks } estão em { $to }.
    }
work-begins = Começa uma chamada de { $function }.
work-makes-path = O caminho ainda não tem jogadas.
work-makes-seen = Nenhuma posição foi vista ainda.
work-looks-at-goal =
    { $is_there ->
        [yes] Todos os discos estão em C, então o laço termina.
       *[no] Nem todos os discos estão em C, então ele continua.
    }
work-remembers = Ele guarda esta posição.
work-asks-for-move = Ele pede uma jogada que leve a algo novo.
work-picks = Uma jogada válida: disco { $disk } de { $from } para { $to }.
work-picks-none = Não resta jogada válida para testar.
work-tries = Ele testa o disco { $disk } de { $from } para { $to }.
work-finds-new =
    { $is_new ->
        [yes] Esta posição é nova.
       *[no] Ele já passou por aqui.
    }
work-undoes = Ele devolve o disco { $disk } para { $from }.
work-answers =
    { $has_move ->
        [yes] Então esta jogada é a resposta.
       *[no] Então é um beco sem saída.
    }
work-receives = A chamada retornou uma jogada: disco { $disk } de { $from } para { $to }.
work-receives-none = A chamada não retornou nenhuma jogada.
work-finds-move =
    { $has_move ->
        [yes] Havia como avançar.
       *[no] Não havia como avançar.
    }
work-extends = A jogada entra no caminho.
work-backs-out = Ele desfaz a última jogada do caminho.
work-answers-path = A resposta é o caminho, de { moves }.
work-receives-path = A busca retornou { moves }.
work-takes-found = Ele pega a próxima jogada do caminho. O tabuleiro mostra as já impressas.
program-has-other-puzzle = Este programa não resolve este quebra-cabeça. Ele leva uma torre de A para C, com três pinos e as regras clássicas.
program-has-other-moves = As jogadas do tabuleiro não são as deste programa.
program-needs-the-start = Esta busca começa com a torre inteira em A.
program-needs-fewer-disks = Dá para assistir a esta busca com no máximo { disk-count }.
run-with = O dele, com { disk-count }
run-from-the-start = Executar desde o início
back-to-program = Voltar aonde diferem
turn-page = Rolar o programa
show-text = Texto
show-calls = Pilha
show-graph = Grafo
frames = Quadros, cada um com sua linha
no-call = Nenhuma chamada em andamento.
no-value = nenhuma
tree-of-calls = Árvore de chamadas
part-of-the-tree = Árvore de chamadas, perto desta

## Menus and dialogs

close = Fechar
dismiss = Entendi
please-note = Aviso
on = sim
off = não
new-puzzle = Novo quebra-cabeça
earlier-games = Partidas anteriores
records = Recordes
save-and-share = Salvar e compartilhar
the-legend = A lenda
settings = Configurações
how-to-play = Como jogar
number-of-disks = Número de discos
number-of-pegs = Número de pinos
fewer-pegs = Menos pinos
one-more-peg = Mais um pino
can-be-done-in = Dá para fazer em { moves }.
start = Começar
the-start = Início
shuffle = Misturar
shuffle-the =
    { $end ->
        [start] Misturar o início
       *[goal] Misturar a meta
    }
letters-of =
    { $end ->
        [start] Início
       *[goal] Meta
    }: a letra do pino de cada disco, do maior ao menor
tower-on =
    { $end ->
        [start] Início
       *[goal] Meta
    }: uma torre em { $peg }
scattered = espalhados
largest-first = Os pinos dos discos, do maior ao menor: { $position }
not-letters = Escreva a letra do pino de cada disco, do maior ao menor, como em AAB.
letter-count = { $typed } de { $disks } letras: escreva uma por disco.
peg-is-missing = Não existe pino { $peg }: use outra letra, ou { $pegs } pinos.
start-is-goal = O início já é a meta. Mude um dos dois.
how-to-place = Arraste qualquer disco para qualquer pino, ou aperte uma letra para pôr a torre ali.
play-this-puzzle = Jogar este quebra-cabeça
star-rule = Uma estrela por resolver sem ajuda, duas por chegar perto, três pelo caminho mais curto.
ladder = A escada: { stars }
earlier-dailies = Desafios de dias anteriores
use-help = Usar ajuda?
help-costs =
    Com Dica, Mostrar ou Explicar, esta tentativa { $has_stars ->
        [yes] não ganha estrelas nem vale recorde
       *[no] não vale recorde
    }. Depois de reiniciar, você pode tentar de novo.
take-the-help = Usar a ajuda
keep-playing = Continuar jogando
no-earlier-games = Nenhuma ainda. Quando você começa outro quebra-cabeça, a partida que deixou fica guardada aqui.
unfinished = Por terminar
finished-lately = Terminadas: ficam as últimas { $kept }
discard = Descartar { $title }
discarded = Descartada ao fechar a lista
delete-discards = Delete descarta, ou mantém
keep-after-all = Manter { $title }
show-more = Ver mais
no-records = Nenhum ainda. Resolva um quebra-cabeça sem Dica, Mostrar nem Explicar para marcar um.
play-it = Jogar
games-without-help = Partidas sem ajuda
blind = { $title }, às cegas
times-solved =
    { $times ->
        [one] { $times } vez
       *[other] { $times } vezes
    }
fewest-moves = menos jogadas
best-time = melhor tempo
attempts =
    { $count ->
        [one] { $count } tentativa
       *[other] { $count } tentativas
    }
last-attempts = últimas { $count } tentativas

## The legend

story = Diz a lenda que, em um templo de Benares, sacerdotes passam 64 discos de ouro de uma agulha de diamante para outra, um por vez e nunca um maior sobre um menor. Quando o último disco estiver no lugar, o mundo acaba. A lenda não é mais antiga que o brinquedo: o matemático Édouard Lucas a inventou em 1883 para vender seu quebra-cabeça. Aqui os sacerdotes começaram em 1º de janeiro de 1970 e fazem uma jogada por segundo.
world-has-ended = O último disco está no lugar, e o mundo acabou.
span-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
span-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
span-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
span-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
span-years =
    { $count ->
        [one] { $count } ano
        [many] { $count } de anos
       *[other] { $count } anos
    }
span-many-years =
    { $count ->
        [one] { $count } milhão de anos
       *[other] { $count } milhões de anos
    }
span-most-years =
    { $count ->
        [one] { $count } bilhão de anos
       *[other] { $count } bilhões de anos
    }
world-ends-in = O mundo acaba em { $span }.
world-ends-in-ages =
    O mundo acaba em { $span }, cerca de { $ages } { $ages ->
        [one] vez
       *[other] vezes
    } a idade do universo.
all-the-moves = Todas as jogadas
move = Jogada
now = Agora
go = Ir
not-a-move-number = Digite um número inteiro de 0 a { $most }, ou uma potência como 2^63 ou 2^64-1.
next-of-many =
    A seguir: disco { $disk } de { $from } para { $to }. { $moves ->
        [one] Falta
       *[other] Faltam
    } { moves }.
no-move-left = Não resta nenhuma jogada.
when-large-disks-move = Quando os discos grandes se movem
disk-name = Disco { $disk }
in = em { $span }
never-again = nunca mais

## Settings and keys

colours = Cores
as-the-system = Do sistema
light = Claro
dark = Escuro
language = Idioma
system-language = O idioma do sistema
language-is-loading = Carregando { $name }…
language-not-loaded = Não foi possível carregar { $name }, então o jogo está em inglês. Confira a conexão e escolha-o de novo em Configurações.
unknown-language = HANOI_LANG é “{ $tag }”, mas o jogo só fala { $known }.
reduce-motion = Reduzir animações
blindfold = Às cegas
what-the-blindfold-does = Oculta os discos da primeira jogada até a vitória, e tem seus próprios recordes.
mute = Silenciar
sound-is =
    { $is_on ->
        [yes] Som ligado.
       *[no] Som desligado.
    }
text-size = Tamanho do texto
percent = { $percent }%
smaller = Menor
larger = Maior
keys-title = Teclas
two-key-moves = Com duas teclas
one-key-moves = Com uma tecla
change-keys = Mudar teclas
no-key = nenhuma
press-a-key = Aperte a nova tecla. Backspace volta à de sempre, e Esc deixa como está.
cannot-bind = { $key } já tem sua função. Escolha uma letra, um número ou um sinal.
key-is-now = { $what }: { $keys }.
key-taken-from = Essa tecla era de “{ $what }”.
touch-peg = Pino { $peg }
from-to = De { $from } para { $to }
the-menu = O menu Jogo
lift-or-drop = Pegar de um pino, ou soltar nele
choose-any-peg = Escolher um pino, e pegar ou soltar
put-the-disk-back = Devolver o disco
pause-or-play = Pausar ou continuar
bring-back-last = Retomar a última partida
other-reading = Ler uma lista de outro jeito
leap-along = Saltar na linha do tempo
file-keys = Salvar e abrir
zoom-keys = Texto maior e menor
what-help-does = Dica dá a meta, depois o motivo, depois a jogada. Mostrar faz todas as jogadas. Explicar ensina o método. Uma partida que usou algum deles não vale recorde.

## Files, lists and links

save = Salvar
open = Abrir
export = Exportar como CSV
paste = Colar
copy-the-moves = Copiar as jogadas
copy-share-code = Copiar o código
copy-a-link = Copiar um link
share-code-is = Código para compartilhar: { $code }
copied-moves = Você copiou { moves }.
copied-code = Código deste quebra-cabeça copiado: { $code }
copied-link = Link para este quebra-cabeça copiado.
copy-refused = O navegador não deixou esta página copiar. A barra de endereço tem um link para este quebra-cabeça, e Salvar guarda as jogadas.
too-many-to-copy = { moves } é demais para copiar: o máximo é { $most }. Salve a partida.
what-to-paste = Um código, ou uma lista de jogadas escrita de qualquer jeito. Os erros serão marcados.
code-or-list = Um código ou uma lista de jogadas
load = Carregar
open-what = Abrir uma partida, uma lista de jogadas ou um backup
files-ending = Arquivos .{ $extension }
dialog-is-open = Já há uma janela de arquivos aberta: feche-a primeiro.
file-path = O caminho do arquivo
where-files-go = O nome de um arquivo em { $folder }, ou o caminho completo.
file-is-there = Já existe um arquivo com este nome.
replace-it = Substituir
saved-as = Salvo como { $name }
opened = Aberto.
cannot-open = Não dá para abrir { $name }: { $why }.
cannot-paste = Não dá para abrir o que foi colado: { $why }.
cannot-write = Não dá para salvar { $name }: { $why }.
bad-link = O link não abre nenhum quebra-cabeça, porque { $why }.
code-is-none = isto não é um código: um código é como 5-A-C-649
code-has-stray = um código só tem letras, números e hifens: tire { $character }
code-is-cut-off = o código não termina nos três dígitos de controle: copie-o inteiro
code-is-mistyped = o código não bate com os dígitos de controle: procure um erro de digitação
code-is-unknown = o código não é de nenhum quebra-cabeça conhecido aqui: talvez precise de uma versão mais nova
system-not-found = esse arquivo ou pasta não existe
system-denied = a permissão foi negada
system-read-only = é somente leitura
system-full = não há mais espaço
system-is-a-folder = é uma pasta
system-file-in-the-way = há um arquivo no lugar
system-refused = o sistema recusou ({ $cause })
file-is-too-large = passa dos 64 MB que o jogo abre
game-is-too-long = esta partida passou dos 64 MB que uma partida salva pode ter
from-newer-version = é de uma versão mais nova do jogo, então atualize esta
damaged = está danificado
nothing-to-open = não contém partida salva, código nem lista de jogadas
not-text = não é texto simples; salve as jogadas como texto ou CSV
is-an-export = uma exportação lista eventos, não jogadas; abra o arquivo .hanoi
list-is-too-long = tem mais de { moves }
garbled = a linha { $line }, “{ $text }”, parece uma jogada, mas não dá para ler. Escreva-a como as outras, ou remova-a
reader-note = Nota: { $note }.
note-code-page = o texto não é UTF-8 e foi lido como { $name }
note-longer-list = uma lista mais longa, de { moves }, na linha { $line }, foi ignorada
note-left-aside = a linha { $line } tem um exemplo, uma jogada solta ou um fragmento, que foi ignorado
note-plans =
    { $count ->
        [one] { $count } linha que move vários discos foi ignorada, por ser um plano
       *[other] { $count } linhas que movem vários discos foram ignoradas, por serem planos
    }
note-in-reasoning = a lista está no raciocínio
note-moves-left-out = a linha { $line } diz que há jogadas omitidas, então a lista acaba ali
note-ends-inside-move = o texto acaba no meio de uma jogada ou de uma lista, na linha { $line }
note-garbled-after-illegal = a linha { $line }, depois da jogada inválida, não dá para ler: “{ $text }”
note-numbers-jump = a numeração das jogadas salta na linha { $line }
note-count-differs = acima da lista está escrito { $count }, mas ela tem { moves }
note-sorted-by-time = as jogadas foram ordenadas pelo horário
note-positions = as jogadas foram deduzidas de uma lista de posições
note-columns = as colunas foram lidas como { $columns }
column =
    { $column ->
        [disk] disco
        [from] origem
        [to] destino
       *[skipped] -
    }
note-bare-number =
    o número de cada jogada { $is_disk ->
        [yes] foi lido como o disco dela
       *[no] não foi lido como um disco
    }
note-no-sources = nenhuma jogada diz a origem, então cada disco sai do pino em que está
note-directions = cada disco anda um pino para a esquerda ou a direita, e dá a volta nas pontas
note-source-as-disk = o número depois de “disco” foi lido como o pino de onde ele sai
note-peg-names = os pinos { $theirs } foram lidos como { $ours }
note-disk-numbers =
    os discos são numerados { $is_largest_first ->
        [yes] do maior ao menor
       *[no] a partir de { $smallest }
    }: o disco { $smallest } da lista é o menor, aqui o 1
note-disk-sizes = os discos são chamados pelo tamanho: o menor é aqui o 1
note-disks-unchecked = os discos nomeados por palavras, como na linha { $line }, não foram conferidos
note-idle =
    { $moves ->
        [one] a linha { $line } leva um disco para o mesmo pino, e não conta
       *[other] { moves }, a primeira na linha { $line }, vão para o mesmo pino e não contam
    }
note-solved-without =
    { $moves ->
        [one] a lista seria uma solução sem a jogada da linha { $line }: remova-a se for só um comentário
       *[other] a lista seria uma solução sem { moves }, a primeira na linha { $line }: remova-as se forem só comentários
    }
note-already-solved = o início já é a meta, então não é preciso nenhuma jogada
other-lists-skipped = A lista da linha { $line } foi lida, e o resto, ignorado.
unclear-list = não dá para ler as jogadas com certeza. Escreva uma por linha, como “Disco 1 de A para C”
list-read =
    { $moves ->
        [0] Nenhuma jogada válida lida
        [one] Lida { $moves } jogada válida
       *[other] Lidas { $moves } jogadas válidas
    } para { $puzzle }.
illegal-move =
    { $line ->
        [none] A jogada { $place } é inválida.
       *[other] A jogada { $place } (linha { $line }) é inválida.
    } { $rule }.
first-mistake = O primeiro erro é a jogada { $place }: levar o disco { $disk } para { $to } é um desvio.
ends-on-wrong-peg = A torre termina no pino errado.
stops-short = Para antes de chegar à meta.
read-as = Ler como { $puzzle }

## Pictures

export-picture = Exportar uma imagem
board-picture = O tabuleiro
map-picture = O caminho no mapa
calls-picture = A árvore de chamadas
moves-picture = As jogadas, animadas
pictures-would-help = Algumas revelariam o caminho. Elas esperam até você resolver ou usar ajuda.
goal-is-at = Meta: { $goal }
one-disk = disco { $disk }
disks-from-to = discos { $smallest }–{ $largest }
move-of-all = Jogada { $place } de { $all }: disco { $disk } de { $from } para { $to }
solved-in = Resolvido em { moves }.
position-count =
    { $positions ->
        [one] { $positions } posição
        [many] { $positions } de posições
       *[other] { $positions } posições
    }
call-count =
    { $count ->
        [one] { $count } chamada
       *[other] { $count } chamadas
    }
leaves-the-recursion = A jogada { $place } sai da recursão: leva o disco { $disk } de { $from } para { $to }.
map-needs-three-pegs = o mapa é só para três pinos; desenhe o tabuleiro ou as jogadas
map-is-too-large = o mapa é desenhado para no máximo { $most } discos; use menos
no-calls-to-draw = nenhuma recursão resolve este quebra-cabeça; desenhe o tabuleiro ou as jogadas
too-many-to-draw = { moves } é demais para esta imagem, onde cabem { $most }; use menos discos
no-moves-to-draw = ainda não há jogadas para desenhar

## Storage

data-folder = pasta de dados
no-data-folder = esta conta não tem pasta de dados; defina HANOI_HOME
not-a-plain-file = não é um arquivo comum
cannot-keep = Não dá para salvar ({ $place }): { $why }. Você pode continuar jogando, mas nada será guardado.
last-save-is-kept = Não dá para salvar: esta partida passou de 64 MB. O último salvamento fica guardado.
browser-storage = armazenamento deste navegador
in-browser-storage = { $name } no armazenamento deste navegador
site-data-is-blocked = os dados de sites estão bloqueados
cannot-list = Não dá para ler { $place }: { $why }.
set-aside = Não dá para usar { $place }: está danificado. Foi posto de lado, com { $ending } depois do nome.
left-alone = Não dá para usar { $place }: { $why }. O arquivo fica como está.

## Backups

backup = Backup
save-a-backup = Salvar um backup
restore = Restaurar
what-a-backup-is = Um backup é um arquivo com seus recordes, lições, partidas e configurações. Restaurá-lo, aqui ou em outro aparelho, acrescenta o que falta e não substitui nada.
browsers-forget = Um navegador pode apagar o que o jogo guarda. O Safari faz isso após sete dias sem visita, a não ser que o jogo esteja na Tela de Início.
backup-added = Acrescentado do backup: { $what }.
finish-count =
    { $count ->
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
lesson-count =
    { $count ->
        [one] { $count } lição
       *[other] { $count } lições
    }
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
your-settings = configurações
backup-has-nothing-new = O backup não tem nada a acrescentar.
backup-added-nothing = Nada foi acrescentado do backup.
games-are-in-earlier = As partidas dele estão em Partidas anteriores.
no-room-for-finished =
    De fora: { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }, pois só { $most } ficam guardadas.
unreadable-in-backup =
    De fora: { $count ->
        [one] { $count } item danificado
       *[other] { $count } itens danificados
    } ou de uma versão mais nova.
games-not-stored = Não foi possível guardar as partidas dele: { $why }. Libere espaço e restaure de novo.
cannot-store-backup = nada pôde ser acrescentado ({ $place }): { $why }
backup-is-too-large = passaria dos 64 MB que o jogo abre; descarte antes algumas partidas longas
backup-has-too-much = um backup pode ter no máximo { $most } vitórias e partidas

## The page, where the game is not

cover-loading = Carregando a Torre de Hanói…
cover-stalled = O carregamento travou. Espere um pouco, ou confira a conexão e recarregue.
cover-not-loaded = Não foi possível carregar o jogo. Confira a conexão e recarregue. Ele precisa de um navegador com WebAssembly, e deve vir de um servidor web, não de um arquivo.
how-to-use-the-canvas = Torre de Hanói. Aperte a letra de um pino para pegar o disco de cima, e a de outro para soltá-lo ali. H dá uma dica e U desfaz.
no-web-gl = O jogo é desenhado com WebGL, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações dele, ou tente outro navegador.
stopped = O jogo parou por causa de uma falha. Recarregue a página para continuar.
graphics-lost = O navegador tirou os gráficos do jogo. Recarregue a página para continuar.

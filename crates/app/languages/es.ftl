### Spanish, with "tú". disco · poste · movimiento · posición · puzle · meta · rodeo · partida
### Written by a language model, and not yet read by a native speaker. en.ftl has the notes.

## Pieces

two-sentences = { $first } { $second }
two-of-a-list = { $first }, { $second }
one-or-other = { $first } o { $second }
moves =
    { $moves ->
        [one] { $moves } movimiento
        [many] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
a-move = Disco { $disk } de { $from } a { $to }
disk-count =
    { $disks ->
        [one] { $disks } disco
       *[other] { $disks } discos
    }
peg-count = { $pegs } postes
seconds-in-short = { $seconds } s
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
date-and-time = { $date }, { $time }
key-space = Espacio
key-ctrl = Ctrl+{ $key }
key-command = Cmd+{ $key }
key-enter = Intro
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
stars = { $won } de { $most } estrellas
title =
    { $is_solved ->
        [yes] { name }: { disk-count }, { title-moves }, resuelto
       *[no] { name }: { disk-count }, { title-moves }
    }
title-moves = { moves }
name = Torres de Hanói

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] vecinos
        [cyclic] cíclico
       *[classic] clásico
    }
in-full = { $kind }, de { $start } a { $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] Casi listo
        [2] A ordenar
        [3] Un cuarto poste
        [4] Uno en cada uno
        [5] Sentido único
        [6] El vecino
        [7] Sitio de sobra
        [8] Piénsalo bien
        [9] Desparramados
        [10] Espejo
        [11] Pasillo estrecho
        [12] Cinco en cuatro
        [13] A barajar
        [14] Un quinto poste
        [15] De piedra en piedra
        [16] Rotonda
        [17] Tras la tormenta
        [18] Circunvalación
        [19] Siete en cuatro
        [20] El gran viaje
        [21] La mudanza
        [22] El puente largo
        [23] Nueve en cuatro
        [24] A repartir
        [25] En fila india
        [26] Carrusel
        [27] De punta a punta
        [28] Cada posición
        [29] Laberinto
       *[30] Remolino
    }
step = Reto { numbered-challenge }
day = Del día, { $date }
rules-name =
    { $rules ->
        [adjacent] Vecinos
        [cyclic] Cíclico
       *[classic] Clásico
    }
where-disks-move =
    { $rules ->
        [adjacent] Los discos solo van a un poste vecino.
        [cyclic] Los discos solo van al poste siguiente, y del último al primero.
       *[classic] Los discos van a cualquier otro poste.
    }

## The toolbar

game = Juego
challenges = Retos
disks = Discos
more = Más
fewer = Menos
more-disks = Más discos
fewer-disks = Menos discos
undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
show-me = Mostrar
explain = Explicar
help = Ayuda
quit = Salir
counts-as-help = Cuenta como ayuda: un intento con ayuda no marca récord.
not-saving = Sin guardar

## The board

moves-made =
    { $is_helped ->
        [yes] con ayuda
       *[no] { $moves ->
            [one] movimiento
           *[other] movimientos
        }
    }
fewest-name =
    { $is_proven ->
        [yes] mínimo
       *[no] mejor conocido
    }
left =
    { $is_proven ->
        [yes] por hacer
       *[no] máx. por hacer
    }
time = tiempo
goal = Meta
goal-peg = meta
goal-is = Meta. { $pegs }
peg-holds =
    { $count ->
        [one] Poste { $peg }: disco { $list }
       *[other] Poste { $peg }: discos { $list }
    }
peg-is-empty = Poste { $peg }: vacío
peg-is-hidden = Poste { $peg }: oculto
folded = { $disks } más
needs-room = Agranda la terminal hasta { $columns }×{ $rows } o más, o pulsa Ctrl+C para salir.

## The line under the board, and what is spoken

move-the-tower = Lleva la torre a { $peg }, disco a disco.
build-the-tower = Construye la torre en { $peg }, disco a disco.
match-the-goal = Deja el tablero como la meta, disco a disco.
the-rule = Ningún disco puede ir sobre otro más pequeño.
drag-or-tap = Arrastra un disco o toca dos postes.
drag-or-click = Arrastra un disco o haz clic en dos postes.
holding = Tienes el disco { $disk }, de { $peg }.
back-on = El disco { $disk } ha vuelto a { $peg }.
moved = { a-move }.
refused = { $reason }.
illegal-no-such-peg = No hay poste { $peg }
illegal-no-such-disk = No hay disco { $disk }
illegal-empty-peg = No hay ningún disco en el poste { $peg }
illegal-same-peg = El disco ya está en el poste { $peg }
illegal-elsewhere = El disco { $disk } está en el poste { $on }, no en el { $from }
illegal-buried = El disco { $disk } no puede moverse con el disco { $top } encima
illegal-on-smaller = El disco { $disk } no puede ir sobre el disco { $smaller }, que es más pequeño
illegal-against-rules =
    Ningún disco puede ir de { $from } a { $to }: { $rules ->
        [adjacent] solo van a un poste vecino
        [cyclic] solo van al poste siguiente, y del último al primero
       *[classic] van a cualquier otro poste
    }
illegal-several-disks = Solo se puede mover un disco a la vez
illegal-lies-elsewhere = El disco { $disk } no está donde el movimiento lo toma
illegal-covered = El sitio al que va el disco { $disk } no está libre
undone = Deshecho. Llevas { moves }.
redone = Rehecho. Llevas { moves }.
restarted = Reiniciado.
after = Tras { moves }.
paused = En pausa tras { moves }.
paused-search = En pausa.
undo-brings-it-back = Deshacer recupera tu último intento.
playing = Reproduciendo.
your-turn = Te toca.
new-game = { $title }.
numbered-move = Movimiento { $count }: disco { $disk } de { $from } a { $to }
because-makes-way = El disco { $disk } va a { $to } para que el { $larger } pueda ir a { $target }.
because-steps-aside = El disco { $disk } va a { $to }, camino de { $peg }, para que el { $larger } pueda ir a { $target }.
because-on-its-way = El disco { $disk } va a { $to }, camino de { $peg }.
because-arrives =
    El disco { $disk } va a { $to }, { $is_to_goal ->
        [yes] que es su sitio.
       *[no] su sitio en la posición que elegiste.
    }
because-is-last = El disco { $disk } va a { $to }: es el último movimiento.
because-leaves =
    El disco { $disk } va a { $to }, { $is_shortest ->
        [yes] a { moves } del final.
       *[no] a { moves } del final por este camino.
    }
next = Ahora:
wrong-peg = La torre está entera, pero en { $peg }. La meta es { $goal }.
nothing-to-move = El inicio ya es la meta: no hay nada que mover.
disks-are-hidden = Los discos están ocultos hasta que resuelvas el puzle.
watching-again = Repetición a su ritmo real. Toca un poste para parar.
searching-for-help = Buscando el camino más corto: { percent }
searching = Buscando: { position-count } hasta ahora, a { moves } del inicio.
no-help = Pista y Mostrar no están disponibles: { $why }.
search-is-limited = aquí una búsqueda se limita a { position-count }, es decir, { disk-count } como mucho con { peg-count }
too-little-memory = falta memoria para buscar en este puzle; prueba con menos discos
too-large-to-watch = Demasiado grande para verlo: { $why }. O elige otro método.
explain-is-help = Con Explicar abierto, la partida cuenta como ayudada. Ciérralo para ir a por un récord.
now-helped = Explicar cuenta como ayuda. Reinicia para ir a por un récord.
won-already = Ya has ganado este intento. Reinicia para ir a por un récord.
playing-already = Ya estás jugando a este. Reiniciar lo empieza de nuevo.
kept = Tu partida queda en Partidas anteriores.
key-brings-it-back = { $key } la recupera.
not-kept = Tu partida no se puede guardar: estará en Partidas anteriores solo hasta que salgas.
brought-back = Recuperada, tal como la dejaste.
no-longer-there = Esa partida ya no está.
no-other-game = No hay otra partida sin terminar.

## Hints and the coach

largest-is-free = El disco { $disk } es el más grande fuera de su sitio, y está libre.
first-get-onto =
    El disco { $disk } va a { $to }. Antes, lleva { $smaller ->
        [one] el disco { $smaller }
       *[other] los discos 1–{ $smaller }
    } a { $peg }.
first-get-into-outlines = El disco { $disk } va a { $to }. Antes, lleva los más pequeños a las siluetas.
need-to-leave = El disco { $disk } debe salir de { $peg }
need-to-wait = El disco { $larger } debe ir a { $target } y el { $disk } debe esperar en { $peg }
need-to-go = El disco { $disk } debe ir a { $peg }
why-would-block = { $need }, así que el { $disk } va a { $to }.
why-not-its-place = Ningún disco más grande tiene que moverse, así que el { $disk } puede ir a su sitio, que no es { $peg }.
why-only-peg = Le toca al disco { $disk }, y solo puede ir a un poste.
why-longer = Le toca al disco { $disk }. Por { $peg } tardarías { moves } más.
why-any-peg = Le toca al disco { $disk }, y da igual a cuál de los postes posibles vaya.
why-unproven = Le toca al disco { $disk } en el mejor camino conocido, sin prueba de que sea el más corto.
next-to-land = ahora
hints-win-no-stars = Con pistas no se ganan estrellas.
hint-says-why = Pide otra pista para saber más.
hint-shows-move = Otra pista muestra el movimiento.
coach = Entrenador
what-the-coach-does = Te avisa de tu primer movimiento de más y te ofrece volver atrás. Cuenta como ayuda.
coach-is-help = El entrenador está mirando, así que la partida cuenta como ayudada.
was-a-detour = El movimiento { $count } fue por mal camino.
go-back = Volver atrás
play-on = Seguir
belongs-on = El disco { $disk } puede ir directo a { $to }, que es su sitio.
just-moved = El disco { $disk } acaba de moverse. Le toca a otro.
keep-off = { $need }, así que no pongas el disco { $disk } en { $to }.
must-make-way = { $need }, así que antes quita el disco { $disk } de { $from }.
is-free-to-go-home = El disco { $disk } ya puede ir a su sitio: muévelo primero.

## The course

learn = Aprender
learn-the-method = Aprende el método
what-the-course-is = Siete lecciones cortas en el tablero, unos diez minutos en total. Tu partida se conserva.
lesson-of = Lección { $place }/7
lesson-the-rule = La regla
lesson-drag-the-small-disk = Arrastra el disco pequeño a B.
lesson-try-large-on-small = Ahora intenta poner el disco grande encima.
lesson-that-is-the-rule = ¡No se puede! Ningún disco puede ir sobre otro más pequeño.
lesson-get-both-to-the-flag = Ahora lleva los dos discos a C, el poste de la bandera.
lesson-small-one-waited = ¡Muy bien! El disco pequeño esperó en B para dejar pasar al grande.
lesson-largest-first = Primero el más grande
lesson-where-does-largest-end = Piensa siempre primero en el disco más grande. ¿En qué poste debe acabar el 3?
lesson-where-do-others-wait = Para que el disco 3 vaya de A a C, ¿dónde deben esperar el 1 y el 2?
lesson-that-is-the-goal = Los discos 1 y 2 deben esperar en B. Vamos a llevarlos allí.
lesson-park-disk-one = El disco 2 debe llegar primero a B, así que deja el 1 en C.
lesson-take-disk-two = Nada estorba al disco 2. Llévalo a { $peg }.
lesson-one-on-top = Ahora pon el disco 1 encima del 2.
lesson-largest-is-free = Ahora el disco { $disk } está libre. Llévalo a la bandera.
lesson-bring-them-on-top = Ahora el disco 2 debe llegar a C, así que aparta el 1.
lesson-that-is-the-trick = Ese es el truco: apartar los pequeños, pasar el grande y poner los pequeños encima.
lesson-one-piece = Una torre es un bloque
lesson-pretend-it-is-one-piece = Ya sabes mover una torre de tres. Imaginemos que es un solo bloque.
lesson-drag-the-piece-away = Arrastra los tres discos de arriba para dejar paso al 4.
lesson-seven-moves = Eso que has arrastrado eran en realidad siete movimientos.
lesson-drag-the-piece-back = Arrastra el bloque encima del disco 4.
lesson-three-drags = ¡Cuatro discos en tres pasos! Ahora repítelo, disco a disco.
lesson-now-by-hand = Primero el bloque: lleva los discos 1, 2 y 3 a B. El 3 debe llegar primero.
lesson-three-has-landed = ¡El disco 3 ha llegado! Ahora pon el 1 y el 2 encima.
lesson-piece-on-top-by-hand = Otra vez el bloque: lleva los discos 1, 2 y 3 a C. El 3 debe llegar primero.
lesson-done-by-hand = Lo has hecho a mano: el bloque, luego el disco 4 y otra vez el bloque.
lesson-any-tower-is-a-piece = Con cinco discos es igual: los cuatro de arriba son tu bloque.
lesson-first-move = El primer movimiento
lesson-count-back = Contemos hacia atrás. El disco 4 debe ir a C. ¿Dónde debe esperar el 3?
lesson-then-where = El disco { $disk } va a { $peg }. ¿Dónde debe esperar el { $next }?
lesson-pegs-take-turns = Al contar hacia atrás, los dos postes se turnan: C, B, C, B.
lesson-make-that-move = Así que primero va el disco 1 a B, el poste de ayuda. ¡Arrástralo!
lesson-even-rule = Cuatro es par. Con un número par, el disco 1 va primero al poste de ayuda.
lesson-count-back-from-five = Ahora cinco discos, un número impar. Cuenta hacia atrás: ¿adónde va primero el 1?
lesson-odd-rule = Con un número impar, el disco 1 va primero a la bandera.
lesson-where-first = Ahora { $disks } discos deben ir de { $peg } a C. ¿Adónde va primero el disco 1?
lesson-spare-is-a = Seis es par, y esta vez el poste de ayuda es A.
lesson-odd-and-even = Impar: el disco 1 va primero a la bandera. Par: al poste de ayuda.
lesson-rhythm = El ritmo
lesson-start-the-rhythm = Cuatro es par, así que empieza llevando el disco 1 a B, el poste de ayuda.
lesson-find-the-other-move = Ahora no toques el disco 1. Solo hay otro movimiento: encuéntralo.
lesson-one-goes-round = Otra vez el disco 1. Siempre gira en el mismo sentido: de A a B, y ahora a C.
lesson-other-move-again = No toques el disco 1 y haz el único otro movimiento.
lesson-round-to-a = El disco 1 sigue girando, de C otra vez a A.
lesson-keep-the-rhythm = Sigue por turnos hasta el final: otro disco, el 1, otro disco, el 1…
lesson-never-had-to-choose = ¡No has tenido que elegir nunca! ¿Funcionará también con un número impar?
lesson-other-way-round = Tres es impar: el disco 1 va primero a C. Luego, por turnos: otro disco, el 1…
lesson-rhythm-moves-a-tower = Mira si es par o impar y sigue por turnos. ¡Ese ritmo mueve cualquier torre entera!
lesson-until-a-slip = ¡Funciona! Pero un despiste rompe el ritmo. La próxima lección te dice qué hacer.
lesson-mess = Salir de un lío
lesson-which-is-out-of-place = ¡Qué lío! Elige el disco más grande que aún no está en C.
lesson-where-do-smaller-wait = Para que el disco 4 vaya a C, ¿dónde deben esperar el 1, el 2 y el 3?
lesson-where-is-disk-two = El disco 3 ya está en B, y el 2 debe ir con él. ¿Dónde está ahora el 2?
lesson-tower-of-three-left = Queda una torre de tres. Tres es impar: el disco 1 va primero a C, y luego por turnos.
lesson-another-mess = Otro lío. Busca el disco más grande que aún no está en C y ábrele paso.
lesson-next-largest = ¡El disco 4 está en la bandera! Ahora abre paso al siguiente más grande.
lesson-mess-cleared = ¡Se acabó el lío! ¿Puedes ordenar el siguiente sin ayuda?
lesson-never-stuck = Si te pierdes, pregúntate: ¿cuál es el disco más grande que aún no está en la bandera?
lesson-six-alone = Seis discos, sin ayuda
lesson-on-your-own = Lleva los seis a la bandera, sin ayuda. Recuerda que seis es par.
lesson-any-tower-goes-the-same-way = ¡Lo lograste! Las mismas reglas sirven para cualquier torre. Prueba con siete, que es impar.
wrong-no-flag = { $peg } no tiene bandera. Todos los discos deben acabar en la bandera.
wrong-on-top-of = En { $peg }, el disco { $disk } quedaría tapado y no podría moverse.
wrong-in-the-way = Entonces el disco { $disk } no podría ir a { $peg }: no puede ir sobre uno más pequeño.
wrong-no-move = El disco 1 está ahora en { $peg }. ¿Adónde va desde ahí?
wrong-parity =
    { $is_even ->
        [yes] { $disks } es par.
       *[no] { $disks } es impar.
    } Cuenta hacia atrás: el { $disks } a C, el { $second } a { $spare }, el { $third } a C, y así hasta el 1.
wrong-not-there = No está en { $peg }. Mira los números de los discos.
wrong-in-place = El disco { $disk } ya está en { $peg }, así que puede quedarse.
wrong-not-the-largest = Un disco más grande que el { $disk } aún tiene que llegar a C. ¿En qué poste está?
clue-home = Busca la bandera.
clue-peg-left = Ni encima del disco { $disk } ni en { $to }. ¿Qué poste queda?
clue-first = Cuenta hacia atrás: el más grande va a C, el siguiente al poste de ayuda, el siguiente a C…
clue-largest-off = ¿El disco más grande está en C? Entonces busca el siguiente.
clue-find = Busca el disco que lleva un { $disk }.
learnt = hecha
start-lesson = Ir a la lección { $place }
skip = Saltar
leave = Salir
go-on = Seguir
next-lesson = Siguiente lección
try-seven = Probar con siete
back-to-your-game = De vuelta a tu partida.
back-to-lesson = Volver a la lección { $place }
begin-lesson = Empezar la lección { $place }
right-answer = ¡Eso es!
keep-going = Seis es par: el disco 1 gira por A, B, C. Entre medias, mueve otro disco.
wrong-start = El disco 1 fue primero a { $went }, pero con { $disks } discos va a { $goes }.
went-wrong-way-round = En el movimiento { $count }, el disco 1 giró al revés.
moved-out-of-turn = En el movimiento { $count }, no le tocaba al disco { $disk }.
rhythm-is-broken = Eso rompió el ritmo.
restart-for-the-short-way = Reinicia para ir por el camino corto.
undo-the-slip =
    { $count ->
        [one] Pulsa Deshacer una vez.
       *[other] Pulsa Deshacer { $count } veces.
    }
back-on-track = ¡Ya vas bien!
or-by-the-largest = O busca el disco más grande que aún no está en C y ábrele paso.
moves-and-best = { moves }. Lo mínimo son { $best }.
the-round = El disco 1 gira por { $first }, { $second }, { $third } y vuelve a { $first }.
drag-it-there = Arrastra el disco { $disk } de { $from } a { $to }.
drag-the-piece-to = Arrastra los discos del marco a { $peg }.
tap-a-peg = Toca un poste para responder.
click-a-peg = Haz clic en un poste para responder.
press-to-go-on = Pulsa el botón para seguir.
try-all-the-same = Ese movimiento vale. Pero prueba antes de { $from } a { $to }, a ver qué pasa.
take-the-piece = Toma los tres discos pequeños: se mueven juntos.
piece-goes-on-top = El disco 4 ya está en la bandera, así que el bloque va encima.
watch-it-unfold = Mira: eso son en realidad siete movimientos.
disk-ones-turn = Le toca al disco 1: se mueve una vez sí y otra no.
wrong-way-round = Así gira al revés.
goes-on-round = Desde { $from }, el disco 1 va a { $to }.
look-at-the-others = Mira { $one } y { $other }: ahí solo puede moverse un disco.
only-other-move = El único otro movimiento es el disco { $disk } a { $to }.

## The win

perfect = ¡Perfecto!
solved = ¡Resuelto!
solved-with-help = Resuelto, con ayuda.
solved-but-goes-on = Resuelto, pero sigue.
compared-to-nothing = { moves }.
compared-equal =
    { $is_proven ->
        [yes] { moves }: el mínimo posible.
       *[no] { moves }: igual que el mejor conocido.
    }
compared-more =
    { $is_proven ->
        [yes] { moves }: { $gap } más que el mínimo.
       *[no] { moves }: { $gap } más que el mejor conocido.
    }
compared-fewer = { moves }: { $gap } menos que el mejor conocido.
took = Tiempo: { $time }.
first-record =
    { $is_blind ->
        [yes] Tu primer récord a ciegas: { $time }.
       *[no] Tu primer récord: { $time }.
    }
faster = { $time }, { $by } menos que tu récord.
slower = { $time }, { $by } más que tu récord.
level = { $time }, igual que tu récord.
new-best-of-both =
    { $is_blind ->
        [yes] Nuevo récord a ciegas
       *[no] Nuevo récord
    } de movimientos y de tiempo.
new-fewest-moves =
    { $is_blind ->
        [yes] Nuevo récord a ciegas
       *[no] Nuevo récord
    } de movimientos.
new-best-time =
    { $is_blind ->
        [yes] Nuevo récord a ciegas
       *[no] Nuevo récord
    } de tiempo.
win-not-kept = Esta victoria no se puede guardar y se perderá al salir.
borrowed-sets-no-record = Una partida abierta o pegada no marca récord.
only-first-finish = Solo el primer final de un intento marca récord.
stars-need-no-help = Las estrellas se ganan sin ayuda.
for-two-stars = Para dos estrellas: { moves } o menos.
for-three-stars = Para tres estrellas: solo { moves }.
next-challenge = Siguiente reto
one-more-disk = Un disco más
again = Otra vez
watch-again = Ver la repetición
watch = Ver

## The timeline

timeline = Línea de tiempo
out-of = { $at } de { $last }
step-back = Paso atrás
step-forward = Paso adelante
play = Seguir
pause = Pausa
my-turn = Me toca
speed = Velocidad
speed-is = Velocidad: { $pace }
pace-slow = 1 mov. cada { $seconds } s
pace-fast = { $moves } mov./s
pace-in-short = { $count }/s
pace-in-thousands = { $count }k/s
go-slower = Más lento
go-faster = Más rápido
detour-mark = rodeo
illegal-mark = no válido

## Explain

recursion = Recursión
map = Mapa
review = Repaso
close-explain = Cerrar Explicar
explain-closed = Explicar está cerrado.
goal-disks =
    { $count ->
        [one] Disco { $largest }
       *[other] Discos { $smallest }–{ $largest }
    }
goal-into-place = { $disks } a su sitio
goal-go =
    { $from ->
        [none] { $disks } a { $to }
       *[peg] { $disks } de { $from } a { $to }
    }
goal-aside = { $disks } a un lado
goal-aside-to = { goal-go }, a un lado
goal-on-top = { goal-go }, encima
goal-stays-on = { $disks } ya en { $peg }
goal-stays = { $disks } ya en su sitio
done = { $goal } (hecho)
under-way = { $goal } (en curso)
current = { $goal } (ahora)
waiting = { $goal } (en espera)
algorithm-straight =
    { $line ->
        [1] Para llevar n discos a un poste:
        [2] aparta los n−1 más pequeños
        [3] mueve el disco n
       *[4] pon encima los n−1 más pequeños
    }
algorithm-by-third-peg =
    { $line ->
        [1] Para llevar n discos por el tercer poste:
        [2] aparta los n−1 más pequeños
        [3] lleva el disco n al tercer poste
        [4] aparta los n−1 más pequeños
        [5] sigue con el disco n
       *[6] pon encima los n−1 más pequeños
    }
algorithm-frame-stewart =
    { $line ->
        [1] Para llevar n discos, con más postes:
        [2] deja los k menores en un poste libre
        [3] mueve el resto, sin ese poste
       *[4] pon encima los k menores
    }
algorithm-depth-first =
    { $line ->
        [1] En profundidad, hasta la meta:
        [2] si un movimiento lleva a algo nuevo,
        [3] hazlo y marca la posición
        [4] si no, deshaz el último
       *[5] Luego juega los que queden
    }
algorithm-breadth-first =
    { $line ->
        [1] En anchura, hasta la meta:
        [2] saca de la cola la posición más antigua
        [3] por cada movimiento a algo nuevo,
        [4] marca esa posición y ponla en cola
       *[5] Luego reconstruye el camino y juégalo
    }
now-on = Ahora: { $line }
search-has-no-goals = Una búsqueda no tiene metas dentro de metas: prueba movimientos.
found-by-search = Este camino salió de una búsqueda, así que no tiene metas dentro de metas. Estás a { moves } del final.
searching-all = Explorando todas las posiciones: { percent }
no-distances = No se conocen distancias ni rodeos: { $why }.
finds-its-way-by = Mostrar halla el camino así:
best = El mejor
depth-first = Profundidad
breadth-first = Anchura
visited = Posiciones vistas: { $positions } · Movimientos: { $count }
map-of = Mapa de { $positions } posiciones
map-key =
    { $positions } posiciones. Continua: tu camino. { $hides_next ->
        [yes] El resto está oculto.
       *[no] Punteada: el resto.
    }
all-on = todos en { $peg }
zoom-in = Acercar
zoom-out = Alejar
whole-map = Todo
close-up = De cerca
play-the-way-here = Haz clic para jugar hasta aquí
distance-axis = distancia a la meta
moves-axis = movimientos
from-the-goal = A { $left } de la meta tras { moves }
moves-left =
    { $is_proven ->
        [yes] Movimientos restantes
       *[no] Restantes, mejor conocido
    }
moves-over =
    { $is_proven ->
        [yes] Por encima del mínimo
       *[no] Sobre el mejor conocido
    }
time-to-first-move = Hasta el primer movimiento
longest-pause = Pausa más larga
refused-moves = Movimientos rechazados
what-a-detour-is = Un rodeo es un movimiento válido que no te acerca a la meta.
no-detours = No has dado ninguno.
looking-for-detours = Buscando rodeos…
mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
first-mistakes = Los primeros { $count } errores: el repaso no mira más allá.
numbered-moves = Movimientos { $first }–{ $last }: { $what }
built-the-tower-on = construiste la torre en { $peg }
built-disks-on = apilaste los discos 1–{ $largest } en { $peg }
built-in-the-way = { built-disks-on }, adonde debía ir el { $next }
went-in-a-circle = volviste a donde estabas
detours-in-a-row =
    { $count ->
        [one] { $count } rodeo
       *[other] { $count } rodeos seguidos
    }
goes-first = Con { disk-count }, el { $disk } va primero a { $to }.
cost = Costó { moves }.
better = Mejor: disco { $disk } a { $to }.
here-you-moved = Aquí llevaste el disco { $disk } a { $to }.
solved-already = El puzle ya estaba resuelto.
back-before-move = De vuelta a antes del movimiento { $count }.
retry-first-detour = Volver a antes del primer rodeo

## Programs

code = Código
choose-code = Explicar con código
what-code-does = Un programa de verdad puede sustituir a las palabras y avanzar línea a línea con los discos.
in-words-only = Esta búsqueda solo se muestra con palabras.
plain-words = Con palabras
program-in = El programa en { $language }.
on-line = Ahora en la línea { $number }: { $text }
line-number = línea { $number }
back = Atrás
next-step = Paso
over = Saltar
out = Salir
line-back = Código: paso atrás
next-line = Código: un paso
step-over = Código: saltar la llamada
step-out = Código: salir de la llamada
what-back-does = Retrocede una línea, una llamada o un retorno.
what-next-step-does = Avanza una línea, una llamada o un retorno.
what-over-does = Avanza una línea, y ejecuta una llamada entera de un paso.
what-out-does = Ejecuta hasta que termine la llamada actual.
hide-in-short = Ocultar
hide-next = Ocultar lo que sigue
next-is =
    { $is_hidden ->
        [yes] Lo que sigue está oculto.
       *[no] Lo que sigue está a la vista.
    }
what-comes-first = ¿Cuál es el primer movimiento?
work-starts = El programa empieza, con { disk-count } en A.
work-prints = Imprime «{ $output }».
work-ends = El programa termina.
work-enters =
    { $disks ->
        [0] { $call } no debe llevar ningún disco de { $from } a { $to }.
       *[other] { $call } debe llevar { disk-count } de { $from } a { $to }.
    }
work-tests =
    { $disks ->
        [0] No tiene discos: es el caso base.
       *[other] Tiene { disk-count }, así que no es el caso base.
    }
work-moves-nothing = No hay nada que mover.
work-first-call-asked = La primera llamada. ¿Cuáles son sus argumentos?
work-second-call-asked = La segunda llamada. ¿Cuáles son sus argumentos?
work-first-call =
    { $disks ->
        [0] La primera llamada no tiene discos que mover.
       *[other] La primera llamada aparta { disk-count } a { $to }.
    }
work-second-call =
    { $disks ->
        [0] La segunda llamada no tiene discos que mover.
       *[other] La segunda llamada pone encima { disk-count }, desde { $from }.
    }
work-leaves =
    { $disks ->
        [0] { $call } ha terminado.
        [1] { $call } ha terminado: el disco 1 está en { $to }.
       *[other] { $call } ha terminado: los discos 1–{ $disks } están en { $to }.
    }
work-begins = Empieza una llamada a { $function }.
work-makes-path = El camino aún no tiene movimientos.
work-makes-seen = Aún no se ha visto ninguna posición.
work-looks-at-goal =
    { $is_there ->
        [yes] Todos los discos están en C, así que el bucle termina.
       *[no] No todos los discos están en C, así que sigue.
    }
work-remembers = Recuerda esta posición.
work-asks-for-move = Pide un movimiento que lleve a algo nuevo.
work-picks = Un movimiento válido: disco { $disk } de { $from } a { $to }.
work-picks-none = No queda ningún movimiento válido que probar.
work-tries = Prueba el disco { $disk } de { $from } a { $to }.
work-finds-new =
    { $is_new ->
        [yes] Esta posición es nueva.
       *[no] Ya ha estado aquí.
    }
work-undoes = Devuelve el disco { $disk } a { $from }.
work-answers =
    { $has_move ->
        [yes] Así que este movimiento es la respuesta.
       *[no] Así que es un callejón sin salida.
    }
work-receives = La llamada devolvió un movimiento: disco { $disk } de { $from } a { $to }.
work-receives-none = La llamada no devolvió ningún movimiento.
work-finds-move =
    { $has_move ->
        [yes] Había por dónde seguir.
       *[no] No había por dónde seguir.
    }
work-extends = El movimiento se añade al camino.
work-backs-out = Deshace el último movimiento del camino.
work-answers-path = La respuesta es el camino, de { moves }.
work-receives-path = La búsqueda devolvió { moves }.
work-takes-found = Toma el siguiente movimiento del camino. El tablero muestra los ya impresos.
program-has-other-puzzle = Este programa no resuelve este puzle. Lleva una torre de A a C, con tres postes y las reglas clásicas.
program-has-other-moves = Los movimientos del tablero no son los de este programa.
program-needs-the-start = Esta búsqueda empieza con toda la torre en A.
program-needs-fewer-disks = Esta búsqueda se puede ver con { disk-count } como mucho.
run-with = Su puzle, con { disk-count }
run-from-the-start = Ejecutar desde el inicio
back-to-program = Volver a donde difieren
turn-page = Desplazar el programa
show-text = Texto
show-calls = Pila
show-graph = Grafo
frames = Marcos, cada uno con su línea
no-call = No hay ninguna llamada en curso.
no-value = ninguno
tree-of-calls = Árbol de llamadas
part-of-the-tree = Árbol de llamadas, cerca de esta

## Menus and dialogs

close = Cerrar
dismiss = Entendido
please-note = Aviso
on = sí
off = no
new-puzzle = Nuevo puzle
earlier-games = Partidas anteriores
records = Récords
save-and-share = Guardar y compartir
the-legend = La leyenda
settings = Ajustes
how-to-play = Cómo se juega
number-of-disks = Número de discos
number-of-pegs = Número de postes
fewer-pegs = Menos postes
one-more-peg = Un poste más
can-be-done-in = Se puede hacer en { moves }.
start = Empezar
the-start = Inicio
shuffle = Mezclar
shuffle-the =
    { $end ->
        [start] Mezclar el inicio
       *[goal] Mezclar la meta
    }
letters-of =
    { $end ->
        [start] Inicio
       *[goal] Meta
    }: la letra del poste de cada disco, de mayor a menor
tower-on =
    { $end ->
        [start] Inicio
       *[goal] Meta
    }: una torre en { $peg }
scattered = dispersos
largest-first = Los postes de los discos, de mayor a menor: { $position }
not-letters = Escribe la letra del poste de cada disco, de mayor a menor, como en AAB.
letter-count = { $typed } de { $disks } letras: escribe una por disco.
peg-is-missing = No hay poste { $peg }: usa otra letra, o { $pegs } postes.
start-is-goal = El inicio ya es la meta. Cambia uno de los dos.
how-to-place = Arrastra cualquier disco a cualquier poste, o pulsa una letra para poner ahí la torre.
play-this-puzzle = Jugar este puzle
star-rule = Una estrella por resolverlo sin ayuda, dos por acercarte, tres por el camino más corto.
ladder = La escalera: { stars }
earlier-dailies = Puzles de días anteriores
use-help = ¿Usar ayuda?
help-costs =
    Con Pista, Mostrar o Explicar, este intento { $has_stars ->
        [yes] no gana estrellas ni marca récord
       *[no] no marca récord
    }. Tras reiniciar puedes volver a intentarlo.
take-the-help = Usar la ayuda
keep-playing = Seguir jugando
no-earlier-games = Aún no hay ninguna. Cuando empieces otro puzle, la partida que dejes se guardará aquí.
unfinished = Sin terminar
finished-lately = Terminadas: se guardan las últimas { $kept }
discard = Descartar { $title }
discarded = Se descarta al cerrar la lista
delete-discards = Supr descarta, o conserva
keep-after-all = Conservar { $title }
show-more = Ver más
no-records = Aún no hay ninguno. Resuelve un puzle sin Pista, Mostrar ni Explicar para marcar uno.
play-it = Jugarlo
games-without-help = Partidas sin ayuda
blind = { $title }, a ciegas
times-solved =
    { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    }
fewest-moves = menos movimientos
best-time = mejor tiempo
attempts =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
last-attempts = últimos { $count } intentos

## The legend

story = Cuenta la leyenda que, en un templo de Benarés, unos sacerdotes pasan 64 discos de oro de una aguja de diamante a otra, de uno en uno y sin poner nunca uno grande sobre uno pequeño. Cuando el último disco esté en su sitio, se acabará el mundo. La leyenda no es más antigua que el juguete: el matemático Édouard Lucas la inventó en 1883 para vender su puzle. Aquí los sacerdotes empezaron el 1 de enero de 1970 y hacen un movimiento por segundo.
world-has-ended = El último disco está en su sitio y el mundo se ha acabado.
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
        [one] { $count } día
       *[other] { $count } días
    }
span-years =
    { $count ->
        [one] { $count } año
        [many] { $count } de años
       *[other] { $count } años
    }
span-many-years =
    { $count ->
        [one] { $count } millón de años
       *[other] { $count } millones de años
    }
span-most-years =
    { $count ->
        [one] mil millones de años
       *[other] { $count } mil millones de años
    }
world-ends-in = El mundo se acaba en { $span }.
world-ends-in-ages = El mundo se acaba en { $span }, unas { $ages } veces la edad del universo.
all-the-moves = Todos los movimientos
move = Mov.
now = Ahora
go = Ir
not-a-move-number = Escribe un número entero de 0 a { $most }, o una potencia como 2^63 o 2^64-1.
next-of-many =
    Sigue: disco { $disk } de { $from } a { $to }. { $moves ->
        [one] Falta
       *[other] Faltan
    } { moves }.
no-move-left = No queda ningún movimiento.
when-large-disks-move = Cuándo se moverán los discos grandes
disk-name = Disco { $disk }
in = en { $span }
never-again = nunca más

## Settings and keys

colours = Colores
as-the-system = Del sistema
light = Claro
dark = Oscuro
language = Idioma
system-language = El idioma del sistema
language-is-loading = Cargando { $name }…
language-not-loaded = No se pudo cargar { $name }, así que el juego está en inglés. Revisa la conexión y vuelve a elegirlo en Ajustes.
unknown-language = HANOI_LANG es «{ $tag }», pero el juego solo habla { $known }.
reduce-motion = Reducir animaciones
blindfold = A ciegas
what-the-blindfold-does = Oculta los discos desde el primer movimiento hasta ganar, y tiene sus propios récords.
mute = Silenciar
sound-is =
    { $is_on ->
        [yes] Sonido activado.
       *[no] Sonido desactivado.
    }
text-size = Tamaño del texto
percent = { $percent } %
smaller = Más pequeño
larger = Más grande
keys-title = Teclas
two-key-moves = Con dos teclas
one-key-moves = Con una tecla
change-keys = Cambiar teclas
no-key = ninguna
press-a-key = Pulsa su nueva tecla. Retroceso le devuelve la de siempre, y Esc la deja como está.
cannot-bind = { $key } ya tiene su función. Elige una letra, una cifra o un signo.
key-is-now = { $what }: { $keys }.
key-taken-from = Esa tecla era para «{ $what }».
touch-peg = Poste { $peg }
from-to = De { $from } a { $to }
the-menu = El menú Juego
lift-or-drop = Tomar de un poste, o soltar en él
choose-any-peg = Elegir un poste, y tomar o soltar
put-the-disk-back = Devolver el disco
pause-or-play = Pausar o seguir
bring-back-last = Recuperar la última partida
other-reading = Leer una lista de otro modo
leap-along = Saltar por la línea de tiempo
file-keys = Guardar y abrir
zoom-keys = Texto más grande o más pequeño
what-help-does = Pista te da la meta, luego el porqué y luego el movimiento. Mostrar juega todos los movimientos. Explicar enseña el método. Una partida que use alguno no marca récord.

## Files, lists and links

save = Guardar
open = Abrir
export = Exportar como CSV
paste = Pegar
copy-the-moves = Copiar los movimientos
copy-share-code = Copiar el código
copy-a-link = Copiar un enlace
share-code-is = Código del puzle: { $code }
copied-moves = Has copiado { moves }.
copied-code = Código de este puzle copiado: { $code }
copied-link = Enlace a este puzle copiado.
copy-refused = El navegador no dejó copiar a esta página. La barra de direcciones tiene un enlace a este puzle, y Guardar conserva sus movimientos.
too-many-to-copy = { moves } son demasiados para copiar: el máximo es { $most }. Guarda la partida.
what-to-paste = El código de un puzle, o una lista de movimientos escrita de cualquier forma. Se marcarán sus errores.
code-or-list = Un código o una lista de movimientos
load = Cargar
open-what = Abrir una partida, una lista de movimientos o una copia de seguridad
files-ending = Archivos .{ $extension }
dialog-is-open = Ya hay un diálogo de archivos abierto: ciérralo primero.
file-path = La ruta del archivo
where-files-go = El nombre de un archivo de { $folder }, o su ruta completa.
file-is-there = Ya hay un archivo con este nombre.
replace-it = Reemplazarlo
saved-as = Guardado como { $name }
opened = Abierto.
cannot-open = No se puede abrir { $name }: { $why }.
cannot-paste = No se puede abrir lo pegado: { $why }.
cannot-write = No se puede guardar { $name }: { $why }.
bad-link = El enlace no abre ningún puzle, porque { $why }.
code-is-none = esto no es el código de un puzle: uno es como 5-A-C-649
code-has-stray = un código solo tiene letras, cifras y guiones: quita { $character }
code-is-cut-off = el código no acaba en sus tres cifras de control: cópialo entero
code-is-mistyped = el código no cuadra con sus cifras de control: busca una errata
code-is-unknown = el código no es de ningún puzle conocido aquí: quizá necesite una versión más nueva
system-not-found = no existe ese archivo o carpeta
system-denied = no hay permiso
system-read-only = es de solo lectura
system-full = no queda espacio
system-is-a-folder = es una carpeta
system-file-in-the-way = hay un archivo en su lugar
system-refused = el sistema lo rechazó ({ $cause })
file-is-too-large = supera los 64 MB que abre el juego
game-is-too-long = esta partida supera los 64 MB que puede tener una partida guardada
from-newer-version = es de una versión más nueva del juego, así que actualiza esta
damaged = está dañado
nothing-to-open = no contiene una partida guardada, un código ni una lista de movimientos
not-text = no es texto sin formato; guarda los movimientos como texto o CSV
is-an-export = una exportación lista eventos, no movimientos; abre el archivo .hanoi
list-is-too-long = tiene más de { moves }
garbled = la línea { $line }, «{ $text }», parece un movimiento pero no se entiende. Escríbela como las demás, o quítala
reader-note = Nota: { $note }.
note-code-page = el texto no es UTF-8 y se leyó como { $name }
note-longer-list = se omitió una lista más larga, de { moves }, en la línea { $line }
note-left-aside = la línea { $line } tiene un ejemplo, un movimiento suelto o un fragmento, que se omitió
note-plans =
    { $count ->
        [one] se omitió { $count } línea que mueve varios discos, por ser un plan
       *[other] se omitieron { $count } líneas que mueven varios discos, por ser planes
    }
note-in-reasoning = la lista está en el razonamiento
note-moves-left-out = la línea { $line } dice que faltan movimientos, así que la lista acaba ahí
note-ends-inside-move = el texto se corta dentro de un movimiento o de una lista, en la línea { $line }
note-garbled-after-illegal = la línea { $line }, tras el movimiento no válido, no se entiende: «{ $text }»
note-numbers-jump = la numeración de los movimientos salta en la línea { $line }
note-count-differs = sobre la lista pone { $count }, pero tiene { moves }
note-sorted-by-time = los movimientos se ordenaron por su hora
note-positions = los movimientos se dedujeron de una lista de posiciones
note-columns = las columnas se leyeron como { $columns }
column =
    { $column ->
        [disk] disco
        [from] origen
        [to] destino
       *[skipped] -
    }
note-bare-number =
    el número de cada movimiento { $is_disk ->
        [yes] se leyó como su disco
       *[no] no se leyó como un disco
    }
note-no-sources = ningún movimiento dice su origen, así que cada disco sale del poste en que está
note-directions = cada disco va un poste a la izquierda o a la derecha, y da la vuelta en los extremos
note-source-as-disk = el número tras «disco» se leyó como el poste del que sale
note-peg-names = los postes { $theirs } se leyeron como { $ours }
note-disk-numbers =
    los discos se numeran { $is_largest_first ->
        [yes] de mayor a menor
       *[no] desde { $smallest }
    }: su disco { $smallest } es el más pequeño, aquí el 1
note-disk-sizes = los discos se nombran por su tamaño: el más pequeño es aquí el 1
note-disks-unchecked = no se comprobaron los discos nombrados con palabras, como en la línea { $line }
note-idle =
    { $moves ->
        [one] la línea { $line } lleva un disco al mismo poste, y no se cuenta
       *[other] { moves }, el primero en la línea { $line }, van al mismo poste y no se cuentan
    }
note-solved-without =
    { $moves ->
        [one] la lista sería una solución sin el movimiento de la línea { $line }: quítalo si solo es un comentario
       *[other] la lista sería una solución sin { moves }, el primero en la línea { $line }: quítalos si solo son comentarios
    }
note-already-solved = el inicio ya es la meta, así que no hacen falta movimientos
other-lists-skipped = Se leyó la lista de la línea { $line } y se omitió el resto.
unclear-list = sus movimientos no se entienden con seguridad. Escribe uno por línea, como «Disco 1 de A a C»
list-read =
    { $moves ->
        [one] Leído { $moves } movimiento válido
       *[other] Leídos { $moves } movimientos válidos
    } para { $puzzle }.
illegal-move =
    { $line ->
        [none] El movimiento { $place } no es válido.
       *[other] El movimiento { $place } (línea { $line }) no es válido.
    } { $rule }.
first-mistake = El primer error es el movimiento { $place }: llevar el disco { $disk } a { $to } es un rodeo.
ends-on-wrong-peg = Construye la torre en otro poste.
stops-short = Se detiene antes de la meta.
read-as = Leer como { $puzzle }

## Pictures

export-picture = Exportar una imagen
board-picture = El tablero
map-picture = El camino en el mapa
calls-picture = El árbol de llamadas
moves-picture = La partida, animada
pictures-would-help = Algunas revelarían el camino. Esperan a que resuelvas el puzle o uses ayuda.
goal-is-at = Meta: { $goal }
one-disk = disco { $disk }
disks-from-to = discos { $smallest }–{ $largest }
move-of-all = Movimiento { $place } de { $all }: disco { $disk } de { $from } a { $to }
solved-in = Resuelto en { moves }.
position-count =
    { $positions ->
        [one] { $positions } posición
        [many] { $positions } de posiciones
       *[other] { $positions } posiciones
    }
call-count =
    { $count ->
        [one] { $count } llamada
       *[other] { $count } llamadas
    }
leaves-the-recursion = El movimiento { $place } se sale de la recursión: lleva el disco { $disk } de { $from } a { $to }.
map-needs-three-pegs = el mapa es solo para tres postes; dibuja el tablero o la partida
map-is-too-large = el mapa se dibuja con { $most } discos como mucho; usa menos
no-calls-to-draw = ninguna recursión resuelve este puzle; dibuja el tablero o la partida
too-many-to-draw = { moves } son demasiados para esta imagen, en la que caben { $most }; usa menos discos
no-moves-to-draw = aún no hay movimientos que dibujar

## Storage

data-folder = la carpeta de datos
no-data-folder = esta cuenta no tiene carpeta de datos; define HANOI_HOME
not-a-plain-file = no es un archivo normal
cannot-keep = No se puede guardar en { $place }: { $why }. Puedes seguir jugando, pero no se guardará.
last-save-is-kept = No se puede guardar: esta partida supera los 64 MB. Se conserva lo último que se guardó.
browser-storage = el almacenamiento de este navegador
in-browser-storage = { $name } del almacenamiento de este navegador
site-data-is-blocked = los datos de sitios están bloqueados
cannot-list = No se puede leer { $place }: { $why }.
set-aside = No se puede usar { $place }: está dañado. Se apartó, con { $ending } tras su nombre.
left-alone = No se puede usar { $place }: { $why }. Se deja como está.

## Backups

backup = Copia de seguridad
save-a-backup = Guardar una copia
restore = Restaurar
what-a-backup-is = Una copia de seguridad es un archivo con tus récords, lecciones, partidas y ajustes. Restaurarla, aquí o en otro dispositivo, añade lo que falta y no reemplaza nada.
browsers-forget = Un navegador puede borrar lo que guarda el juego. Safari lo hace tras siete días sin visitas, salvo que el juego esté en la pantalla de inicio.
backup-added = Añadido de la copia: { $what }.
finish-count =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
lesson-count =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
your-settings = ajustes
backup-has-nothing-new = La copia no tiene nada que añadir.
backup-added-nothing = No se añadió nada de la copia.
games-are-in-earlier = Sus partidas están en Partidas anteriores.
no-room-for-finished =
    Sin añadir: { $count ->
        [one] { $count } partida terminada
       *[other] { $count } partidas terminadas
    }, pues solo se guardan { $most }.
unreadable-in-backup =
    Sin añadir: { $count ->
        [one] { $count } elemento dañado
       *[other] { $count } elementos dañados
    } o de una versión más nueva.
games-not-stored = Sus partidas no se pudieron guardar: { $why }. Libera espacio y restáurala de nuevo.
cannot-store-backup = no se pudo añadir nada en { $place }: { $why }
backup-is-too-large = superaría los 64 MB que abre el juego; descarta antes algunas partidas largas
backup-has-too-much = una copia puede tener como mucho { $most } victorias y partidas

## The page, where the game is not

cover-loading = Cargando las Torres de Hanói…
cover-stalled = La carga se ha detenido. Espera un poco, o revisa la conexión y recarga.
cover-not-loaded = No se pudo cargar el juego. Revisa la conexión y recarga. Necesita un navegador con WebAssembly, y debe venir de un servidor web, no de un archivo.
how-to-use-the-canvas = Torres de Hanói. Pulsa la letra de un poste para tomar su disco de arriba, y la de otro para soltarlo ahí. H da una pista y U deshace.
no-web-gl = El juego se dibuja con WebGL, que este navegador no tiene o ha desactivado. Activa la aceleración gráfica en sus ajustes, o prueba otro navegador.
stopped = El juego se ha detenido por un fallo. Recarga la página para seguir.
graphics-lost = El navegador le quitó los gráficos al juego. Recarga la página para seguir.

### German, with "du". Scheibe · Stab · Zug · Stellung · Rätsel · Ziel · Umweg · Spiel
### Written by a language model, and not yet read by a native speaker. en.ftl has the notes.

## Pieces

two-sentences = { $first } { $second }
two-of-a-list = { $first }, { $second }
one-or-other = { $first } oder { $second }
moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
a-move = Scheibe { $disk } von { $from } nach { $to }
disk-count =
    { $disks ->
        [one] { $disks } Scheibe
       *[other] { $disks } Scheiben
    }
peg-count = { $pegs } Stäbe
seconds-in-short = { $seconds } s
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
date-and-time = { $date }, { $time }
key-space = Leertaste
key-ctrl = Strg+{ $key }
key-command = Cmd+{ $key }
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓
stars = { $won } von { $most } Sternen
title =
    { $is_solved ->
        [yes] { name }: { disk-count }, { title-moves }, gelöst
       *[no] { name }: { disk-count }, { title-moves }
    }
title-moves = { moves }
name = Türme von Hanoi

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] benachbart
        [cyclic] im Kreis
       *[classic] klassisch
    }
in-full = { $kind }, von { $start } nach { $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] Fast geschafft
        [2] Aufräumen
        [3] Ein vierter Stab
        [4] Auf jeden eine
        [5] Einbahnstraße
        [6] Nebenan
        [7] Viel Platz
        [8] Gut überlegt
        [9] Verschüttet
        [10] Spiegel
        [11] Enger Flur
        [12] Fünf auf vier
        [13] Neu gemischt
        [14] Ein fünfter Stab
        [15] Trittsteine
        [16] Kreisverkehr
        [17] Nach dem Sturm
        [18] Ringstraße
        [19] Sieben auf vier
        [20] Die große Reise
        [21] Umzug
        [22] Die lange Brücke
        [23] Neun auf vier
        [24] Austeilen
        [25] Gänsemarsch
        [26] Karussell
        [27] Ferne Ecken
        [28] Jede Stellung
        [29] Labyrinth
       *[30] Strudel
    }
step = Aufgabe { numbered-challenge }
day = Tagesrätsel, { $date }
rules-name =
    { $rules ->
        [adjacent] Benachbart
        [cyclic] Im Kreis
       *[classic] Klassisch
    }
where-disks-move =
    { $rules ->
        [adjacent] Scheiben dürfen nur auf einen Nachbarstab.
        [cyclic] Scheiben dürfen nur auf den nächsten Stab, und vom letzten auf den ersten.
       *[classic] Scheiben dürfen auf jeden anderen Stab.
    }

## The toolbar

game = Spiel
challenges = Aufgaben
disks = Scheiben
more = Mehr
fewer = Weniger
more-disks = Mehr Scheiben
fewer-disks = Weniger Scheiben
undo = Zurück
redo = Vor
restart = Neustart
hint = Tipp
show-me = Zeigen
explain = Erklären
help = Hilfe
quit = Beenden
counts-as-help = Zählt als Hilfe: Ein Versuch mit Hilfe stellt keinen Rekord auf.
not-saving = Speichert nicht

## The board

moves-made =
    { $is_helped ->
        [yes] { $moves ->
            [one] Zug, mit Hilfe
           *[other] Züge, mit Hilfe
        }
       *[no] { $moves ->
            [one] Zug
           *[other] Züge
        }
    }
fewest-name =
    { $is_proven ->
        [yes] Minimum
       *[no] Bestwert
    }
left =
    { $is_proven ->
        [yes] übrig
       *[no] übrig, max.
    }
time = Zeit
goal = Ziel
goal-peg = Ziel
goal-is = Ziel. { $pegs }
peg-holds =
    { $count ->
        [one] Stab { $peg }: Scheibe { $list }
       *[other] Stab { $peg }: Scheiben { $list }
    }
peg-is-empty = Stab { $peg }: leer
peg-is-hidden = Stab { $peg }: verdeckt
folded = { $disks } weitere
needs-room = Mach das Terminal mindestens { $columns }×{ $rows } groß, oder beende mit Strg+C.

## The line under the board, and what is spoken

move-the-tower = Bring den Turm nach { $peg }, Scheibe für Scheibe.
build-the-tower = Bau den Turm auf { $peg }, Scheibe für Scheibe.
match-the-goal = Bau das Ziel nach, Scheibe für Scheibe.
the-rule = Keine Scheibe darf auf eine kleinere.
drag-or-tap = Zieh eine Scheibe, oder tippe auf zwei Stäbe.
drag-or-click = Zieh eine Scheibe, oder klicke auf zwei Stäbe.
holding = Du hältst Scheibe { $disk } von { $peg }.
back-on = Scheibe { $disk } liegt wieder auf { $peg }.
moved = { a-move }.
refused = { $reason }.
illegal-no-such-peg = Es gibt keinen Stab { $peg }
illegal-no-such-disk = Es gibt keine Scheibe { $disk }
illegal-empty-peg = Auf Stab { $peg } liegt keine Scheibe
illegal-same-peg = Die Scheibe liegt schon auf Stab { $peg }
illegal-elsewhere = Scheibe { $disk } liegt auf Stab { $on }, nicht auf Stab { $from }
illegal-buried = Scheibe { $disk } kann nicht weg, solange Scheibe { $top } darauf liegt
illegal-on-smaller = Scheibe { $disk } darf nicht auf die kleinere Scheibe { $smaller }
illegal-against-rules =
    Keine Scheibe darf von { $from } nach { $to }: { $rules ->
        [adjacent] Es geht nur auf einen Nachbarstab
        [cyclic] Es geht nur auf den nächsten Stab, und vom letzten auf den ersten
       *[classic] Es geht auf jeden anderen Stab
    }
illegal-several-disks = Es darf immer nur eine Scheibe ziehen
illegal-lies-elsewhere = Scheibe { $disk } liegt nicht dort, wo der Zug sie wegnimmt
illegal-covered = Der Platz, auf den Scheibe { $disk } soll, ist nicht frei
undone = Zurückgenommen. Bisher { moves }.
redone = Wiederholt. Bisher { moves }.
restarted = Neu gestartet.
after =
    { $moves ->
        [one] Nach { $moves } Zug.
       *[other] Nach { $moves } Zügen.
    }
paused =
    { $moves ->
        [one] Pause nach { $moves } Zug.
       *[other] Pause nach { $moves } Zügen.
    }
paused-search = Pause.
undo-brings-it-back = „Zurück“ holt deinen letzten Versuch wieder.
playing = Läuft.
your-turn = Du bist dran.
new-game = { $title }.
numbered-move = Zug { $count }: { a-move }
because-makes-way = Scheibe { $disk } geht nach { $to }, damit Scheibe { $larger } nach { $target } kann.
because-steps-aside = Scheibe { $disk } geht über { $to } nach { $peg }, damit Scheibe { $larger } nach { $target } kann.
because-on-its-way = Scheibe { $disk } geht nach { $to }, auf dem Weg nach { $peg }.
because-arrives =
    Scheibe { $disk } geht nach { $to }, { $is_to_goal ->
        [yes] wo sie hingehört.
       *[no] an ihren Platz in der Stellung, die du gewählt hast.
    }
because-is-last = Scheibe { $disk } geht nach { $to }: der letzte Zug.
because-leaves =
    Scheibe { $disk } geht nach { $to }. { $is_shortest ->
        [yes] Danach noch { moves }.
       *[no] Danach noch { moves } auf diesem Weg.
    }
next = Als Nächstes:
wrong-peg = Ein ganzer Turm, aber auf { $peg }. Das Ziel ist { $goal }.
nothing-to-move = Der Start ist schon das Ziel: Es gibt nichts zu ziehen.
disks-are-hidden = Die Scheiben sind verdeckt, bis das Rätsel gelöst ist.
watching-again = Wiederholung im echten Tempo. Berühre einen Stab zum Anhalten.
searching-for-help = Suche nach dem kürzesten Weg: { percent }
searching = Suche: { position-count } besucht, { moves } vom Start entfernt.
no-help = „Tipp“ und „Zeigen“ sind aus: { $why }.
search-is-limited = Eine Suche ist hier auf { position-count } begrenzt, also auf höchstens { disk-count } bei { $pegs } Stäben
too-little-memory = Für diese Suche reicht der Speicher nicht, nimm also weniger Scheiben
too-large-to-watch = Zu groß zum Zuschauen: { $why }. Oder wähle ein anderes Verfahren.
explain-is-help = „Erklären“ zählt als Hilfe. Schließ es, um auf Rekord zu spielen.
now-helped = „Erklären“ zählt als Hilfe. Starte neu, um auf Rekord zu spielen.
won-already = Diesen Versuch hast du schon gewonnen. Starte neu, um auf Rekord zu spielen.
playing-already = Das spielst du gerade. „Neustart“ beginnt es von vorn.
kept = Dein Spiel liegt unter „Frühere Spiele“.
key-brings-it-back = { $key } holt es zurück.
not-kept = Dein Spiel lässt sich nicht speichern: Unter „Frühere Spiele“ bleibt es nur, bis du gehst.
brought-back = Zurückgeholt, so wie du es verlassen hast.
no-longer-there = Dieses Spiel gibt es nicht mehr.
no-other-game = Es gibt kein anderes angefangenes Spiel.

## Hints and the coach

largest-is-free = Scheibe { $disk } ist die größte, die noch falsch liegt, und sie ist frei.
first-get-onto =
    Scheibe { $disk } soll nach { $to }. Bring zuerst { $smaller ->
        [one] Scheibe { $smaller }
       *[other] die Scheiben 1–{ $smaller }
    } nach { $peg }.
first-get-into-outlines = Scheibe { $disk } soll nach { $to }. Bring zuerst die kleineren in die Umrisse.
need-to-leave = Scheibe { $disk } muss von { $peg } weg
need-to-wait = Scheibe { $larger } muss nach { $target } und { $disk } dafür auf { $peg } warten
need-to-go = Scheibe { $disk } muss nach { $peg }
why-would-block = { $need }, also geht { $disk } nach { $to }.
why-not-its-place = Keine größere Scheibe muss ziehen, also kann { $disk } an ihren Platz, und der ist nicht auf { $peg }.
why-only-peg = Scheibe { $disk } ist dran, und sie passt nur auf einen Stab.
why-longer = Scheibe { $disk } ist dran. Über { $peg } wäre der Weg { moves } länger.
why-any-peg = Scheibe { $disk } ist dran, und jeder Stab, auf den sie passt, ist gleich gut.
why-unproven = Auf dem besten bekannten Weg ist Scheibe { $disk } dran. Dass er der kürzeste ist, ist nicht bewiesen.
next-to-land = dran
hints-win-no-stars = Mit Tipps gibt es keine Sterne.
hint-says-why = Noch ein Tipp verrät mehr.
hint-shows-move = Noch ein Tipp zeigt den Zug.
coach = Trainer
what-the-coach-does = Er meldet deinen ersten unnötigen Zug und bietet an, zurückzugehen. Das zählt als Hilfe.
coach-is-help = Der Trainer schaut zu, das zählt als Hilfe.
was-a-detour = Zug { $count } ging in die falsche Richtung.
go-back = Zurückgehen
play-on = Weiterspielen
belongs-on = Scheibe { $disk } kann direkt nach { $to }, wo sie hingehört.
just-moved = Scheibe { $disk } hat gerade gezogen. Jetzt ist eine andere dran.
keep-off = { $need }, also leg Scheibe { $disk } nicht auf { $to }.
must-make-way = { $need }, also nimm zuerst Scheibe { $disk } von { $from }.
is-free-to-go-home = Scheibe { $disk } kann jetzt an ihren Platz, also zieh sie zuerst.

## The course

learn = Lernen
learn-the-method = Lerne den Trick
what-the-course-is = Sieben kurze Lektionen am Brett, zusammen etwa zehn Minuten. Dein eigenes Spiel bleibt erhalten.
lesson-of = Lektion { $place }/7
lesson-the-rule = Die Regel
lesson-drag-the-small-disk = Zieh die kleine Scheibe nach B.
lesson-try-large-on-small = Versuch jetzt, die große Scheibe daraufzulegen.
lesson-that-is-the-rule = Das geht nicht! Keine Scheibe darf auf eine kleinere.
lesson-get-both-to-the-flag = Bring jetzt beide Scheiben nach C, zum Stab mit der Fahne.
lesson-small-one-waited = Gut gemacht! Die kleine Scheibe hat auf B gewartet, damit die große vorbeikann.
lesson-largest-first = Die größte zuerst
lesson-where-does-largest-end = Denk immer zuerst an die größte Scheibe. Auf welchem Stab muss Scheibe 3 landen?
lesson-where-do-others-wait = Scheibe 3 soll von A nach C. Wo müssen die Scheiben 1 und 2 warten?
lesson-that-is-the-goal = Die Scheiben 1 und 2 müssen auf B warten. Bringen wir sie hin.
lesson-park-disk-one = Scheibe 2 muss zuerst auf B landen, also parke Scheibe 1 auf C.
lesson-take-disk-two = Scheibe 2 hat freie Bahn. Bring sie nach { $peg }.
lesson-one-on-top = Leg jetzt Scheibe 1 auf Scheibe 2.
lesson-largest-is-free = Jetzt ist Scheibe { $disk } frei. Bring sie zur Fahne.
lesson-bring-them-on-top = Als Nächstes muss Scheibe 2 nach C, also räum Scheibe 1 aus dem Weg.
lesson-that-is-the-trick = Das ist der Trick: die Kleinen aus dem Weg, die Größte hinüber, die Kleinen obendrauf.
lesson-one-piece = Ein Turm ist ein Block
lesson-pretend-it-is-one-piece = Einen Dreierturm kannst du schon versetzen. Tun wir so, als wäre er ein Block.
lesson-drag-the-piece-away = Zieh die oberen drei Scheiben weg, damit Scheibe 4 freie Bahn hat.
lesson-seven-moves = Das waren in Wirklichkeit sieben Züge.
lesson-drag-the-piece-back = Zieh den Block auf Scheibe 4.
lesson-three-drags = Vier Scheiben in drei Schritten! Jetzt noch einmal, Scheibe für Scheibe.
lesson-now-by-hand = Erst der Block: Bring die Scheiben 1, 2 und 3 nach B. Die 3 muss zuerst landen.
lesson-three-has-landed = Scheibe 3 ist gelandet! Bring jetzt die Scheiben 1 und 2 obendrauf.
lesson-piece-on-top-by-hand = Wieder der Block: Bring die Scheiben 1, 2 und 3 nach C. Die 3 muss zuerst landen.
lesson-done-by-hand = Du hast es von Hand geschafft: der Block, dann Scheibe 4, dann wieder der Block.
lesson-any-tower-is-a-piece = Mit fünf Scheiben geht es genauso: Die oberen vier sind dein Block.
lesson-first-move = Der erste Zug
lesson-count-back = Zählen wir rückwärts. Scheibe 4 muss nach C. Wo muss Scheibe 3 warten?
lesson-then-where = Scheibe { $disk } soll nach { $peg }. Wo muss Scheibe { $next } warten?
lesson-pegs-take-turns = Beim Rückwärtszählen wechseln sich die zwei Stäbe ab: C, B, C, B.
lesson-make-that-move = Zuerst geht also Scheibe 1 nach B, auf den Hilfsstab. Zieh sie hin!
lesson-even-rule = Vier ist gerade. Bei einer geraden Zahl geht Scheibe 1 zuerst auf den Hilfsstab.
lesson-count-back-from-five = Jetzt fünf Scheiben, eine ungerade Zahl. Zähl rückwärts: Wohin geht die 1 zuerst?
lesson-odd-rule = Bei einer ungeraden Zahl geht Scheibe 1 zuerst zur Fahne.
lesson-where-first = Jetzt müssen { $disks } Scheiben von { $peg } nach C. Wohin geht Scheibe 1 zuerst?
lesson-spare-is-a = Sechs ist gerade, und diesmal ist A der Hilfsstab.
lesson-odd-and-even = Ungerade: Scheibe 1 geht zuerst zur Fahne. Gerade: auf den Hilfsstab.
lesson-rhythm = Der Rhythmus
lesson-start-the-rhythm = Vier ist gerade, also beginne mit Scheibe 1 nach B, auf den Hilfsstab.
lesson-find-the-other-move = Lass Scheibe 1 jetzt liegen. Es gibt nur einen anderen Zug: Finde ihn.
lesson-one-goes-round = Wieder Scheibe 1. Sie wandert immer gleich im Kreis: von A nach B, und jetzt nach C.
lesson-other-move-again = Lass Scheibe 1 liegen und mach den einzigen anderen Zug.
lesson-round-to-a = Scheibe 1 wandert weiter im Kreis, von C zurück nach A.
lesson-keep-the-rhythm = Immer abwechselnd, bis zum Ende: eine andere, die 1, eine andere, die 1 …
lesson-never-had-to-choose = Du musstest nie wählen! Klappt das auch mit einer ungeraden Zahl?
lesson-other-way-round = Drei ist ungerade: Scheibe 1 geht zuerst nach C. Dann abwechselnd: eine andere, die 1 …
lesson-rhythm-moves-a-tower = Erst gerade oder ungerade, dann immer abwechselnd. So versetzt du jeden ganzen Turm!
lesson-until-a-slip = Es klappt! Aber ein Fehler stört den Rhythmus. Was dann hilft, zeigt die nächste Lektion.
lesson-mess = Raus aus dem Chaos
lesson-which-is-out-of-place = Was für ein Chaos! Wähle die größte Scheibe, die noch nicht auf C liegt.
lesson-where-do-smaller-wait = Scheibe 4 soll nach C. Wo müssen die Scheiben 1, 2 und 3 warten?
lesson-where-is-disk-two = Scheibe 3 liegt schon auf B, und die 2 muss dazu. Wo ist Scheibe 2 jetzt?
lesson-tower-of-three-left = Ein Dreierturm ist übrig. Drei ist ungerade: Die 1 geht zuerst nach C, dann abwechselnd.
lesson-another-mess = Noch ein Chaos. Such die größte Scheibe, die nicht auf C liegt, und mach ihr Platz.
lesson-next-largest = Scheibe 4 ist bei der Fahne! Mach jetzt Platz für die nächstgrößte.
lesson-mess-cleared = Das Chaos ist weg! Schaffst du das nächste allein?
lesson-never-stuck = Weißt du nicht weiter, frag dich: Welche ist die größte Scheibe, die nicht bei der Fahne ist?
lesson-six-alone = Sechs Scheiben, allein
lesson-on-your-own = Bring alle sechs allein zur Fahne. Denk daran: Sechs ist gerade.
lesson-any-tower-goes-the-same-way = Geschafft! Dieselben Regeln lösen jeden Turm. Probier sieben, eine ungerade Zahl.
wrong-no-flag = { $peg } hat keine Fahne. Alle Scheiben müssen am Ende bei der Fahne sein.
wrong-on-top-of = Auf { $peg } wäre Scheibe { $disk } zugedeckt und käme nicht weg.
wrong-in-the-way = Dann könnte Scheibe { $disk } nicht nach { $peg }: Sie darf auf keine kleinere.
wrong-no-move = Scheibe 1 liegt jetzt auf { $peg }. Wohin geht sie von dort?
wrong-parity =
    { $is_even ->
        [yes] { $disks } ist gerade.
       *[no] { $disks } ist ungerade.
    } Zähl rückwärts: { $disks } nach C, { $second } nach { $spare }, { $third } nach C, und so weiter bis 1.
wrong-not-there = Sie liegt nicht auf { $peg }. Schau auf die Zahlen auf den Scheiben.
wrong-in-place = Scheibe { $disk } liegt schon auf { $peg } und kann bleiben.
wrong-not-the-largest = Eine größere Scheibe als { $disk } muss noch nach C. Auf welchem Stab liegt sie?
clue-home = Such die Fahne.
clue-peg-left = Nicht auf Scheibe { $disk } und nicht auf { $to }. Welcher Stab bleibt?
clue-first = Zähl rückwärts: die größte nach C, die nächste auf den Hilfsstab, die nächste nach C …
clue-largest-off = Liegt die größte Scheibe auf C? Dann such die nächstgrößte.
clue-find = Such die Scheibe mit der { $disk }.
learnt = geschafft
start-lesson = Zu Lektion { $place }
skip = Auslassen
leave = Ende
go-on = Weiter
next-lesson = Nächste Lektion
try-seven = Sieben probieren
back-to-your-game = Zurück zu deinem Spiel.
back-to-lesson = Zurück zu Lektion { $place }
begin-lesson = Lektion { $place } beginnen
right-answer = Richtig!
keep-going = Sechs ist gerade: Scheibe 1 wandert A, B, C. Zieh dazwischen eine andere.
wrong-start = Scheibe 1 ging zuerst nach { $went }, aber bei { $disks } Scheiben muss sie nach { $goes }.
went-wrong-way-round = In Zug { $count } ging Scheibe 1 falsch herum.
moved-out-of-turn = In Zug { $count } war Scheibe { $disk } nicht dran.
rhythm-is-broken = Das hat den Rhythmus gestört.
restart-for-the-short-way = Starte neu für den kurzen Weg.
undo-the-slip =
    { $count ->
        [one] Drück einmal „Zurück“.
       *[other] Drück { $count }-mal „Zurück“.
    }
back-on-track = Wieder auf Kurs!
or-by-the-largest = Oder such die größte Scheibe, die nicht auf C liegt, und mach ihr Platz.
moves-and-best = { moves }. Es geht mit { $best }.
the-round = Scheibe 1 wandert { $first }, { $second }, { $third } und zurück nach { $first }.
drag-it-there = Zieh Scheibe { $disk } von { $from } nach { $to }.
drag-the-piece-to = Zieh die Scheiben im Rahmen nach { $peg }.
tap-a-peg = Tippe zum Antworten auf einen Stab.
click-a-peg = Klicke zum Antworten auf einen Stab.
press-to-go-on = Drück den Knopf, dann geht es weiter.
try-all-the-same = Der Zug ist erlaubt. Aber probier erst von { $from } nach { $to } und schau, was passiert.
take-the-piece = Nimm die drei kleinen Scheiben: Sie ziehen zusammen.
piece-goes-on-top = Scheibe 4 ist jetzt bei der Fahne, also gehört der Block obendrauf.
watch-it-unfold = Schau: Das sind in Wirklichkeit sieben Züge.
disk-ones-turn = Scheibe 1 ist dran: Sie zieht jedes zweite Mal.
wrong-way-round = Das ist falsch herum.
goes-on-round = Von { $from } geht Scheibe 1 nach { $to }.
look-at-the-others = Schau auf { $one } und { $other }: Dort kann nur eine Scheibe ziehen.
only-other-move = Der einzige andere Zug ist Scheibe { $disk } nach { $to }.

## The win

perfect = Perfekt!
solved = Gelöst!
solved-with-help = Gelöst, mit Hilfe.
solved-but-goes-on = Gelöst, doch es geht weiter.
compared-to-nothing = { moves }.
compared-equal =
    { $is_proven ->
        [yes] { moves }: Kürzer geht es nicht.
       *[no] { moves }: so wenige wie der Bestwert.
    }
compared-more =
    { $is_proven ->
        [yes] { moves }: { $gap } mehr als nötig.
       *[no] { moves }: { $gap } mehr als der Bestwert.
    }
compared-fewer = { moves }: { $gap } weniger als der Bestwert.
took = Zeit: { $time }.
first-record =
    { $is_blind ->
        [yes] Dein erster Blindrekord: { $time }.
       *[no] Dein erster Rekord: { $time }.
    }
faster = { $time }, { $by } schneller als dein Rekord.
slower = { $time }, { $by } langsamer als dein Rekord.
level = { $time }, genau wie dein Rekord.
new-best-of-both =
    { $is_blind ->
        [yes] Neuer Blindrekord
       *[no] Neuer Rekord
    }: wenigste Züge und Bestzeit.
new-fewest-moves =
    { $is_blind ->
        [yes] Neuer Blindrekord
       *[no] Neuer Rekord
    }: wenigste Züge.
new-best-time =
    { $is_blind ->
        [yes] Neuer Blindrekord
       *[no] Neuer Rekord
    }: Bestzeit.
win-not-kept = Dieser Sieg lässt sich nicht speichern und geht verloren, wenn du gehst.
borrowed-sets-no-record = Ein geöffnetes oder eingefügtes Spiel zählt nicht als Rekord.
only-first-finish = Nur der erste Abschluss eines Versuchs zählt als Rekord.
stars-need-no-help = Sterne gibt es nur ohne Hilfe.
for-two-stars = Für zwei Sterne: höchstens { moves }.
for-three-stars = Für drei Sterne: nur { moves }.
next-challenge = Nächste Aufgabe
one-more-disk = Eine mehr
again = Nochmal
watch-again = Noch einmal ansehen
watch = Ansehen

## The timeline

timeline = Zeitleiste
out-of = { $at } von { $last }
step-back = Schritt zurück
step-forward = Schritt vor
play = Start
pause = Pause
my-turn = Jetzt ich
speed = Tempo
speed-is = Tempo: { $pace }
pace-slow = 1 Zug in { $seconds } s
pace-fast = { moves }/s
pace-in-short = { $count }/s
pace-in-thousands = { $count }k/s
go-slower = Langsamer
go-faster = Schneller
detour-mark = Umweg
illegal-mark = verboten

## Explain

recursion = Rekursion
map = Karte
review = Analyse
close-explain = „Erklären“ schließen
explain-closed = „Erklären“ ist geschlossen.
goal-disks =
    { $count ->
        [one] Scheibe { $largest }
       *[other] Scheiben { $smallest }–{ $largest }
    }
goal-into-place = { $disks } an ihren Platz
goal-go =
    { $from ->
        [none] { $disks } nach { $to }
       *[peg] { $disks } von { $from } nach { $to }
    }
goal-aside = { $disks } aus dem Weg
goal-aside-to = { goal-go }, beiseite
goal-on-top = { goal-go }, obenauf
goal-stays-on = { $disks } schon auf { $peg }
goal-stays = { $disks } schon am Platz
done = { $goal } (erledigt)
under-way = { $goal } (begonnen)
current = { $goal } (jetzt)
waiting = { $goal } (wartet)
algorithm-straight =
    { $line ->
        [1] Um n Scheiben zu versetzen:
        [2] räume die n−1 kleineren weg
        [3] ziehe Scheibe n
       *[4] hole die n−1 kleineren nach
    }
algorithm-by-third-peg =
    { $line ->
        [1] n Scheiben über den dritten Stab:
        [2] räume die n−1 kleineren weg
        [3] ziehe Scheibe n auf den dritten Stab
        [4] räume die n−1 kleineren weg
        [5] ziehe Scheibe n weiter
       *[6] hole die n−1 kleineren nach
    }
algorithm-frame-stewart =
    { $line ->
        [1] n Scheiben, mit freien Stäben:
        [2] parke die k kleinsten auf einem davon
        [3] versetze den Rest ohne diesen Stab
       *[4] hole die k kleinsten nach
    }
algorithm-depth-first =
    { $line ->
        [1] Tiefensuche, bis zum Ziel:
        [2] führt ein Zug zu etwas Neuem,
        [3] mach ihn und markiere die Stellung
        [4] sonst nimm den letzten Zug zurück
       *[5] Spiele dann die übrigen Züge
    }
algorithm-breadth-first =
    { $line ->
        [1] Breitensuche, bis zum Ziel:
        [2] nimm die älteste Stellung der Schlange
        [3] für jeden Zug zu etwas Neuem:
        [4] markiere die Stellung, reihe sie ein
       *[5] Verfolge den Weg zurück, spiele ihn
    }
now-on = Jetzt: { $line }
search-has-no-goals = Eine Suche hat keine Teilziele: Sie probiert Züge aus.
found-by-search = Diesen Weg fand eine Suche, er hat also keine Teilziele. Noch { moves }.
searching-all = Durchsuche alle Stellungen: { percent }
no-distances = Entfernungen und Umwege sind unbekannt: { $why }.
finds-its-way-by = So findet „Zeigen“ den Weg:
best = Bestes
depth-first = Tiefe
breadth-first = Breite
visited = Besuchte Stellungen: { $positions } · Züge: { $count }
map-of = Karte mit { $positions } Stellungen
map-key =
    { $positions } Stellungen. Linie: dein Weg. { $hides_next ->
        [yes] Der Rest ist verdeckt.
       *[no] Punkte: der Rest.
    }
all-on = alle auf { $peg }
zoom-in = Vergrößern
zoom-out = Verkleinern
whole-map = Alles
close-up = Nah
play-the-way-here = Klicke, um bis hierher zu spielen
distance-axis = Abstand zum Ziel
moves-axis = Züge
from-the-goal = Nach Zug { $moves } noch { $left } bis zum Ziel
moves-left =
    { $is_proven ->
        [yes] Übrige Züge
       *[no] Übrige Züge, Bestwert
    }
moves-over =
    { $is_proven ->
        [yes] Züge über dem Minimum
       *[no] Züge über dem Bestwert
    }
time-to-first-move = Zeit bis zum ersten Zug
longest-pause = Längste Pause
refused-moves = Abgelehnte Züge
what-a-detour-is = Ein Umweg ist ein erlaubter Zug, der dem Ziel nicht näher kommt.
no-detours = Du hast keinen gemacht.
looking-for-detours = Suche nach Umwegen …
mistakes = { $count } Fehler
first-mistakes = Die ersten { $count } Fehler: Weiter schaut die Analyse nicht.
numbered-moves = Züge { $first }–{ $last }: { $what }
built-the-tower-on = Du hast den Turm auf { $peg } gebaut
built-disks-on = Du hast die Scheiben 1–{ $largest } auf { $peg } gestapelt
built-in-the-way = { built-disks-on }, wo Scheibe { $next } hinmusste
went-in-a-circle = Du bist im Kreis gelaufen
detours-in-a-row =
    { $count ->
        [one] { $count } Umweg
       *[other] { $count } Umwege in Folge
    }
goes-first = Bei { disk-count } geht Scheibe { $disk } zuerst nach { $to }.
cost = Kostete { moves }.
better = Besser: Scheibe { $disk } nach { $to }.
here-you-moved = Hier hast du Scheibe { $disk } nach { $to } gezogen.
solved-already = Das Rätsel war schon gelöst.
back-before-move = Zurück vor Zug { $count }.
retry-first-detour = Zurück vor den ersten Umweg

## Programs

code = Code
choose-code = Mit Code erklären
what-code-does = Ein echtes Programm kann die Worte ersetzen und Zeile für Zeile mit den Scheiben laufen.
in-words-only = Diese Suche gibt es nur in Worten.
plain-words = In Worten
program-in = Das Programm in { $language }.
on-line = Jetzt in Zeile { $number }: { $text }
line-number = Zeile { $number }
back = Zurück
next-step = Schritt
over = Über
out = Raus
line-back = Code: Schritt zurück
next-line = Code: Schritt
step-over = Code: Aufruf überspringen
step-out = Code: Aufruf verlassen
what-back-does = Geht eine Zeile, einen Aufruf oder eine Rückkehr zurück.
what-next-step-does = Geht eine Zeile, einen Aufruf oder eine Rückkehr weiter.
what-over-does = Geht eine Zeile weiter und führt einen ganzen Aufruf als einen Schritt aus.
what-out-does = Läuft, bis der aktuelle Aufruf zurückgekehrt ist.
hide-in-short = Verdecken
hide-next = Verdecken, was folgt
next-is =
    { $is_hidden ->
        [yes] Was folgt, ist verdeckt.
       *[no] Was folgt, ist zu sehen.
    }
what-comes-first = Welcher Zug kommt zuerst?
work-starts = Das Programm startet, mit { disk-count } auf A.
work-prints = Es gibt „{ $output }“ aus.
work-ends = Das Programm endet.
work-enters =
    { $disks ->
        [0] { $call } soll keine Scheibe von { $from } nach { $to } bringen.
       *[other] { $call } soll { disk-count } von { $from } nach { $to } bringen.
    }
work-tests =
    { $disks ->
        [0] Keine Scheibe: Das ist der Basisfall.
       *[other] { disk-count }: Das ist nicht der Basisfall.
    }
work-moves-nothing = Es gibt nichts zu ziehen.
work-first-call-asked = Der erste Aufruf. Mit welchen Argumenten?
work-second-call-asked = Der zweite Aufruf. Mit welchen Argumenten?
work-first-call =
    { $disks ->
        [0] Der erste Aufruf hat keine Scheibe zu ziehen.
       *[other] Der erste Aufruf räumt { disk-count } aus dem Weg, nach { $to }.
    }
work-second-call =
    { $disks ->
        [0] Der zweite Aufruf hat keine Scheibe zu ziehen.
       *[other] Der zweite Aufruf legt { disk-count } von { $from } obendrauf.
    }
work-leaves =
    { $disks ->
        [0] { $call } ist zurückgekehrt.
        [1] { $call } ist zurückgekehrt: Scheibe 1 liegt auf { $to }.
       *[other] { $call } ist zurückgekehrt: Die Scheiben 1–{ $disks } liegen auf { $to }.
    }
work-begins = Ein Aufruf von { $function } beginnt.
work-makes-path = Der Weg hat noch keine Züge.
work-makes-seen = Noch wurde keine Stellung gesehen.
work-looks-at-goal =
    { $is_there ->
        [yes] Alle Scheiben liegen auf C, also endet die Schleife.
       *[no] Nicht alle Scheiben liegen auf C, also geht es weiter.
    }
work-remembers = Es merkt sich diese Stellung.
work-asks-for-move = Es fragt nach einem Zug zu etwas Neuem.
work-picks = Ein erlaubter Zug: { a-move }.
work-picks-none = Es ist kein erlaubter Zug mehr übrig.
work-tries = Es probiert { a-move }.
work-finds-new =
    { $is_new ->
        [yes] Diese Stellung ist neu.
       *[no] Hier war es schon.
    }
work-undoes = Es legt Scheibe { $disk } zurück auf { $from }.
work-answers =
    { $has_move ->
        [yes] Also ist dieser Zug die Antwort.
       *[no] Also ist das eine Sackgasse.
    }
work-receives = Der Aufruf hat einen Zug geliefert: { a-move }.
work-receives-none = Der Aufruf hat keinen Zug geliefert.
work-finds-move =
    { $has_move ->
        [yes] Es ging weiter.
       *[no] Es ging nicht weiter.
    }
work-extends = Der Zug kommt zum Weg dazu.
work-backs-out = Es nimmt den letzten Zug des Wegs zurück.
work-answers-path = Die Antwort ist der Weg: { moves }.
work-receives-path = Die Suche hat { moves } geliefert.
work-takes-found = Es nimmt den nächsten Zug des Wegs. Das Brett zeigt die ausgegebenen.
program-has-other-puzzle = Dieses Programm löst dieses Rätsel nicht. Es bringt einen Turm von A nach C, mit drei Stäben und den klassischen Regeln.
program-has-other-moves = Die Züge auf dem Brett sind nicht die dieses Programms.
program-needs-the-start = Diese Suche beginnt mit dem ganzen Turm auf A.
program-needs-fewer-disks = Dieser Suche kannst du mit höchstens { disk-count } zuschauen.
run-with = Sein Rätsel, mit { disk-count }
run-from-the-start = Von vorn ausführen
back-to-program = Zurück zur Abweichung
turn-page = Im Programm blättern
show-text = Text
show-calls = Aufrufe
show-graph = Graph
frames = Aufrufe, jeder mit seiner Zeile
no-call = Kein Aufruf läuft.
no-value = keiner
tree-of-calls = Aufrufbaum
part-of-the-tree = Aufrufbaum, um diesen Aufruf

## Menus and dialogs

close = Schließen
dismiss = Verstanden
please-note = Hinweis
on = an
off = aus
new-puzzle = Neues Rätsel
earlier-games = Frühere Spiele
records = Rekorde
save-and-share = Speichern und teilen
the-legend = Die Legende
settings = Einstellungen
how-to-play = Anleitung
number-of-disks = Anzahl der Scheiben
number-of-pegs = Anzahl der Stäbe
fewer-pegs = Weniger Stäbe
one-more-peg = Ein Stab mehr
can-be-done-in =
    { $moves ->
        [one] Es geht in { $moves } Zug.
       *[other] Es geht in { $moves } Zügen.
    }
start = Starten
the-start = Start
shuffle = Mischen
shuffle-the =
    { $end ->
        [start] Start mischen
       *[goal] Ziel mischen
    }
letters-of =
    { $end ->
        [start] Start
       *[goal] Ziel
    }: für jede Scheibe der Buchstabe ihres Stabs, die größte zuerst
tower-on =
    { $end ->
        [start] Start
       *[goal] Ziel
    }: ein Turm auf { $peg }
scattered = verstreut
largest-first = Die Stäbe der Scheiben, die größte zuerst: { $position }
not-letters = Schreib für jede Scheibe den Buchstaben ihres Stabs, die größte zuerst, etwa AAB.
letter-count = { $typed } von { $disks } Buchstaben: Schreib einen pro Scheibe.
peg-is-missing = Es gibt keinen Stab { $peg }: Nimm einen anderen Buchstaben oder { $pegs } Stäbe.
start-is-goal = Der Start ist schon das Ziel. Ändere eins von beiden.
how-to-place = Zieh jede Scheibe, wohin du willst, oder drück einen Buchstaben für einen Turm dort.
play-this-puzzle = Dieses Rätsel spielen
star-rule = Ein Stern fürs Lösen ohne Hilfe, zwei, wenn du nah dran bist, drei für den kürzesten Weg.
ladder = Die Leiter: { stars }
earlier-dailies = Frühere Tagesrätsel
use-help = Hilfe nutzen?
help-costs =
    Mit „Tipp“, „Zeigen“ oder „Erklären“ bringt dieser Versuch { $has_stars ->
        [yes] keine Sterne und keinen Rekord
       *[no] keinen Rekord
    }. Nach einem Neustart kannst du es wieder versuchen.
take-the-help = Hilfe nehmen
keep-playing = Weiterspielen
no-earlier-games = Noch keine. Wenn du ein anderes Rätsel beginnst, bleibt das alte Spiel hier erhalten.
unfinished = Angefangen
finished-lately = Beendet: Die letzten { $kept } bleiben erhalten
discard = { $title } verwerfen
discarded = Wird beim Schließen verworfen
delete-discards = Entf verwirft, oder behält doch
keep-after-all = { $title } behalten
show-more = Mehr zeigen
no-records = Noch keine. Löse ein Rätsel ohne „Tipp“, „Zeigen“ und „Erklären“, um einen aufzustellen.
play-it = Spielen
games-without-help = Spiele ohne Hilfe
blind = { $title }, blind
times-solved = { $times }-mal gelöst
fewest-moves = wenigste Züge
best-time = Bestzeit
attempts =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
last-attempts = letzte { $count } Versuche

## The legend

story = In einem Tempel in Benares, so heißt es, versetzen Priester 64 goldene Scheiben von einer Diamantnadel auf eine andere, immer nur eine und nie eine größere auf eine kleinere. Liegt die letzte an ihrem Platz, geht die Welt unter. Die Geschichte ist nicht älter als das Spielzeug: Der Mathematiker Édouard Lucas erfand sie 1883, um sein Rätsel zu verkaufen. Hier haben die Priester am 1. Januar 1970 begonnen und machen jede Sekunde einen Zug.
world-has-ended = Die letzte Scheibe liegt an ihrem Platz, und die Welt ist untergegangen.
span-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
span-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
span-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
span-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }
span-years =
    { $count ->
        [one] { $count } Jahr
       *[other] { $count } Jahren
    }
span-many-years =
    { $count ->
        [one] { $count } Million Jahren
       *[other] { $count } Millionen Jahren
    }
span-most-years =
    { $count ->
        [one] { $count } Milliarde Jahren
       *[other] { $count } Milliarden Jahren
    }
world-ends-in = Die Welt geht in { $span } unter.
world-ends-in-ages = Die Welt geht in { $span } unter, etwa dem { $ages }-Fachen des Alters des Universums.
all-the-moves = Alle Züge
move = Zug
now = Jetzt
go = Los
not-a-move-number = Gib eine ganze Zahl von 0 bis { $most } an, oder eine Potenz wie 2^63 oder 2^64-1.
next-of-many = Als Nächstes: { a-move }. Noch { moves }.
no-move-left = Kein Zug ist mehr übrig.
when-large-disks-move = Wann die großen Scheiben ziehen
disk-name = Scheibe { $disk }
in = in { $span }
never-again = nie wieder

## Settings and keys

colours = Farben
as-the-system = Wie das System
light = Hell
dark = Dunkel
language = Sprache
system-language = Die Sprache des Systems
language-is-loading = { $name } wird geladen …
language-not-loaded = { $name } ließ sich nicht laden, darum ist das Spiel auf Englisch. Prüfe die Verbindung und wähle es in den Einstellungen erneut.
unknown-language = HANOI_LANG ist „{ $tag }“, aber das Spiel spricht nur { $known }.
reduce-motion = Weniger Bewegung
blindfold = Blindspiel
what-the-blindfold-does = Verdeckt die Scheiben vom ersten Zug bis zum Sieg und hat eigene Rekorde.
mute = Ton aus
sound-is =
    { $is_on ->
        [yes] Der Ton ist an.
       *[no] Der Ton ist aus.
    }
text-size = Textgröße
percent = { $percent } %
smaller = Kleiner
larger = Größer
keys-title = Tasten
two-key-moves = Zwei Tasten je Zug
one-key-moves = Eine Taste je Zug
change-keys = Tasten ändern
no-key = keine
press-a-key = Drück die neue Taste. Die Rücktaste stellt die übliche wieder her, und Esc lässt alles, wie es ist.
cannot-bind = { $key } behält die eigene Aufgabe. Wähle einen Buchstaben, eine Ziffer oder ein Zeichen.
key-is-now = { $what }: { $keys }.
key-taken-from = Die Taste gehörte zu „{ $what }“.
touch-peg = Stab { $peg }
from-to = { $from } nach { $to }
the-menu = Das Menü „Spiel“
lift-or-drop = Von einem Stab nehmen, oder ablegen
choose-any-peg = Stab wählen, dann nehmen oder ablegen
put-the-disk-back = Scheibe zurücklegen
pause-or-play = Pause oder weiter
bring-back-last = Letztes offenes Spiel zurückholen
other-reading = Eine Liste anders lesen
leap-along = In der Zeitleiste springen
file-keys = Speichern und öffnen
zoom-keys = Größerer und kleinerer Text
what-help-does = „Tipp“ nennt das Ziel, dann den Grund, dann den Zug. „Zeigen“ spielt alle Züge vor. „Erklären“ zeigt das Verfahren. Ein Spiel, das eins davon nutzt, stellt keinen Rekord auf.

## Files, lists and links

save = Speichern
open = Öffnen
export = Als CSV exportieren
paste = Einfügen
copy-the-moves = Züge kopieren
copy-share-code = Rätselcode kopieren
copy-a-link = Link kopieren
share-code-is = Rätselcode: { $code }
copied-moves = { moves } kopiert.
copied-code = Code dieses Rätsels kopiert: { $code }
copied-link = Link zu diesem Rätsel kopiert.
copy-refused = Der Browser hat dieser Seite das Kopieren nicht erlaubt. In der Adressleiste steht ein Link zu diesem Rätsel, und „Speichern“ sichert die Züge.
too-many-to-copy = { moves } sind zu viele zum Kopieren: Es gehen höchstens { $most }. Speichere das Spiel.
what-to-paste = Ein Rätselcode oder eine Zugliste, egal wie geschrieben. Ihre Fehler werden markiert.
code-or-list = Ein Rätselcode oder eine Zugliste
load = Laden
open-what = Spielstand, Zugliste oder Sicherung öffnen
files-ending = .{ $extension }-Dateien
dialog-is-open = Ein Dateidialog ist schon offen: Schließ ihn zuerst.
file-path = Der Pfad der Datei
where-files-go = Ein Dateiname in { $folder }, oder der ganze Pfad.
file-is-there = Eine Datei mit diesem Namen gibt es schon.
replace-it = Ersetzen
saved-as = Gespeichert als { $name }
opened = Geöffnet.
cannot-open = { $name } lässt sich nicht öffnen: { $why }.
cannot-paste = Das Eingefügte lässt sich nicht öffnen: { $why }.
cannot-write = { $name } lässt sich nicht speichern: { $why }.
bad-link = Der Link öffnet kein Rätsel. { $why }.
code-is-none = Das ist kein Rätselcode: Einer sieht aus wie 5-A-C-649
code-has-stray = Ein Rätselcode hat nur Buchstaben, Ziffern und Bindestriche: Entferne { $character }
code-is-cut-off = Der Rätselcode endet nicht mit seinen drei Prüfziffern: Kopiere ihn ganz
code-is-mistyped = Der Rätselcode passt nicht zu seinen Prüfziffern: Such nach einem Tippfehler
code-is-unknown = Der Rätselcode nennt kein Rätsel, das hier bekannt ist: Vielleicht braucht er eine neuere Version
system-not-found = Diese Datei oder diesen Ordner gibt es nicht
system-denied = Der Zugriff ist verweigert
system-read-only = Der Ort ist schreibgeschützt
system-full = Es ist kein Platz mehr
system-is-a-folder = Es ist ein Ordner
system-file-in-the-way = Eine Datei ist im Weg
system-refused = Das System hat abgelehnt ({ $cause })
file-is-too-large = Das Spiel öffnet höchstens 64 MB
game-is-too-long = Dieses Spiel ist über die 64 MB hinausgewachsen, die ein Spielstand haben darf
from-newer-version = Die Daten stammen aus einer neueren Version des Spiels, aktualisiere also diese
damaged = Die Daten sind beschädigt
nothing-to-open = Darin ist weder ein Spielstand noch ein Rätselcode noch eine Zugliste
not-text = Das ist kein reiner Text, speichere die Züge also als Text oder CSV
is-an-export = Ein Export listet Ereignisse, keine Züge, öffne also die .hanoi-Datei
list-is-too-long = Es sind über { moves }
garbled = Zeile { $line }, „{ $text }“, sieht aus wie ein Zug, ist aber nicht lesbar. Schreib sie wie die anderen, oder entferne sie
reader-note = Hinweis: { $note }.
note-code-page = Der Text ist nicht UTF-8 und wurde als { $name } gelesen
note-longer-list = Eine längere Liste in Zeile { $line } ({ moves }) wurde übergangen
note-left-aside = In Zeile { $line } wurde ein Beispiel, ein einzelner Zug oder ein Bruchstück übergangen
note-plans =
    { $count ->
        [one] { $count } Zeile, die mehrere Scheiben zieht, wurde als Plan übergangen
       *[other] { $count } Zeilen, die mehrere Scheiben ziehen, wurden als Pläne übergangen
    }
note-in-reasoning = Die Liste steht in den Überlegungen
note-moves-left-out = Laut Zeile { $line } sind Züge ausgelassen, also endet die Liste dort
note-ends-inside-move = Der Text endet in Zeile { $line } mitten in einem Zug oder einer Liste
note-garbled-after-illegal = Zeile { $line }, nach dem verbotenen Zug, ist nicht lesbar: „{ $text }“
note-numbers-jump = Die Nummern der Züge springen in Zeile { $line }
note-count-differs = Über der Liste steht { $count }, aber sie hat { moves }
note-sorted-by-time = Die Züge wurden nach ihrer Zeit geordnet
note-positions = Die Züge wurden aus einer Liste von Stellungen gelesen
note-columns = Die Spalten wurden als { $columns } gelesen
column =
    { $column ->
        [disk] Scheibe
        [from] von
        [to] nach
       *[skipped] -
    }
note-bare-number =
    Die Zahl bei jedem Zug wurde { $is_disk ->
        [yes] als seine Scheibe
       *[no] nicht als Scheibe
    } gelesen
note-no-sources = Kein Zug nennt seinen Ausgangsstab, also verlässt jede Scheibe den Stab, auf dem sie liegt
note-directions = Jede Scheibe geht einen Stab nach links oder rechts, und an den Enden herum
note-source-as-disk = Die Zahl nach „Scheibe“ wurde als der Stab gelesen, den sie verlässt
note-peg-names = Die Stäbe { $theirs } wurden als { $ours } gelesen
note-disk-numbers =
    Die Scheiben sind { $is_largest_first ->
        [yes] von der größten an
       *[no] ab { $smallest }
    } gezählt: Scheibe { $smallest } dort ist die kleinste, hier Scheibe 1
note-disk-sizes = Die Scheiben sind nach Größe benannt: Die kleinste ist hier Scheibe 1
note-disks-unchecked = In Worten benannte Scheiben, wie in Zeile { $line }, wurden nicht geprüft
note-idle =
    { $moves ->
        [one] Zeile { $line } zieht eine Scheibe auf denselben Stab und zählt nicht
       *[other] { moves }, der erste in Zeile { $line }, gehen auf denselben Stab und zählen nicht
    }
note-solved-without =
    { $moves ->
        [one] Ohne den Zug in Zeile { $line } wäre die Liste eine Lösung: Entferne ihn, falls er nur eine Bemerkung ist
       *[other] Ohne { moves }, ab Zeile { $line }, wäre die Liste eine Lösung: Entferne sie, falls sie nur Bemerkungen sind
    }
note-already-solved = Der Start ist schon das Ziel, es braucht also keinen Zug
other-lists-skipped = Die Liste in Zeile { $line } wurde gelesen, der Rest übergangen.
unclear-list = Die Züge sind nicht eindeutig lesbar. Schreib einen pro Zeile, etwa „Scheibe 1 von A nach C“
list-read =
    { $moves ->
        [one] { $moves } erlaubter Zug
       *[other] { $moves } erlaubte Züge
    } gelesen für { $puzzle }.
illegal-move =
    { $line ->
        [none] Zug { $place } ist verboten.
       *[other] Zug { $place } (Zeile { $line }) ist verboten.
    } { $rule }.
first-mistake = Der erste Fehler ist Zug { $place }: Scheibe { $disk } nach { $to } ist ein Umweg.
ends-on-wrong-peg = Der Turm landet auf dem falschen Stab.
stops-short = Es endet vor dem Ziel.
read-as = Lesen als { $puzzle }

## Pictures

export-picture = Bild exportieren
board-picture = Das Brett
map-picture = Der Weg auf der Karte
calls-picture = Der Aufrufbaum
moves-picture = Die Züge, animiert
pictures-would-help = Manche würden den Weg verraten. Sie warten, bis das Rätsel gelöst ist oder du Hilfe hattest.
goal-is-at = Ziel: { $goal }
one-disk = Scheibe { $disk }
disks-from-to = Scheiben { $smallest }–{ $largest }
move-of-all = Zug { $place } von { $all }: { a-move }
solved-in =
    { $moves ->
        [one] In { $moves } Zug gelöst.
       *[other] In { $moves } Zügen gelöst.
    }
position-count =
    { $positions ->
        [one] { $positions } Stellung
       *[other] { $positions } Stellungen
    }
call-count =
    { $count ->
        [one] { $count } Aufruf
       *[other] { $count } Aufrufe
    }
leaves-the-recursion = Zug { $place } verlässt die Rekursion: Er bringt { a-move }.
map-needs-three-pegs = Die Karte gibt es nur für drei Stäbe, zeichne also das Brett oder die Züge
map-is-too-large = Eine Karte wird für höchstens { $most } Scheiben gezeichnet, nimm also weniger
no-calls-to-draw = Keine Rekursion löst dieses Rätsel, zeichne also das Brett oder die Züge
too-many-to-draw = { moves } sind zu viele für dieses Bild, das Platz für { $most } hat, nimm also weniger Scheiben
no-moves-to-draw = Es gibt noch keine Züge zu zeichnen

## Storage

data-folder = Datenordner
no-data-folder = Dieses Konto hat keinen Datenordner, setze also HANOI_HOME
not-a-plain-file = Das ist keine gewöhnliche Datei
cannot-keep = Speichern geht nicht ({ $place }): { $why }. Du kannst weiterspielen, aber nichts bleibt erhalten.
last-save-is-kept = Speichern geht nicht: Dieses Spiel ist über 64 MB groß. Der letzte Stand bleibt erhalten.
browser-storage = Speicher dieses Browsers
in-browser-storage = { $name } im Speicher dieses Browsers
site-data-is-blocked = Websitedaten sind blockiert
cannot-list = { $place } lässt sich nicht lesen: { $why }.
set-aside = { $place } ist beschädigt und wurde beiseitegelegt, mit { $ending } hinter dem Namen.
left-alone = { $place } lässt sich nicht verwenden: { $why }. Die Datei bleibt unverändert.

## Backups

backup = Sicherung
save-a-backup = Sicherung speichern
restore = Einspielen
what-a-backup-is = Eine Sicherung ist eine Datei mit deinen Rekorden, Lektionen, Spielen und Einstellungen. Spielst du sie ein, hier oder auf einem anderen Gerät, ergänzt sie, was fehlt, und ersetzt nichts.
browsers-forget = Ein Browser kann löschen, was das Spiel speichert. Safari tut das nach sieben Tagen ohne Besuch, außer das Spiel liegt auf dem Home-Bildschirm.
backup-added = Aus der Sicherung ergänzt: { $what }.
finish-count =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
lesson-count =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
game-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
your-settings = Einstellungen
backup-has-nothing-new = Die Sicherung enthält nichts Neues.
backup-added-nothing = Aus der Sicherung wurde nichts ergänzt.
games-are-in-earlier = Ihre Spiele liegen unter „Frühere Spiele“.
no-room-for-finished =
    Ausgelassen: { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }, da nur { $most } erhalten bleiben.
unreadable-in-backup =
    Ausgelassen: { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }, beschädigt oder aus einer neueren Version.
games-not-stored = Ihre Spiele ließen sich nicht speichern: { $why }. Schaff Platz und spiel sie noch einmal ein.
cannot-store-backup = Es ließ sich nichts ergänzen ({ $place }): { $why }
backup-is-too-large = Sie wäre größer als die 64 MB, die das Spiel öffnet, verwirf also zuerst ein paar lange Spiele
backup-has-too-much = Eine Sicherung darf höchstens { $most } Siege und Spiele enthalten

## The page, where the game is not

cover-loading = Die Türme von Hanoi werden geladen …
cover-stalled = Das Laden stockt. Warte kurz, oder prüfe die Verbindung und lade neu.
cover-not-loaded = Das Spiel ließ sich nicht laden. Prüfe die Verbindung und lade neu. Es braucht einen Browser mit WebAssembly und muss von einem Webserver kommen, nicht aus einer Datei.
how-to-use-the-canvas = Türme von Hanoi. Drück den Buchstaben eines Stabs, um seine oberste Scheibe zu nehmen, und den eines anderen, um sie dort abzulegen. H gibt einen Tipp und U nimmt zurück.
no-web-gl = Das Spiel wird mit WebGL gezeichnet, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen Einstellungen die Grafikbeschleunigung ein, oder nimm einen anderen Browser.
stopped = Das Spiel wurde wegen eines Fehlers angehalten. Lade die Seite neu, um weiterzuspielen.
graphics-lost = Der Browser hat dem Spiel die Grafik entzogen. Lade die Seite neu, um weiterzuspielen.

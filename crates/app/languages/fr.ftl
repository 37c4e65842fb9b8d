### French, with "tu". disque · tige · coup · position · casse-tête · but · détour · partie
### The space before : ; ! ? and inside « » is a no-break space.
### Written by a language model, and not yet read by a native speaker. en.ftl has the notes.

## Pieces

two-sentences = { $first } { $second }
two-of-a-list = { $first }, { $second }
one-or-other = { $first } ou { $second }
moves =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } de coups
       *[other] { $moves } coups
    }
a-move = Disque { $disk } de { $from } vers { $to }
disk-count =
    { $disks ->
        [one] { $disks } disque
       *[other] { $disks } disques
    }
peg-count = { $pegs } tiges
seconds-in-short = { $seconds } s
date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
date-and-time = { $date }, { $time }
key-space = Espace
key-ctrl = Ctrl+{ $key }
key-command = Cmd+{ $key }
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour arrière
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
stars =
    { $won ->
        [one] { $won } étoile sur { $most }
       *[other] { $won } étoiles sur { $most }
    }
title =
    { $is_solved ->
        [yes] { name } : { disk-count }, { title-moves }, résolu
       *[no] { name } : { disk-count }, { title-moves }
    }
title-moves = { moves }
name = Tours de Hanoï

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] voisines
        [cyclic] cyclique
       *[classic] classique
    }
in-full = { $kind }, de { $start } vers { $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] Presque fini
        [2] Rangement
        [3] Quatrième tige
        [4] Un sur chacune
        [5] Sens unique
        [6] Porte à côté
        [7] De la place
        [8] Réfléchis bien
        [9] En vrac
        [10] Miroir
        [11] Couloir étroit
        [12] Cinq sur quatre
        [13] On rebat tout
        [14] Cinquième tige
        [15] Passage à gué
        [16] Rond-point
        [17] Après l’orage
        [18] Périphérique
        [19] Sept sur quatre
        [20] Le grand tour
        [21] Déménagement
        [22] Le long pont
        [23] Neuf sur quatre
        [24] Distribution
        [25] File indienne
        [26] Manège
        [27] Aux antipodes
        [28] Chaque position
        [29] Labyrinthe
       *[30] Tourbillon
    }
step = Défi { numbered-challenge }
day = Défi du { $date }
rules-name =
    { $rules ->
        [adjacent] Voisines
        [cyclic] Cyclique
       *[classic] Classique
    }
where-disks-move =
    { $rules ->
        [adjacent] Les disques ne vont que sur une tige voisine.
        [cyclic] Les disques ne vont que sur la tige suivante, et de la dernière à la première.
       *[classic] Les disques vont sur n’importe quelle autre tige.
    }

## The toolbar

game = Jeu
challenges = Défis
disks = Disques
more = Plus
fewer = Moins
more-disks = Plus de disques
fewer-disks = Moins de disques
undo = Annuler
redo = Rétablir
restart = Rejouer
hint = Indice
show-me = Montrer
explain = Expliquer
help = Aide
quit = Quitter
counts-as-help = Compte comme une aide : un essai aidé n’établit pas de record.
not-saving = Non enregistré

## The board

moves-made =
    { $is_helped ->
        [yes] { $moves ->
            [one] coup, aidé
           *[other] coups, aidé
        }
       *[no] { $moves ->
            [one] coup
           *[other] coups
        }
    }
fewest-name =
    { $is_proven ->
        [yes] minimum
       *[no] meilleur connu
    }
left =
    { $is_proven ->
        [yes] à jouer
       *[no] à jouer, max.
    }
time = temps
goal = But
goal-peg = but
goal-is = But. { $pegs }
peg-holds =
    { $count ->
        [one] Tige { $peg } : disque { $list }
       *[other] Tige { $peg } : disques { $list }
    }
peg-is-empty = Tige { $peg } : vide
peg-is-hidden = Tige { $peg } : cachée
folded = { $disks } de plus
needs-room = Agrandis le terminal à au moins { $columns }×{ $rows }, ou quitte avec Ctrl+C.

## The line under the board, and what is spoken

move-the-tower = Amène la tour en { $peg }, un disque à la fois.
build-the-tower = Construis la tour en { $peg }, un disque à la fois.
match-the-goal = Reproduis le but, un disque à la fois.
the-rule = Aucun disque ne va sur un plus petit.
drag-or-tap = Fais glisser un disque, ou touche deux tiges.
drag-or-click = Fais glisser un disque, ou clique sur deux tiges.
holding = Tu tiens le disque { $disk }, pris en { $peg }.
back-on = Le disque { $disk } est de retour en { $peg }.
moved = { a-move }.
refused = { $reason }.
illegal-no-such-peg = Il n’y a pas de tige { $peg }
illegal-no-such-disk = Il n’y a pas de disque { $disk }
illegal-empty-peg = Il n’y a pas de disque sur la tige { $peg }
illegal-same-peg = Le disque est déjà sur la tige { $peg }
illegal-elsewhere = Le disque { $disk } est sur la tige { $on }, pas sur la tige { $from }
illegal-buried = Le disque { $disk } ne peut pas bouger tant que le disque { $top } est dessus
illegal-on-smaller = Le disque { $disk } ne peut pas aller sur le disque { $smaller }, plus petit
illegal-against-rules =
    Aucun disque ne peut aller de { $from } à { $to } : { $rules ->
        [adjacent] ils ne vont que sur une tige voisine
        [cyclic] ils ne vont que sur la tige suivante, et de la dernière à la première
       *[classic] ils vont sur n’importe quelle autre tige
    }
illegal-several-disks = Un seul disque peut bouger à la fois
illegal-lies-elsewhere = Le disque { $disk } n’est pas là où le coup le prend
illegal-covered = L’endroit où doit aller le disque { $disk } n’est pas libre
undone = Annulé. Tu en es à { moves }.
redone = Rétabli. Tu en es à { moves }.
restarted = On repart de zéro.
after = Après { moves }.
paused = En pause après { moves }.
paused-search = En pause.
undo-brings-it-back = « Annuler » ramène ton dernier essai.
playing = Lecture.
your-turn = À toi.
new-game = { $title }.
numbered-move = Coup { $count } : disque { $disk } de { $from } vers { $to }
because-makes-way = Le disque { $disk } va en { $to } pour que le { $larger } puisse aller en { $target }.
because-steps-aside = Le disque { $disk } va en { $to }, en route vers { $peg }, pour que le { $larger } puisse aller en { $target }.
because-on-its-way = Le disque { $disk } va en { $to }, en route vers { $peg }.
because-arrives =
    Le disque { $disk } va en { $to }, { $is_to_goal ->
        [yes] à sa place.
       *[no] sa place dans la position que tu as choisie.
    }
because-is-last = Le disque { $disk } va en { $to } : c’est le dernier coup.
because-leaves =
    Le disque { $disk } va en { $to }, { $is_shortest ->
        [yes] et il reste { moves }.
       *[no] et il reste { moves } par ce chemin.
    }
next = Ensuite :
wrong-peg = La tour est entière, mais en { $peg }. Le but est { $goal }.
nothing-to-move = Le départ est déjà le but : il n’y a rien à déplacer.
disks-are-hidden = Les disques sont cachés jusqu’à la fin du casse-tête.
watching-again = Tu revois la partie à son vrai rythme. Touche une tige pour arrêter.
searching-for-help = Recherche du plus court chemin : { percent }
searching = Recherche : { position-count } jusqu’ici, à { moves } du départ.
no-help = « Indice » et « Montrer » sont désactivés : { $why }.
search-is-limited = ici, une recherche est limitée à { position-count }, soit au plus { disk-count } sur { peg-count }
too-little-memory = il n’y a pas assez de mémoire pour cette recherche, essaie avec moins de disques
too-large-to-watch = Trop grand pour être montré : { $why }. Ou choisis une autre méthode.
explain-is-help = Avec « Expliquer » ouvert, la partie compte comme aidée. Ferme-le pour viser un record.
now-helped = « Expliquer » compte comme une aide. Rejoue pour viser un record.
won-already = Tu as déjà gagné cet essai. Rejoue pour viser un record.
playing-already = Tu y joues déjà. « Rejouer » le reprend du début.
kept = Ta partie est gardée dans « Parties précédentes ».
key-brings-it-back = { $key } la ramène.
not-kept = Ta partie ne peut pas être enregistrée : « Parties précédentes » ne la garde que jusqu’à ton départ.
brought-back = La revoilà, comme tu l’avais laissée.
no-longer-there = Cette partie n’est plus là.
no-other-game = Il n’y a pas d’autre partie en cours.

## Hints and the coach

largest-is-free = Le disque { $disk } est le plus grand à ne pas être à sa place, et il est libre.
first-get-onto =
    Le disque { $disk } doit aller en { $to }. Amène d’abord { $smaller ->
        [one] le disque { $smaller }
       *[other] les disques 1 à { $smaller }
    } en { $peg }.
first-get-into-outlines = Le disque { $disk } doit aller en { $to }. Place d’abord les plus petits dans les contours.
need-to-leave = Le disque { $disk } doit quitter { $peg }
need-to-wait = Le disque { $larger } doit aller en { $target } et le { $disk } doit attendre en { $peg }
need-to-go = Le disque { $disk } doit aller en { $peg }
why-would-block = { $need }, donc le { $disk } va en { $to }.
why-not-its-place = Aucun disque plus grand ne doit bouger : le { $disk } peut donc aller à sa place, qui n’est pas en { $peg }.
why-only-peg = C’est au disque { $disk }, et une seule tige peut le recevoir.
why-longer = C’est au disque { $disk }. Par { $peg }, il faudrait { moves } de plus.
why-any-peg = C’est au disque { $disk }, et toutes les tiges possibles se valent.
why-unproven = C’est au disque { $disk } sur le meilleur chemin connu, sans preuve qu’il soit le plus court.
next-to-land = suivant
hints-win-no-stars = Avec des indices, pas d’étoiles.
hint-says-why = Redemande un indice pour la suite.
hint-shows-move = Un autre indice montre le coup.
coach = Entraîneur
what-the-coach-does = Il te signale ton premier coup perdu et propose de revenir en arrière. Cela compte comme une aide.
coach-is-help = L’entraîneur regarde : la partie compte comme aidée.
was-a-detour = Le coup { $count } partait du mauvais côté.
go-back = Revenir
play-on = Continuer
belongs-on = Le disque { $disk } peut aller tout droit en { $to }, à sa place.
just-moved = Le disque { $disk } vient de bouger. C’est au tour d’un autre.
keep-off = { $need }, donc ne mets pas le disque { $disk } en { $to }.
must-make-way = { $need }, donc enlève d’abord le disque { $disk } de { $from }.
is-free-to-go-home = Le disque { $disk } peut aller à sa place : déplace-le d’abord.

## The course

learn = Apprendre
learn-the-method = Apprends la méthode
what-the-course-is = Sept petites leçons sur le plateau, environ dix minutes en tout. Ta partie est gardée.
lesson-of = Leçon { $place }/7
lesson-the-rule = La règle
lesson-drag-the-small-disk = Fais glisser le petit disque en B.
lesson-try-large-on-small = Maintenant, essaie de poser le grand disque dessus.
lesson-that-is-the-rule = Ça ne marche pas ! Aucun disque ne va sur un plus petit.
lesson-get-both-to-the-flag = Amène maintenant les deux disques en C, la tige au drapeau.
lesson-small-one-waited = Bravo ! Le petit disque a attendu en B pour laisser passer le grand.
lesson-largest-first = Le plus grand d’abord
lesson-where-does-largest-end = Pense toujours d’abord au plus grand disque. Sur quelle tige doit finir le 3 ?
lesson-where-do-others-wait = Pour que le disque 3 aille de A à C, où doivent attendre le 1 et le 2 ?
lesson-that-is-the-goal = Les disques 1 et 2 doivent attendre en B. Amenons-les là.
lesson-park-disk-one = Le disque 2 doit arriver le premier en B, alors gare le 1 en C.
lesson-take-disk-two = Rien ne gêne le disque 2. Amène-le en { $peg }.
lesson-one-on-top = Pose maintenant le disque 1 sur le 2.
lesson-largest-is-free = Le disque { $disk } est libre. Amène-le au drapeau.
lesson-bring-them-on-top = Le disque 2 doit maintenant aller en C, alors écarte le 1.
lesson-that-is-the-trick = Voilà l’astuce : écarter les petits, passer le grand, remettre les petits dessus.
lesson-one-piece = Une tour est un bloc
lesson-pretend-it-is-one-piece = Tu sais déplacer une tour de trois. Faisons comme si c’était un seul bloc.
lesson-drag-the-piece-away = Écarte les trois disques du haut pour laisser passer le 4.
lesson-seven-moves = Ce seul geste, c’était en fait sept coups.
lesson-drag-the-piece-back = Fais glisser le bloc sur le disque 4.
lesson-three-drags = Quatre disques en trois gestes ! Refais-le, un disque à la fois.
lesson-now-by-hand = D’abord le bloc : amène les disques 1, 2 et 3 en B. Le 3 doit arriver le premier.
lesson-three-has-landed = Le disque 3 est arrivé ! Mets maintenant le 1 et le 2 dessus.
lesson-piece-on-top-by-hand = Encore le bloc : amène les disques 1, 2 et 3 en C. Le 3 doit arriver le premier.
lesson-done-by-hand = Tu l’as fait à la main : le bloc, puis le disque 4, puis encore le bloc.
lesson-any-tower-is-a-piece = Avec cinq disques, c’est pareil : les quatre du haut sont ton bloc.
lesson-first-move = Le premier coup
lesson-count-back = Comptons à rebours. Le disque 4 doit aller en C. Où doit attendre le 3 ?
lesson-then-where = Le disque { $disk } va en { $peg }. Où doit attendre le { $next } ?
lesson-pegs-take-turns = Quand tu comptes à rebours, les deux tiges alternent : C, B, C, B.
lesson-make-that-move = Le premier coup, c’est donc le disque 1 en B, la tige de secours. Vas-y !
lesson-even-rule = Quatre est pair. Avec un nombre pair, le disque 1 va d’abord sur la tige de secours.
lesson-count-back-from-five = Cinq disques, un nombre impair. Compte à rebours : où va d’abord le 1 ?
lesson-odd-rule = Avec un nombre impair, le disque 1 va d’abord au drapeau.
lesson-where-first = Cette fois, { $disks } disques doivent aller de { $peg } à C. Où va d’abord le disque 1 ?
lesson-spare-is-a = Six est pair, et cette fois la tige de secours est A.
lesson-odd-and-even = Impair : le disque 1 va d’abord au drapeau. Pair : sur la tige de secours.
lesson-rhythm = Le rythme
lesson-start-the-rhythm = Quatre est pair : commence par le disque 1 en B, la tige de secours.
lesson-find-the-other-move = Ne touche pas au disque 1. Il n’y a qu’un seul autre coup : trouve-le.
lesson-one-goes-round = Encore le disque 1. Il tourne toujours dans le même sens : de A à B, puis à C.
lesson-other-move-again = Ne touche pas au disque 1, et joue le seul autre coup.
lesson-round-to-a = Le disque 1 continue sa ronde, de C il revient en A.
lesson-keep-the-rhythm = Alterne jusqu’au bout : un autre disque, le 1, un autre disque, le 1…
lesson-never-had-to-choose = Tu n’as jamais eu à choisir ! Ça marche aussi avec un nombre impair ?
lesson-other-way-round = Trois est impair : le disque 1 va d’abord en C. Puis alterne : un autre, le 1…
lesson-rhythm-moves-a-tower = Pair ou impair pour commencer, puis alterne. Ce rythme déplace toute tour entière !
lesson-until-a-slip = Ça marche ! Mais une erreur casse le rythme. La leçon suivante dit quoi faire alors.
lesson-mess = Sortir du désordre
lesson-which-is-out-of-place = Quel désordre ! Choisis le plus grand disque qui n’est pas encore en C.
lesson-where-do-smaller-wait = Pour que le disque 4 aille en C, où doivent attendre le 1, le 2 et le 3 ?
lesson-where-is-disk-two = Le disque 3 est déjà en B, et le 2 doit le rejoindre. Où est le 2 ?
lesson-tower-of-three-left = Il reste une tour de trois. Trois est impair : le disque 1 va d’abord en C, puis alterne.
lesson-another-mess = Encore du désordre. Trouve le plus grand disque qui n’est pas en C, et fais-lui de la place.
lesson-next-largest = Le disque 4 est au drapeau ! Fais de la place au plus grand des autres.
lesson-mess-cleared = Tout est rangé ! Sauras-tu ranger le suivant sans aide ?
lesson-never-stuck = Si tu te perds, demande-toi : quel est le plus grand disque qui n’est pas au drapeau ?
lesson-six-alone = Six disques, sans aide
lesson-on-your-own = Amène les six au drapeau, sans aide. N’oublie pas que six est pair.
lesson-any-tower-goes-the-same-way = Tu as réussi ! Les mêmes règles valent pour toute tour. Essaie sept, un nombre impair.
wrong-no-flag = { $peg } n’a pas de drapeau. Tous les disques doivent finir au drapeau.
wrong-on-top-of = En { $peg }, le disque { $disk } serait recouvert et ne pourrait pas bouger.
wrong-in-the-way = Alors le disque { $disk } ne pourrait pas aller en { $peg } : il ne va pas sur un plus petit.
wrong-no-move = Le disque 1 est déjà en { $peg }. Où va-t-il ensuite ?
wrong-parity =
    { $is_even ->
        [yes] { $disks } est pair.
       *[no] { $disks } est impair.
    } Compte à rebours : le { $disks } en C, le { $second } en { $spare }, le { $third } en C, et ainsi jusqu’au 1.
wrong-not-there = Il n’est pas en { $peg }. Regarde les numéros des disques.
wrong-in-place = Le disque { $disk } est déjà en { $peg }, il peut y rester.
wrong-not-the-largest = Un disque plus grand que le { $disk } doit encore aller en C. Sur quelle tige est-il ?
clue-home = Cherche le drapeau.
clue-peg-left = Ni sur le disque { $disk }, ni en { $to }. Quelle tige reste-t-il ?
clue-first = Compte à rebours : le plus grand va en C, le suivant sur la tige de secours, le suivant en C…
clue-largest-off = Le plus grand disque est en C ? Alors cherche le suivant.
clue-find = Cherche le disque qui porte un { $disk }.
learnt = faite
start-lesson = Aller à la leçon { $place }
skip = Passer
leave = Sortir
go-on = Continuer
next-lesson = Leçon suivante
try-seven = Essayer sept disques
back-to-your-game = Retour à ta partie.
back-to-lesson = Reprendre la leçon { $place }
begin-lesson = Commencer la leçon { $place }
right-answer = Oui !
keep-going = Six est pair : le disque 1 tourne par A, B, C. Entre deux, joue un autre disque.
wrong-start = Le disque 1 est allé d’abord en { $went }, mais avec { $disks } disques il va en { $goes }.
went-wrong-way-round = Au coup { $count }, le disque 1 a tourné dans le mauvais sens.
moved-out-of-turn = Au coup { $count }, ce n’était pas le tour du disque { $disk }.
rhythm-is-broken = Ça a cassé le rythme.
restart-for-the-short-way = Rejoue pour prendre le chemin court.
undo-the-slip =
    { $count ->
        [one] Annule une fois.
       *[other] Annule { $count } fois.
    }
back-on-track = C’est reparti !
or-by-the-largest = Ou trouve le plus grand disque qui n’est pas en C, et fais-lui de la place.
moves-and-best = { moves }. Le minimum est { $best }.
the-round = Le disque 1 tourne par { $first }, { $second }, { $third }, puis revient en { $first }.
drag-it-there = Fais glisser le disque { $disk } de { $from } à { $to }.
drag-the-piece-to = Fais glisser les disques encadrés en { $peg }.
tap-a-peg = Touche une tige pour répondre.
click-a-peg = Clique sur une tige pour répondre.
press-to-go-on = Appuie sur le bouton pour continuer.
try-all-the-same = Ce coup est permis. Mais essaie d’abord de { $from } à { $to }, pour voir.
take-the-piece = Prends les trois petits disques : ils bougent ensemble.
piece-goes-on-top = Le disque 4 est au drapeau, donc le bloc va dessus.
watch-it-unfold = Regarde : ce seul geste, c’est en fait sept coups.
disk-ones-turn = C’est au disque 1 : il bouge une fois sur deux.
wrong-way-round = C’est le mauvais sens.
goes-on-round = Depuis { $from }, le disque 1 va en { $to }.
look-at-the-others = Regarde { $one } et { $other } : un seul disque peut y bouger.
only-other-move = Le seul autre coup, c’est le disque { $disk } en { $to }.

## The win

perfect = Parfait !
solved = Résolu !
solved-with-help = Résolu, avec de l’aide.
solved-but-goes-on = Résolu, mais ça continue.
compared-to-nothing = { moves }.
compared-equal =
    { $is_proven ->
        [yes] { moves } : on ne peut pas faire moins.
       *[no] { moves } : autant que le meilleur connu.
    }
compared-more =
    { $is_proven ->
        [yes] { moves } : { $gap } de plus que le minimum.
       *[no] { moves } : { $gap } de plus que le meilleur connu.
    }
compared-fewer = { moves } : { $gap } de moins que le meilleur connu.
took = Temps : { $time }.
first-record =
    { $is_blind ->
        [yes] Ton premier record à l’aveugle : { $time }.
       *[no] Ton premier record : { $time }.
    }
faster = { $time }, soit { $by } de moins que ton record.
slower = { $time }, soit { $by } de plus que ton record.
level = { $time }, comme ton record.
new-best-of-both =
    { $is_blind ->
        [yes] Nouveau record à l’aveugle
       *[no] Nouveau record
    }, en coups et en temps.
new-fewest-moves =
    { $is_blind ->
        [yes] Nouveau record à l’aveugle
       *[no] Nouveau record
    }, en coups.
new-best-time =
    { $is_blind ->
        [yes] Nouveau record à l’aveugle
       *[no] Nouveau record
    }, en temps.
win-not-kept = Cette victoire ne peut pas être enregistrée, et sera perdue à ton départ.
borrowed-sets-no-record = Une partie ouverte ou collée n’établit pas de record.
only-first-finish = Seule la première fin d’un essai établit un record.
stars-need-no-help = Les étoiles se gagnent sans aide.
for-two-stars = Pour deux étoiles : { moves } au plus.
for-three-stars = Pour trois étoiles : { moves } seulement.
next-challenge = Défi suivant
one-more-disk = Un disque de plus
again = Encore
watch-again = Revoir la partie
watch = Revoir

## The timeline

timeline = Chronologie
out-of = { $at } sur { $last }
step-back = Reculer d’un coup
step-forward = Avancer d’un coup
play = Lire
pause = Pause
my-turn = À moi
speed = Vitesse
speed-is = Vitesse : { $pace }
pace-slow = 1 coup en { $seconds } s
pace-fast = { moves }/s
pace-in-short = { $count }/s
pace-in-thousands = { $count }k/s
go-slower = Plus lent
go-faster = Plus vite
detour-mark = détour
illegal-mark = interdit

## Explain

recursion = Récursion
map = Carte
review = Bilan
close-explain = Fermer « Expliquer »
explain-closed = « Expliquer » est fermé.
goal-disks =
    { $count ->
        [one] Disque { $largest }
       *[other] Disques { $smallest }–{ $largest }
    }
goal-into-place =
    { $count ->
        [one] { $disks } à sa place
       *[other] { $disks } à leur place
    }
goal-go =
    { $from ->
        [none] { $disks } vers { $to }
       *[peg] { $disks } de { $from } à { $to }
    }
goal-aside = { $disks } de côté
goal-aside-to = { goal-go }, de côté
goal-on-top = { goal-go }, dessus
goal-stays-on = { $disks } déjà en { $peg }
goal-stays = { $disks } déjà en place
done = { $goal } (fait)
under-way = { $goal } (en cours)
current = { $goal } (maintenant)
waiting = { $goal } (en attente)
algorithm-straight =
    { $line ->
        [1] Pour amener n disques sur une tige :
        [2] écarter les n−1 plus petits
        [3] déplacer le disque n
       *[4] remettre les n−1 plus petits dessus
    }
algorithm-by-third-peg =
    { $line ->
        [1] Pour passer n disques par la 3e tige :
        [2] écarter les n−1 plus petits
        [3] amener le disque n sur la 3e tige
        [4] écarter les n−1 plus petits
        [5] faire avancer le disque n
       *[6] remettre les n−1 plus petits dessus
    }
algorithm-frame-stewart =
    { $line ->
        [1] Pour n disques, avec des tiges en plus :
        [2] garer les k plus petits sur l’une d’elles
        [3] déplacer le reste, sans cette tige
       *[4] remettre les k plus petits dessus
    }
algorithm-depth-first =
    { $line ->
        [1] En profondeur, jusqu’au but :
        [2] si un coup mène à du nouveau,
        [3] le jouer, et marquer la position
        [4] sinon, reprendre le dernier coup
       *[5] Puis jouer les coups qui restent
    }
algorithm-breadth-first =
    { $line ->
        [1] En largeur, jusqu’au but :
        [2] prendre la position en tête de file
        [3] pour chaque coup vers du nouveau,
        [4] marquer la position, et l’enfiler
       *[5] Puis remonter le chemin, et le jouer
    }
now-on = Maintenant : { $line }
search-has-no-goals = Une recherche n’a pas de buts imbriqués : elle essaie des coups.
found-by-search = Ce chemin vient d’une recherche : il n’a pas de buts imbriqués. Encore { moves }.
searching-all = Examen de toutes les positions : { percent }
no-distances = Distances et détours sont inconnus : { $why }.
finds-its-way-by = Méthode de « Montrer » :
best = Meilleure
depth-first = Profondeur
breadth-first = Largeur
visited = Positions visitées : { $positions } · Coups : { $count }
map-of = Carte de { $positions } positions
map-key =
    { $positions } positions. Trait plein : ton chemin. { $hides_next ->
        [yes] La suite est cachée.
       *[no] Pointillés : la suite.
    }
all-on = tous en { $peg }
zoom-in = Zoom avant
zoom-out = Zoom arrière
whole-map = Tout
close-up = De près
play-the-way-here = Clique pour jouer jusqu’ici
distance-axis = distance au but
moves-axis = coups joués
from-the-goal = À { $left } du but après { moves }
moves-left =
    { $is_proven ->
        [yes] Coups restants
       *[no] Restants, meilleur connu
    }
moves-over =
    { $is_proven ->
        [yes] Au-delà du minimum
       *[no] Au-delà du meilleur connu
    }
time-to-first-move = Avant le premier coup
longest-pause = Plus longue pause
refused-moves = Coups refusés
what-a-detour-is = Un détour est un coup permis qui ne rapproche pas du but.
no-detours = Tu n’en as fait aucun.
looking-for-detours = Recherche des détours…
mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
first-mistakes = Les { $count } premières erreurs : le bilan s’arrête là.
numbered-moves = Coups { $first }–{ $last } : { $what }
built-the-tower-on = tu as construit la tour en { $peg }
built-disks-on = tu as empilé les disques 1 à { $largest } en { $peg }
built-in-the-way = { built-disks-on }, où devait aller le { $next }
went-in-a-circle = tu as tourné en rond
detours-in-a-row =
    { $count ->
        [one] { $count } détour
       *[other] { $count } détours de suite
    }
goes-first = Avec { disk-count }, le { $disk } va d’abord en { $to }.
cost = Coût : { moves }.
better = Mieux : disque { $disk } en { $to }.
here-you-moved = Ici, tu as joué le disque { $disk } en { $to }.
solved-already = Le casse-tête était déjà résolu.
back-before-move = Retour avant le coup { $count }.
retry-first-detour = Reprendre avant mon 1er détour

## Programs

code = Code
choose-code = Expliquer avec du code
what-code-does = Un vrai programme peut remplacer les mots, et avancer ligne par ligne avec les disques.
in-words-only = Cette recherche n’est montrée qu’en mots.
plain-words = En mots
program-in = Le programme en { $language }.
on-line = À la ligne { $number } : { $text }
line-number = ligne { $number }
back = Retour
next-step = Pas
over = Sauter
out = Sortir
line-back = Code : pas en arrière
next-line = Code : pas à pas
step-over = Code : sauter l’appel
step-out = Code : sortir de l’appel
what-back-does = Recule d’une ligne, d’un appel ou d’un retour.
what-next-step-does = Avance d’une ligne, d’un appel ou d’un retour.
what-over-does = Avance d’une ligne, et exécute tout un appel d’un seul pas.
what-out-does = Exécute jusqu’à la fin de l’appel en cours.
hide-in-short = Cacher
hide-next = Cacher la suite
next-is =
    { $is_hidden ->
        [yes] La suite est cachée.
       *[no] La suite est visible.
    }
what-comes-first = Quel coup vient en premier ?
work-starts = Le programme démarre, avec { disk-count } en A.
work-prints = Il affiche « { $output } ».
work-ends = Le programme se termine.
work-enters =
    { $disks ->
        [0] { $call } n’a aucun disque à amener de { $from } à { $to }.
       *[other] { $call } doit amener { disk-count } de { $from } à { $to }.
    }
work-tests =
    { $disks ->
        [0] Il n’a aucun disque : c’est le cas de base.
       *[other] Il a { disk-count } : ce n’est pas le cas de base.
    }
work-moves-nothing = Il n’y a rien à déplacer.
work-first-call-asked = Le premier appel. Quels sont ses arguments ?
work-second-call-asked = Le second appel. Quels sont ses arguments ?
work-first-call =
    { $disks ->
        [0] Le premier appel n’a aucun disque à déplacer.
       *[other] Le premier appel écarte { disk-count } vers { $to }.
    }
work-second-call =
    { $disks ->
        [0] Le second appel n’a aucun disque à déplacer.
       *[other] Le second appel remet { disk-count } dessus, depuis { $from }.
    }
work-leaves =
    { $disks ->
        [0] { $call } est terminé.
        [1] { $call } est terminé : le disque 1 est en { $to }.
       *[other] { $call } est terminé : les disques 1 à { $disks } sont en { $to }.
    }
work-begins = Un appel de { $function } commence.
work-makes-path = Le chemin n’a encore aucun coup.
work-makes-seen = Aucune position n’a encore été vue.
work-looks-at-goal =
    { $is_there ->
        [yes] Tous les disques sont en C : la boucle s’arrête.
       *[no] Les disques ne sont pas tous en C : il continue.
    }
work-remembers = Il retient cette position.
work-asks-for-move = Il demande un coup qui mène à du nouveau.
work-picks = Un coup permis : disque { $disk } de { $from } vers { $to }.
work-picks-none = Il ne reste aucun coup permis à essayer.
work-tries = Il essaie le disque { $disk } de { $from } vers { $to }.
work-finds-new =
    { $is_new ->
        [yes] Cette position est nouvelle.
       *[no] Il est déjà passé par ici.
    }
work-undoes = Il remet le disque { $disk } en { $from }.
work-answers =
    { $has_move ->
        [yes] Ce coup est donc la réponse.
       *[no] C’est donc une impasse.
    }
work-receives = L’appel a renvoyé un coup : disque { $disk } de { $from } vers { $to }.
work-receives-none = L’appel n’a renvoyé aucun coup.
work-finds-move =
    { $has_move ->
        [yes] On pouvait avancer.
       *[no] On ne pouvait pas avancer.
    }
work-extends = Le coup s’ajoute au chemin.
work-backs-out = Il reprend le dernier coup du chemin.
work-answers-path = La réponse est le chemin, de { moves }.
work-receives-path = La recherche a renvoyé { moves }.
work-takes-found = Il prend le coup suivant du chemin. Le plateau montre ceux déjà affichés.
program-has-other-puzzle = Ce programme ne résout pas ce casse-tête. Il amène une tour de A à C, sur trois tiges, avec les règles classiques.
program-has-other-moves = Les coups joués ne sont pas ceux de ce programme.
program-needs-the-start = Cette recherche part de la tour entière en A.
program-needs-fewer-disks = Cette recherche se regarde avec au plus { disk-count }.
run-with = Son casse-tête, à { disk-count }
run-from-the-start = L’exécuter depuis le début
back-to-program = Revenir où ils divergent
turn-page = Faire défiler le programme
show-text = Texte
show-calls = Appels
show-graph = Graphe
frames = Cadres, chacun avec sa ligne
no-call = Aucun appel n’est en cours.
no-value = aucun
tree-of-calls = Arbre des appels
part-of-the-tree = Arbre des appels, autour de celui-ci

## Menus and dialogs

close = Fermer
dismiss = Compris
please-note = À noter
on = oui
off = non
new-puzzle = Nouveau casse-tête
earlier-games = Parties précédentes
records = Records
save-and-share = Enregistrer et partager
the-legend = La légende
settings = Réglages
how-to-play = Comment jouer
number-of-disks = Nombre de disques
number-of-pegs = Nombre de tiges
fewer-pegs = Moins de tiges
one-more-peg = Une tige de plus
can-be-done-in = C’est faisable en { moves }.
start = Commencer
the-start = Départ
shuffle = Mélanger
shuffle-the =
    { $end ->
        [start] Mélanger le départ
       *[goal] Mélanger le but
    }
letters-of =
    { $end ->
        [start] Départ
       *[goal] But
    } : la lettre de la tige de chaque disque, du plus grand au plus petit
tower-on =
    { $end ->
        [start] Départ
       *[goal] But
    } : une tour en { $peg }
scattered = épars
largest-first = Les tiges des disques, du plus grand au plus petit : { $position }
not-letters = Écris la lettre de la tige de chaque disque, du plus grand au plus petit, comme AAB.
letter-count = Lettres : { $typed } sur { $disks }. Écris-en une par disque.
peg-is-missing = Il n’y a pas de tige { $peg } : prends une autre lettre, ou { $pegs } tiges.
start-is-goal = Le départ est déjà le but. Change l’un des deux.
how-to-place = Fais glisser un disque sur la tige de ton choix, ou appuie sur une lettre pour y mettre la tour.
play-this-puzzle = Jouer ce casse-tête
star-rule = Une étoile pour réussir sans aide, deux pour t’en approcher, trois pour le plus court chemin.
ladder = L’échelle : { stars }
earlier-dailies = Défis des jours passés
use-help = Prendre de l’aide ?
help-costs =
    Avec « Indice », « Montrer » ou « Expliquer », cet essai { $has_stars ->
        [yes] ne donne ni étoile ni record
       *[no] ne donne pas de record
    }. Tu pourras réessayer en rejouant.
take-the-help = Prendre l’aide
keep-playing = Continuer à jouer
no-earlier-games = Aucune pour l’instant. Quand tu commences un autre casse-tête, la partie que tu quittes est gardée ici.
unfinished = En cours
finished-lately = Terminées : les { $kept } dernières sont gardées
discard = Supprimer { $title }
discarded = Supprimée à la fermeture
delete-discards = Suppr supprime, ou garde
keep-after-all = Garder { $title }
show-more = Voir plus
no-records = Aucun pour l’instant. Résous un casse-tête sans « Indice », « Montrer » ni « Expliquer » pour en établir un.
play-it = Y jouer
games-without-help = Parties sans aide
blind = { $title }, à l’aveugle
times-solved = résolu { $times } fois
fewest-moves = moins de coups
best-time = meilleur temps
attempts =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
last-attempts = { $count } derniers essais

## The legend

story = Dans un temple de Bénarès, dit la légende, des prêtres font passer 64 disques d’or d’une aiguille de diamant à une autre, un par un, sans jamais en poser un grand sur un plus petit. Quand le dernier sera en place, ce sera la fin du monde. La légende n’est pas plus vieille que le jouet : le mathématicien Édouard Lucas l’a inventée en 1883 pour vendre son casse-tête. Ici, les prêtres ont commencé le 1er janvier 1970 et jouent un coup par seconde.
world-has-ended = Le dernier disque est en place, et le monde a pris fin.
span-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
span-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
span-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
span-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
span-years =
    { $count ->
        [one] { $count } an
        [many] { $count } d’années
       *[other] { $count } ans
    }
span-many-years =
    { $count ->
        [one] { $count } million d’années
       *[other] { $count } millions d’années
    }
span-most-years =
    { $count ->
        [one] { $count } milliard d’années
       *[other] { $count } milliards d’années
    }
world-ends-in = La fin du monde est dans { $span }.
world-ends-in-ages = La fin du monde est dans { $span }, soit environ { $ages } fois l’âge de l’univers.
all-the-moves = Tous les coups
move = Coup
now = Là
go = OK
not-a-move-number = Donne un nombre entier de 0 à { $most }, ou une puissance comme 2^63 ou 2^64-1.
next-of-many = Ensuite : disque { $disk } de { $from } vers { $to }. Encore { moves }.
no-move-left = Il ne reste aucun coup.
when-large-disks-move = Prochain coup des grands disques
disk-name = Disque { $disk }
in = dans { $span }
never-again = plus jamais

## Settings and keys

colours = Couleurs
as-the-system = Du système
light = Clair
dark = Sombre
language = Langue
system-language = La langue du système
language-is-loading = Chargement : { $name }…
language-not-loaded = { $name } n’a pas pu être chargé : le jeu est en anglais. Vérifie la connexion, puis choisis-le à nouveau dans les réglages.
unknown-language = HANOI_LANG vaut « { $tag } », mais le jeu ne parle que { $known }.
reduce-motion = Réduire les animations
blindfold = À l’aveugle
what-the-blindfold-does = Cache les disques du premier coup à la victoire, et a ses propres records.
mute = Couper le son
sound-is =
    { $is_on ->
        [yes] Le son est activé.
       *[no] Le son est coupé.
    }
text-size = Taille du texte
percent = { $percent } %
smaller = Plus petit
larger = Plus grand
keys-title = Touches
two-key-moves = Deux touches par coup
one-key-moves = Une seule
change-keys = Changer les touches
no-key = aucune
press-a-key = Appuie sur sa nouvelle touche. Retour arrière lui rend celle d’origine, et Échap ne change rien.
cannot-bind = { $key } garde son rôle. Choisis une lettre, un chiffre ou un signe.
key-is-now = { $what } : { $keys }.
key-taken-from = Cette touche servait à « { $what } ».
touch-peg = Tige { $peg }
from-to = De { $from } à { $to }
the-menu = Le menu Jeu
lift-or-drop = Prendre ou poser sur une tige
choose-any-peg = Choisir une tige, puis prendre ou poser
put-the-disk-back = Reposer le disque
pause-or-play = Pause ou lecture
bring-back-last = Reprendre la dernière partie
other-reading = Lire une liste autrement
leap-along = Sauter dans la chronologie
file-keys = Enregistrer et ouvrir
zoom-keys = Texte plus grand ou plus petit
what-help-does = « Indice » donne le but, puis la raison, puis le coup. « Montrer » joue tous les coups. « Expliquer » présente la méthode. Une partie qui s’en sert n’établit pas de record.

## Files, lists and links

save = Enregistrer
open = Ouvrir
export = Exporter en CSV
paste = Coller
copy-the-moves = Copier les coups
copy-share-code = Copier le code
copy-a-link = Copier un lien
share-code-is = Code de partage : { $code }
copied-moves = Tu as copié { moves }.
copied-code = Code de ce casse-tête copié : { $code }
copied-link = Lien vers ce casse-tête copié.
copy-refused = Le navigateur n’a pas laissé cette page copier. La barre d’adresse contient un lien vers ce casse-tête, et « Enregistrer » garde ses coups.
too-many-to-copy = { moves }, c’est trop pour une copie : le maximum est { $most }. Enregistre la partie.
what-to-paste = Un code de partage, ou une liste de coups, quelle que soit sa forme. Ses erreurs seront signalées.
code-or-list = Un code de partage ou une liste de coups
load = Charger
open-what = Ouvrir une partie, une liste de coups ou une sauvegarde
files-ending = Fichiers .{ $extension }
dialog-is-open = Une fenêtre de fichiers est déjà ouverte : ferme-la d’abord.
file-path = Le chemin du fichier
where-files-go = Le nom d’un fichier dans { $folder }, ou son chemin complet.
file-is-there = Un fichier porte déjà ce nom.
replace-it = Le remplacer
saved-as = Enregistré sous { $name }
opened = Ouvert.
cannot-open = Impossible d’ouvrir { $name } : { $why }.
cannot-paste = Impossible d’ouvrir le texte collé : { $why }.
cannot-write = Impossible d’enregistrer { $name } : { $why }.
bad-link = Le lien n’ouvre aucun casse-tête, car { $why }.
code-is-none = ce n’est pas un code de partage : un code ressemble à 5-A-C-649
code-has-stray = un code de partage n’a que des lettres, des chiffres et des tirets : enlève { $character }
code-is-cut-off = le code ne finit pas par ses trois chiffres de contrôle : copie-le en entier
code-is-mistyped = le code ne correspond pas à ses chiffres de contrôle : cherche une faute de frappe
code-is-unknown = le code ne désigne aucun casse-tête connu ici : il faut peut-être une version plus récente
system-not-found = ce fichier ou ce dossier n’existe pas
system-denied = l’accès est refusé
system-read-only = c’est en lecture seule
system-full = il n’y a plus de place
system-is-a-folder = c’est un dossier
system-file-in-the-way = un fichier occupe la place
system-refused = le système a refusé ({ $cause })
file-is-too-large = cela dépasse les 64 Mo que le jeu peut ouvrir
game-is-too-long = cette partie dépasse les 64 Mo permis pour une partie enregistrée
from-newer-version = cela vient d’une version plus récente du jeu, mets donc celle-ci à jour
damaged = le contenu est endommagé
nothing-to-open = on n’y trouve ni partie enregistrée, ni code de partage, ni liste de coups
not-text = ce n’est pas du texte brut, enregistre donc les coups en texte ou en CSV
is-an-export = un export liste des événements, pas des coups, ouvre donc plutôt le fichier .hanoi
list-is-too-long = il y a plus de { moves }
garbled = la ligne { $line }, « { $text } », ressemble à un coup mais est illisible. Écris-la comme les autres, ou enlève-la
reader-note = Note : { $note }.
note-code-page = le texte n’est pas en UTF-8, et a été lu en { $name }
note-longer-list = une liste plus longue, de { moves } à la ligne { $line }, a été ignorée
note-left-aside = la ligne { $line } contient un exemple, un coup isolé ou un fragment, qui a été ignoré
note-plans =
    { $count ->
        [one] { $count } ligne qui déplace plusieurs disques a été ignorée, comme un plan
       *[other] { $count } lignes qui déplacent plusieurs disques ont été ignorées, comme des plans
    }
note-in-reasoning = la liste se trouve dans le raisonnement
note-moves-left-out = la ligne { $line } dit que des coups sont omis, la liste s’arrête donc là
note-ends-inside-move = le texte s’arrête au milieu d’un coup ou d’une liste, à la ligne { $line }
note-garbled-after-illegal = la ligne { $line }, après le coup interdit, est illisible : « { $text } »
note-numbers-jump = la numérotation des coups saute à la ligne { $line }
note-count-differs = la liste annonce { $count }, mais elle a { moves }
note-sorted-by-time = les coups ont été triés selon leur heure
note-positions = les coups ont été déduits d’une liste de positions
note-columns = les colonnes ont été lues comme { $columns }
column =
    { $column ->
        [disk] disque
        [from] départ
        [to] arrivée
       *[skipped] -
    }
note-bare-number =
    le nombre de chaque coup { $is_disk ->
        [yes] a été lu comme son disque
       *[no] n’a pas été lu comme un disque
    }
note-no-sources = aucun coup ne donne son départ : chaque disque quitte la tige où il se trouve
note-directions = chaque disque va d’une tige à gauche ou à droite, et fait le tour aux extrémités
note-source-as-disk = le nombre après « disque » a été lu comme la tige qu’il quitte
note-peg-names = les tiges { $theirs } ont été lues comme { $ours }
note-disk-numbers =
    les disques sont numérotés { $is_largest_first ->
        [yes] du plus grand au plus petit
       *[no] à partir de { $smallest }
    } : son disque { $smallest } est le plus petit, ici le 1
note-disk-sizes = les disques sont nommés par leur taille : le plus petit est ici le 1
note-disks-unchecked = les disques nommés en mots, comme à la ligne { $line }, n’ont pas été vérifiés
note-idle =
    { $moves ->
        [one] la ligne { $line } laisse un disque sur la même tige, et ne compte pas
       *[other] { moves }, dont le premier à la ligne { $line }, restent sur la même tige et ne comptent pas
    }
note-solved-without =
    { $moves ->
        [one] la liste serait une solution sans le coup de la ligne { $line } : retirez-le si ce n’est qu’une remarque
       *[other] la liste serait une solution sans { moves }, dont le premier à la ligne { $line } : retirez-les si ce ne sont que des remarques
    }
note-already-solved = le départ est déjà le but, il ne faut donc aucun coup
other-lists-skipped = La liste de la ligne { $line } a été lue, et le reste ignoré.
unclear-list = ses coups ne peuvent pas être lus avec certitude. Écris-en un par ligne, comme « Disque 1 de A vers C »
list-read =
    { $moves ->
        [one] { $moves } coup permis lu
       *[other] { $moves } coups permis lus
    } pour { $puzzle }.
illegal-move =
    { $line ->
        [none] Le coup { $place } est interdit.
       *[other] Le coup { $place } (ligne { $line }) est interdit.
    } { $rule }.
first-mistake = La première erreur est le coup { $place } : le disque { $disk } en { $to } est un détour.
ends-on-wrong-peg = La tour finit sur la mauvaise tige.
stops-short = Cela s’arrête avant le but.
read-as = Lire comme { $puzzle }

## Pictures

export-picture = Exporter une image
board-picture = Le plateau
map-picture = Le chemin sur la carte
calls-picture = L’arbre des appels
moves-picture = Les coups, animés
pictures-would-help = Certaines dévoileraient le chemin. Elles attendent que le casse-tête soit résolu, ou aidé.
goal-is-at = But : { $goal }
one-disk = disque { $disk }
disks-from-to = disques { $smallest }–{ $largest }
move-of-all = Coup { $place } sur { $all } : disque { $disk } de { $from } vers { $to }
solved-in = Résolu en { moves }.
position-count =
    { $positions ->
        [one] { $positions } position
        [many] { $positions } de positions
       *[other] { $positions } positions
    }
call-count =
    { $count ->
        [one] { $count } appel
       *[other] { $count } appels
    }
leaves-the-recursion = Le coup { $place } sort de la récursion : il amène le disque { $disk } de { $from } à { $to }.
map-needs-three-pegs = la carte n’existe que pour trois tiges, dessine donc le plateau ou les coups
map-is-too-large = une carte se dessine pour { $most } disques au plus, prends-en donc moins
no-calls-to-draw = aucune récursion ne résout ce casse-tête, dessine donc le plateau ou les coups
too-many-to-draw = { moves }, c’est trop pour cette image, qui en contient { $most }, prends donc moins de disques
no-moves-to-draw = il n’y a pas encore de coups à dessiner

## Storage

data-folder = le dossier de données
no-data-folder = ce compte n’a pas de dossier de données, définis donc HANOI_HOME
not-a-plain-file = ce n’est pas un fichier ordinaire
cannot-keep = Impossible d’enregistrer dans { $place } : { $why }. Tu peux continuer à jouer, mais rien ne sera gardé.
last-save-is-kept = Impossible d’enregistrer : cette partie dépasse 64 Mo. Son dernier enregistrement est gardé.
browser-storage = le stockage de ce navigateur
in-browser-storage = { $name } dans le stockage de ce navigateur
site-data-is-blocked = les données de site sont bloquées
cannot-list = Impossible de lire { $place } : { $why }.
set-aside = Impossible d’utiliser { $place } : le fichier est endommagé. Il a été mis de côté, avec { $ending } après son nom.
left-alone = Impossible d’utiliser { $place } : { $why }. Le fichier est laissé tel quel.

## Backups

backup = Sauvegarde
save-a-backup = Sauvegarder
restore = Restaurer
what-a-backup-is = Une sauvegarde est un fichier qui contient tes records, leçons, parties et réglages. La restaurer, ici ou sur un autre appareil, ajoute ce qui manque et ne remplace rien.
browsers-forget = Un navigateur peut effacer ce que le jeu garde. Safari le fait après sept jours sans visite, sauf si le jeu est sur l’écran d’accueil.
backup-added = Ajouté depuis la sauvegarde : { $what }.
finish-count =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
lesson-count =
    { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
your-settings = réglages
backup-has-nothing-new = La sauvegarde n’a rien à ajouter.
backup-added-nothing = Rien n’a été ajouté depuis la sauvegarde.
games-are-in-earlier = Ses parties sont dans « Parties précédentes ».
no-room-for-finished =
    Laissé de côté : { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }, car seules { $most } sont gardées.
unreadable-in-backup =
    Laissé de côté : { $count ->
        [one] { $count } élément endommagé
       *[other] { $count } éléments endommagés
    } ou d’une version plus récente.
games-not-stored = Ses parties n’ont pas pu être enregistrées : { $why }. Fais de la place, puis restaure-la à nouveau.
cannot-store-backup = rien n’a pu être ajouté dans { $place } : { $why }
backup-is-too-large = elle dépasserait les 64 Mo que le jeu peut ouvrir, supprime donc d’abord quelques longues parties
backup-has-too-much = une sauvegarde peut contenir au plus { $most } victoires et parties

## The page, where the game is not

cover-loading = Chargement des Tours de Hanoï…
cover-stalled = Le chargement est bloqué. Patiente un peu, ou vérifie la connexion et recharge.
cover-not-loaded = Le jeu n’a pas pu être chargé. Vérifie la connexion et recharge. Il lui faut un navigateur avec WebAssembly, et il doit venir d’un serveur web, pas d’un fichier.
how-to-use-the-canvas = Tours de Hanoï. Appuie sur la lettre d’une tige pour prendre son disque du haut, et sur celle d’une autre pour l’y poser. H donne un indice et U annule.
no-web-gl = Le jeu est dessiné avec WebGL, absent ou désactivé dans ce navigateur. Active l’accélération graphique dans ses réglages, ou essaie un autre navigateur.
stopped = Le jeu s’est arrêté à cause d’une erreur. Recharge la page pour continuer.
graphics-lost = Le navigateur a retiré au jeu son affichage. Recharge la page pour continuer.

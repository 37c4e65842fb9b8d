### All that the game says, in English. docs/languages.md says how to translate it.

## Pieces

# Two sentences in a row, and two things in a list.
two-sentences = { $first } { $second }
two-of-a-list = { $first }, { $second }
one-or-other = { $first } or { $second }
# Any message that has $moves can say { moves }. Likewise for { disk-count }, { peg-count },
# { position-count } and { a-move }.
moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# Given $disk, $from and $to.
a-move = Disk { $disk } from { $from } to { $to }
disk-count =
    { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    }
peg-count =
    { $pegs ->
        [one] { $pegs } peg
       *[other] { $pegs } pegs
    }
seconds-in-short = { $seconds } s
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
date-and-time = { $date }, { $time }
key-space = Space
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
stars = { $won } of { $most } stars
# Scripts find the English window by its title, so that has no separators in its numbers.
title =
    { $is_solved ->
        [yes] { name }: { disk-count }, { title-moves }, solved
       *[no] { name }: { disk-count }, { title-moves }
    }
title-moves =
    { $moves ->
        [one] { NUMBER($moves, useGrouping: "false") } move
       *[other] { NUMBER($moves, useGrouping: "false") } moves
    }
name = Tower of Hanoi

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] adjacent
        [cyclic] cyclic
       *[classic] classic
    }
# "3 disks, AAB to C". Either end may be "scattered".
in-full = { $kind }, { $start } to { $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] Nearly there
        [2] Tidy up
        [3] A fourth peg
        [4] One on each
        [5] One way round
        [6] Next door
        [7] Room to spare
        [8] Think twice
        [9] Spilled
        [10] Mirror
        [11] Narrow hall
        [12] Five on four
        [13] Reshuffle
        [14] A fifth peg
        [15] Stepping stones
        [16] Roundabout
        [17] After the storm
        [18] Ring road
        [19] Seven on four
        [20] The grand tour
        [21] Moving house
        [22] The long bridge
        [23] Nine on four
        [24] Deal them out
        [25] Single file
        [26] Carousel
        [27] Far corners
        [28] Every position
        [29] Labyrinth
       *[30] Whirlpool
    }
step = Challenge { numbered-challenge }
day = Daily puzzle, { $date }
rules-name =
    { $rules ->
        [adjacent] Adjacent
        [cyclic] Cyclic
       *[classic] Classic
    }
where-disks-move =
    { $rules ->
        [adjacent] Disks move only to a neighbouring peg.
        [cyclic] Disks move only to the next peg, and from the last to the first.
       *[classic] Disks move to any other peg.
    }

## The toolbar

game = Game
challenges = Challenges
disks = Disks
more = More
fewer = Fewer
more-disks = More disks
fewer-disks = Fewer disks
undo = Undo
redo = Redo
restart = Restart
# These three share a line of a phone with three icons.
hint = Hint
show-me = Show Me
explain = Explain
help = Help
quit = Quit
counts-as-help = Counts as help: a helped attempt sets no record.
not-saving = Not saving

## The board

# These four stand under or after a number, and must be short.
moves-made =
    { $is_helped ->
        [yes] { $moves ->
            [one] move, helped
           *[other] moves, helped
        }
       *[no] { $moves ->
            [one] move
           *[other] moves
        }
    }
fewest-name =
    { $is_proven ->
        [yes] shortest
       *[no] best known
    }
left =
    { $is_proven ->
        [yes] left
       *[no] left, at most
    }
time = time
goal = Goal
goal-peg = goal
goal-is = Goal. { $pegs }
peg-holds =
    { $count ->
        [one] Peg { $peg }: disk { $list }
       *[other] Peg { $peg }: disks { $list }
    }
peg-is-empty = Peg { $peg }: empty
peg-is-hidden = Peg { $peg }: hidden
folded = { $disks } more
needs-room = Make the terminal at least { $columns }×{ $rows }, or press Ctrl+C to quit.

## The line under the board, and what is spoken

move-the-tower = Move the tower to { $peg }, one disk at a time.
build-the-tower = Build the tower on { $peg }, one disk at a time.
match-the-goal = Make the board match the goal, one disk at a time.
the-rule = No disk may go on a smaller one.
drag-or-tap = Drag a disk, or tap two pegs.
drag-or-click = Drag a disk, or click two pegs.
holding = Holding disk { $disk } from { $peg }.
back-on = Disk { $disk } is back on { $peg }.
moved = { a-move }.
refused = { $reason }.
# Why a move is illegal: a sentence without its full stop.
illegal-no-such-peg = There is no peg { $peg }
illegal-no-such-disk = There is no disk { $disk }
illegal-empty-peg = There is no disk on peg { $peg }
illegal-same-peg = The disk is on peg { $peg } already
illegal-elsewhere = Disk { $disk } is on peg { $on }, not on peg { $from }
illegal-buried = Disk { $disk } cannot move while disk { $top } is on top of it
illegal-on-smaller = Disk { $disk } cannot go on the smaller disk { $smaller }
illegal-against-rules =
    { $rules ->
        [adjacent] No disk can go from { $from } to { $to }: disks move only to a neighbouring peg
        [cyclic] No disk can go from { $from } to { $to }: disks move only to the next peg, and from the last to the first
       *[classic] No disk can go from { $from } to { $to }: disks move to any other peg
    }
illegal-several-disks = Only one disk can move at a time
illegal-lies-elsewhere = Disk { $disk } does not lie on what the move takes it from
illegal-covered = What disk { $disk } is to be put on is not clear
undone = Undone. { moves } made.
redone = Redone. { moves } made.
restarted = Restarted.
after = After { moves }.
paused = Paused after { moves }.
paused-search = Paused.
undo-brings-it-back = Undo brings your last attempt back.
playing = Playing.
your-turn = Your turn.
new-game = { $title }.
numbered-move = Move { $count }: { a-move }
because-makes-way = Disk { $disk } goes to { $to }, so that disk { $larger } can go to { $target }.
because-steps-aside = Disk { $disk } goes to { $to }, on its way to { $peg }, so that disk { $larger } can go to { $target }.
because-on-its-way = Disk { $disk } goes to { $to }, on its way to { $peg }.
because-arrives =
    { $is_to_goal ->
        [yes] Disk { $disk } goes to { $to }, where it belongs.
       *[no] Disk { $disk } goes to { $to }, its place in the position that you chose.
    }
because-is-last = Disk { $disk } goes to { $to }, the last move.
because-leaves =
    { $is_shortest ->
        [yes] Disk { $disk } goes to { $to }, which leaves { moves }.
       *[no] Disk { $disk } goes to { $to }, which leaves { moves } on this path.
    }
# Before a sentence about the next move.
next = Next:
wrong-peg = A whole tower, but on { $peg }. The goal is { $goal }.
nothing-to-move = The start is the goal already: there is nothing to move.
disks-are-hidden = The disks are hidden until the puzzle is solved.
watching-again = Watching it again, at its real pace. Touch a peg to stop.
searching-for-help = Searching for the shortest way: { $percent }%
searching = Searching: { position-count } visited, { moves } from the start.
no-help = Hint and Show Me are off: { $why }.
search-is-limited = a search here is limited to { position-count }, which is at most { disk-count } on { peg-count }
too-little-memory = there is too little memory to search this puzzle, so try fewer disks
too-large-to-watch = Too large to watch: { $why }. Or choose another method.
explain-is-help = With Explain open, this game counts as helped. Close it to play for a record.
now-helped = Explain counts as help. Restart to play for a record.
won-already = You have already won this attempt. Restart to play for a record.
playing-already = You are playing this one. Restart begins it again.
kept = Your game is kept in Earlier games.
key-brings-it-back = { $key } brings it back.
not-kept = Your game cannot be saved: Earlier games has it only until you leave.
brought-back = Brought back, just as you left it.
no-longer-there = That game is no longer there.
no-other-game = There is no other unfinished game.

## Hints and the coach

largest-is-free = Disk { $disk } is the largest that is out of place, and it is free.
first-get-onto =
    { $smaller ->
        [one] Disk { $disk } is going to { $to }. First get disk { $smaller } onto { $peg }.
       *[other] Disk { $disk } is going to { $to }. First get disks 1–{ $smaller } onto { $peg }.
    }
first-get-into-outlines = Disk { $disk } is going to { $to }. First get the smaller disks into the outlines.
# $need, here and below, is one of these three clauses.
need-to-leave = Disk { $disk } must leave { $peg }
need-to-wait = Disk { $larger } must go to { $target }, so { $disk } must wait on { $peg }
need-to-go = Disk { $disk } must go to { $peg }
why-would-block = { $need }, so { $disk } goes to { $to }.
why-not-its-place = No larger disk has to move, so disk { $disk } can go to its own place, which is not on { $peg }.
why-only-peg = Disk { $disk } moves next, and only one peg will take it.
why-longer = Disk { $disk } moves next. By { $peg }, the way would be { moves } longer.
why-any-peg = Disk { $disk } moves next, and any peg that will take it is as good.
why-unproven = Disk { $disk } moves next on the best way known, which is not proven shortest.
# On the outline of the disk that lands next.
next-to-land = next
hints-win-no-stars = Games with hints win no stars.
hint-says-why = Press Hint again for more.
hint-shows-move = Hint again shows the move.
coach = Coach
what-the-coach-does = It tells you of your first wasted move, and offers to go back. It counts as help.
coach-is-help = The coach is watching, so this game counts as helped.
was-a-detour = Move { $count } led the wrong way.
go-back = Go back
play-on = Play on
belongs-on = Disk { $disk } can go straight to { $to }, where it belongs.
just-moved = Disk { $disk } has just moved. It is another disk's turn.
keep-off = { $need }, so keep disk { $disk } off { $to }.
must-make-way = { $need }, so move disk { $disk } off { $from } first.
is-free-to-go-home = Disk { $disk } is free to go where it belongs, so move it first.

## The course

learn = Learn
learn-the-method = Learn the method
what-the-course-is = Seven short lessons on the board, about ten minutes in all. Your own game is kept.
lesson-of = Lesson { $place } of 7
# The lessons speak to a child of nine: one short sentence at a time, in everyday words.
lesson-the-rule = The rule
lesson-drag-the-small-disk = Drag the small disk to B.
lesson-try-large-on-small = Now try to put the large disk on top of it.
lesson-that-is-the-rule = It won't go! No disk may go on a smaller one.
lesson-get-both-to-the-flag = Now get both disks to C, the peg with the flag.
lesson-small-one-waited = Well done! The small disk waited on B, so that the large one could pass.
lesson-largest-first = The largest disk first
lesson-where-does-largest-end = Always think of the largest disk first. On which peg must disk 3 end up?
lesson-where-do-others-wait = For disk 3 to go from A to C, where must disks 1 and 2 wait?
lesson-that-is-the-goal = Disks 1 and 2 must wait on B. Let's get them there.
lesson-park-disk-one = Disk 2 must land on B first, so park disk 1 on C.
lesson-take-disk-two = Nothing is in disk 2's way. Take it to { $peg }.
lesson-one-on-top = Now put disk 1 on top of disk 2.
lesson-largest-is-free = Now disk { $disk } is free. Take it to the flag.
lesson-bring-them-on-top = Disk 2 must land on C next, so move disk 1 out of its way.
lesson-that-is-the-trick = That is the trick: small ones out of the way, the largest across, small ones on top.
lesson-one-piece = A tower is one piece
lesson-pretend-it-is-one-piece = You know how to move a tower of three, so let's pretend it is one piece.
lesson-drag-the-piece-away = Drag the top three disks out of disk 4's way.
lesson-seven-moves = That one drag was really seven moves.
lesson-drag-the-piece-back = Drag the piece on top of disk 4.
lesson-three-drags = Four disks in three drags! Now do it again, one disk at a time.
lesson-now-by-hand = First the piece: get disks 1, 2 and 3 onto B. Disk 3 must land first.
lesson-three-has-landed = Disk 3 has landed! Now get disks 1 and 2 on top of it.
lesson-piece-on-top-by-hand = Now the piece again: get disks 1, 2 and 3 onto C. Disk 3 must land first.
lesson-done-by-hand = You did it by hand: the piece, then disk 4, then the piece again.
lesson-any-tower-is-a-piece = Five disks go the same way: the top four are your piece.
lesson-first-move = The first move
lesson-count-back = Let's count back. Disk 4 must go to C, so where must disk 3 wait?
lesson-then-where = Disk { $disk } is going to { $peg }, so where must disk { $next } wait?
lesson-pegs-take-turns = As you count back, the two pegs take turns: C, B, C, B.
lesson-make-that-move = So the first move is disk 1 to B, the spare peg. Drag it there!
lesson-even-rule = Four is even. With an even number, disk 1 goes first to the spare peg.
lesson-count-back-from-five = Now five disks, an odd number. Count back: where does disk 1 go first?
lesson-odd-rule = With an odd number, disk 1 goes first to the flag.
lesson-where-first = Now { $disks } disks must go from { $peg } to C. Where does disk 1 go first?
lesson-spare-is-a = Six is even, and this time the spare peg is A.
lesson-odd-and-even = Odd: disk 1 goes first to the flag. Even: to the spare peg.
lesson-rhythm = The rhythm
lesson-start-the-rhythm = Four is even, so start with disk 1 to B, the spare peg.
lesson-find-the-other-move = Now leave disk 1 alone. There is only one other move: find it.
lesson-one-goes-round = Disk 1 again. It keeps going round the same way: from A to B, and now on to C.
lesson-other-move-again = Leave disk 1 alone, and make the only other move.
lesson-round-to-a = Disk 1 goes on round, from C back to A.
lesson-keep-the-rhythm = Keep taking turns to the end: another disk, disk 1, another disk, disk 1…
lesson-never-had-to-choose = You never had to choose! Does it work with an odd number too?
lesson-other-way-round = Three is odd, so disk 1 goes first to C. Then take turns: another disk, disk 1…
lesson-rhythm-moves-a-tower = Start by odd or even, and keep taking turns. That rhythm moves any whole tower!
lesson-until-a-slip = It works! But one slip breaks the rhythm. The next lesson shows what to do then.
lesson-mess = Getting out of a mess
lesson-which-is-out-of-place = What a mess! Pick the largest disk that is not on C yet.
lesson-where-do-smaller-wait = For disk 4 to go to C, where must disks 1, 2 and 3 wait?
lesson-where-is-disk-two = Disk 3 is on B already, and disk 2 must join it. Where is disk 2 now?
lesson-tower-of-three-left = A tower of three is left. Three is odd: disk 1 goes first to C, then take turns.
lesson-another-mess = Another mess. Find the largest disk that is not on C yet, and make way for it.
lesson-next-largest = Disk 4 is at the flag! Now make way for the next largest.
lesson-mess-cleared = The mess is gone! Can you tidy the next one by yourself?
lesson-never-stuck = Whenever you are lost, ask: which is the largest disk that is not at the flag yet?
lesson-six-alone = Six disks, alone
lesson-on-your-own = Get all six to the flag, by yourself. Remember that six is even.
lesson-any-tower-goes-the-same-way = You did it! The same rules solve any tower. Try seven, an odd number.
wrong-no-flag = { $peg } has no flag. All the disks must end up at the flag.
wrong-on-top-of = On { $peg }, disk { $disk } would be covered, and could not move.
wrong-in-the-way = Then disk { $disk } could not go to { $peg }: it cannot land on a smaller disk.
wrong-no-move = Disk 1 is on { $peg } now. Where does it go from there?
wrong-parity =
    { $is_even ->
        [yes] { $disks } is even.
       *[no] { $disks } is odd.
    } Count back: disk { $disks } to C, { $second } to { $spare }, { $third } to C, and on down to 1.
wrong-not-there = It is not on { $peg }. Look at the numbers on the disks.
wrong-in-place = Disk { $disk } is on { $peg } already, so it can stay.
wrong-not-the-largest = A larger disk than { $disk } still has to get to C. Which peg is it on?
clue-home = Look for the flag.
clue-peg-left = Not on top of disk { $disk }, and not on { $to }. Which peg is left?
clue-first = Count back: the largest goes to C, the next to the spare peg, the next to C…
clue-largest-off = Is the largest disk on C? Then look for the next largest.
clue-find = Look for the disk with a { $disk } on it.
learnt = done
start-lesson = Go to lesson { $place }
skip = Skip
leave = Leave
go-on = Go on
next-lesson = Next lesson
try-seven = Try seven disks
back-to-your-game = Back to your game.
back-to-lesson = Back to lesson { $place }
begin-lesson = Start lesson { $place }
right-answer = Right!
keep-going = Six is even, so disk 1 goes round A, B, C. Move another disk in between.
wrong-start = Disk 1 went to { $went } first, but with { $disks } disks it goes to { $goes }.
went-wrong-way-round = On move { $count }, disk 1 went the wrong way round.
moved-out-of-turn = On move { $count }, disk { $disk } moved out of turn.
rhythm-is-broken = That slip broke the rhythm.
restart-for-the-short-way = Restart to take the short way.
undo-the-slip =
    { $count ->
        [one] Press Undo once.
       *[other] Press Undo { $count } times.
    }
back-on-track = Back on track!
or-by-the-largest = Or find the largest disk that is not on C yet, and make way for it.
moves-and-best = { moves }. The best is { $best }.
the-round = Disk 1 goes round { $first }, { $second }, { $third }, and back to { $first }.
drag-it-there = Drag disk { $disk } from { $from } to { $to }.
drag-the-piece-to = Drag the disks in the frame to { $peg }.
tap-a-peg = Tap a peg to answer.
click-a-peg = Click a peg to answer.
press-to-go-on = Press the button to go on.
try-all-the-same = That move is allowed. But first try from { $from } to { $to }, and see what happens.
take-the-piece = Take the three small disks: they move as one.
piece-goes-on-top = Disk 4 is at the flag now, so the piece belongs on top of it.
watch-it-unfold = Watch: that one drag is really seven moves.
disk-ones-turn = It is disk 1's turn: it moves every second time.
wrong-way-round = That is the wrong way round.
goes-on-round = From { $from }, disk 1 goes to { $to }.
look-at-the-others = Look at { $one } and { $other }: only one disk there can move.
only-other-move = The only other move is disk { $disk } to { $to }.

## The win

perfect = Perfect!
solved = Solved!
solved-with-help = Solved, with help.
solved-but-goes-on = Solved, but it goes on.
compared-to-nothing = { moves }.
compared-equal =
    { $is_proven ->
        [yes] { moves }: the shortest there is.
       *[no] { moves }: as few as the best known.
    }
compared-more =
    { $is_proven ->
        [yes] { moves }: { $gap } more than the shortest.
       *[no] { moves }: { $gap } more than the best known.
    }
compared-fewer = { moves }: { $gap } fewer than the best known.
took = Time: { $time }.
first-record =
    { $is_blind ->
        [yes] Your first blindfold record: { $time }.
       *[no] Your first record: { $time }.
    }
faster = { $time }, { $by } faster than your best.
slower = { $time }, { $by } slower than your best.
level = { $time }, the same as your best.
new-best-of-both =
    { $is_blind ->
        [yes] New blindfold record: fewest moves and best time.
       *[no] New record: fewest moves and best time.
    }
new-fewest-moves =
    { $is_blind ->
        [yes] New blindfold record: fewest moves.
       *[no] New record: fewest moves.
    }
new-best-time =
    { $is_blind ->
        [yes] New blindfold record: best time.
       *[no] New record: best time.
    }
win-not-kept = This win cannot be saved, and is lost when you leave.
borrowed-sets-no-record = An opened or pasted game sets no record.
only-first-finish = Only an attempt's first finish sets a record.
stars-need-no-help = Stars are for games without help.
for-two-stars = For two stars, use { moves } or fewer.
for-three-stars = For three stars, use only { moves }.
next-challenge = Next challenge
one-more-disk = One more disk
again = Again
watch-again = Watch it again
watch = Watch

## The timeline

timeline = Timeline
out-of = { $at } of { $last }
step-back = Step back
step-forward = Step forward
play = Play
pause = Pause
my-turn = My turn
speed = Speed
speed-is = Speed: { $pace }
pace-slow = 1 move in { $seconds } s
pace-fast = { moves }/s
pace-in-short = { $count }/s
pace-in-thousands = { $count }k/s
go-slower = Slower
go-faster = Faster
detour-mark = detour
illegal-mark = illegal

## Explain

recursion = Recursion
map = Map
review = Review
close-explain = Close Explain
explain-closed = Explain is closed.
# $disks in the rest is this one. $count is how many they are, and $from may be "none".
goal-disks =
    { $count ->
        [one] Disk { $largest }
       *[other] Disks { $smallest }–{ $largest }
    }
goal-into-place = { $disks } into place
goal-go =
    { $from ->
        [none] { $disks } to { $to }
       *[peg] { $disks } from { $from } to { $to }
    }
goal-aside = { $disks } out of the way
goal-aside-to =
    { $from ->
        [none] { $disks } to { $to }, out of the way
       *[peg] { $disks } from { $from } to { $to }, out of the way
    }
goal-on-top =
    { $from ->
        [none] { $disks } to { $to }, on top
       *[peg] { $disks } from { $from } to { $to }, on top
    }
goal-stays-on =
    { $count ->
        [one] { $disks } is on { $peg } already
       *[other] { $disks } are on { $peg } already
    }
goal-stays =
    { $count ->
        [one] { $disks } is in place already
       *[other] { $disks } are in place already
    }
done = { $goal } (done)
under-way = { $goal } (under way)
current = { $goal } (now)
waiting = { $goal } (waiting)
algorithm-straight =
    { $line ->
        [1] To move n disks to a peg:
        [2] move the n−1 smaller out of the way
        [3] move disk n
       *[4] move the n−1 smaller after it
    }
algorithm-by-third-peg =
    { $line ->
        [1] To move n disks by the third peg:
        [2] move the n−1 smaller out of the way
        [3] move disk n to the third peg
        [4] move the n−1 smaller out of the way
        [5] move disk n on
       *[6] move the n−1 smaller after it
    }
algorithm-frame-stewart =
    { $line ->
        [1] To move n disks, with pegs to spare:
        [2] park the k smallest on a spare peg
        [3] move the rest, without that peg
       *[4] move the k smallest after them
    }
algorithm-depth-first =
    { $line ->
        [1] Depth-first, until at the goal:
        [2] if a move leads somewhere new,
        [3] make it, and mark the position
        [4] otherwise take the last move back
       *[5] Then play the moves that remain
    }
algorithm-breadth-first =
    { $line ->
        [1] Breadth-first, until at the goal:
        [2] take the oldest position in the queue
        [3] for each move to somewhere new,
        [4] mark that position, and queue it
       *[5] Then trace the way back, and play it
    }
now-on = Now: { $line }
search-has-no-goals = A search has no goals within goals: it tries moves.
found-by-search = A search found this way, so it has no goals within goals. { moves } to go.
searching-all = Searching all positions: { $percent }%
no-distances = Distances and detours are not known: { $why }.
finds-its-way-by = Show Me finds its way by
# Three methods, side by side on a phone.
best = Best
depth-first = Depth-first
breadth-first = Breadth-first
visited = Positions visited: { $positions } · Moves: { $count }
map-of = Map of { $positions } positions
map-key =
    { $positions } positions. Solid: your path. { $hides_next ->
        [yes] The way on is hidden.
       *[no] Dotted: the way on.
    }
all-on = all on { $peg }
zoom-in = Zoom in
zoom-out = Zoom out
whole-map = Whole
close-up = Close up
play-the-way-here = Click to play the way here
distance-axis = distance to the goal
moves-axis = moves made
from-the-goal =
    { $left ->
        [one] { $left } move from the goal after { moves }
       *[other] { $left } moves from the goal after { moves }
    }
moves-left =
    { $is_proven ->
        [yes] Moves left
       *[no] Moves left, best known
    }
moves-over =
    { $is_proven ->
        [yes] Moves over the shortest
       *[no] Moves over the best known
    }
time-to-first-move = Time to the first move
longest-pause = Longest pause
refused-moves = Refused moves
what-a-detour-is = A detour is a legal move that brings the goal no closer.
no-detours = You have made none.
looking-for-detours = Looking for detours…
mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
first-mistakes = The first { $count } mistakes: the review looks no further.
numbered-moves = Moves { $first }–{ $last }: { $what }
built-the-tower-on = you built the tower on { $peg }
built-disks-on = you built disks 1–{ $largest } on { $peg }
built-in-the-way = you built disks 1–{ $largest } on { $peg }, where disk { $next } had to go
went-in-a-circle = you came back to where you were
detours-in-a-row =
    { $count ->
        [one] { $count } detour in a row
       *[other] { $count } detours in a row
    }
goes-first = With { $disks } disks, disk { $disk } goes to { $to } first.
cost = Cost { moves }.
better = Better: disk { $disk } to { $to }.
here-you-moved = Here you moved disk { $disk } to { $to }.
solved-already = The puzzle was solved already.
back-before-move = Back to before move { $count }.
retry-first-detour = Play on from before my first detour

## Programs

code = Code
choose-code = Show Explain as code
what-code-does = A real program can take the place of the words, and run line by line with the disks.
in-words-only = This search is shown in words only.
plain-words = Plain words
program-in = The program in { $language }.
on-line = Now on line { $number }: { $text }
line-number = line { $number }
# Four buttons of a debugger, side by side on a phone.
back = Back
next-step = Step
over = Over
out = Out
line-back = Code: step back
next-line = Code: step
step-over = Code: step over
step-out = Code: step out
what-back-does = Goes back one line, call or return.
what-next-step-does = Goes on one line, call or return.
what-over-does = Goes on one line, and runs a whole call as one step.
what-out-does = Runs until the present call has returned.
hide-in-short = Hide next
hide-next = Hide what comes next
next-is =
    { $is_hidden ->
        [yes] What comes next is hidden.
       *[no] What comes next is shown.
    }
what-comes-first = Which move comes first?
work-starts = The program starts, with { disk-count } on A.
# $output is what the program prints, which is English.
work-prints = It prints “{ $output }”.
work-ends = The program ends.
work-enters =
    { $disks ->
        [0] { $call } is to move no disk from { $from } to { $to }.
       *[other] { $call } is to move { disk-count } from { $from } to { $to }.
    }
work-tests =
    { $disks ->
        [0] It has no disk: this is the base case.
       *[other] It has { disk-count }, so this is not the base case.
    }
work-moves-nothing = There is nothing to move.
work-first-call-asked = The first call. What are its arguments?
work-second-call-asked = The second call. What are its arguments?
work-first-call =
    { $disks ->
        [0] The first call has no disk to move.
       *[other] The first call gets { disk-count } out of the way, to { $to }.
    }
work-second-call =
    { $disks ->
        [0] The second call has no disk to move.
       *[other] The second call puts { disk-count } on top, from { $from }.
    }
work-leaves =
    { $disks ->
        [0] { $call } has returned.
        [1] { $call } has returned: disk 1 is on { $to }.
       *[other] { $call } has returned: disks 1–{ $disks } are on { $to }.
    }
work-begins = A call of { $function } begins.
work-makes-path = The path has no moves yet.
work-makes-seen = No position has been seen yet.
work-looks-at-goal =
    { $is_there ->
        [yes] Every disk is on C, so the loop ends.
       *[no] Not every disk is on C, so it goes on.
    }
work-remembers = It remembers this position.
work-asks-for-move = It asks for a move to somewhere new.
work-picks = A legal move: disk { $disk } from { $from } to { $to }.
work-picks-none = No legal move is left to try.
work-tries = It tries disk { $disk } from { $from } to { $to }.
work-finds-new =
    { $is_new ->
        [yes] This position is new.
       *[no] It has been here before.
    }
work-undoes = It puts disk { $disk } back on { $from }.
work-answers =
    { $has_move ->
        [yes] So this move is the answer.
       *[no] So this is a dead end.
    }
work-receives = The call has returned a move: disk { $disk } from { $from } to { $to }.
work-receives-none = The call has returned no move.
work-finds-move =
    { $has_move ->
        [yes] There was a way forward.
       *[no] There was no way forward.
    }
work-extends = The move joins the path.
work-backs-out = It takes back the last move of the path.
work-answers-path = The answer is the path, of { moves }.
work-receives-path = The search has returned { moves }.
work-takes-found = It takes the path's next move. The board shows those printed.
program-has-other-puzzle = This program does not solve this puzzle. It moves a tower from A to C, on three pegs, under classic rules.
program-has-other-moves = The moves on the board are not this program's.
program-needs-the-start = This search begins with the whole tower on A.
program-needs-fewer-disks = This search can be watched with at most { disk-count }.
run-with = Its own puzzle, with { disk-count }
run-from-the-start = Run it from the start
back-to-program = Back to where they differ
turn-page = Scroll the program
show-text = Text
show-calls = Calls
show-graph = Graph
frames = Frames, each with its line
no-call = No call is under way.
no-value = none
tree-of-calls = Tree of calls
part-of-the-tree = Tree of calls, around this one

## Menus and dialogs

close = Close
dismiss = Dismiss
please-note = Please note
on = on
off = off
new-puzzle = New puzzle
earlier-games = Earlier games
records = Records
save-and-share = Save and share
the-legend = The legend
settings = Settings
how-to-play = How to play
number-of-disks = Number of disks
number-of-pegs = Number of pegs
fewer-pegs = Fewer pegs
one-more-peg = One more peg
can-be-done-in = It can be done in { moves }.
# The button that begins a game.
start = Start
# The position that a puzzle begins in.
the-start = Start
shuffle = Shuffle
shuffle-the =
    { $end ->
        [start] Shuffle the start
       *[goal] Shuffle the goal
    }
letters-of =
    { $end ->
        [start] Start: a peg's letter for each disk, largest first
       *[goal] Goal: a peg's letter for each disk, largest first
    }
tower-on =
    { $end ->
        [start] Start: a tower on { $peg }
       *[goal] Goal: a tower on { $peg }
    }
scattered = scattered
largest-first = The disks' pegs, largest first: { $position }
not-letters = Write a peg's letter for each disk, largest first, as in AAB.
letter-count = { $typed } of { $disks } letters: write one for each disk.
peg-is-missing = There is no peg { $peg }: use another letter, or { $pegs } pegs.
start-is-goal = The start is the goal already. Change one of them.
how-to-place = Drag any disk to any peg, or press a letter for a tower there.
play-this-puzzle = Play this puzzle
star-rule = One star for solving it without help, two for coming close, three for the shortest way.
ladder = The ladder: { $won } of { $most } stars
earlier-dailies = Earlier daily puzzles
use-help = Use help?
help-costs =
    { $has_stars ->
        [yes] With Hint, Show Me or Explain, this attempt wins no stars and sets no record. After a restart you can try again.
       *[no] With Hint, Show Me or Explain, this attempt sets no record. After a restart you can try again.
    }
take-the-help = Take the help
keep-playing = Keep playing
no-earlier-games = None yet. When you start another puzzle, the game you leave is kept here.
unfinished = Unfinished
finished-lately = Finished: the last { $kept } are kept
discard = Discard { $title }
discarded = Discarded when this list closes
delete-discards = Delete discards, or keeps after all
keep-after-all = Keep { $title }
show-more = Show more
no-records = None yet. Solve a puzzle without Hint, Show Me or Explain to set one.
play-it = Play it
games-without-help = Games without help
blind = { $title }, blindfold
times-solved =
    { $times ->
        [one] solved once
       *[other] solved { $times } times
    }
fewest-moves = fewest moves
best-time = best time
attempts =
    { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
last-attempts = the last { $count } attempts

## The legend

story = In a temple at Benares, the tale goes, priests are moving 64 golden disks from one diamond needle to another, one at a time and never a larger onto a smaller. When the last disk is in place, the world ends. The tale is no older than the toy: the mathematician Édouard Lucas made it up in 1883 to sell his puzzle. Here the priests began on 1 January 1970, and make one move every second.
world-has-ended = The last disk is in place, and the world has ended.
# A span of time always follows "in". The last two count in the language's large units.
span-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
span-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
span-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
span-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
span-years =
    { $count ->
        [one] { $count } year
       *[other] { $count } years
    }
span-many-years = { $count } million years
span-most-years = { $count } billion years
world-ends-in = The world ends in { $span }.
world-ends-in-ages = The world ends in { $span }, some { $ages } times the age of the universe.
all-the-moves = All the moves
# A noun, before the field for its number.
move = Move
now = Now
go = Go
not-a-move-number = Give a whole number from 0 to { $most }, or a power such as 2^63 or 2^64-1.
next-of-many = Next: { a-move }. { moves } to go.
no-move-left = No move is left.
when-large-disks-move = When the large disks next move
disk-name = Disk { $disk }
in = in { $span }
never-again = never again

## Settings and keys

colours = Colours
as-the-system = As the system
light = Light
dark = Dark
language = Language
system-language = The system's language
language-is-loading = Loading { $name }…
language-not-loaded = { $name } could not be loaded, so the game is in English. Check the connection, and choose it again in Settings.
unknown-language = HANOI_LANG is “{ $tag }”, but the game speaks only { $known }.
reduce-motion = Reduce motion
blindfold = Blindfold
what-the-blindfold-does = It hides the disks from the first move to the win, and has records of its own.
mute = Mute
sound-is =
    { $is_on ->
        [yes] Sound is on.
       *[no] Sound is off.
    }
text-size = Text size
percent = { $percent }%
smaller = Smaller
larger = Larger
keys-title = Keys
two-key-moves = Two keys a move
one-key-moves = One key a move
change-keys = Change keys
no-key = none
press-a-key = Press its new key. Backspace gives it its usual one, and Esc leaves it as it is.
cannot-bind = { $key } keeps its own work. Choose a letter, a digit or a sign.
key-is-now = { $what }: { $keys }.
key-taken-from = That key was for { $what }.
touch-peg = Peg { $peg }
from-to = { $from } to { $to }
the-menu = The Game menu
lift-or-drop = Lift from a peg, or drop on it
choose-any-peg = Choose any peg, then lift or drop
put-the-disk-back = Put the disk back
pause-or-play = Pause or play
bring-back-last = Bring back the last unfinished game
other-reading = Read a list the other way
leap-along = Leap along the timeline
file-keys = Save and open
zoom-keys = Larger and smaller text
what-help-does = Hint gives the goal, then the reason, then the move. Show Me plays all the moves. Explain shows the method. A game that used any of them sets no record.

## Files, lists and links

save = Save
open = Open
export = Export as CSV
paste = Paste
copy-the-moves = Copy the moves
copy-share-code = Copy share code
copy-a-link = Copy a link
share-code-is = Share code: { $code }
copied-moves = Copied { moves }.
copied-code = Copied this puzzle's code: { $code }
copied-link = Copied a link to this puzzle.
copy-refused = The browser did not let this page copy. The address bar has a link to this puzzle, and Save keeps its moves.
too-many-to-copy = { moves } are too many to copy: the most is { $most }. Save the game.
what-to-paste = A share code, or a list of moves as anyone wrote it. Its mistakes are marked.
code-or-list = A share code or a list of moves
load = Load
open-what = Open a saved game, a list of moves or a backup
files-ending = .{ $extension } files
dialog-is-open = A file dialog is open already: close it first.
file-path = The file's path
where-files-go = A file's name in { $folder }, or its whole path.
file-is-there = There is a file of this name.
replace-it = Replace it
saved-as = Saved as { $name }
opened = Opened.
cannot-open = Cannot open { $name }: { $why }.
cannot-paste = Cannot open what was pasted: { $why }.
cannot-write = Cannot save { $name }: { $why }.
bad-link = The link opens no puzzle, because { $why }.
# From here on, what begins in lower case is a $why: it follows a colon, and has no full stop.
code-is-none = this is not a share code: one looks like 5-A-C-649
code-has-stray = a share code has only letters, digits and hyphens: take out the { $character }
code-is-cut-off = the share code does not end in its three check digits: copy the whole of it
code-is-mistyped = the share code does not match its check digits: look for a typing mistake
code-is-unknown = the share code names no puzzle that is known here: it may need a newer version
system-not-found = there is no such file or folder
system-denied = permission is denied
system-read-only = it is read-only
system-full = it is full
system-is-a-folder = it is a folder
system-file-in-the-way = a file is in the way
system-refused = the system refused ({ $cause })
file-is-too-large = it is larger than the 64 MB that the game opens
game-is-too-long = this game has grown past the 64 MB that a saved game may have
from-newer-version = it is from a newer version of the game, so update this one
damaged = it is damaged
nothing-to-open = it holds no saved game, share code or list of moves
not-text = it is not plain text, so save the moves as text or CSV
is-an-export = an export lists events, not moves, so open the .hanoi file instead
list-is-too-long = it has over { moves }
garbled = line { $line }, “{ $text }”, looks like a move but cannot be read. Write it like the others, or remove it
reader-note = Note: { $note }.
note-code-page = the text is not UTF-8, and was read as { $name }
note-longer-list = a longer list, of { moves } at line { $line }, was skipped
note-left-aside = line { $line } has an example, a lone move or a fragment, which was skipped
note-plans =
    { $count ->
        [one] { $count } line that moves several disks was skipped, as a plan
       *[other] { $count } lines that move several disks were skipped, as plans
    }
note-in-reasoning = the list is in the reasoning
note-moves-left-out = line { $line } says that moves are left out, so the list ends there
note-ends-inside-move = the input ends inside a move or a list, on line { $line }
note-garbled-after-illegal = line { $line }, after the illegal move, cannot be read: “{ $text }”
note-numbers-jump = the moves' numbers jump at line { $line }
note-count-differs = the count above the list is { $count }, but it has { moves }
note-sorted-by-time = the moves were put in the order of their times
note-positions = the moves were read from a list of positions
note-columns = the columns were read as { $columns }
column =
    { $column ->
        [disk] disk
        [from] from
        [to] to
       *[skipped] -
    }
note-bare-number =
    { $is_disk ->
        [yes] the number with each move was read as its disk
       *[no] the number with each move was not read as a disk
    }
note-no-sources = no move names its source, so each disk leaves the peg that it is on
note-directions = each disk goes one peg left or right, and round from either end
note-source-as-disk = the number after "disk" was read as the peg that it leaves
note-peg-names = pegs { $theirs } were read as { $ours }
note-disk-numbers =
    { $is_largest_first ->
        [yes] the disks are numbered largest first: its disk { $smallest } is the smallest, disk 1 here
       *[no] the disks are numbered from { $smallest }: its disk { $smallest } is the smallest, disk 1 here
    }
note-disk-sizes = the disks are named by size: the smallest is disk 1 here
note-disks-unchecked = disks named in words, as on line { $line }, were not checked
note-idle =
    { $moves ->
        [one] line { $line } moves a disk to the same peg, which is not counted
       *[other] { moves }, the first on line { $line }, go to the same peg and are not counted
    }
note-solved-without =
    { $moves ->
        [one] the list would be a solution without the move on line { $line }: remove it if it is only a remark
       *[other] the list would be a solution without { moves }, the first on line { $line }: remove them if they are only remarks
    }
note-already-solved = the start is already the goal, so it takes no moves
other-lists-skipped = The list at line { $line } was read, and the rest was skipped.
unclear-list = its moves cannot be read for certain. Write one on each line, like Disk 1 from A to C
list-read =
    { $moves ->
        [one] Read { $moves } legal move for { $puzzle }.
       *[other] Read { $moves } legal moves for { $puzzle }.
    }
illegal-move =
    { $line ->
        [none] Move { $place } is illegal. { $rule }.
       *[other] Move { $place } (line { $line }) is illegal. { $rule }.
    }
first-mistake = The first mistake is move { $place }: disk { $disk } to { $to } is a detour.
ends-on-wrong-peg = It builds the tower on the wrong peg.
stops-short = It stops short of the goal.
read-as = Read it as { $puzzle }

## Pictures

export-picture = Export a picture
board-picture = The board
map-picture = The path on the map
calls-picture = The tree of calls
moves-picture = The moves, animated
pictures-would-help = Some would give the way away. They wait until the puzzle is solved, or has had help.
goal-is-at = Goal: { $goal }
one-disk = disk { $disk }
disks-from-to = disks { $smallest }–{ $largest }
move-of-all = Move { $place } of { $all }: { a-move }
solved-in = Solved in { moves }.
position-count =
    { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }
call-count =
    { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }
leaves-the-recursion = Move { $place } leaves the recursion: it takes disk { $disk } from { $from } to { $to }.
map-needs-three-pegs = the map is of three pegs only, so draw the board or the moves
map-is-too-large = a map is drawn for at most { $most } disks, so take fewer
no-calls-to-draw = no recursion solves this puzzle, so draw the board or the moves
too-many-to-draw = { moves } are too many for this picture, which has room for { $most }, so take fewer disks
no-moves-to-draw = there are no moves to draw yet

## Storage

data-folder = the data folder
no-data-folder = this account has no data folder, so set HANOI_HOME
not-a-plain-file = it is not a plain file
cannot-keep = Cannot save to { $place }: { $why }. You can play on, but it will not be kept.
last-save-is-kept = Cannot save: this game has grown past 64 MB. Its last save is kept.
browser-storage = this browser's storage
in-browser-storage = { $name } in this browser's storage
site-data-is-blocked = site data is blocked
cannot-list = Cannot read { $place }: { $why }.
set-aside = Cannot use { $place }: it is damaged. It was set aside, with { $ending } after its name.
left-alone = Cannot use { $place }: { $why }. It is left untouched.

## Backups

backup = Backup
save-a-backup = Save a backup
restore = Restore
what-a-backup-is = A backup is one file with your records, lessons, games and settings. Restoring it, here or on another device, adds what is missing and replaces nothing.
browsers-forget = A browser may erase what the game keeps. Safari does after seven days without a visit, unless the game is on the Home Screen.
# $what is some of the four that follow, with dots between them.
backup-added = Added from the backup: { $what }.
finish-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
lesson-count =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
your-settings = settings
backup-has-nothing-new = The backup has nothing to add.
backup-added-nothing = Nothing was added from the backup.
games-are-in-earlier = Its games are in Earlier games.
no-room-for-finished =
    { $count ->
        [one] Left out: { $count } finished game, since only { $most } are kept.
       *[other] Left out: { $count } finished games, since only { $most } are kept.
    }
unreadable-in-backup =
    { $count ->
        [one] Left out: { $count } item, damaged or from a newer version.
       *[other] Left out: { $count } items, damaged or from a newer version.
    }
games-not-stored = Its games could not be stored: { $why }. Make room, and restore it again.
cannot-store-backup = nothing could be added to { $place }: { $why }
backup-is-too-large = it would be larger than the 64 MB that the game opens, so first discard some long games
backup-has-too-much = a backup may have at most { $most } wins and games

## The page, where the game is not

cover-loading = Loading the Tower of Hanoi…
cover-stalled = Loading has stalled. Wait a little, or check the connection and reload.
cover-not-loaded = The game could not be loaded. Check the connection and reload. It needs a browser with WebAssembly, and must come from a web server, not from a file.
# For a screen reader. The keys are the same in every language.
how-to-use-the-canvas = Tower of Hanoi. Press a peg's letter to lift its top disk, and another's to drop it there. H gives a hint and U undoes.
no-web-gl = The game is drawn with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.
stopped = The game has stopped because of a fault. Reload the page to go on.
graphics-lost = The browser took the game's graphics away. Reload the page to go on.

### Simplified Chinese. 圆盘 (1号盘) · 柱子 (A柱) · 步 · 局面 · 题目 · 目标 · 弯路 · 对局
### After a change, run crates/app/assets/cut-chinese.sh, since the font has only these characters.
### Written by a language model, and not yet read by a native speaker. en.ftl has the notes.

## Pieces

two-sentences = { $first }{ $second }
two-of-a-list = { $first }、{ $second }
one-or-other = { $first } 或 { $second }
moves = { $moves }步
a-move = { $disk }号盘从{ $from }移到{ $to }
disk-count = { $disks }个圆盘
peg-count = { $pegs }根柱子
seconds-in-short = { $seconds }秒
date = { $year }年{ $month }月{ $day }日
date-and-time = { $date } { $time }
key-space = 空格
key-ctrl = Ctrl+{ $key }
key-command = Cmd+{ $key }
key-enter = 回车
key-escape = Esc
key-tab = Tab
key-backspace = 退格
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
stars = { $won }颗星，共{ $most }颗
title =
    { $is_solved ->
        [yes] { name }：{ disk-count }，{ title-moves }，已完成
       *[no] { name }：{ disk-count }，{ title-moves }
    }
title-moves = { moves }
name = 汉诺塔

## Puzzles

rules-in-a-list =
    { $rules ->
        [adjacent] 相邻
        [cyclic] 循环
       *[classic] 经典
    }
in-full = { $kind }，从{ $start }到{ $goal }
numbered-challenge = { $number }. { challenge-title }
challenge-title =
    { $number ->
        [1] 就差一点
        [2] 收拾整齐
        [3] 第四根柱子
        [4] 一柱一个
        [5] 单行道
        [6] 隔壁邻居
        [7] 绰绰有余
        [8] 三思而行
        [9] 散落一地
        [10] 镜像
        [11] 狭窄的走廊
        [12] 五盘四柱
        [13] 重新洗牌
        [14] 第五根柱子
        [15] 踏石过河
        [16] 环岛
        [17] 暴风雨后
        [18] 环城路
        [19] 七盘四柱
        [20] 环游世界
        [21] 搬家
        [22] 长桥
        [23] 九盘四柱
        [24] 发牌
        [25] 排成一队
        [26] 旋转木马
        [27] 天涯海角
        [28] 走遍每个局面
        [29] 迷宫
       *[30] 漩涡
    }
step = 挑战 { numbered-challenge }
day = 每日一题，{ $date }
rules-name =
    { $rules ->
        [adjacent] 相邻
        [cyclic] 循环
       *[classic] 经典
    }
where-disks-move =
    { $rules ->
        [adjacent] 圆盘只能移到相邻的柱子。
        [cyclic] 圆盘只能移到下一根柱子，或从最后一根移到第一根。
       *[classic] 圆盘可以移到任何一根别的柱子。
    }

## The toolbar

game = 游戏
challenges = 挑战
disks = 圆盘
more = 更多
fewer = 更少
more-disks = 更多圆盘
fewer-disks = 更少圆盘
undo = 撤销
redo = 重做
restart = 重来
hint = 提示
show-me = 演示
explain = 讲解
help = 帮助
quit = 退出
counts-as-help = 算作求助：求助过的尝试不计入纪录。
not-saving = 无法保存

## The board

moves-made =
    { $is_helped ->
        [yes] 步（有求助）
       *[no] 步
    }
fewest-name =
    { $is_proven ->
        [yes] 最少
       *[no] 已知最少
    }
left =
    { $is_proven ->
        [yes] 剩余
       *[no] 至多剩余
    }
time = 用时
goal = 目标
goal-peg = 目标
goal-is = 目标。{ $pegs }
peg-holds = { $peg }柱：{ $list }号盘
peg-is-empty = { $peg }柱：空
peg-is-hidden = { $peg }柱：已隐藏
folded = 还有{ $disks }个
needs-room = 请把终端调到至少{ $columns }×{ $rows }，或按Ctrl+C退出。

## The line under the board, and what is spoken

move-the-tower = 把塔移到{ $peg }柱，每次移一个圆盘。
build-the-tower = 在{ $peg }柱上搭好塔，每次移一个圆盘。
match-the-goal = 把圆盘摆成目标的样子，每次移一个。
the-rule = 大盘不能放在小盘上。
drag-or-tap = 拖动圆盘，或依次点两根柱子。
drag-or-click = 拖动圆盘，或依次点击两根柱子。
holding = 拿起了{ $peg }柱的{ $disk }号盘。
back-on = { $disk }号盘放回了{ $peg }柱。
moved = { a-move }。
refused = { $reason }。
illegal-no-such-peg = 没有{ $peg }柱
illegal-no-such-disk = 没有{ $disk }号盘
illegal-empty-peg = { $peg }柱上没有圆盘
illegal-same-peg = 圆盘已经在{ $peg }柱上了
illegal-elsewhere = { $disk }号盘在{ $on }柱上，不在{ $from }柱上
illegal-buried = { $disk }号盘上压着{ $top }号盘，不能移动
illegal-on-smaller = { $disk }号盘不能放在更小的{ $smaller }号盘上
illegal-against-rules =
    圆盘不能从{ $from }移到{ $to }：{ $rules ->
        [adjacent] 只能移到相邻的柱子
        [cyclic] 只能移到下一根柱子，或从最后一根移到第一根
       *[classic] 可以移到任何一根别的柱子
    }
illegal-several-disks = 每次只能移动一个圆盘
illegal-lies-elsewhere = { $disk }号盘不在这一步所说的位置上
illegal-covered = { $disk }号盘要放的位置已被占用
undone = 已撤销。共走了{ moves }。
redone = 已重做。共走了{ moves }。
restarted = 已重新开始。
after = 走完{ moves }后。
paused = 走完{ moves }后暂停。
paused-search = 已暂停。
undo-brings-it-back = 点“撤销”可以找回上一次尝试。
playing = 正在播放。
your-turn = 该你了。
new-game = { $title }。
numbered-move = 第{ $count }步：{ a-move }
because-makes-way = { $disk }号盘移到{ $to }，好让{ $larger }号盘移到{ $target }。
because-steps-aside = { $disk }号盘经过{ $to }去{ $peg }，好让{ $larger }号盘移到{ $target }。
because-on-its-way = { $disk }号盘先移到{ $to }，再去{ $peg }。
because-arrives =
    { $disk }号盘移到{ $to }，{ $is_to_goal ->
        [yes] 这就是它该去的地方。
       *[no] 这是它在你所选局面中的位置。
    }
because-is-last = { $disk }号盘移到{ $to }，这是最后一步。
because-leaves =
    { $disk }号盘移到{ $to }，{ $is_shortest ->
        [yes] 还剩{ moves }。
       *[no] 按这条路还剩{ moves }。
    }
next = 下一步：
wrong-peg = 塔搭好了，可是在{ $peg }柱上。目标是{ $goal }柱。
nothing-to-move = 起点就是目标，不用移动。
disks-are-hidden = 完成之前，圆盘都是隐藏的。
watching-again = 正按原速回放。点任意柱子即可停止。
searching-for-help = 正在搜索最短路线：{ percent }
searching = 正在搜索：已访问{ position-count }，离起点{ moves }。
no-help = “提示”和“演示”不可用：{ $why }。
search-is-limited = 这里最多搜索{ position-count }，即{ peg-count }时最多{ disk-count }
too-little-memory = 内存不足，无法搜索这道题，请减少圆盘
too-large-to-watch = 规模太大，无法观看：{ $why }。也可以换一种方法。
explain-is-help = 开着“讲解”，这一局就算求助。想创纪录请先关闭它。
now-helped = “讲解”算作求助。想创纪录请重来。
won-already = 这次尝试已经完成。想创纪录请重来。
playing-already = 你正在玩这一题。点“重来”可以从头开始。
kept = 你的这一局已存入“历史对局”。
key-brings-it-back = 按{ $key }可以找回。
not-kept = 这一局无法保存：退出后，“历史对局”里就没有它了。
brought-back = 已找回，和你离开时一样。
no-longer-there = 那一局已经不在了。
no-other-game = 没有其他未完成的对局。

## Hints and the coach

largest-is-free = { $disk }号盘是还没到位的最大圆盘，它现在可以移动。
first-get-onto =
    { $disk }号盘要去{ $to }柱。先把{ $smaller ->
        [1] { $smaller }号盘
       *[other] 1–{ $smaller }号盘
    }移到{ $peg }柱。
first-get-into-outlines = { $disk }号盘要去{ $to }柱。先把较小的圆盘移到轮廓里。
need-to-leave = { $disk }号盘要离开{ $peg }柱
need-to-wait = { $larger }号盘要去{ $target }柱，{ $disk }号盘就得在{ $peg }柱等着
need-to-go = { $disk }号盘要去{ $peg }柱
why-would-block = { $need }，所以{ $disk }号盘去{ $to }柱。
why-not-its-place = 更大的圆盘都不用动了，所以{ $disk }号盘可以去它自己的位置，那不在{ $peg }柱。
why-only-peg = 下一步移{ $disk }号盘，它只有一根柱子可去。
why-longer = 下一步移{ $disk }号盘。如果经过{ $peg }柱，要多走{ moves }。
why-any-peg = 下一步移{ $disk }号盘，能放的柱子都一样好。
why-unproven = 按已知最好的路线，下一步移{ $disk }号盘，但还没有证明它最短。
next-to-land = 下一个
hints-win-no-stars = 用了提示就得不到星星。
hint-says-why = 再点“提示”了解更多。
hint-shows-move = 再点“提示”会指出这一步。
coach = 教练
what-the-coach-does = 你第一次走弯路时，教练会提醒你，并让你退回去。这算作求助。
coach-is-help = 教练在看着，所以这一局算作求助。
was-a-detour = 第{ $count }步走偏了。
go-back = 退回去
play-on = 继续玩
belongs-on = { $disk }号盘可以直接去{ $to }柱，那就是它的位置。
just-moved = { $disk }号盘刚动过，该轮到别的圆盘了。
keep-off = { $need }，所以别把{ $disk }号盘放到{ $to }柱。
must-make-way = { $need }，所以先把{ $disk }号盘从{ $from }柱移开。
is-free-to-go-home = { $disk }号盘已经可以去它的位置了，先移它吧。

## The course

learn = 学习
learn-the-method = 学习方法
what-the-course-is = 七节边玩边学的小课，一共大约十分钟。你自己的那一局会保留。
lesson-of = 第{ $place }/7课
lesson-the-rule = 规则
lesson-drag-the-small-disk = 把小圆盘拖到B柱。
lesson-try-large-on-small = 现在试着把大圆盘放到它上面。
lesson-that-is-the-rule = 放不上去！大盘不能放在小盘上。
lesson-get-both-to-the-flag = 现在把两个圆盘都移到插着小旗的C柱。
lesson-small-one-waited = 真棒！小圆盘在B柱等着，大圆盘就能过去了。
lesson-largest-first = 先想最大的圆盘
lesson-where-does-largest-end = 总是先想最大的圆盘。3号盘最后要到哪根柱子？
lesson-where-do-others-wait = 3号盘要从A去C，1号盘和2号盘该在哪里等？
lesson-that-is-the-goal = 1号盘和2号盘要在B柱等。我们把它们移过去吧。
lesson-park-disk-one = 2号盘要先到B柱，所以先把1号盘放到C柱。
lesson-take-disk-two = 没有圆盘挡着2号盘了。把它移到{ $peg }柱。
lesson-one-on-top = 现在把1号盘放到2号盘上面。
lesson-largest-is-free = 现在{ $disk }号盘能动了。把它移到小旗那里。
lesson-bring-them-on-top = 接下来2号盘要去C柱，先让1号盘给它让路。
lesson-that-is-the-trick = 窍门就是：小的先让开，最大的移过去，再把小的放上去。
lesson-one-piece = 把塔看成一整块
lesson-pretend-it-is-one-piece = 你已经会移三层的塔了，我们就把它当成一整块。
lesson-drag-the-piece-away = 把上面三个圆盘拖开，给4号盘让路。
lesson-seven-moves = 刚才拖的那一下，其实是七步。
lesson-drag-the-piece-back = 把这一整块拖到4号盘上面。
lesson-three-drags = 拖三下就移好了四个圆盘！再来一遍，这次一个一个地移。
lesson-now-by-hand = 先移那一整块：把1、2、3号盘移到B柱。3号盘要先到。
lesson-three-has-landed = 3号盘到了！现在把1号盘和2号盘移到它上面。
lesson-piece-on-top-by-hand = 再移那一整块：把1、2、3号盘移到C柱。3号盘要先到。
lesson-done-by-hand = 你自己做到了：先移一整块，再移4号盘，最后再移那一整块。
lesson-any-tower-is-a-piece = 五个圆盘也一样：上面四个就是那一整块。
lesson-first-move = 第一步
lesson-count-back = 我们倒着推。4号盘要去C柱，那3号盘该在哪里等？
lesson-then-where = { $disk }号盘要去{ $peg }柱，那{ $next }号盘该在哪里等？
lesson-pegs-take-turns = 倒着推的时候，两根柱子轮流出现：C、B、C、B。
lesson-make-that-move = 所以第一步是把1号盘移到中转柱B。拖过去吧！
lesson-even-rule = 四是双数。圆盘是双数时，1号盘先去中转柱。
lesson-count-back-from-five = 现在有五个圆盘，是单数。倒着推：1号盘先去哪里？
lesson-odd-rule = 圆盘是单数时，1号盘先去小旗那里。
lesson-where-first = 现在{ $disks }个圆盘要从{ $peg }去C。1号盘先去哪里？
lesson-spare-is-a = 六是双数，这一次中转柱是A。
lesson-odd-and-even = 单数：1号盘先去小旗那里。双数：先去中转柱。
lesson-rhythm = 节奏
lesson-start-the-rhythm = 四是双数，所以先把1号盘移到中转柱B。
lesson-find-the-other-move = 现在别动1号盘。另外只有一步可走，把它找出来。
lesson-one-goes-round = 又轮到1号盘。它总朝一个方向转圈：从A到B，现在再到C。
lesson-other-move-again = 别动1号盘，走另外那唯一的一步。
lesson-round-to-a = 1号盘接着转圈，从C回到A。
lesson-keep-the-rhythm = 就这样轮流走到底：别的圆盘、1号盘、别的圆盘、1号盘……
lesson-never-had-to-choose = 你一次都不用挑！圆盘是单数时也行吗？
lesson-other-way-round = 三是单数，所以1号盘先去C柱。然后轮流走：别的圆盘、1号盘……
lesson-rhythm-moves-a-tower = 先看单双，再轮流走。用这个节奏，什么样的整座塔都能移！
lesson-until-a-slip = 成功了！不过走错一步，节奏就乱了。下一课教你那时该怎么办。
lesson-mess = 乱了怎么办
lesson-which-is-out-of-place = 真乱啊！找出还没到C柱的最大圆盘。
lesson-where-do-smaller-wait = 4号盘要去C柱，1、2、3号盘该在哪里等？
lesson-where-is-disk-two = 3号盘已经在B柱了，2号盘也要过去。2号盘现在在哪里？
lesson-tower-of-three-left = 还剩一座三层的塔。三是单数：1号盘先去C柱，然后轮流走。
lesson-another-mess = 又乱了。找出还没到C柱的最大圆盘，给它让路。
lesson-next-largest = 4号盘到小旗那里了！现在给剩下最大的圆盘让路。
lesson-mess-cleared = 收拾好了！下一个你能自己来吗？
lesson-never-stuck = 不知道怎么走时就问自己：还没到小旗那里的最大圆盘是哪个？
lesson-six-alone = 自己移六个圆盘
lesson-on-your-own = 自己把六个圆盘都移到小旗那里。记住，六是双数。
lesson-any-tower-goes-the-same-way = 你做到了！同样的方法能移任何一座塔。试试七个吧，七是单数。
wrong-no-flag = { $peg }柱没有小旗。所有圆盘最后都要到小旗那里。
wrong-on-top-of = 在{ $peg }柱会压住{ $disk }号盘，它就动不了了。
wrong-in-the-way = 那样{ $disk }号盘就去不了{ $peg }柱了：它不能放在小盘上。
wrong-no-move = 1号盘现在就在{ $peg }柱。它要从那里去哪儿？
wrong-parity =
    { $is_even ->
        [yes] { $disks }是双数。
       *[no] { $disks }是单数。
    }倒着推：{ $disks }号去C，{ $second }号去{ $spare }，{ $third }号去C，一直推到1号。
wrong-not-there = 它不在{ $peg }柱。看看圆盘上的数字。
wrong-in-place = { $disk }号盘已经在{ $peg }柱了，不用动。
wrong-not-the-largest = 还有比{ $disk }号更大的圆盘没到C柱。它在哪根柱子上？
clue-home = 找一找小旗。
clue-peg-left = 不能压着{ $disk }号盘，也不能在{ $to }柱。还剩哪根柱子？
clue-first = 倒着推：最大的去C，下一个去中转柱，再下一个去C……
clue-largest-off = 最大的圆盘在C柱吗？那就找第二大的。
clue-find = 找一找写着{ $disk }的圆盘。
learnt = 已学完
start-lesson = 去第{ $place }课
skip = 跳过
leave = 离开
go-on = 继续
next-lesson = 下一课
try-seven = 试试七个圆盘
back-to-your-game = 回到了你的那一局。
back-to-lesson = 回到第{ $place }课
begin-lesson = 开始第{ $place }课
right-answer = 对了！
keep-going = 六是双数，所以1号盘按A、B、C转圈。每两次之间移一个别的圆盘。
wrong-start = 1号盘先去了{ $went }柱，可有{ $disks }个圆盘时它该去{ $goes }柱。
went-wrong-way-round = 第{ $count }步，1号盘转反了方向。
moved-out-of-turn = 第{ $count }步，还没轮到{ $disk }号盘。
rhythm-is-broken = 这一步打乱了节奏。
restart-for-the-short-way = 点“重来”就能走最短的路。
undo-the-slip = 点{ $count }次“撤销”。
back-on-track = 回到正轨了！
or-by-the-largest = 或者找出还没到C柱的最大圆盘，给它让路。
moves-and-best = { moves }。最少是{ $best }步。
the-round = 1号盘按{ $first }、{ $second }、{ $third }转圈，再回到{ $first }。
drag-it-there = 把{ $disk }号盘从{ $from }柱拖到{ $to }柱。
drag-the-piece-to = 把框里的圆盘拖到{ $peg }柱。
tap-a-peg = 点一根柱子来回答。
click-a-peg = 点击一根柱子来回答。
press-to-go-on = 点按钮继续。
try-all-the-same = 这样走是可以的。不过先试试从{ $from }到{ $to }，看看会怎样。
take-the-piece = 拿起三个小圆盘，它们是一起动的。
piece-goes-on-top = 4号盘已经到小旗那里了，那一整块该放到它上面。
watch-it-unfold = 看：拖的那一下其实是七步。
disk-ones-turn = 轮到1号盘了：它每隔一步就动一次。
wrong-way-round = 方向转反了。
goes-on-round = 1号盘要从{ $from }去{ $to }。
look-at-the-others = 看看{ $one }柱和{ $other }柱：那里只有一个圆盘能动。
only-other-move = 另外那唯一的一步，是把{ $disk }号盘移到{ $to }柱。

## The win

perfect = 完美！
solved = 完成了！
solved-with-help = 在帮助下完成了。
solved-but-goes-on = 完成了，但后面还有步骤。
compared-to-nothing = { moves }。
compared-equal =
    { $is_proven ->
        [yes] { moves }：这就是最少步数。
       *[no] { moves }：和已知最少步数一样。
    }
compared-more =
    { $is_proven ->
        [yes] { moves }：比最少步数多{ $gap }步。
       *[no] { moves }：比已知最少步数多{ $gap }步。
    }
compared-fewer = { moves }：比已知最少步数还少{ $gap }步。
took = 用时：{ $time }。
first-record =
    { $is_blind ->
        [yes] 你的第一个盲玩纪录：{ $time }。
       *[no] 你的第一个纪录：{ $time }。
    }
faster = { $time }，比你的最好成绩快{ $by }。
slower = { $time }，比你的最好成绩慢{ $by }。
level = { $time }，和你的最好成绩一样。
new-best-of-both =
    { $is_blind ->
        [yes] 盲玩新纪录
       *[no] 新纪录
    }：步数最少，用时最短。
new-fewest-moves =
    { $is_blind ->
        [yes] 盲玩新纪录
       *[no] 新纪录
    }：步数最少。
new-best-time =
    { $is_blind ->
        [yes] 盲玩新纪录
       *[no] 新纪录
    }：用时最短。
win-not-kept = 这次胜利无法保存，退出后就会丢失。
borrowed-sets-no-record = 打开或粘贴的对局不计入纪录。
only-first-finish = 每次尝试只有第一次完成才计入纪录。
stars-need-no-help = 不求助才能得到星星。
for-two-stars = 不超过{ moves }可得两颗星。
for-three-stars = 只用{ moves }可得三颗星。
next-challenge = 下一个挑战
one-more-disk = 再加一个圆盘
again = 再玩一次
watch-again = 观看回放
watch = 回放

## The timeline

timeline = 时间轴
out-of = { $at } / { $last }
step-back = 后退一步
step-forward = 前进一步
play = 播放
pause = 暂停
my-turn = 我来
speed = 速度
speed-is = 速度：{ $pace }
pace-slow = 每{ $seconds }秒1步
pace-fast = 每秒{ moves }
pace-in-short = { $count }/秒
pace-in-thousands = { $count }k/秒
go-slower = 减速
go-faster = 加速
detour-mark = 弯路
illegal-mark = 违规

## Explain

recursion = 递归
map = 地图
review = 复盘
close-explain = 关闭讲解
explain-closed = 讲解已关闭。
goal-disks =
    { $count ->
        [1] { $largest }号盘
       *[other] { $smallest }–{ $largest }号盘
    }
goal-into-place = { $disks }归位
goal-go =
    { $from ->
        [none] { $disks }移到{ $to }
       *[peg] { $disks }从{ $from }移到{ $to }
    }
goal-aside = { $disks }让路
goal-aside-to = { goal-go }，让路
goal-on-top = { goal-go }，放到上面
goal-stays-on = { $disks }已在{ $peg }柱
goal-stays = { $disks }已经到位
done = { $goal }（已完成）
under-way = { $goal }（进行中）
current = { $goal }（当前）
waiting = { $goal }（等待中）
algorithm-straight =
    { $line ->
        [1] 把n个圆盘移到一根柱子：
        [2] 先移开较小的n−1个
        [3] 移动n号盘
       *[4] 再把较小的n−1个移上去
    }
algorithm-by-third-peg =
    { $line ->
        [1] 经过第三根柱子移动n个圆盘：
        [2] 先移开较小的n−1个
        [3] 把n号盘移到第三根柱子
        [4] 再移开较小的n−1个
        [5] 继续移动n号盘
       *[6] 再把较小的n−1个移上去
    }
algorithm-frame-stewart =
    { $line ->
        [1] 有多余的柱子时，移动n个圆盘：
        [2] 把最小的k个暂放到一根空柱上
        [3] 不用那根柱子，移动其余圆盘
       *[4] 再把最小的k个移上去
    }
algorithm-depth-first =
    { $line ->
        [1] 深度优先，直到到达目标：
        [2] 如果有一步通向新局面，
        [3] 就走这一步，并标记该局面
        [4] 否则退回上一步
       *[5] 最后依次走出留下的各步
    }
algorithm-breadth-first =
    { $line ->
        [1] 广度优先，直到到达目标：
        [2] 取出队列中最早的局面
        [3] 对通向新局面的每一步，
        [4] 标记那个局面，并加入队列
       *[5] 最后回溯出路线，依次走出
    }
now-on = 当前：{ $line }
search-has-no-goals = 搜索没有层层的子目标，它只是逐步尝试。
found-by-search = 这条路线是搜索出来的，所以没有子目标。还剩{ moves }。
searching-all = 正在搜索所有局面：{ percent }
no-distances = 无法得知距离和弯路：{ $why }。
finds-its-way-by = “演示”寻路的方法：
best = 最佳
depth-first = 深度优先
breadth-first = 广度优先
visited = 已访问局面：{ $positions } · 步数：{ $count }
map-of = { $positions }个局面的地图
map-key =
    { $positions }个局面。实线：你走过的路。{ $hides_next ->
        [yes] 后面的路已隐藏。
       *[no] 虚线：后面的路。
    }
all-on = 全在{ $peg }柱
zoom-in = 放大
zoom-out = 缩小
whole-map = 全图
close-up = 特写
play-the-way-here = 点击即可走到这里
distance-axis = 离目标的距离
moves-axis = 已走步数
from-the-goal = 走完{ moves }后，离目标还有{ $left }步
moves-left =
    { $is_proven ->
        [yes] 剩余步数
       *[no] 剩余步数（已知最少）
    }
moves-over =
    { $is_proven ->
        [yes] 比最少步数多
       *[no] 比已知最少步数多
    }
time-to-first-move = 第一步前的用时
longest-pause = 最长停顿
refused-moves = 被拒绝的步数
what-a-detour-is = 弯路是指合乎规则、却没有更接近目标的一步。
no-detours = 你一步弯路也没走。
looking-for-detours = 正在查找弯路……
mistakes = { $count }处失误
first-mistakes = 前{ $count }处失误：复盘只看到这里。
numbered-moves = 第{ $first }–{ $last }步：{ $what }
built-the-tower-on = 你把塔搭在了{ $peg }柱
built-disks-on = 你把1–{ $largest }号盘叠在了{ $peg }柱
built-in-the-way = { built-disks-on }，可{ $next }号盘正要去那里
went-in-a-circle = 你绕回了原来的局面
detours-in-a-row = 连续{ $count }步弯路
goes-first = 有{ disk-count }时，{ $disk }号盘要先去{ $to }柱。
cost = 多走了{ moves }。
better = 更好的走法：{ $disk }号盘移到{ $to }。
here-you-moved = 这里你把{ $disk }号盘移到了{ $to }。
solved-already = 这时已经完成了。
back-before-move = 回到了第{ $count }步之前。
retry-first-detour = 从第一次弯路之前接着玩

## Programs

code = 代码
choose-code = 用代码讲解
what-code-does = 可以用真正的程序代替文字，随着圆盘逐行运行。
in-words-only = 这种搜索只有文字说明。
plain-words = 文字
program-in = { $language }程序。
on-line = 当前在第{ $number }行：{ $text }
line-number = 第{ $number }行
back = 后退
next-step = 单步
over = 步过
out = 步出
line-back = 代码：后退
next-line = 代码：单步
step-over = 代码：步过
step-out = 代码：步出
what-back-does = 后退一行、一次调用或一次返回。
what-next-step-does = 前进一行、一次调用或一次返回。
what-over-does = 前进一行，把整个调用当作一步执行。
what-out-does = 一直运行到当前调用返回。
hide-in-short = 隐藏后续
hide-next = 隐藏后续内容
next-is =
    { $is_hidden ->
        [yes] 后续内容已隐藏。
       *[no] 后续内容已显示。
    }
what-comes-first = 第一步是什么？
work-starts = 程序开始，A柱上有{ disk-count }。
work-prints = 输出“{ $output }”。
work-ends = 程序结束。
work-enters = { $call }要把{ disk-count }从{ $from }移到{ $to }。
work-tests =
    { $disks ->
        [0] 没有圆盘：这是基本情形。
       *[other] 有{ disk-count }，所以不是基本情形。
    }
work-moves-nothing = 没有要移动的圆盘。
work-first-call-asked = 第一次调用。它的参数是什么？
work-second-call-asked = 第二次调用。它的参数是什么？
work-first-call =
    { $disks ->
        [0] 第一次调用没有圆盘要移。
       *[other] 第一次调用把{ disk-count }移开，放到{ $to }。
    }
work-second-call =
    { $disks ->
        [0] 第二次调用没有圆盘要移。
       *[other] 第二次调用把{ disk-count }从{ $from }移到上面。
    }
work-leaves =
    { $disks ->
        [0] { $call }已返回。
        [1] { $call }已返回：1号盘在{ $to }柱。
       *[other] { $call }已返回：1–{ $disks }号盘在{ $to }柱。
    }
work-begins = 开始调用{ $function }。
work-makes-path = 路径还是空的。
work-makes-seen = 还没有见过任何局面。
work-looks-at-goal =
    { $is_there ->
        [yes] 所有圆盘都在C柱，循环结束。
       *[no] 还有圆盘不在C柱，继续循环。
    }
work-remembers = 记住这个局面。
work-asks-for-move = 寻找通向新局面的一步。
work-picks = 合规的一步：{ a-move }。
work-picks-none = 没有可试的合规走法了。
work-tries = 尝试把{ a-move }。
work-finds-new =
    { $is_new ->
        [yes] 这是新局面。
       *[no] 这个局面已经见过。
    }
work-undoes = 把{ $disk }号盘放回{ $from }柱。
work-answers =
    { $has_move ->
        [yes] 所以答案就是这一步。
       *[no] 所以这是死路。
    }
work-receives = 调用返回了一步：{ a-move }。
work-receives-none = 调用没有返回任何走法。
work-finds-move =
    { $has_move ->
        [yes] 有路可走。
       *[no] 无路可走。
    }
work-extends = 把这一步加入路径。
work-backs-out = 撤回路径的最后一步。
work-answers-path = 答案就是这条路径，共{ moves }。
work-receives-path = 搜索返回了{ moves }。
work-takes-found = 取出路径的下一步。盘面显示的是已输出的各步。
program-has-other-puzzle = 这个程序解不了这道题。它只会按经典规则，在三根柱子上把塔从A移到C。
program-has-other-moves = 盘面上的走法和这个程序的不一样。
program-needs-the-start = 这种搜索要从整座塔都在A柱时开始。
program-needs-fewer-disks = 最多{ disk-count }时才能观看这种搜索。
run-with = 换成它的题目，{ disk-count }
run-from-the-start = 从头运行
back-to-program = 回到分歧之处
turn-page = 滚动程序
show-text = 源码
show-calls = 调用
show-graph = 图
frames = 栈帧及各自所在的行
no-call = 当前没有调用。
no-value = 无
tree-of-calls = 调用树
part-of-the-tree = 调用树（当前调用附近）

## Menus and dialogs

close = 关闭
dismiss = 知道了
please-note = 请注意
on = 开
off = 关
new-puzzle = 新题目
earlier-games = 历史对局
records = 纪录
save-and-share = 保存与分享
the-legend = 传说
settings = 设置
how-to-play = 玩法
number-of-disks = 圆盘数
number-of-pegs = 柱子数
fewer-pegs = 减少柱子
one-more-peg = 再加一根柱子
can-be-done-in = { moves }就能完成。
start = 开始
the-start = 起点
shuffle = 打乱
shuffle-the =
    { $end ->
        [start] 打乱起点
       *[goal] 打乱目标
    }
letters-of =
    { $end ->
        [start] 起点
       *[goal] 目标
    }：从大到小，写出每个圆盘所在柱子的字母
tower-on =
    { $end ->
        [start] 起点
       *[goal] 目标
    }：整座塔在{ $peg }柱
scattered = 分散
largest-first = 从大到小，各圆盘所在的柱子：{ $position }
not-letters = 请从大到小写出每个圆盘所在柱子的字母，例如AAB。
letter-count = 写了{ $typed }个字母，应为{ $disks }个：每个圆盘一个。
peg-is-missing = 没有{ $peg }柱：请换个字母，或改用{ $pegs }根柱子。
start-is-goal = 起点和目标一样，请改动其中一个。
how-to-place = 把圆盘拖到任意柱子，或点一个字母，把整座塔放到那里。
play-this-puzzle = 玩这道题
star-rule = 不求助完成得一颗星，接近最少步数得两颗，用最少步数得三颗。
ladder = 阶梯：{ stars }
earlier-dailies = 以往的每日一题
use-help = 要求助吗？
help-costs =
    用了“提示”“演示”或“讲解”，这次尝试就{ $has_stars ->
        [yes] 得不到星星，也不计入纪录
       *[no] 不计入纪录
    }。重来之后可以再试。
take-the-help = 求助
keep-playing = 继续玩
no-earlier-games = 还没有。开始另一道题时，离开的那一局会保存在这里。
unfinished = 未完成
finished-lately = 已完成：保留最近{ $kept }局
discard = 丢弃{ $title }
discarded = 关闭列表时丢弃
delete-discards = 按Delete丢弃或恢复
keep-after-all = 保留{ $title }
show-more = 显示更多
no-records = 还没有。不用“提示”“演示”和“讲解”完成一道题，就能创下纪录。
play-it = 玩这道题
games-without-help = 未求助的对局
blind = { $title }，盲玩
times-solved = 完成{ $times }次
fewest-moves = 最少步数
best-time = 最短用时
attempts = { $count }次尝试
last-attempts = 最近{ $count }次尝试

## The legend

story = 传说在贝拿勒斯的一座神庙里，僧侣们正把64个金盘从一根钻石针移到另一根，每次只移一个，大盘永远不能压在小盘上。等最后一个金盘到位，世界就会终结。这个传说并不比玩具更古老：它是数学家爱德华·卢卡斯在1883年为了推销自己的玩具而编的。在这里，僧侣们从1970年1月1日开始，每秒移一步。
world-has-ended = 最后一个金盘已经到位，世界终结了。
span-seconds = { $count }秒
span-minutes = { $count }分钟
span-hours = { $count }小时
span-days = { $count }天
span-years = { $count }年
span-many-years = { $count }万年
span-most-years = { $count }亿年
world-ends-in = 世界将在{ $span }后终结。
world-ends-in-ages = 世界将在{ $span }后终结，约为宇宙年龄的{ $ages }倍。
all-the-moves = 全部步数
move = 步数
now = 现在
go = 前往
not-a-move-number = 请输入0到{ $most }之间的整数，或2^63、2^64-1这样的幂。
next-of-many = 下一步：{ a-move }。还剩{ moves }。
no-move-left = 一步也不剩了。
when-large-disks-move = 大圆盘下次移动的时间
disk-name = { $disk }号盘
in = { $span }后
never-again = 不再移动

## Settings and keys

colours = 配色
as-the-system = 跟随系统
light = 浅色
dark = 深色
language = 语言
system-language = 系统的语言
language-is-loading = 正在加载{ $name }……
language-not-loaded = 无法加载{ $name }，游戏暂用英语。请检查网络，再到“设置”里重新选择。
unknown-language = HANOI_LANG是“{ $tag }”，但游戏只支持{ $known }。
reduce-motion = 减少动画
blindfold = 盲玩
what-the-blindfold-does = 从第一步到获胜都看不到圆盘，纪录单独计算。
mute = 静音
sound-is =
    { $is_on ->
        [yes] 声音已开启。
       *[no] 声音已关闭。
    }
text-size = 文字大小
percent = { $percent }%
smaller = 缩小
larger = 放大
keys-title = 按键
two-key-moves = 两键走一步
one-key-moves = 一键走一步
change-keys = 更改按键
no-key = 无
press-a-key = 请按新的按键。按退格恢复默认，按Esc保持不变。
cannot-bind = { $key }另有用途。请选字母、数字或符号。
key-is-now = { $what }：{ $keys }。
key-taken-from = 这个键原来用于“{ $what }”。
touch-peg = { $peg }柱
from-to = { $from }到{ $to }
the-menu = “游戏”菜单
lift-or-drop = 从柱子上拿起或放下
choose-any-peg = 先选柱子，再拿起或放下
put-the-disk-back = 放回圆盘
pause-or-play = 暂停或播放
bring-back-last = 找回上一局未完成的对局
other-reading = 换一种方式解读列表
leap-along = 在时间轴上跳转
file-keys = 保存和打开
zoom-keys = 放大和缩小文字
what-help-does = “提示”依次给出目标、理由和走法。“演示”会走完全部步骤。“讲解”展示方法。用过其中任何一项，这一局就不计入纪录。

## Files, lists and links

save = 保存
open = 打开
export = 导出为CSV
paste = 粘贴
copy-the-moves = 复制走法
copy-share-code = 复制分享码
copy-a-link = 复制链接
share-code-is = 分享码：{ $code }
copied-moves = 已复制{ moves }。
copied-code = 已复制这道题的分享码：{ $code }
copied-link = 已复制这道题的链接。
copy-refused = 浏览器不允许本页面复制。地址栏里有这道题的链接，“保存”可以留下走法。
too-many-to-copy = { moves }太多，无法复制：最多{ $most }步。请保存对局。
what-to-paste = 分享码，或任何写法的走法列表。其中的失误会被标出。
code-or-list = 分享码或走法列表
load = 载入
open-what = 打开存档、走法列表或备份
files-ending = .{ $extension } 文件
dialog-is-open = 已经打开了一个文件对话框，请先关闭它。
file-path = 文件路径
where-files-go = { $folder } 中的文件名，或完整路径。
file-is-there = 已有同名文件。
replace-it = 替换
saved-as = 已保存为 { $name }
opened = 已打开。
cannot-open = 无法打开 { $name }：{ $why }。
cannot-paste = 无法打开粘贴的内容：{ $why }。
cannot-write = 无法保存 { $name }：{ $why }。
bad-link = 这个链接打不开题目，因为{ $why }。
code-is-none = 这不是分享码：分享码形如5-A-C-649
code-has-stray = 分享码只含字母、数字和连字符：请去掉{ $character }
code-is-cut-off = 分享码末尾缺少三位校验数字：请完整复制
code-is-mistyped = 分享码与校验数字不符：请检查是否输错
code-is-unknown = 这里没有分享码所指的题目：可能需要更新的版本
system-not-found = 没有这个文件或文件夹
system-denied = 没有权限
system-read-only = 该位置是只读的
system-full = 空间已满
system-is-a-folder = 这是一个文件夹
system-file-in-the-way = 该位置已被一个文件占用
system-refused = 系统拒绝了操作（{ $cause }）
file-is-too-large = 超过了游戏能打开的64 MB
game-is-too-long = 这一局已超过存档上限64 MB
from-newer-version = 它来自更新版本的游戏，请先升级
damaged = 内容已损坏
nothing-to-open = 其中没有存档、分享码或走法列表
not-text = 这不是纯文本，请把走法存为文本或CSV
is-an-export = 导出的文件记录的是事件而不是走法，请改为打开 .hanoi 文件
list-is-too-long = 超过了{ moves }
garbled = 第{ $line }行“{ $text }”像是一步，但无法读懂。请照其他行的样子写，或删掉它
reader-note = 注：{ $note }。
note-code-page = 文本不是UTF-8，已按{ $name }读取
note-longer-list = 第{ $line }行有一个更长的列表（{ moves }），已跳过
note-left-aside = 第{ $line }行是示例、孤立的一步或片段，已跳过
note-plans = 有{ $count }行一次移动多个圆盘，已当作计划跳过
note-in-reasoning = 列表位于推理过程中
note-moves-left-out = 第{ $line }行说省略了一些步骤，所以列表到此为止
note-ends-inside-move = 文本在第{ $line }行中断于一步或列表的中间
note-garbled-after-illegal = 违规那一步之后的第{ $line }行无法读懂：“{ $text }”
note-numbers-jump = 步骤编号在第{ $line }行不连续
note-count-differs = 列表上方写的是{ $count }，实际有{ moves }
note-sorted-by-time = 各步已按时间排序
note-positions = 走法是从局面列表中读出的
note-columns = 各列按“{ $columns }”读取
column =
    { $column ->
        [disk] 圆盘
        [from] 起点
        [to] 终点
       *[skipped] -
    }
note-bare-number =
    每步所带的数字{ $is_disk ->
        [yes] 已当作圆盘编号
       *[no] 没有当作圆盘编号
    }
note-no-sources = 各步都没写起点，所以圆盘从它所在的柱子出发
note-directions = 每个圆盘向左或向右移一根柱子，到头则绕到另一端
note-source-as-disk = “圆盘”后的数字已当作它离开的柱子
note-peg-names = 柱子{ $theirs }已读作{ $ours }
note-disk-numbers =
    圆盘{ $is_largest_first ->
        [yes] 从大到小
       *[no] 从{ $smallest }开始
    }编号：其中的{ $smallest }号盘最小，即这里的1号盘
note-disk-sizes = 圆盘以尺寸命名：最小的即这里的1号盘
note-disks-unchecked = 用文字称呼的圆盘（如第{ $line }行）未作核对
note-idle = 有{ moves }移到了原来的柱子（最早在第{ $line }行），不计入步数
note-solved-without = 去掉{ moves }（最早在第{ $line }行）后，列表就是一个解：如果那只是说明，请去掉
note-already-solved = 起点就是目标，一步也不用走
other-lists-skipped = 已读取第{ $line }行的列表，其余已跳过。
unclear-list = 无法确切读出其中的走法。请每行写一步，例如“A -> C”
list-read = 读到{ moves }合规的走法（{ $puzzle }）。
illegal-move =
    { $line ->
        [none] 第{ $place }步违规。
       *[other] 第{ $place }步（第{ $line }行）违规。
    }{ $rule }。
first-mistake = 第一处失误在第{ $place }步：{ $disk }号盘移到{ $to }是弯路。
ends-on-wrong-peg = 塔搭在了错误的柱子上。
stops-short = 还没到目标就停了。
read-as = 改读为{ $puzzle }

## Pictures

export-picture = 导出图片
board-picture = 盘面
map-picture = 地图上的路线
calls-picture = 调用树
moves-picture = 走法动画
pictures-would-help = 有些图片会泄露解法，完成或求助之后才能导出。
goal-is-at = 目标：{ $goal }
one-disk = { $disk }号盘
disks-from-to = { $smallest }–{ $largest }号盘
move-of-all = 第{ $place }步，共{ $all }步：{ a-move }
solved-in = 用{ moves }完成。
position-count = { $positions }个局面
call-count = { $count }次调用
leaves-the-recursion = 第{ $place }步偏离了递归：它把{ a-move }。
map-needs-three-pegs = 地图只适用于三根柱子，请改画盘面或走法
map-is-too-large = 地图最多画{ $most }个圆盘，请减少圆盘
no-calls-to-draw = 这道题没有递归解法，请改画盘面或走法
too-many-to-draw = { moves }太多，这张图只容得下{ $most }步，请减少圆盘
no-moves-to-draw = 还没有可画的走法

## Storage

data-folder = 数据文件夹
no-data-folder = 这个账户没有数据文件夹，请设置HANOI_HOME
not-a-plain-file = 这不是普通文件
cannot-keep = 无法保存到{ $place }：{ $why }。你可以继续玩，但不会被保存。
last-save-is-kept = 无法保存：这一局已超过64 MB。上一次的存档仍然保留。
browser-storage = 此浏览器的存储空间
in-browser-storage = 此浏览器存储空间中的 { $name }
site-data-is-blocked = 网站数据已被禁用
cannot-list = 无法读取{ $place }：{ $why }。
set-aside = 无法使用{ $place }：内容已损坏。已在名称后加上 { $ending } 另行存放。
left-alone = 无法使用{ $place }：{ $why }。该文件保持原样。

## Backups

backup = 备份
save-a-backup = 保存备份
restore = 恢复
what-a-backup-is = 备份是一个文件，包含你的纪录、课程、对局和设置。在这里或别的设备上恢复时，只会补上缺少的内容，不会替换任何东西。
browsers-forget = 浏览器可能会清除游戏保存的内容。除非把游戏添加到主屏幕，否则Safari会在七天未访问后清除。
backup-added = 已从备份添加：{ $what }。
finish-count = { $count }次胜利
lesson-count = { $count }节课
game-count = { $count }局
your-settings = 设置
backup-has-nothing-new = 备份里没有可添加的内容。
backup-added-nothing = 没有从备份添加任何内容。
games-are-in-earlier = 其中的对局在“历史对局”里。
no-room-for-finished = 未添加：{ $count }局已完成的对局，因为只保留{ $most }局。
unreadable-in-backup = 未添加：{ $count }项已损坏或来自更新版本的内容。
games-not-stored = 其中的对局无法保存：{ $why }。请腾出空间后再恢复一次。
cannot-store-backup = 无法向{ $place }添加任何内容：{ $why }
backup-is-too-large = 它会超过游戏能打开的64 MB，请先丢弃一些很长的对局
backup-has-too-much = 备份最多包含{ $most }条胜利和对局记录

## The page, where the game is not

cover-loading = 正在加载汉诺塔……
cover-stalled = 加载停住了。请稍等，或检查网络后刷新。
cover-not-loaded = 游戏加载失败。请检查网络后刷新。它需要支持WebAssembly的浏览器，并且要从网站服务器打开，不能直接打开文件。
how-to-use-the-canvas = 汉诺塔。按一根柱子的字母拿起它最上面的圆盘，再按另一根的字母放下。按H得到提示，按U撤销。
no-web-gl = 游戏用WebGL绘制，而此浏览器不支持或已关闭它。请在浏览器设置中开启图形加速，或换一个浏览器。
stopped = 游戏因故障而停止。请刷新页面以继续。
graphics-lost = 浏览器收回了游戏的图形资源。请刷新页面以继续。

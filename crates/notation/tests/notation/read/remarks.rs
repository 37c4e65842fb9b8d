//! Each layout with each remark, beside the moves and between them.

use fastrand::Rng;

use super::{
    simulator::{assert_none, result, simulate, spoil},
    support::{said, solution, spell},
};

/// What stands above the moves, a move, the names of the pegs, and what stands below.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "$n. Move disk $d from peg $f to peg $t.", "A,B,C", ""],
    ["", "> Move disk $d from $f to $t", "1,2,3", ""],
    ["", "- [x] Disk $d: $f -> $t", "A,B,C", ""],
    ["", "[$n/7] $f -> $t", "1,2,3", ""],
    ["", "Step $n of 7: $f -> $t", "A,B,C", ""],
    ["", "$f -> $t", "left,middle,right", ""],
    ["", "Disk $d ($f → $t)", "source,spare,target", ""],
    ["", "$f -> $t (disk $d)", "A,B,C", ""],
    ["", "$f-$t:disk $d", "A,B,C", ""],
    ["", "$f -> $t [$d]", "A,B,C", ""],
    ["", "Disk $d:\n$f -> $t", "A,B,C", ""],
    ["", "Move $n (disk $d)\n- from $f to $t", "A,B,C", ""],
    ["", "Move disk $d to $t", "A,B,C", ""],
    ["", "Disk $d | From: $f | To: $t", "A,B,C", ""],
    ["", "disk=$d; from=$f; to=$t", "A,B,C", ""],
    ["", "$f $t", "1,2,3", ""],
    ["", "$d $f $t", "A,B,C", ""],
    ["", "$d | $f | $t", "1,2,3", ""],
    ["", "Step $n - $f,$t", "0,1,2", ""],
    ["", "$f$t", "A,B,C", ""],
    ["moves = [\n", "  [$d, $f, $t],", "0,1,2", "\n]"],
    ["Every entry gives disk, from, to.\n", "($d, $f, $t)", "A,B,C", ""],
    ["", "(\"$f\", \"$t\")", "source,spare,target", ""],
    ["moves = []\n", "moves.append(($f, $t))", "1,2,3", ""],
    ["[\n", "  {\"disk\": $d, \"from\": \"$f\", \"to\": \"$t\"},", "A,B,C", "\n]"],
    ["<moves>\n", "<move><from>$f</from><to>$t</to></move>", "A,B,C", "\n</moves>"],
    ["disk,from,to\n", "$d,$f,$t", "A,B,C", ""],
    ["disk\tfrom\tto\n", "$d\t$f\t$t", "1,2,3", ""],
    ["Step  Disk  From  To\n", "$n     $d     $f     $t", "A,B,C", ""],
    ["| Disk | From | To |\n|---|---|---|\n", "| $d | $f | $t |", "A,B,C", ""],
    [
        "| Disk | From | To | Rod 1 | Rod 2 | Rod 3 |\n",
        "| $d | $f | $t | $a | $b | $c |",
        "1,2,3",
        "",
    ],
    ["Disk & From & To \\\\\n", "$d & $f & $t \\\\", "A,B,C", ""],
    ["   disk source target\n", "$n     $d      $f      $t", "A,B,C", ""],
    ["", "$f -> $t (disk $d; the peg is free)", "A,B,C", ""],
    ["", "Disk $d: $f (source) ⟶ $t (target)", "A,B,C", ""],
    ["", "solver-1  | Disk $d : $f ---> $t", "A,B,C", ""],
    ["", "第$n步：将$d号盘从$f移动到$t", "A,B,C", ""],
    ["| Disk | From | To | State |\n", "| $d | $f | $t | A: [$a], B: [$b], C: [$c] |", "A,B,C", ""],
    [
        "| Action | Source | Spare | Target |\n| Start | 3, 2, 1 | - | - |\n",
        "| Disk $d: $f → $t | $a | $b | $c |",
        "Source,Spare,Target",
        "",
    ],
    ["", "<mv n='$n' dst='$t' src='$f'/>", "A,B,C", ""],
    ["", "<h:move><h:from>$f</h:from><h:to>$t</h:to></h:move>", "A,B,C", ""],
    ["Disks: 3   Start: A   Goal: C\n", "$f->$t", "A,B,C", ""],
    ["Start peg: A\nEnd peg: C\n\n", "Disk: $d\tFrom: $f\tTo: $t", "A,B,C", ""],
    ["", "$f$t   [[$a], [$b], [$c]]", "A,B,C", ""],
    ["", "원반 $d을(를) $f에서 $t(으)로 이동  (depth 1)", "A,B,C", ""],
    ["Disk  From  To  Note\n", "$d     $f     $t", "A,B,C", ""],
    ["Disks: 3   Start: 0   Goal: 2\nmoves = [\n", "[$d, $f, $t],", "0,1,2", "\n]"],
    ["| Move | Way | Disk | Notes |\n", "| $n | $f → $t | $d | Makes room |", "A,B,C", ""],
    ["", "Mueve el disco $d de $f a $t", "A,B,C", ""],
    ["", "Mova o disco $d da pilha $f para a pilha $t", "A,B,C", ""],
    ["", "Move disk $d from source $f to destination $t", "a,b,c", ""],
    ["", "Move disk from $f to $t using 2", "1,2,3", ""],
    ["[", "{\"from\": \"$f\", \"to\": \"$t\", \"time\": 4, \"disks_left\": 2},", "A,B,C", "]"],
    ["", "Siirrä kiekko $d tangosta $f tankoon $t", "A,B,C", ""],
];

const BESIDE: &[&str] = &[
    "  # I like this one",
    "  // 22 to go",
    " % nearly there",
    " <!-- checked -->",
    " — so far so good",
    " (no need to rush)",
    " (move $n of 8)",
    " ✓",
    " ?",
    " (a small step)",
    "\t(that leaves 2 here)",
    " (see https://example.org/a-to-c?steps=1-3)",
];

const BETWEEN: &[&str] = &[
    "# like the one before, I think",
    "[##......] 25%",
    "[........] 0%",
    "$n of 7 moves done",
    "Keep an eye on peg B and peg C.",
    "(Never move a disk from B to C if a smaller one is there.)",
    "Each extra disk roughly doubles the work.",
    "2024-05-01 12:00:02 DEBUG heap ok, rss=12 MB",
    "12:00:02 INFO com.example.Solver - running",
    "1: [$a] 2: [$b] 3: [$c]",
    "A($a) B($b) C($c)",
    "Left {$a} Middle {$b} Right {$c}",
    "[$a] / [$b] / [$c]",
    "---",
    "counter = 0x0A",
    "# for example",
    "// so far: A -> C, A -> B, C -> B",
    "20% complete",
    "Towers after move 1$n:\n0: [$a]\n1: [$b]\n2: [$c]",
    "[DEBUG] recursion depth = 2, count = $n",
    "  1: HANOI returned NIL",
];

/// Each layout with each of `remarks`, which `part` parts from its move.
fn assert_unchanged(remarks: &[&str], part: &str) {
    let pairs = LAYOUTS.iter().flat_map(|layout| remarks.iter().map(move |it| (layout, it)));
    assert_none(pairs.zip(0..).flat_map(|(([above, pattern, names, below], remark), seed)| {
        let rng = &mut Rng::with_seed(seed);
        (0..4).find_map(|round| {
            let mut moves = solution(3);
            if round > 0 {
                spoil(&mut moves, 3, rng);
            }
            let mut lines = spell(pattern, names, &moves);
            for (line, remark) in lines.iter_mut().zip(spell(remark, names, &moves)) {
                if rng.u8(..3) < round.max(1) {
                    *line = [line, part, &remark].concat();
                }
            }
            // A move with no source takes its disk from wherever that is.
            let text = [above, &lines.join("\n")[..], below].concat();
            let bare = [above, &spell(pattern, names, &moves).join("\n")[..], below].concat();
            let wanted = match pattern.contains("$f") {
                true => Some(simulate(&moves, 3, pattern.contains("$d"))),
                false => result(&bare, STATED),
            };
            (result(&text, STATED) != wanted)
                .then(|| format!("{text:?}\n  wanted {wanted:?}, got {}", said(&text, STATED)))
        })
    }));
}

const STATED: &str = "disks=3 from=A to=C";

#[test]
fn a_remark_beside_a_move_changes_nothing() {
    assert_unchanged(BESIDE, "");
}

#[test]
fn a_remark_between_two_moves_changes_nothing() {
    assert_unchanged(BETWEEN, "\n");
}

//! Checking long lists of moves, in each shape that they come in.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
    process::Stdio,
};

use hanoi_puzzle::{Disk, Move, Peg, Position, Puzzle, Solution};

use crate::{
    Outcome,
    measure::{Target, Yardsticks, command, hanoi, in_turns, report, report_speed, run},
    streaming::recursion,
};

const DISKS: u8 = 21;

/// The text of a move, given its number from 1 and the position after it.
type Spell = fn(u64, Move, Position) -> String;

/// Each with its name, its first line and the least speed beside `print.c`.
const SHAPES: [(&str, &str, f64, Spell); 9] = [
    ("plain text", "", 2.0, |_, step, _| format!("{step}\n")),
    ("numbered sentences", "", 0.5, |number, Move { disk, from, to }, _| {
        format!("{number}. Move disk {disk} from peg {from} to peg {to}.\n")
    }),
    ("a heading above each move", "", 0.5, |number, step, _| {
        format!("### Move {number}\n{step}\n\n")
    }),
    ("pegs named in words", "", 0.5, |_, Move { disk, from, to }, _| {
        let [from, to] =
            [from, to].map(|peg| ["left", "middle", "right"][usize::from(peg.index())]);
        format!("Move disk {disk} from {from} to {to}\n")
    }),
    ("JSON triples, on one line", "[", 0.5, |number, Move { disk, from, to }, _| {
        let end = if number + 1 == 1 << DISKS { "]" } else { ", " };
        format!("[{disk}, {}, {}]{end}", from.index(), to.index())
    }),
    ("JSON Lines", "", 0.5, |number, Move { disk, from, to }, _| {
        format!(
            "{{\"step\": {number}, \"disk\": {disk}, \"from\": \"{from}\", \"to\": \"{to}\"}}\n"
        )
    }),
    ("CSV with positions", "move,disk,from,to,position\n", 0.5, |number, step, after| {
        format!("{number},{},{},{},{after}\n", step.disk, step.from, step.to)
    }),
    ("rows of two pegs", "", 0.5, |_, step, _| {
        format!("{} {}\n", step.from.index() + 1, step.to.index() + 1)
    }),
    ("numbered rows, with CRLF", "", 0.5, |number, Move { disk, from, to }, _| {
        format!("{number} {disk} {from} {to}\r\n")
    }),
];

/// No two lines of this fit one template, so it is timed on fewer disks.
fn with_stacks(_: u64, step: Move, after: Position) -> String {
    let stack = |peg| after.stack(peg).map(Disk::number).collect::<Vec<_>>();
    format!("{step}\n{:?}\n", [Peg::A, Peg::B, Peg::C].map(stack))
}

fn write(list: &Path, disks: u8, head: &str, spell: Spell) -> Outcome {
    let puzzle = Puzzle::classic(disks)?;
    let (mut out, mut position) = (BufWriter::new(File::create(list)?), puzzle.start());
    out.write_all(head.as_bytes())?;
    for (number, step) in (1..).zip(Solution::without_search(&puzzle)?.moves()) {
        position = position.with(step.disk, step.to);
        out.write_all(spell(number, step, position).as_bytes())?;
    }
    Ok(out.into_inner()?.sync_all()?)
}

pub fn check(yardsticks: &Yardsticks) -> Outcome {
    let (print, list) = (yardsticks.print()?, yardsticks.scratch().join("moves"));
    let shapes = SHAPES.map(|(name, head, least, spell)| (name, DISKS, head, Some(least), spell));
    let slowest = ("the stacks after each move, 17 disks", 17, "", None, with_stacks as Spell);
    for (name, disks, head, least, spell) in shapes.into_iter().chain([slowest]) {
        write(&list, disks, head, spell)?;
        let call = format!("check --disks {disks} --from A --to C --json");
        let solved = format!(r#""verdict":"solved","legal":{}"#, (1u64 << disks) - 1);
        let check = || run(hanoi(&call).arg(&list))?.saying(&solved);
        // On a shared host either program can run at half speed for seconds on end.
        let (ours, plain) = in_turns(7, check, || recursion(disks))?;
        report_speed(name, &ours, "the plain recursion", &plain, Target::None);
        if let Some(print) = &print {
            let printing = || run(command(print, &disks.to_string()).stdout(Stdio::null()));
            let (ours, printing) = in_turns(7, check, printing)?;
            let target = least.map_or(Target::None, Target::AtLeast);
            report_speed("", &ours, "print.c", &printing, target);
        }
        report("", ours.megabytes, "MB", Target::AtMost(64.0));
    }
    Ok(std::fs::remove_file(list)?)
}

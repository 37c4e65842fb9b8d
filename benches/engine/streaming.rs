//! Writing long lists of moves.

use std::{
    io::{BufWriter, Write},
    process::Stdio,
    time::Instant,
};

use hanoi_puzzle::{Disk, Peg, recursion::move_tower};

use crate::{
    Outcome,
    measure::{
        Run, Target, Yardsticks, command, hanoi, in_turns, report, report_speed, run_into_cat,
    },
};

pub fn solve(_: &Yardsticks) -> Outcome {
    for format in ["text", "judge", "triples"] {
        let call = format!("solve 26 --format {format}");
        let mut child = hanoi(&call).spawn()?;
        let bytes =
            std::io::copy(&mut child.stdout.take().ok_or("no pipe")?, &mut std::io::sink())?;
        child.wait()?;
        let zeros = format!("if=/dev/zero bs=131072 count={}", bytes.div_ceil(131_072));
        let (ours, pipe) = in_turns(
            7,
            || run_into_cat(&mut hanoi(&call)),
            || run_into_cat(command("dd", &zeros).stderr(Stdio::null())),
        )?;
        report_speed(&call, &ours, "dd", &pipe, Target::AtLeast(0.8));
        report("", ours.megabytes, "MB", Target::AtMost(16.0));
    }
    let (ours, plain) = in_turns(3, || run_into_cat(&mut hanoi("solve 24")), || recursion(24))?;
    report_speed("solve 24", &ours, "the plain recursion", &plain, Target::None);
    Ok(())
}

/// The library's textbook solver, writing each move as it comes.
pub fn recursion(disks: u8) -> Outcome<Run> {
    let started = Instant::now();
    let mut cat = command("cat", "").stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut out = BufWriter::with_capacity(1 << 16, cat.stdin.take().ok_or("no pipe")?);
    move_tower(Disk::new(disks), Peg::A, Peg::C, Peg::B, &mut |step| {
        writeln!(out, "{step}").expect("cat reads it all");
    });
    drop(out);
    cat.wait()?;
    Ok(Run { seconds: started.elapsed().as_secs_f64(), megabytes: 0.0, output: String::new() })
}

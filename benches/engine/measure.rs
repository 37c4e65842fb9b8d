//! Timing programs, and reporting ratios.

use std::{
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use tempfile::TempDir;
use wait4::Wait4;

use crate::Outcome;

/// The C programs that the targets are stated against, and a folder to work in.
pub struct Yardsticks {
    sources: Option<PathBuf>,
    scratch: TempDir,
}

impl Yardsticks {
    pub fn new() -> Outcome<Yardsticks> {
        let sources = std::env::var_os("HANOI_YARDSTICKS").map(PathBuf::from);
        Ok(Yardsticks { sources, scratch: TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))? })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub fn print(&self) -> Outcome<Option<PathBuf>> {
        self.compile("print", "-O2")
    }

    pub fn search(&self) -> Outcome<Option<PathBuf>> {
        self.compile("search", "-O2 -march=native")
    }

    fn compile(&self, name: &str, flags: &str) -> Outcome<Option<PathBuf>> {
        let source = self.sources.as_ref().map(|folder| folder.join(format!("{name}.c")));
        let Some(source) = source.filter(|source| source.exists()) else {
            println!("  skipped beside {name}.c: set HANOI_YARDSTICKS to the folder that has it");
            return Ok(None);
        };
        let program = self.scratch().join(name);
        run(command("cc", flags).arg(source).arg("-o").arg(&program))?;
        Ok(Some(program))
    }
}

/// `args` is split at spaces.
pub fn command(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split_whitespace()).stdout(Stdio::piped());
    command
}

pub fn hanoi(args: &str) -> Command {
    command(env!("CARGO_BIN_EXE_hanoi"), args)
}

pub struct Run {
    pub seconds: f64,
    /// The peak resident memory.
    pub megabytes: f64,
    pub output: String,
}

impl Run {
    /// A wrong answer is not worth timing.
    pub fn saying(self, words: &str) -> Outcome<Run> {
        match self.output.contains(words) {
            true => Ok(self),
            false => Err(format!("expected {words:?} in {:?}", self.output).into()),
        }
    }
}

pub fn run(command: &mut Command) -> Outcome<Run> {
    run_into(command, None)
}

/// Runs `command` with its output piped into `cat >/dev/null`.
pub fn run_into_cat(command: &mut Command) -> Outcome<Run> {
    run_into(command, Some(Command::new("cat").stdout(Stdio::null())))
}

fn run_into(command: &mut Command, reader: Option<&mut Command>) -> Outcome<Run> {
    let started = Instant::now();
    let mut child = command.spawn().map_err(|error| format!("{command:?}: {error}"))?;
    let mut output = String::new();
    match (child.stdout.take(), reader) {
        (Some(pipe), Some(reader)) => _ = reader.stdin(pipe).status()?,
        (Some(mut pipe), None) => _ = pipe.read_to_string(&mut output)?,
        (None, _) => {}
    }
    let used = child.wait4()?;
    if !used.status.success() {
        return Err(format!("{command:?}: {}", used.status).into());
    }
    let megabytes = used.rusage.maxrss as f64 / 1e6;
    Ok(Run { seconds: started.elapsed().as_secs_f64(), megabytes, output })
}

/// The run with the median time.
pub fn median(mut runs: Vec<Run>) -> Run {
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(runs.len() / 2)
}

pub fn median_of(count: usize, mut once: impl FnMut() -> Outcome<Run>) -> Outcome<Run> {
    Ok(median((0..count).map(|_| once()).collect::<Outcome<_>>()?))
}

/// The median run of each of two. They take turns, so that a busy moment falls on both.
pub fn in_turns(
    count: usize,
    mut ours: impl FnMut() -> Outcome<Run>,
    mut theirs: impl FnMut() -> Outcome<Run>,
) -> Outcome<(Run, Run)> {
    let (ours, theirs) = (0..count).map(|_| Ok((ours()?, theirs()?))).collect::<Outcome<_>>()?;
    Ok((median(ours), median(theirs)))
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

pub fn report(what: &str, figure: f64, unit: &str, target: Target) {
    let word = |is_met| if is_met { "met" } else { "MISSED" };
    let verdict = match target {
        Target::AtLeast(least) => format!(" [at least {least}: {}]", word(figure >= least)),
        Target::AtMost(most) => format!(" [at most {most}: {}]", word(figure <= most)),
        Target::None => String::new(),
    };
    println!("  {what:<52} {figure:>8.2} {unit}{verdict}");
}

/// Reports how many times as fast `ours` is as `theirs`.
pub fn report_speed(what: &str, ours: &Run, name: &str, theirs: &Run, target: Target) {
    let unit = format!("times as fast as {name} ({:.3} s, {:.3} s)", ours.seconds, theirs.seconds);
    report(what, theirs.seconds / ours.seconds, &unit, target);
}

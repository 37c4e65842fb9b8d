//! One run of the command: each attempt is judged and reported, and none stops the others.

use std::{
    fs::File,
    io::{self, ErrorKind, IsTerminal, Read, Write},
    path::Path,
    process::ExitCode,
};

use hanoi_notation::read::{Attempt, Options, Verdict};
use serde_json::Value;

use super::{
    Args,
    batch::{self, Batch},
    distances::Distances,
    json, saved,
    totals::Totals,
    words,
};
use crate::{
    exit::{Failure, Outcome},
    output::{self, Output, note},
};

/// An attempt, or why it is unreadable.
pub type Judged = Result<Attempt, String>;

pub struct Session<'a> {
    args: &'a Args,
    /// `None` once the reader has gone. The attempts left still decide the exit code.
    out: Option<Output>,
    distances: Distances,
    totals: Totals,
    code: u8,
}

impl Session<'_> {
    pub fn new(args: &Args) -> Result<Session<'_>, Failure> {
        let (distances, totals) = Default::default();
        Ok(Session { args, out: Some(output::stdout()?), distances, totals, code: 0 })
    }

    pub fn check_file(&mut self, path: &Path, options: &Options) -> Result<(), Failure> {
        let judged = match open(path).and_then(batch::refuse_as_one) {
            Ok(input) => self.judge(input, options)?,
            Err(error) => Err(error),
        };
        self.report(&path.to_string_lossy().into(), judged)
    }

    pub fn check_batch(&mut self, path: &Path, options: &Options) -> Result<(), Failure> {
        let name = path.to_string_lossy();
        let mut batch = match open(path) {
            Ok(input) => Batch::new(input, &name, options),
            Err(error) => return self.report(&name.into(), Err(error)),
        };
        let mut is_empty = true;
        for (source, entry) in &mut batch {
            let judged = match entry {
                Ok((answer, options)) => self.judge(answer.as_bytes(), &options)?,
                Err(error) => Err(error),
            };
            self.report(&source, judged)?;
            is_empty = false;
        }
        if is_empty {
            let error = "the batch is empty: give it a line of JSON for each attempt".into();
            return self.report(&name.into(), Err(error));
        }
        Ok(())
    }

    fn judge(&mut self, input: impl Read, options: &Options) -> Result<Judged, Failure> {
        let given = self.args.puzzle.given(self.args.disks);
        let judged = saved::judge(input, options, given, &mut self.distances);
        let refusal = self.distances.take_refusal()?;
        Ok(refusal.map_or(judged, Err))
    }

    fn has_several(&self) -> bool {
        self.args.files.len() > 1 || self.args.batch.is_some()
    }

    fn report(&mut self, source: &Value, mut judged: Judged) -> Result<(), Failure> {
        self.code = self.code.max(match &mut judged {
            Ok(attempt) if attempt.verdict != Verdict::Solved => 1,
            Ok(attempt) if self.args.shortest && attempt.has_spare_move() => 1,
            Ok(attempt) if self.args.shortest && !attempt.proven => {
                attempt.notes.push("no shorter solution is known, but none is ruled out".into());
                0
            }
            Ok(_) => 0,
            Err(_) => 2,
        });
        self.totals.add(&judged);
        let is_named = self.has_several() || source != "-";
        let name = if is_named { format!("{}: ", words::name(source)) } else { String::new() };
        let is_json = self.args.json;
        self.write(|out| match is_json {
            true => output::json_line(out, &json::Report::new(source, &judged)),
            false => words::write(out, &name, &judged),
        })?;
        match &judged {
            _ if self.out.is_none() => {}
            Err(error) => note(format_args!("{name}{error}")),
            Ok(_) if is_json => {}
            Ok(attempt) => attempt.notes.iter().for_each(|it| note(format_args!("{name}{it}"))),
        }
        Ok(())
    }

    /// Flushes, so that the notes on standard error come after the verdict that they belong to.
    fn write(&mut self, text: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<()> {
        let Some(out) = &mut self.out else { return Ok(()) };
        match text(out).and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.out = None,
            result => result?,
        }
        Ok(())
    }

    pub fn finish(mut self) -> Outcome {
        let totals = std::mem::take(&mut self.totals);
        if self.has_several() && !self.args.json {
            self.write(|out| totals.write(out))?;
        } else if self.out.is_some() {
            totals.warning().into_iter().for_each(note);
        }
        Ok(ExitCode::from(self.code))
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>, String> {
    if path == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            note(format_args!("type or paste the moves, then press {end}"));
        }
        Ok(Box::new(io::stdin().lock()))
    } else if path.is_dir() {
        Err(format!("it is a folder: name the files in it, as in {}", path.join("*").display()))
    } else {
        let file =
            File::open(path).map_err(|error| format!("cannot open it: {error}: check the name"));
        Ok(Box::new(file?))
    }
}

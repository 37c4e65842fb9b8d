//! Attempts as JSON Lines.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, Read},
    str::FromStr,
};

use hanoi_notation::read::{Options, ReadError, decode};
use serde_json::{Map, Value};

/// A line is held whole. The longest answers of language models are under a megabyte.
const MOST_LINE_BYTES: u64 = 16 << 20;
/// Enough of a file to hold the first two lines of a batch.
const SAMPLE_BYTES: u64 = 1 << 20;

/// An answer with its options, or what is wrong with its line.
type Entry = Result<(String, Options), String>;

/// Yields each attempt with its source: its `id`, or else its file and line.
pub struct Batch<'a> {
    input: Option<Box<dyn BufRead + 'a>>,
    name: String,
    defaults: &'a Options,
    line: u64,
}

impl<'a> Batch<'a> {
    pub fn new(input: impl Read + 'a, name: &str, defaults: &'a Options) -> Batch<'a> {
        let input = Box::new(BufReader::new(decode(input)));
        Batch { input: Some(input), name: name.into(), defaults, line: 0 }
    }

    /// The next line that is not blank, as an object.
    fn next_record(&mut self) -> io::Result<Option<Result<Map<String, Value>, String>>> {
        let mut bytes = Vec::new();
        while let Some(input) = &mut self.input {
            self.line += 1;
            bytes.clear();
            if input.take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
                break;
            } else if bytes.len() as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                let limit = MOST_LINE_BYTES >> 20;
                return Ok(Some(Err(format!(
                    "it is over {limit} MiB: check the answer as a file"
                ))));
            }
            let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
            // What is left of a JSON array or a Markdown block around the lines is no attempt.
            let text = text.strip_suffix(b",").unwrap_or(text);
            let is_framing = matches!(
                text,
                b"" | b"[" | b"]" | [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]
            );
            if !is_framing {
                return Ok(Some(parse(text).map_err(|error| {
                    let cause = error.to_string().replace("line 1 column", "column");
                    format!("it is not a JSON object ({cause}): put each attempt on one line, as jq -c '.[]' does for an array")
                })));
            }
        }
        Ok(None)
    }
}

impl Iterator for Batch<'_> {
    type Item = (Value, Entry);

    fn next(&mut self) -> Option<(Value, Entry)> {
        let record = self.next_record().unwrap_or_else(|error| {
            self.input = None;
            Some(Err(format!("cannot read it: {error}")))
        })?;
        let id = record.as_ref().ok().and_then(|record| field(record, "id")).cloned();
        let source = id.unwrap_or_else(|| format!("{}:{}", self.name, self.line).into());
        let entry = record.and_then(|record| entry(&record, self.defaults.clone()));
        Some((source, entry.map_err(|error| format!("line {} of the batch: {error}", self.line))))
    }
}

/// Python writes a missing number as `NaN`, which JSON lacks. It is read as null.
fn parse(line: &[u8]) -> serde_json::Result<Map<String, Value>> {
    serde_json::from_slice(line).or_else(|error| {
        let (mut mended, mut rest, mut is_quoted) = (Vec::new(), line, false);
        while let Some(&first) = rest.first() {
            let mut words = ["NaN", "Infinity", "-Infinity"].into_iter();
            let word = words.find(|word| !is_quoted && rest.starts_with(word.as_bytes()));
            let len = word.map_or(if first == b'\\' { rest.len().min(2) } else { 1 }, str::len);
            mended.extend(if word.is_some() { b"null" } else { &rest[..len] });
            (rest, is_quoted) = (&rest[len..], is_quoted != (first == b'"'));
        }
        serde_json::from_slice(&mended).map_err(|_| error)
    })
}

/// Gives back a file that is to be one attempt, unless it begins as a batch does.
pub fn refuse_as_one(mut input: impl Read) -> Result<impl Read, String> {
    let mut start = Vec::new();
    (input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut start))
        .map_err(|error| ReadError::Io(error).to_string())?;
    let defaults = Options::default();
    let attempts = Batch::new(&start[..], "", &defaults).take(2).filter(|(_, it)| it.is_ok());
    match attempts.count() {
        2 => Err("it holds an attempt on each line: give it with --batch".into()),
        _ => Ok(io::Cursor::new(start).chain(input)),
    }
}

/// A field that has a value. Its name may have `_` or `-`, and any case.
fn field<'a>(record: &'a Map<String, Value>, name: &str) -> Option<&'a Value> {
    let is_named = |key: &String| key.trim().replace('-', "_").eq_ignore_ascii_case(name);
    let value = record.get(name).or_else(|| Some(record.iter().find(|(key, _)| is_named(key))?.1));
    value.filter(|value| !value.is_null() && *value != "")
}

/// A value as its option would be typed.
fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(parts) => parts.iter().map(as_text).collect::<Vec<_>>().join(","),
        // Data frames write 3 as 3.0.
        Value::Number(number) if let Some(float) = number.as_f64() => float.to_string(),
        _ => value.to_string(),
    }
}

fn option<T: FromStr<Err: Display>>(
    record: &Map<String, Value>,
    name: &str,
) -> Result<Option<T>, String> {
    let parsed = field(record, name).map(|value| as_text(value).parse::<T>());
    parsed.transpose().map_err(|error| format!("in the field {name:?}, {error}"))
}

fn count(record: &Map<String, Value>, name: &str) -> Result<Option<u8>, String> {
    option(record, name).map_err(|_| format!("the field {name:?} must be a whole number, up to 64"))
}

/// A line's own fields win over the command's options.
fn entry(record: &Map<String, Value>, mut options: Options) -> Entry {
    let answer = match field(record, "answer") {
        Some(Value::String(text)) => text.clone(),
        Some(moves) => moves.to_string(),
        None if record.keys().any(|key| key.eq_ignore_ascii_case("answer")) => String::new(),
        None => return Err("it has no field \"answer\": put the attempt's text there".into()),
    };
    options.disks = count(record, "disks")?.or(options.disks);
    options.pegs = count(record, "pegs")?.unwrap_or(options.pegs);
    options.from = option(record, "from")?.or(options.from);
    options.to = option(record, "to")?.or(options.to);
    options.rules = option(record, "rules")?.unwrap_or(options.rules);
    options.peg_names = option(record, "peg_names")?.or(options.peg_names);
    options.disk_order = option(record, "disk_order")?.or(options.disk_order);
    options.columns = option(record, "columns")?.or(options.columns);
    options.list = option(record, "list")?.unwrap_or(options.list);
    Ok((answer, options))
}

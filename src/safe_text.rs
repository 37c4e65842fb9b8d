//! Users' text, made to stay text in a terminal or a spreadsheet.

use std::io::{self, Write};

/// One line, with nothing in it that a terminal would act on.
pub fn line(text: &str) -> String {
    // These would turn the rest of the line round, with its verdict.
    let is_turning = |it: &char| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    console::strip_ansi_codes(text)
        .chars()
        .filter(|it| !it.is_control() && !is_turning(it))
        .collect()
}

/// Text that no spreadsheet takes for a formula, and no terminal acts on. Some spreadsheets start a
/// new cell at a semicolon or a tab, and a new row at a line end.
pub fn as_text(text: &str) -> String {
    let shown: String =
        text.chars().filter(|&it| !it.is_control() || matches!(it, '\n' | '\t')).collect();
    let guard = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) && text != "-";
        if is_formula { format!("'{part}") } else { part.into() }
    };
    shown.split_inclusive([';', '\t', '\n']).map(guard).collect()
}

/// Writes a row of CSV.
pub fn write_cells(out: &mut impl Write, cells: impl Iterator<Item = String>) -> io::Result<()> {
    let mut row = csv::Writer::from_writer(Vec::new());
    row.write_record(cells)?;
    out.write_all(&row.into_inner().map_err(|error| error.into_error())?)
}

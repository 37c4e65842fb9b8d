//! A form's rows, as lines.

use hanoi_app::{
    Command, Edit,
    text::{Message, Tone},
    view::{Chart, Control, Dial, Entry, Form, Picture, Row, TextField},
};
use hanoi_puzzle::Peg;

use crate::{canvas::wrap, win::stars};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// What the keys do on a line that can be chosen.
pub(super) enum Work {
    /// What Enter does, and what Delete does.
    Press(Option<Command>, Option<Command>),
    /// What the left and right arrows do.
    Turn([Option<Command>; 2]),
    Type(TextField),
}

#[derive(Default)]
pub(super) struct FormLine {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) tone: Option<Tone>,
    pub(super) is_heading: bool,
    pub(super) work: Option<Work>,
    /// It goes under the words.
    pub(super) picture: Option<Picture>,
}

fn line(name: impl ToString, value: impl ToString, work: Option<Work>) -> FormLine {
    FormLine { name: name.to_string(), value: value.to_string(), work, ..FormLine::default() }
}

fn command(control: &Control) -> Option<Command> {
    control.is_available.then(|| control.command.clone())
}

fn button(control: &Control, value: impl ToString) -> FormLine {
    let tone = (!control.is_available).then_some(Tone::Quiet);
    FormLine { tone, ..line(&control.label, value, Some(Work::Press(command(control), None))) }
}

pub(super) fn lines_of(form: &Form, width: u16) -> Vec<FormLine> {
    let mut lines = Vec::new();
    add(&mut lines, &form.rows, width);
    lines.extend(form.confirm.iter().map(|it| FormLine { is_heading: true, ..button(it, "") }));
    lines
}

fn add(lines: &mut Vec<FormLine>, rows: &[Row], width: u16) {
    for row in rows {
        match row {
            Row::Text(text) => {
                let toned = |words| FormLine { tone: Some(text.tone), ..line(words, "", None) };
                lines.extend(wrap(&text.message, width).into_iter().map(toned));
            }
            Row::Heading(text) => lines.push(FormLine { is_heading: true, ..line(text, "", None) }),
            Row::Item(control, value) => lines
                .push(button(control, value.as_ref().map(Message::to_string).unwrap_or_default())),
            Row::Buttons(controls) => lines.extend(controls.iter().map(|it| button(it, ""))),
            Row::Switch(control) => {
                let state = if control.is_on == Some(true) { Message::On } else { Message::Off };
                lines.push(line(
                    &control.label,
                    state,
                    Some(Work::Turn([(); 2].map(|()| command(control)))),
                ));
            }
            Row::Choice(options) => {
                let at = options.iter().position(|it| it.is_on == Some(true)).unwrap_or(0);
                let turns =
                    [options.len() - 1, 1].map(|by| command(&options[(at + by) % options.len()]));
                lines.push(line(
                    "",
                    format!("{} {}", options[at].label, "★".repeat(options[at].stars.into()))
                        .trim(),
                    Some(Work::Turn(turns)),
                ));
            }
            Row::Dial(Dial { label, value, at, last, set, .. }) => {
                let by = last.div_ceil(100);
                let turns = [at.saturating_sub(by), (*last).min(at + by)].map(|to| Some(set(to)));
                lines.push(line(label, value, Some(Work::Turn(turns))));
            }
            Row::Field(field) => {
                let name = field.caption.as_ref().map(Message::to_string).unwrap_or_default();
                lines.push(line(
                    name,
                    field.text.replace(char::is_control, " "),
                    Some(Work::Type(field.clone())),
                ));
                lines.extend(field.buttons.iter().map(|it| button(it, "")));
            }
            Row::Entries(entries) => lines.extend(entries.iter().map(entry)),
            Row::Pairs(pairs) => {
                lines.extend(pairs.iter().map(|(name, value)| line(name, value, None)))
            }
            Row::Picture(picture) => {
                lines.push(FormLine { picture: Some(*picture), ..towers(picture) })
            }
            Row::Chart(chart) => {
                lines.push(line(chart.best.clone().then(chart.label.clone()), bars(chart), None))
            }
            Row::Columns(columns) => columns.iter().for_each(|rows| add(lines, rows, width)),
        }
    }
}

fn entry(Entry { control, detail, stars: won, side, .. }: &Entry) -> FormLine {
    let name =
        won.map_or(control.label.to_string(), |won| format!("{}  {}", stars(won), control.label));
    let work = Work::Press(command(control), side.as_ref().and_then(command));
    FormLine { name, work: Some(work), ..button(control, detail) }
}

/// The arrows make a tower on each peg in turn.
fn towers(picture: &Picture) -> FormLine {
    let Some(end) = picture.end else { return FormLine::default() };
    let (pegs, now) = (picture.puzzle.pegs(), picture.position.tower_peg());
    let stack = |index: u8| Some(Command::Edit(Edit::Stack(end, Peg::new(index % pegs)?)));
    let turns = now.map_or([pegs - 1, 0], |peg| [peg.index() + pegs - 1, peg.index() + 1]);
    line(
        "",
        now.map_or(Message::Scattered, |peg| Message::TowerOn(end, peg)),
        Some(Work::Turn(turns.map(stack))),
    )
}

fn bars(chart: &Chart) -> String {
    chart.bars.iter().map(|bar| BARS[(bar.0 * (BARS.len() - 1) as f32).round() as usize]).collect()
}

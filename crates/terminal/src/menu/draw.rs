//! The menu on the screen.

use hanoi_game::{Draft, End, Session};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::{Line, Span},
};

use super::{Item, Menu, Page, question::Asking};
use crate::{
    board,
    canvas::{Canvas, middle, row, width_of, wrap},
    command::Command,
};

const NARROWEST: u16 = 44;
const WIDEST: u16 = 78;
const PREVIEW_ROWS: u16 = 10;

impl Menu {
    /// Gives the place of the text cursor, while a question is open.
    pub(crate) fn draw(&self, canvas: &mut Canvas, session: &Session) -> Option<Position> {
        canvas.target(canvas.area(), Command::Back);
        if let Some(asking) = &self.asking {
            return Some(question(canvas, asking));
        }
        let (page, chosen) = self.pages.last()?;
        let (items, screen) = (page.items(session), canvas.area());
        let draft = if let Page::NewPuzzle(draft) = page { Some(draft) } else { None };
        let names = items.iter().map(|item| width_of(&item.name)).max().unwrap_or(0) + 3;
        let values = items.iter().map(|item| width_of(&item.value)).max().unwrap_or(0);
        let width = if draft.is_some() { WIDEST } else { names.saturating_add(values + 8) };
        let width = width.clamp(NARROWEST, WIDEST).min(screen.width);
        let mut note = wrap(&page.note(session, *chosen), width.saturating_sub(4));
        note.retain(|line| !line.is_empty());
        let note_rows = if note.is_empty() { 0 } else { note.len() as u16 + 1 };
        let lines = items.len().min(screen.height.into()) as u16;
        let spare = screen.height.saturating_sub(lines + note_rows + 2);
        let preview_rows = if draft.is_some() && spare >= 6 { spare.min(PREVIEW_ROWS) } else { 0 };

        let card = middle(screen, width, lines + note_rows + preview_rows + 2);
        let rows = [Fill(1), Length(note_rows.min(screen.height / 3)), Length(preview_rows)];
        let [list, foot, preview] = canvas.card(card, page.title()).layout(&Layout::vertical(rows));
        keys(canvas, card, " ↑ ↓ Enter Esc ");
        let chosen = (items.len() - 1).min(*chosen);
        let room = usize::from(list.height);
        let first = chosen.saturating_sub(room / 2).min(items.len().saturating_sub(room));
        let (x, arrows) = (list.right().into(), canvas.look.accent());
        if first > 0 {
            canvas.put(x, list.top().into(), "↑", arrows);
        }
        if first + room < items.len() {
            canvas.put(x, i32::from(list.bottom()) - 1, "↓", arrows);
        }
        for (place, (index, item)) in list.rows().zip(items.into_iter().enumerate().skip(first)) {
            line(canvas, place, names, (index, item), index == chosen);
        }
        for (place, text) in foot.rows().skip(1).zip(note) {
            canvas.line(place, Span::styled(text, canvas.look.muted()));
        }
        draft
            .filter(|_| preview_rows > 0)
            .into_iter()
            .for_each(|draft| ends(canvas, preview, draft));
        None
    }
}

fn keys(canvas: &mut Canvas, card: Rect, text: &str) {
    let foot = Rect { width: card.width.saturating_sub(2), ..card }.rows().next_back();
    let text = Line::from(Span::styled(text, canvas.look.muted())).right_aligned();
    canvas.line(foot.unwrap_or_default(), text);
}

fn line(
    canvas: &mut Canvas,
    area: Rect,
    names: u16,
    (index, item): (usize, Item),
    is_chosen: bool,
) {
    let look = canvas.look;
    let style = if is_chosen { look.chosen() } else { look.text() };
    if is_chosen {
        canvas.fill(area, style);
    }
    let click = |command| Command::Choose(index, Box::new(command));
    canvas.line(area, Span::styled(format!(" {}", item.name), style));
    canvas.target(area, click(item.command));
    let [_, value] = area.layout(&Layout::horizontal([Length(names), Fill(1)]));
    let Some(turns) = item.turns else {
        return canvas
            .line(value, Span::styled(item.value, if is_chosen { style } else { look.muted() }));
    };
    let width = width_of(&item.value).max(2).min(value.width.saturating_sub(6));
    let [less, value, more, _] =
        value.layout(&Layout::horizontal([Length(3), Length(width), Length(3), Fill(1)]));
    canvas.line(value, Span::styled(item.value, style));
    for ((place, arrow), turn) in [(less, " ◄ "), (more, " ► ")].into_iter().zip(turns) {
        canvas.line(place, Span::styled(arrow, look.accent()));
        canvas.target(place, click(turn));
    }
}

/// The start and the goal, side by side.
fn ends(canvas: &mut Canvas, area: Rect, draft: &Draft) {
    let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]).spacing(4));
    for (half, (name, end)) in halves.into_iter().zip([("Start", End::Start), ("Goal", End::Goal)])
    {
        let [_, board, caption] = half.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        board::still(canvas, board, draft.puzzle(), &draft.position(end));
        canvas.line(caption, Line::styled(name, canvas.look.muted()).centered());
    }
}

fn question(canvas: &mut Canvas, asking: &Asking) -> Position {
    let ((title, advice), screen, look) = (asking.wording(), canvas.area(), canvas.look);
    let width = screen.width.min(WIDEST - 6);
    let (text, style) =
        asking.fault.clone().map_or((advice, look.muted()), |fault| (fault, look.bad()));
    let lines = wrap(&text, width.saturating_sub(4));
    let card = middle(screen, width, lines.len() as u16 + 4);
    let inside = canvas.card(card, title);
    keys(canvas, card, " Enter Esc ");
    for (place, line) in inside.rows().skip(2).zip(lines) {
        canvas.line(place, Span::styled(line, style));
    }
    // The end of a long answer is what is being typed.
    let (field, mut shown) = (row(inside, 0), asking.answer.chars());
    while width_of(shown.as_str()) >= field.width && shown.next().is_some() {}
    canvas.fill(field, look.chosen());
    canvas.line(field, shown.as_str());
    Position::new(field.x + width_of(shown.as_str()), field.y)
}

//! A form on the screen.

use hanoi_app::{
    input::Key,
    text::Message,
    view::{Form, Shape},
};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::{Line, Span},
};

use super::{Cursor, FormLine, Work, lines_of};
use crate::{
    board,
    canvas::{Canvas, middle, row, width_of},
};

impl FormLine {
    fn height(&self, room: u16) -> u16 {
        let most = if self.work.is_some() { 7 } else { room * 2 / 3 };
        let picture = self.picture.map_or(0, |it| (u16::from(it.puzzle.disks()) + 2).min(most));
        (1 + picture).min(room)
    }
}

impl Cursor {
    /// Gives the place of the text cursor, while a field is chosen.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, form: &Form) -> Option<Position> {
        let screen = canvas.area();
        canvas.target(screen, form.close.command.clone());
        let width = screen.width.min(match form.shape {
            Shape::Menu | Shape::Strip => 44,
            Shape::Narrow => 70,
            Shape::Wide | Shape::Full => 78,
        });
        let (lines, room) =
            (lines_of(form, width.saturating_sub(5)), screen.height.saturating_sub(2));
        let height = lines.iter().map(|line| line.height(room)).fold(0, u16::saturating_add);
        let card = middle(screen, width, height.saturating_add(2));
        let mut list = canvas.card(card, &form.title.to_string());
        let has_side = lines.iter().any(|line| matches!(line.work, Some(Work::Press(_, Some(_)))));
        keys(canvas, card, has_side);

        let choices: Vec<usize> = (0..lines.len()).filter(|&it| lines[it].work.is_some()).collect();
        if !std::mem::replace(&mut self.is_placed, true) {
            let is_it = |&it: &usize| matches!(&lines[it].work, Some(Work::Press(command @ Some(_), _)) if *command == form.focus);
            self.chosen = choices.iter().position(is_it).unwrap_or(self.chosen);
        }
        self.chosen = self.chosen.min(choices.len().saturating_sub(1));
        let chosen = choices.get(self.chosen).copied();
        let first = self.first_shown(&lines, chosen.unwrap_or(0), room);
        let named = lines.iter().filter(|line| !line.value.is_empty());
        let names =
            named.map(|line| width_of(&line.name)).max().map_or(0, |it| it + 2 + u16::from(it > 0));
        let (mut caret, top) = (None, list.top());
        (self.places, self.hidden) = (Vec::new(), [first > 0, false]);
        for (index, line) in lines.into_iter().enumerate().skip(first) {
            let area = Rect { height: line.height(room), ..list };
            self.hidden[1] = area.height > list.height;
            if self.hidden[1] {
                break;
            }
            (list.y, list.height) = (area.bottom(), list.height - area.height);
            self.places.extend(choices.binary_search(&index).ok().map(|place| (place, area)));
            caret = caret.or(draw_line(canvas, area, names, line, chosen == Some(index)));
        }
        for (is_hidden, y, arrow) in
            [(self.hidden[0], top, "↑"), (self.hidden[1], card.bottom().saturating_sub(2), "↓")]
        {
            canvas.put(
                list.right().into(),
                y.into(),
                if is_hidden { arrow } else { "" },
                canvas.look.accent(),
            );
        }
        caret
    }

    /// The chosen line is kept in the middle, as far as the ends allow.
    fn first_shown(&self, lines: &[FormLine], chosen: usize, room: u16) -> usize {
        let first_that_ends_at = |end: usize, room: u16| {
            let mut left = i32::from(room);
            let fits = |line: &&FormLine| {
                left -= i32::from(line.height(room.max(1)));
                left >= 0
            };
            end - lines[..end].iter().rev().take_while(fits).count()
        };
        let last = first_that_ends_at(lines.len(), room);
        first_that_ends_at(chosen.min(lines.len()), room / 2)
            .min(last)
            .saturating_add_signed(self.beyond)
            .min(last)
    }
}

fn keys(canvas: &mut Canvas, card: Rect, can_discard: bool) {
    let foot = Rect { width: card.width.saturating_sub(2), ..card }.rows().next_back();
    let keys = Message::Keys(vec![Key::Up, Key::Down, Key::Enter, Key::Escape]);
    let keys = Message::Facts(
        can_discard.then_some(Message::DeleteDiscards).into_iter().chain([keys]).collect(),
    );
    let text = Span::styled(format!(" {keys} "), canvas.look.muted());
    canvas.line(foot.unwrap_or_default(), Line::from(text).right_aligned());
}

fn draw_line(
    canvas: &mut Canvas,
    whole: Rect,
    names: u16,
    line: FormLine,
    is_chosen: bool,
) -> Option<Position> {
    let (look, area) = (canvas.look, row(whole, 0));
    let style = match (&line.work, line.tone) {
        _ if is_chosen => look.chosen(),
        (_, Some(tone)) => look.tone(tone),
        _ if line.is_heading => look.text().bold(),
        (None, _) => look.accent(),
        _ => look.text(),
    };
    if is_chosen {
        canvas.fill(area, style);
    }
    canvas.line(area, Span::styled(format!(" {}", line.name), style));
    if let Some(picture) = line.picture {
        let under = Rect { y: whole.y + 1, height: whole.height.saturating_sub(1), ..whole };
        board::still(canvas, under, &picture.puzzle, &picture.position);
    }
    let indent = if line.name.is_empty() { 1 } else { names };
    let [_, value] = area.layout(&Layout::horizontal([Length(indent), Fill(1)]));
    match line.work {
        Some(Work::Turn(turns)) => {
            canvas.target(area, turns[1].clone());
            let width = width_of(&line.value).max(2).min(value.width.saturating_sub(5));
            let [less, value, more, _] =
                value.layout(&Layout::horizontal([Length(2), Length(width), Length(3), Fill(1)]));
            canvas.line(value, Span::styled(line.value, style));
            for ((place, arrow), turn) in [(less, "◄ "), (more, " ► ")].into_iter().zip(turns) {
                canvas.line(place, Span::styled(arrow, look.accent()));
                canvas.target(place, turn);
            }
        }
        Some(Work::Type(_)) => {
            // The end of a long text is what is being typed.
            let mut shown = line.value.chars();
            while width_of(shown.as_str()) >= value.width && shown.next().is_some() {}
            canvas.line(value, Span::styled(shown.as_str(), style.underlined()));
            return is_chosen.then(|| Position::new(value.x + width_of(shown.as_str()), value.y));
        }
        Some(Work::Press(command, _)) => {
            canvas.target(area, command);
            canvas.line(
                value,
                Span::styled(line.value, if is_chosen { style } else { look.muted() }),
            );
        }
        None => canvas.line(value, Span::styled(line.value, look.text())),
    }
    None
}

//! The lines above and below the board.

use hanoi_game::{Notice, Session, words};
use hanoi_puzzle::MAX_DISKS;
use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    canvas::{Button, Canvas, row, width_of, wrap},
    command::Command,
    menu::Page,
};

pub(crate) fn top(canvas: &mut Canvas, area: Rect, session: &Session) {
    canvas.surface(area);
    let disks = session.game().puzzle().disks();
    let count = words::counted(disks.into(), "disk");
    let title = match session.save_trouble() {
        Some(_) => Span::styled(" Not saving ", canvas.look.bad()),
        None if area.width < 70 => Span::styled(format!(" {count:<9}"), canvas.look.text().bold()),
        None => Span::styled(format!(" Tower of Hanoi: {count:<9}"), canvas.look.text().bold()),
    };
    let stepper = vec![
        Button::new("[", "Fewer", Command::AddDisks(-1)).only_if(disks > 1),
        Button::new("]", "More", Command::AddDisks(1)).only_if(disks < MAX_DISKS),
    ];
    let buttons = vec![
        Button::new("M", "Menu", Command::Open(Page::Main)),
        Button::new("?", "Help", Command::key('?')),
        Button::new("Q", "Quit", Command::Quit),
    ];
    let width = width_of(&title.content);
    canvas.line(area, title);
    let rest = Rect { x: area.x + width, width: area.width - width, ..area };
    let taken = canvas.buttons(rest, 1.0, buttons);
    canvas.buttons(Rect { width: rest.width - taken.width, ..rest }, 0.0, stepper);
}

pub(crate) fn scores(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (scores, look) = (session.scores(), canvas.look);
    let line = |(digits, gap): (u32, &'static str), count: usize| {
        let spans = scores.iter().take(count).flat_map(|score| {
            let value = Span::styled(score.value(digits), look.text().bold());
            [Span::raw(gap), value, Span::styled(format!(" {}", score.name), look.muted())]
        });
        spans.skip(1).collect::<Line>().centered()
    };
    // Long numbers are rounded before any is left out.
    let fits = [(40, "     "), (40, "  "), (6, "  ")];
    let lines = (1..=scores.len()).rev().flat_map(|count| fits.map(|fit| line(fit, count)));
    if let Some(line) = lines.into_iter().find(|line| line.width() <= area.width.into()) {
        canvas.line(area, line);
    }
}

/// A notice that is too long for `area` grows upwards, over the foot of the board.
pub(crate) fn status(canvas: &mut Canvas, area: Rect, notice: &Notice) {
    let lines = wrap(&notice.text, area.width - 2);
    let height = (lines.len() as u16).clamp(area.height, area.bottom());
    let area = Rect { y: area.bottom() - height, height, ..area };
    let style = canvas.look.tone(notice.tone);
    canvas.fill(area, Style::new().bg(canvas.look.palette.table));
    for (index, line) in lines.into_iter().enumerate() {
        canvas.line(row(area, index), Line::styled(line, style).centered());
    }
}

pub(crate) fn bottom(canvas: &mut Canvas, area: Rect, session: &Session) {
    canvas.surface(area);
    let game = session.game();
    let mut buttons = vec![
        Button::new("U", "Undo", Command::key('u')).only_if(game.journal().can_undo()),
        Button::new("R", "Redo", Command::key('r')).only_if(game.journal().can_redo()),
        Button::new("N", "Restart", Command::key('n')).only_if(game.can_restart()),
        Button::new("H", "Hint", Command::key('h')).only_if(!game.is_solved()),
        match game.is_showing() {
            true => Button::new("Esc", "My turn", Command::Act(hanoi_game::Action::TakeOver)),
            false => Button::new("S", "Show Me", Command::key('s')),
        },
        Button::new("E", "Explain", Command::key('e')),
    ];
    if game.puzzle().goal().tower_peg().is_none() {
        buttons.push(Button::new("G", "Goal", Command::ToggleGoal));
    }
    canvas.buttons(area, 0.5, buttons);
}

/// What the player must be told about files. The game can be played on beneath it.
pub(crate) fn warnings(canvas: &mut Canvas, warnings: &[String]) {
    let screen = canvas.area();
    let lines: Vec<_> =
        warnings.iter().flat_map(|text| wrap(text, screen.width.saturating_sub(4))).collect();
    if lines.is_empty() {
        return;
    }
    let card = Rect { height: (lines.len() + 3).min(screen.height.into()) as u16, ..screen };
    let inside = canvas.card(card, "Please note");
    for (place, line) in inside.rows().zip(lines) {
        canvas.line(place, line);
    }
    let dismiss = Button::new("Enter", "Close", Command::DismissWarnings);
    canvas.buttons(inside.rows().next_back().unwrap_or_default(), 1.0, vec![dismiss]);
}

//! The Explain panel: the stack of goals, or the review of the attempt.

use hanoi_game::{
    Action, ExplainTab, Game, Session,
    explain::{Listing, Row, Stage, describe_detour, figures},
};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
};

use crate::{
    board,
    canvas::{Canvas, row, width_of, wrap},
    command::Command,
};

/// Only the innermost levels get an indent each, so that 64 of them fit.
const INDENTED_LEVELS: usize = 5;
/// The listing gives way where it would leave the goals fewer rows than this.
const FEWEST_GOALS: u16 = 8;

/// Divides `body` between the board and the panel, if that is open and there is room.
pub(crate) fn share(body: Rect, session: &Session) -> (Rect, Option<Rect>) {
    let width = (body.width * 2 / 5).clamp(42, 54);
    let board = (board::fewest_columns(session.game().puzzle()) * 2).max(30);
    let [table, panel] = match session.settings.is_explaining {
        true if body.width >= width + board => {
            body.layout(&Layout::horizontal([Fill(1), Length(width)]))
        }
        true if body.height >= 13 => {
            body.layout(&Layout::vertical([Fill(1), Length(body.height * 2 / 5)]))
        }
        true => [Rect::default(), body],
        false => return (body, None),
    };
    (table, Some(panel))
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let inside = canvas.card(area, "").outer(Margin::new(1, 0));
    let is_review = session.settings.explain_tab == ExplainTab::Review;
    let mut x = area.x + 1;
    for (name, tab) in [(" Recursion ", ExplainTab::Recursion), (" Review ", ExplainTab::Review)] {
        let is_open = is_review == (tab == ExplainTab::Review);
        let style = if is_open { canvas.look.chosen() } else { canvas.look.muted() };
        canvas.put(x.into(), area.y.into(), name, style);
        canvas.target(Rect::new(x, area.y, width_of(name), 1), Command::Explain(tab));
        x += width_of(name);
    }
    canvas.put(i32::from(area.right()) - 7, area.y.into(), " Tab ", canvas.look.accent());
    match is_review {
        true => review(canvas, inside.inner(Margin::new(1, 0)), session.game()),
        false => recursion(canvas, inside, session),
    }
}

fn recursion(canvas: &mut Canvas, mut area: Rect, session: &Session) {
    let game = session.game();
    if let Some(listing) = game.listing(&session.settings) {
        let height = listing.lines.len() as u16 + 1;
        if area.height >= height + FEWEST_GOALS {
            area.height -= height;
            algorithm(canvas, Rect { y: area.bottom(), height, ..area }, &listing);
        }
    }
    let Some(outline) = game.outline() else {
        return paragraph(canvas, area.inner(Margin::new(1, 0)), &game.why_no_outline());
    };
    let (rows, height) = (&outline.rows, usize::from(area.height));
    let current = rows.iter().position(|row| row.stage == Stage::Current).unwrap_or(0);
    let first = current.saturating_sub(height * 3 / 5).min(rows.len().saturating_sub(height));
    let shown = &rows[first..rows.len().min(first + height)];
    let depths = || shown.iter().map(|row| row.depth);
    let deepest = depths().max().unwrap_or(0);
    let unindented = depths().min().unwrap_or(0).max(deepest.saturating_sub(INDENTED_LEVELS));
    for (place, each) in area.rows().zip(shown) {
        goal(canvas, place, each, each.depth.saturating_sub(unindented));
    }
    let (x, look) = (i32::from(area.right()), canvas.look);
    if first > 0 {
        canvas.put(x, area.top().into(), "↑", look.accent());
    }
    if first + height < rows.len() {
        canvas.put(x, i32::from(area.bottom()) - 1, "↓", look.accent());
    }
}

fn goal(canvas: &mut Canvas, area: Rect, goal: &Row, indent: usize) {
    let look = canvas.look;
    let (bullet, bullet_style, style) = match goal.stage {
        Stage::Done => ("✓", look.good(), look.muted()),
        Stage::Open => ("•", look.accent(), look.text()),
        Stage::Current => ("►", look.chosen(), look.chosen()),
        Stage::Waiting => ("·", look.muted(), look.muted()),
    };
    if goal.stage == Stage::Current {
        canvas.fill(area, style);
    }
    let bullet = Span::styled(format!("{:indent$}{bullet} ", ""), bullet_style);
    canvas.line(area, bullet + Span::styled(&goal.text, style));
    canvas.target(area, Command::Act(Action::SeekOnWay(goal.start)));
}

fn algorithm(canvas: &mut Canvas, area: Rect, listing: &Listing) {
    let look = canvas.look;
    canvas.line(area, Span::styled("─".repeat(area.width.into()), look.faint()));
    for (number, line) in listing.lines.iter().enumerate() {
        let style = match number {
            _ if listing.lit == Some(number) => look.accent(),
            0 => look.text(),
            _ => look.muted(),
        };
        canvas.line(row(area, number + 1), Span::styled(format!(" {line}"), style));
    }
}

fn review(canvas: &mut Canvas, mut area: Rect, game: &Game) {
    let (look, figures) = (canvas.look, figures(game));
    for (place, (name, value)) in area.rows().zip(&figures) {
        canvas.line(place, Span::styled(name, look.muted()));
        canvas.line(place, Line::from(Span::styled(value, look.text().bold())).right_aligned());
    }
    let taken = area.height.min(figures.len() as u16 + 1);
    (area.y, area.height) = (area.y + taken, area.height - taken);
    let detours = game.detours();
    if detours.is_empty() {
        return paragraph(canvas, area, &game.why_no_detours());
    }
    let retry =
        Span::styled("D ", look.accent()) + Span::raw("Play on from before my first detour");
    canvas.line(row(area, 0), retry);
    canvas.target(row(area, 0), Command::Act(Action::RetryFirstDetour));
    // The list follows the timeline, which is how it is scrolled.
    let room = usize::from(area.height.saturating_sub(1) / 2);
    let next = detours.partition_point(|detour| detour.index < game.made());
    let first = next.saturating_sub(room / 2).min(detours.len().saturating_sub(room));
    for (place, detour) in detours[first..].iter().take(room).enumerate() {
        let (played, lesson) = describe_detour(detour);
        let (upper, lower) = (row(area, 1 + 2 * place), row(area, 2 + 2 * place));
        let style = if detour.index == game.made() { look.chosen() } else { look.text() };
        canvas.line(upper, Span::styled("× ", look.bad()) + Span::styled(played, style));
        canvas.line(lower, Span::styled(format!("  {lesson}"), look.muted()));
        canvas.target(upper.union(lower), Command::Act(Action::Seek(detour.index)));
    }
}

fn paragraph(canvas: &mut Canvas, area: Rect, text: &str) {
    for (place, line) in area.rows().zip(wrap(text, area.width)) {
        canvas.line(place, Span::styled(line, canvas.look.muted()));
    }
}

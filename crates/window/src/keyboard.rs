//! The toolkit's key events, as the game's keys.

use egui::{Context, Event};
use hanoi_game::Key;

/// Characters that do their work again while held down.
const REPEATING: &str = ",.ur+=-";

/// Every key of this frame that is meant for the game, in order.
pub(crate) fn keys(ctx: &Context) -> Vec<Key> {
    if ctx.text_edit_focused() {
        return Vec::new();
    }
    // A control that was reached with Tab keeps the keys that work it.
    let is_on_control = ctx.memory(|memory| memory.focused().is_some());
    let (mut keys, mut is_repeat) = (Vec::new(), false);
    ctx.input(|input| {
        for event in &input.events {
            match event {
                Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                    is_repeat = *repeat;
                    keys.extend(match key {
                        egui::Key::Z if modifiers.command && modifiers.shift => {
                            Some(Key::Ctrl('y'))
                        }
                        egui::Key::Z if modifiers.command => Some(Key::Ctrl('z')),
                        egui::Key::Y if modifiers.command => Some(Key::Ctrl('y')),
                        egui::Key::Escape => Some(Key::Escape),
                        _ if is_on_control || modifiers.any() => None,
                        egui::Key::ArrowLeft => Some(Key::Left),
                        egui::Key::ArrowRight => Some(Key::Right),
                        _ if is_repeat => None,
                        egui::Key::ArrowUp => Some(Key::Up),
                        egui::Key::ArrowDown => Some(Key::Down),
                        egui::Key::Enter => Some(Key::Enter),
                        _ => None,
                    });
                }
                // Characters come as text, so that they are right on every keyboard layout.
                Event::Text(text) => {
                    let counts = |&typed: &char| {
                        (!is_repeat || REPEATING.contains(typed))
                            && !(is_on_control && typed == ' ')
                    };
                    keys.extend(text.chars().filter(counts).map(Key::Char));
                    is_repeat = false;
                }
                _ => {}
            }
        }
    });
    keys
}

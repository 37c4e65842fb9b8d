//! Makes the browser's input arrive as a desktop's does.

use std::{cell::RefCell, rc::Rc};

use egui::{
    Context, Event, Modifiers, PointerButton, RawInput, TouchDeviceId, TouchPhase, pos2, vec2,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, PointerEvent, TouchEvent};

use super::dom;

/// Where a browser imitates a phone, it reports the canvas in the pixels of the real screen but the
/// pixel ratio of the phone, and the game would be drawn two or three times too large.
pub(super) fn match_pixel_ratio(canvas: &HtmlCanvasElement, input: &mut RawInput) {
    let ratio = dom::window().device_pixel_ratio() as f32;
    let wanted =
        (vec2(canvas.client_width() as f32, canvas.client_height() as f32) * ratio).round();
    let actual = vec2(canvas.width() as f32, canvas.height() as f32);
    let is_beyond_rounding = (wanted - actual).abs().max_elem() > ratio + 1.0;
    if is_beyond_rounding && wanted.min(actual).min_elem() > 0.0 {
        canvas.set_width(wanted.x as u32);
        canvas.set_height(wanted.y as u32);
        if let Some(screen) = &mut input.screen_rect {
            screen.max = screen.min + screen.size() * wanted / actual;
        }
    }
}

pub(super) struct Repair {
    is_pressed: bool,
    /// Fingers that the system has taken away since the last frame, as it does for its gestures.
    cancelled: Rc<RefCell<Vec<i32>>>,
}

impl Repair {
    pub(super) fn install(ctx: &Context) -> Repair {
        // The toolkit takes every finger for the mouse button. A pinch reaches it by other events.
        for name in ["pointerdown", "pointerup"] {
            dom::listen(&dom::window(), name, |event| {
                if event.dyn_ref::<PointerEvent>().is_some_and(|event| !event.is_primary()) {
                    event.stop_propagation();
                }
            });
        }
        // Left to the toolkit, this logs an error, draws no frame and leaves the button down.
        let cancelled = Rc::<RefCell<Vec<i32>>>::default();
        let (ctx, noted) = (ctx.clone(), cancelled.clone());
        dom::listen(&dom::window(), "touchcancel", move |event| {
            event.stop_propagation();
            let fingers = event.unchecked_into::<TouchEvent>().changed_touches();
            let fingers = (0..fingers.length()).filter_map(|index| fingers.get(index));
            noted.borrow_mut().extend(fingers.map(|finger| finger.identifier()));
            ctx.request_repaint();
        });
        Repair { is_pressed: false, cancelled }
    }

    pub(super) fn apply(&mut self, events: &mut Vec<Event>) {
        events.extend(self.cancelled.take().into_iter().flat_map(cancellation));
        for event in std::mem::take(events) {
            match event {
                // A touch is reported twice, as a pointer and as a finger, and a second press would
                // put back the disk that the first had lifted.
                Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                    if std::mem::replace(&mut self.is_pressed, pressed) != pressed {
                        events.push(event);
                    }
                }
                Event::WindowFocused(false) => {
                    self.is_pressed = false;
                    events.push(event);
                }
                // A key must come before its character, since only the key says if it is held down.
                Event::Key { pressed: true, .. }
                    if matches!(events.last(), Some(Event::Text(_))) =>
                {
                    events.insert(events.len() - 1, event);
                }
                _ => events.push(event),
            }
        }
    }
}

/// Ends a touch off the screen, where it clicks nothing.
fn cancellation(finger: i32) -> [Event; 3] {
    let (pos, button) = (pos2(-1.0, -1.0), PointerButton::Primary);
    let (device_id, id) = (TouchDeviceId(0), finger.into());
    [
        Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force: None },
        Event::PointerButton { pos, button, pressed: false, modifiers: Modifiers::NONE },
        Event::PointerGone,
    ]
}

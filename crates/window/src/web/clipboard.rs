//! Copying. The toolkit only logs a refusal, which would leave the game saying "Copied".

use std::{cell::Cell, rc::Rc};

use egui::{Context, OutputCommand};
use hanoi_game::{Session, Tone};

use super::dom;

const REFUSED: &str = "The browser did not let this page copy. \
    The address bar has a link to this puzzle, and Save keeps its moves.";

#[derive(Default)]
pub(super) struct Clipboard {
    was_refused: Rc<Cell<bool>>,
}

impl Clipboard {
    /// Takes the copying out of a frame's `commands`, and does it.
    pub(super) fn copy(&self, ctx: &Context, commands: &mut Vec<OutputCommand>) {
        commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            // A page that came by plain http has no clipboard at all.
            let window = Some(dom::window()).filter(web_sys::Window::is_secure_context);
            let writing = window.map(|window| window.navigator().clipboard().write_text(text));
            let (ctx, was_refused) = (ctx.clone(), self.was_refused.clone());
            wasm_bindgen_futures::spawn_local(async move {
                was_refused.set(match writing {
                    Some(writing) => writing.await.is_err(),
                    None => true,
                });
                ctx.request_repaint();
            });
            false
        });
    }

    pub(super) fn report(&self, session: &mut Session) {
        if self.was_refused.take() {
            session.say(Tone::Refusal, REFUSED.into());
        }
    }
}

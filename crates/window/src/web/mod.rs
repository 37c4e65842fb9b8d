//! The window in a browser: the canvas of `page/index.html`.

mod address;
mod clipboard;
pub(crate) mod dom;
mod input;
mod speech;
mod storage;

use std::time::Duration;

use egui::{Context, RawInput, Ui};
use hanoi_game::Session;
use hanoi_puzzle::Puzzle;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;
use web_time::Instant;

pub(crate) use self::address::copy_link;
use self::{address::Address, clipboard::Clipboard, input::Repair, speech::Speech};
use crate::App;

const FIRST_DISKS: u8 = 3;
/// How long a search may hold up a frame: half of a smooth one, and more where frames are slow.
const SHORTEST_SLICE: Duration = Duration::from_millis(8);
const LONGEST_SLICE: Duration = Duration::from_millis(50);

const NO_WEBGL: &str = "The game is drawn with WebGL, which this browser lacks or has turned off. \
    Turn on graphics acceleration in its settings, or try another browser.";
const STOPPED: &str = "The game has stopped because of a fault. Reload the page to go on.";
const GRAPHICS_LOST: &str = "The browser took the game's graphics away. Reload the page to go on.";

/// Runs as soon as the module is loaded.
#[wasm_bindgen(start)]
async fn start() {
    // The toolkit's own hook, which writes to the console, goes on top of this one.
    std::panic::set_hook(Box::new(|_| dom::cover_with(STOPPED)));
    let canvas: HtmlCanvasElement = dom::element("game");
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
    if let Err(why) = eframe::WebRunner::new().start(canvas.clone(), <_>::default(), create).await {
        return dom::cover_with(&format!("{NO_WEBGL} ({})", dom::describe(&why)));
    }
    dom::listen(&canvas, "webglcontextlost", |_| dom::cover_with(GRAPHICS_LOST));
    dom::uncover();
    // So that keys work without a click first.
    let _ = canvas.focus();
}

/// The app, and the parts of the page that are kept in step with it.
struct Page {
    app: App,
    address: Address,
    clipboard: Clipboard,
    repair: Repair,
    speech: Speech,
    last_slice_ended: Instant,
}

impl Page {
    fn new(ctx: &Context) -> Page {
        let first = Puzzle::classic(FIRST_DISKS).expect("a classic puzzle has so many disks");
        let mut session = Session::resume(storage::host(), first);
        if !storage::has_settings() {
            session.settings.reduced_motion = dom::matches("(prefers-reduced-motion: reduce)");
        }
        Page {
            app: App::new(ctx, session),
            address: Address::default(),
            clipboard: Clipboard::default(),
            repair: Repair::install(ctx),
            speech: Speech::default(),
            last_slice_ended: Instant::now(),
        }
    }

    /// There are no threads here, so a search takes a step whenever time passes.
    fn search_a_slice(&mut self) {
        let (session, began) = (self.app.session_mut(), Instant::now());
        let slice = ((began - self.last_slice_ended) / 2).clamp(SHORTEST_SLICE, LONGEST_SLICE);
        while session.game().search_progress().is_some() && began.elapsed() < slice {
            session.advance(Duration::ZERO);
        }
        self.last_slice_ended = Instant::now();
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.address.read(self.app.session_mut());
        self.clipboard.report(self.app.session_mut());
        self.search_a_slice();
        self.app.show(ui);
        self.address.write(self.app.session().game());
        self.speech.follow(self.app.session());
    }

    /// The toolkit calls this when the page is hidden or closed, or loses the keyboard.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        // A failure joins the session's warnings.
        let _ = self.app.session_mut().save_now();
    }

    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input::match_pixel_ratio(&dom::element("game"), input);
        self.repair.apply(&mut input.events);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        self.clipboard.copy(ctx, &mut output.platform_output.commands);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}

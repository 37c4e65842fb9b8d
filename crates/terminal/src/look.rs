//! The game's colours, as well as this terminal can show them.

use hanoi_app::{
    Theme,
    look::colours::{self, Palette},
    text::Tone,
};
use hanoi_puzzle::Disk;
use ratatui::style::{Color, Style};

/// How many colours a terminal is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    /// None: only bold, dim and reversed text.
    None,
    /// The sixteen that have names, on the terminal's own background.
    Named,
    /// The 256 of xterm.
    Indexed,
    /// Any.
    True,
}

impl Colours {
    /// Reads `NO_COLOR`, `COLORTERM` and `TERM` through `variable`.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Colours {
        let [no_colour, depth, name] =
            ["NO_COLOR", "COLORTERM", "TERM"].map(|name| variable(name).unwrap_or_default());
        let is_windows_console = cfg!(windows) && name.is_empty();
        if !no_colour.is_empty() || name.starts_with("vt") || name.ends_with("-mono") {
            Colours::None
        } else if matches!(&*depth, "truecolor" | "24bit")
            || name.ends_with("-direct")
            || is_windows_console
        {
            Colours::True
        } else if name.contains("256") {
            Colours::Indexed
        } else {
            Colours::Named
        }
    }
}

/// The nearest by distance would give several disks one colour, so these are chosen: each disk's
/// fill and ink.
const NAMED_DISKS: [(Color, Color); colours::DISKS.len()] = [
    (Color::Yellow, Color::Black),
    (Color::Green, Color::Black),
    (Color::Blue, Color::White),
    (Color::Magenta, Color::White),
    (Color::Red, Color::White),
    (Color::Cyan, Color::Black),
    (Color::LightRed, Color::Black),
    (Color::LightMagenta, Color::Black),
];

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) palette: Palette<Color>,
    colours: Colours,
}

impl Look {
    pub(crate) fn new(colours: Colours, theme: Theme) -> Look {
        let source = if theme == Theme::Light { colours::LIGHT } else { colours::DARK };
        let mut palette = source.map(|colour| convert(colour, colours));
        if colours == Colours::Named {
            (palette.accent, palette.good, palette.bad) = (Color::Cyan, Color::Green, Color::Red);
        }
        Look { palette, colours }
    }

    /// Whether the game paints its own background, so that half a cell can be any colour.
    pub(crate) fn is_rich(&self) -> bool {
        self.colours >= Colours::Indexed
    }

    /// A disk's fill, and the colour of its number.
    pub(crate) fn disk(&self, disk: Disk) -> (Color, Color) {
        let place = colours::place_of(disk);
        if self.colours == Colours::Named {
            return NAMED_DISKS[place];
        }
        self.with_ink(colours::DISKS[place])
    }

    /// The wood of the plank, and the colour of the letters on it.
    pub(crate) fn plank(&self) -> (Color, Color) {
        (self.palette.pole, self.with_ink(colours::LIGHT.pole).1)
    }

    fn with_ink(&self, fill: u32) -> (Color, Color) {
        (convert(fill, self.colours), convert(colours::ink_on(channels(fill)), self.colours))
    }

    pub(crate) fn text(&self) -> Style {
        Style::new().fg(self.palette.text)
    }

    pub(crate) fn muted(&self) -> Style {
        self.weak(self.palette.muted)
    }

    pub(crate) fn faint(&self) -> Style {
        self.weak(self.palette.faint)
    }

    fn weak(&self, colour: Color) -> Style {
        if self.is_rich() { Style::new().fg(colour) } else { self.text().dim() }
    }

    pub(crate) fn accent(&self) -> Style {
        Style::new().fg(self.palette.accent).bold()
    }

    pub(crate) fn good(&self) -> Style {
        Style::new().fg(self.palette.good).bold()
    }

    pub(crate) fn bad(&self) -> Style {
        Style::new().fg(self.palette.bad).bold()
    }

    pub(crate) fn chosen(&self) -> Style {
        let style = self.accent().bg(self.palette.accent_wash);
        if self.is_rich() { style } else { style.reversed() }
    }

    pub(crate) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Quiet => self.muted(),
            Tone::Plain => self.text(),
            Tone::Warning => self.bad(),
            Tone::Success => self.good(),
        }
    }
}

fn channels(colour: u32) -> [u8; 3] {
    [16, 8, 0].map(|shift| (colour >> shift) as u8)
}

fn convert(colour: u32, colours: Colours) -> Color {
    match colours {
        Colours::None | Colours::Named => Color::Reset,
        Colours::Indexed => {
            let [red, green, blue] = channels(colour);
            Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
        }
        Colours::True => Color::from_u32(colour),
    }
}

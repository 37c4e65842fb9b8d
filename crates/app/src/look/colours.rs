//! The colours of every front end, as `0xRRGGBB`.

use hanoi_puzzle::Disk;

/// They differ in lightness as well as hue, so that colour-blind players can tell any two apart.
pub const DISKS: [u32; 8] =
    [0xf2c437, 0x39b076, 0x2973bf, 0x4f389f, 0xc64814, 0x9be0fb, 0x922f59, 0xe286d4];

/// The place in [`DISKS`] of this disk's colour.
pub fn place_of(disk: Disk) -> usize {
    usize::from(disk.number() - 1) % DISKS.len()
}

/// The colour of the number on a disk of this colour.
pub fn ink_on([red, green, blue]: [u8; 3]) -> u32 {
    let brightness = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
    if brightness > 127_500 { 0x1d1b17 } else { 0xffffff }
}

/// The colours of all but the disks, in a toolkit's own type.
#[derive(Clone, Copy, Debug)]
pub struct Palette<Colour> {
    /// Behind the board.
    pub table: Colour,
    /// Bars, panels and dialogs.
    pub surface: Colour,
    /// Borders.
    pub line: Colour,
    /// Ordinary text.
    pub text: Colour,
    /// Text that matters less.
    pub muted: Colour,
    /// What is chosen or pointed out.
    pub accent: Colour,
    /// Text on the accent.
    pub on_accent: Colour,
    /// Behind what is chosen.
    pub accent_wash: Colour,
    /// The goal, and success.
    pub good: Colour,
    /// Refusals and detours.
    pub bad: Colour,
    /// The pegs.
    pub pole: Colour,
    /// What the pegs stand on.
    pub base: Colour,
    /// What is only a background to something else.
    pub faint: Colour,
    /// Lines that must be seen: the moves on the map, and the edge of a switch.
    pub edge: Colour,
}

/// Dark on light.
pub const LIGHT: Palette<u32> = Palette {
    table: 0xfaf6ee,
    surface: 0xffffff,
    line: 0xe3dccf,
    text: 0x25221d,
    muted: 0x726a5c,
    accent: 0x1f5fc2,
    on_accent: 0xffffff,
    accent_wash: 0xe2ecfb,
    good: 0x157a52,
    bad: 0xbb4a08,
    pole: 0xcba865,
    base: 0xa98548,
    faint: 0xd6ccb9,
    edge: 0x968a73,
};

/// Light on dark.
pub const DARK: Palette<u32> = Palette {
    table: 0x171a21,
    surface: 0x20242d,
    line: 0x363c49,
    text: 0xeeeae2,
    muted: 0xa3a7b0,
    accent: 0x7db1ff,
    on_accent: 0x0e1a2e,
    accent_wash: 0x283955,
    good: 0x5fd3a0,
    bad: 0xff9d5c,
    pole: 0xa98a52,
    base: 0x866938,
    faint: 0x4a5160,
    edge: 0x778092,
};

impl Palette<u32> {
    /// The same colours in another type.
    pub fn map<Colour>(self, convert: impl Fn(u32) -> Colour) -> Palette<Colour> {
        Palette {
            table: convert(self.table),
            surface: convert(self.surface),
            line: convert(self.line),
            text: convert(self.text),
            muted: convert(self.muted),
            accent: convert(self.accent),
            on_accent: convert(self.on_accent),
            accent_wash: convert(self.accent_wash),
            good: convert(self.good),
            bad: convert(self.bad),
            pole: convert(self.pole),
            base: convert(self.base),
            faint: convert(self.faint),
            edge: convert(self.edge),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f32; 3]; 3];

    /// Normal sight, then full protanopia, deuteranopia and tritanopia (Machado and others, 2009).
    const SIGHTS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    const TO_CONES: Matrix = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]];
    const TO_OKLAB: Matrix =
        [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];
    /// About five times the smallest difference that can be seen, in Oklab.
    const CLEARLY_DIFFERENT: f32 = 0.1;

    fn times(matrix: Matrix, vector: [f32; 3]) -> [f32; 3] {
        matrix.map(|row| (0..3).map(|i| row[i] * vector[i]).sum())
    }

    fn light(colour: u32) -> [f32; 3] {
        [16, 8, 0].map(|shift| match f32::from((colour >> shift) as u8) / 255.0 {
            dark @ ..0.040_45 => dark / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        })
    }

    fn seen(colour: u32, sight: Matrix) -> [f32; 3] {
        let light = times(sight, light(colour)).map(|part| part.clamp(0.0, 1.0));
        times(TO_OKLAB, times(TO_CONES, light).map(f32::cbrt))
    }

    #[test]
    fn any_two_disks_differ_to_colour_blind_eyes() {
        for sight in SIGHTS {
            let colours = DISKS.map(|colour| seen(colour, sight));
            for (place, one) in colours.iter().enumerate() {
                for other in &colours[..place] {
                    let gap = (0..3).map(|i| (one[i] - other[i]).powi(2)).sum::<f32>().sqrt();
                    assert!(gap > CLEARLY_DIFFERENT, "disk {} is {gap} from another", place + 1);
                }
            }
        }
    }

    #[test]
    fn lines_that_must_be_seen_have_a_contrast_of_three() {
        let luminance = |colour| times([[0.2126, 0.7152, 0.0722]; 3], light(colour))[0] + 0.05;
        for palette in [LIGHT, DARK] {
            for behind in [palette.surface, palette.table] {
                let ratio = luminance(palette.edge) / luminance(behind);
                assert!(ratio.max(1.0 / ratio) >= 3.0, "{ratio}");
            }
        }
    }
}

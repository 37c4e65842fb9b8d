//! The colours of the disks.

use egui::Color32;
use hanoi_game::colours;
use hanoi_puzzle::Disk;

use crate::theme::rgb;

pub(crate) const DISK_COLOURS: [Color32; 8] = {
    let [a, b, c, d, e, f, g, h] = colours::DISKS;
    [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f), rgb(g), rgb(h)]
};

pub(crate) fn disk_colour(disk: Disk) -> Color32 {
    DISK_COLOURS[colours::place_of(disk)]
}

/// The colour of the number on a disk.
pub(super) fn ink_on(colour: Color32) -> Color32 {
    rgb(colours::ink_on([colour.r(), colour.g(), colour.b()]))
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

    fn seen(colour: Color32, sight: Matrix) -> [f32; 3] {
        let light = egui::Rgba::from(colour);
        let light =
            times(sight, [light.r(), light.g(), light.b()]).map(|part| part.clamp(0.0, 1.0));
        times(TO_OKLAB, times(TO_CONES, light).map(f32::cbrt))
    }

    #[test]
    fn any_two_disks_differ_to_colour_blind_eyes() {
        for sight in SIGHTS {
            let colours = DISK_COLOURS.map(|colour| seen(colour, sight));
            for (place, one) in colours.iter().enumerate() {
                for other in &colours[..place] {
                    let gap = (0..3).map(|i| (one[i] - other[i]).powi(2)).sum::<f32>().sqrt();
                    assert!(gap > CLEARLY_DIFFERENT, "disk {} is {gap} from another", place + 1);
                }
            }
        }
    }
}

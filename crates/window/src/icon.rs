//! The window's icon. The SVG is only rounded rectangles, so it is drawn without a decoder.

use egui::{Color32, IconData, Pos2, Rect, pos2, vec2};

const SVG: &str = include_str!("../assets/hanoi.svg");
/// The side of its `viewBox`.
const UNITS: f32 = 128.0;
const PIXELS: u32 = 128;

struct Shape {
    /// The rectangle, less the radius of its corners all round.
    core: Rect,
    radius: f32,
    fill: Color32,
}

impl Shape {
    fn parse(element: &str) -> Option<Shape> {
        let value = |name: &str| element.split_once(&format!(" {name}=\""))?.1.split('"').next();
        let number = |name| value(name)?.parse::<f32>().ok();
        let size = vec2(number("width")?, number("height")?);
        let radius = number("rx")?;
        let core = Rect::from_min_size(pos2(number("x")?, number("y")?), size).shrink(radius);
        Some(Shape { core, radius, fill: Color32::from_hex(value("fill")?).ok()? })
    }

    /// `under`, with as much of the shape over it as covers the pixel at `centre`.
    fn over(&self, under: Color32, centre: Pos2) -> Color32 {
        let depth = (self.radius - self.core.distance_to_pos(centre)) * PIXELS as f32 / UNITS;
        under.lerp_to_gamma(self.fill, (depth + 0.5).clamp(0.0, 1.0))
    }
}

fn shapes() -> Vec<Shape> {
    SVG.split("<rect").skip(1).filter_map(Shape::parse).collect()
}

pub(crate) fn icon() -> IconData {
    let shapes = shapes();
    let rgba = (0..PIXELS * PIXELS).flat_map(|index| {
        let [x, y] = [index % PIXELS, index / PIXELS].map(|along| along as f32 + 0.5);
        let centre = pos2(x, y) * UNITS / PIXELS as f32;
        let pixel =
            shapes.iter().fold(Color32::TRANSPARENT, |under, shape| shape.over(under, centre));
        pixel.to_srgba_unmultiplied()
    });
    IconData { rgba: rgba.collect(), width: PIXELS, height: PIXELS }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_of_the_svg_is_drawn() {
        assert_eq!(shapes().len(), SVG.matches("/>").count());
        let icon = icon();
        let pixel = |x: usize, y: usize| &icon.rgba[(y * PIXELS as usize + x) * 4..][..4];
        assert_eq!(pixel(5, 5), [0; 4], "outside the rounded corner");
        assert_eq!(pixel(64, 40), [0xf2, 0xc4, 0x37, 0xff], "the top disk, over the pole");
    }
}

//! Vector shapes through tiny-skia, and glows.

use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, PixmapMut,
    Shader, SpreadMode, Stroke, Transform,
};

use super::bitmap::Bitmap;
use crate::ui::shape::Outline;
use crate::ui::{Colour, Fill, Point, Rect, Shape, pt};

/// No shape of ours comes near this many pixels a side, even on an 8K screen.
const LARGEST: f32 = 16_000.0;

pub fn draw(shapes: &[Shape], scale: f32) -> Bitmap {
    let stroke = shapes.iter().filter_map(|shape| shape.stroke).map(|(_, width)| width.get());
    let margin = (stroke.fold(0.0, f32::max) / 2.0 * scale).ceil() + 2.0;
    let bounds = Rect::enclosing(shapes.iter().flat_map(Shape::corners));
    let side = |length: f32| ((length * scale).ceil() + 2.0 * margin).min(LARGEST) as usize;
    let mut bitmap = Bitmap::clear(side(bounds.right()), side(bounds.bottom()));
    bitmap.offset = pt(-margin, -margin);
    let (width, height) = (bitmap.width as u32, bitmap.height as u32);
    let Some(mut canvas) = PixmapMut::from_bytes(bitmap.pixels.as_flattened_mut(), width, height)
    else {
        return Bitmap::default();
    };
    let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
    for (shape, path) in shapes.iter().filter_map(|shape| Some((shape, path(shape)?))) {
        if let Some((colour, width)) = shape.stroke {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: width.get(), line_cap, line_join, ..Stroke::default() };
            canvas.stroke_path(&path, &paint(colour.into(), &path), &stroke, place, None);
        }
        if let Some(fill) = shape.fill {
            canvas.fill_path(&path, &paint(fill, &path), FillRule::Winding, place, None);
        }
    }
    bitmap
}

fn path(shape: &Shape) -> Option<Path> {
    if shape.outline == Outline::Ellipse {
        let Rect { x, y, w, h } = Rect::enclosing(shape.corners());
        return PathBuilder::from_oval(tiny_skia::Rect::from_xywh(x, y, w, h)?);
    }
    let (mut path, mut corners) = (PathBuilder::new(), shape.corners());
    corners.next().map(|first| path.move_to(first.x, first.y))?;
    corners.for_each(|corner| path.line_to(corner.x, corner.y));
    if shape.outline == Outline::Polygon {
        path.close();
    }
    path.finish()
}

fn paint(Fill(top, bottom): Fill, path: &Path) -> Paint<'static> {
    // Red and blue change places, so that the canvas's RGBA comes out as our BGRA.
    let colour = |Colour([r, g, b, a]): Colour| tiny_skia::Color::from_rgba8(b, g, r, a);
    let stops = vec![GradientStop::new(0.0, colour(top)), GradientStop::new(1.0, colour(bottom))];
    let (from, to) = ((0.0, path.bounds().top()).into(), (0.0, path.bounds().bottom()).into());
    let gradient = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
    let shader = gradient.filter(|_| top != bottom).unwrap_or(Shader::SolidColor(colour(top)));
    Paint { shader, ..Paint::default() }
}

pub fn glow(radii: Point) -> Bitmap {
    let half = |radius: f32| radius.clamp(1.0, LARGEST / 2.0).ceil() as usize + 1;
    let (across, down) = (half(radii.x), half(radii.y));
    let mut bitmap = Bitmap::clear(2 * across, 2 * down);
    for y in 0..2 * down {
        let vertical = (y as f32 + 0.5 - down as f32) / radii.y;
        for (x, pixel) in bitmap.row_mut(y).iter_mut().enumerate() {
            let horizontal = (x as f32 + 0.5 - across as f32) / radii.x;
            let rest = (1.0 - (horizontal * horizontal + vertical * vertical).sqrt()).max(0.0);
            *pixel = [(rest * rest * 255.0) as u8; 4];
        }
    }
    Bitmap { offset: pt(across as f32, down as f32) * -1.0, ..bitmap }
}

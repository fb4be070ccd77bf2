//! Checks of a frame's texts and pictures.

use crate::assets::Assets;
use crate::platform::still::Camera;
use crate::scenes::Stack;
use crate::ui::clearing::hidden_by;
use crate::ui::draw::{Content, Frame, Item, Line};
use crate::ui::theme::INK;
use crate::ui::{Colour, Rect, SCREEN};

/// The lines that are at rest, each with the box of its capitals on screen.
fn lines(items: &[Item]) -> Vec<(&Item, &Line, Rect)> {
    let lines = items.iter().filter_map(|item| match &item.content {
        Content::Text(line) if !line.floating && !line.text.trim().is_empty() => Some((item, line)),
        _ => None,
    });
    let measured = lines
        .filter(|(item, _)| item.paint.tint.0[3] > 200)
        .map(|(item, line)| (item, line, item.transform.bounds(line.capitals())));
    measured.collect()
}

/// Texts that are cut, off screen or on top of each other, and pictures that don't exist.
pub fn layout(frame: &Frame) -> Vec<String> {
    let cut = frame.texts.iter().filter(|(_, cut)| *cut);
    let mut faults: Vec<_> = cut.map(|(text, _)| format!("{text:?} is cut short")).collect();
    let ends = frame.layers.iter().skip(1).copied().chain([frame.items.len()]);
    for (&start, end) in frame.layers.iter().zip(ends) {
        let lines = lines(&frame.items[start..end]);
        for (index, (item, line, area)) in lines.iter().enumerate() {
            let seen = area.overlap(item.clip).overlap(SCREEN);
            if seen.w < area.w - 1.0 || seen.h < area.h - 1.0 {
                faults.push(format!("{:?} is clipped", line.text));
            }
            if line.text.contains('*') {
                faults.push(format!("{:?} shows its stars", line.text));
            }
            for (_, other, other_area) in &lines[..index] {
                let shared = area.overlap(*other_area);
                if shared.w > 1.0 && shared.h > 1.0 {
                    faults.push(format!("{:?} overlaps {:?}", line.text, other.text));
                }
            }
        }
    }
    faults.extend(missing_pictures(frame).map(|file| format!("there is no {file}")));
    faults
}

/// Texts and icons that would be hidden by a remark that the present screen can give: the one
/// that is showing, a control's refusal, or the answer to a wrong key.
pub fn notices(stack: &mut Stack) -> Vec<String> {
    let (frame, remarks) = stack.possible_remarks();
    let fault = |(remark, area): &(String, Rect)| {
        let hidden = hidden_by(&frame, *area).map(|item| match &item.content {
            Content::Text(line) => line.text.as_str(),
            _ => "an icon",
        });
        let hidden: Vec<_> = hidden.collect();
        (!hidden.is_empty()).then(|| format!("the notice {remark:?} hides {hidden:?}"))
    };
    remarks.iter().filter_map(fault).collect()
}

pub fn missing_pictures(frame: &Frame) -> impl Iterator<Item = &str> {
    let shown = frame.items.iter().filter_map(|item| match &item.content {
        Content::Picture(picture) => Some(picture),
        _ => None,
    });
    let files = shown.chain(&frame.upcoming).map(|picture| picture.file.as_str());
    files.filter(|file| Assets::embedded(file).is_none())
}

/// WCAG's relative luminance.
fn luminance(Colour([red, green, blue, _]): Colour) -> f32 {
    let linear = |level: u8| match f32::from(level) / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// Texts of the top layer with a contrast under 4.5:1: against their outline if they have one,
/// else against all but the worst tenth of the pixels behind them.
pub fn contrast(frame: &Frame, camera: &mut Camera) -> Vec<String> {
    let mut bare = frame.clone();
    bare.items.retain(|item| !matches!(item.content, Content::Text(_)));
    bare.upcoming.clear();
    let ground = camera.paint(&bare, (SCREEN.w as u32, SCREEN.h as u32));
    let mut faults = Vec::new();
    for (item, line, area) in lines(&frame.items[frame.layers.last().copied().unwrap_or(0)..]) {
        let area = area.overlap(SCREEN);
        let pixels = (area.y as usize..area.bottom() as usize)
            .flat_map(|y| ground.row(y)[area.x as usize..area.right() as usize].iter().step_by(3));
        let behind: Vec<_> = match line.inked {
            true => vec![luminance(INK)],
            false => pixels.map(|&[b, g, r, a]| luminance(Colour([r, g, b, a]))).collect(),
        };
        let accents = line.accents.iter().map(|(_, colour)| *colour);
        for colour in [line.fill.0.mix(line.fill.1, 0.5)].into_iter().chain(accents) {
            let text = luminance(colour.times(item.paint.tint));
            let ratio = |other: &f32| (text.max(*other) + 0.05) / (text.min(*other) + 0.05);
            let mut ratios: Vec<_> = behind.iter().map(ratio).collect();
            ratios.sort_by(f32::total_cmp);
            if let Some(worst) = ratios.get(ratios.len() / 10).filter(|ratio| **ratio < 4.5) {
                faults.push(format!("{:?} has a contrast of {worst:.1}", line.text));
            }
        }
    }
    faults
}

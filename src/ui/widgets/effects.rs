//! Light and particles. All follow from a time alone, so they keep no state.

use crate::ui::ease::{cubic_out, hump, pop, scatter, span, wave};
use crate::ui::theme::{FLAME, SEATS, WHITE, rgb};
use crate::ui::{Colour, Fill, Point, Rect, SCREEN, Shape, Style, Ui, pt};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// The contact shadow under a figure.
    pub fn shadow(&mut self, foot: Point, width: f32) {
        let area = Rect::centred(foot, width, (width * 0.12).round());
        self.shapes([Shape::ellipse(area).fill(rgb(0x1c0c30).alpha(0.45))]);
    }

    /// A flickering flame with its glow; at scale 1 it is 96 px tall.
    pub fn flame(&mut self, foot: Point, scale: f32) {
        let frame = (self.clock * 8.0) as usize;
        let flicker = 2.0 * scatter(frame, foot.x as u32) - 1.0;
        let light = Rect::centred(foot - pt(0.0, 34.0 * scale), 230.0 * scale, 230.0 * scale);
        self.glow(light, FLAME.alpha(0.5 + 0.05 * flicker));
        self.sprite("props/flame", foot, scale)
            .stretch(1.0 - 0.04 * flicker, 1.0 + 0.08 * flicker)
            .mirror_if(frame % 2 == 1);
    }

    /// Specks of light that drift up through `area`.
    pub fn motes(&mut self, area: Rect, colour: Colour, count: usize) {
        for index in 0..count {
            let random = |salt: u32| scatter(index, salt + area.x as u32);
            let life = (self.clock / (4.0 + 4.0 * random(1)) + random(2)).fract();
            let sway = pt(12.0 * wave(life + random(3), 0.8), 0.0);
            let centre = area.at(random(4), (0.4 + 0.6 * random(5)) - 0.4 * life) + sway;
            self.glow(Rect::centred(centre, 22.0, 22.0), colour.alpha(0.8 * hump(life)));
            self.glow(Rect::centred(centre, 7.0, 7.0), WHITE.alpha(hump(life)));
        }
    }

    /// Sparks that fly out from a point as `progress` goes from 0 to 1.
    pub fn sparks(&mut self, centre: Point, reach: f32, colour: Colour, progress: f32) {
        if !(0.0..1.0).contains(&progress) || self.viewing.reduced_motion {
            return;
        }
        for index in 0..14 {
            let distance = reach * (0.45 + 0.55 * scatter(index, 1)) * cubic_out(progress);
            let angle = (index as f32 + scatter(index, 2)) * 360.0 / 14.0;
            let place = centre.around(distance, angle) + pt(0.0, 30.0 * progress * progress);
            self.shapes([Shape::star(Point::default(), 11.0, 3.0, 4).fill(WHITE)])
                .shift(place)
                .scale((1.0 - progress) * (0.6 + scatter(index, 3)))
                .tint(colour);
        }
    }

    /// A number that pops, rises and fades in the 0.9 seconds after it appears.
    pub fn popup(&mut self, text: &str, centre: Point, size: f32, fill: Fill, seconds: f32) {
        if !(0.0..0.9).contains(&seconds) {
            return;
        }
        let style = Style::title(size).fill(fill).floating();
        self.text(text, Rect::centred(centre, style.width(text) + 2.0, size), style)
            .scale(pop(span(seconds, 0.0, 0.16)))
            .shift(pt(0.0, -40.0 * cubic_out(span(seconds, 0.0, 0.9))))
            .alpha(1.0 - span(seconds, 0.65, 0.9));
    }

    /// A sunburst behind a winner or a prize.
    pub fn rays(&mut self, centre: Point, size: f32, colour: Colour) {
        // It turns in small steps: a picture this large is costly to redraw on every frame.
        let angle = (self.clock * 20.0).floor() * 0.3;
        self.picture("effects/rays", centre, size).turn(angle).tint(colour).additive();
    }

    /// Confetti that falls over the screen for the first seconds of a scene.
    pub fn confetti(&mut self) {
        for index in 0..70 {
            let fall = (self.age - 2.5 * scatter(index, 1)) / (2.6 + 1.6 * scatter(index, 2));
            if (0.0..1.0).contains(&fall) {
                let phase = self.age + 3.0 * scatter(index, 3);
                let place = SCREEN.at(scatter(index, 4), fall) + pt(26.0 * wave(phase, 1.7), 0.0);
                self.shapes([Shape::rect(Rect::centred(Point::default(), 12.0, 8.0)).fill(WHITE)])
                    .shift(place)
                    .stretch(1.0, wave(phase, 0.6))
                    .turn(phase * 140.0)
                    .tint(SEATS[index % SEATS.len()]);
            }
        }
    }
}

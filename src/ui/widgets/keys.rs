//! Key caps and prompts, for whichever device was last used.

use crate::i18n::say;
use crate::ui::control::State;
use crate::ui::theme::{CREAM, INK, MUTED, fade, rgb};
use crate::ui::{Control, Device, Drawn, Key, PadButton, Point, Rect, Shape, Style, Ui, pt};

const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

fn cap_style(label: &str) -> Style {
    Style::title(if label.chars().count() == 1 { 21.0 } else { 15.0 }).dark()
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    pub fn cap_width(&self, label: &str) -> f32 {
        (cap_style(label).width(label).ceil() + 14.0).max(28.0)
    }

    /// A keyboard's key with this label.
    pub fn key_cap(&mut self, label: &str, centre: Point) -> Drawn<'_> {
        self.cap(label, centre, Device::Keyboard)
    }

    pub fn pad_cap(&mut self, button: PadButton, centre: Point) -> Drawn<'_> {
        self.cap(button.label(), centre, Device::Pad)
    }

    fn cap(&mut self, label: &str, centre: Point, device: Device) -> Drawn<'_> {
        let top = Rect::centred(centre - pt(0.0, 2.0), self.cap_width(label), 26.0);
        let (cut, face, side) = match device {
            Device::Keyboard => (5.0, CREAM.into(), rgb(0xa8835c)),
            Device::Pad => (9.0, fade(0xd8fff4, 0x8fe8d0), rgb(0x178a8f)),
        };
        self.group(centre, |ui| {
            ui.shapes([
                Shape::octagon(Rect { h: 31.0, ..top }, cut).fill(side).stroke(INK, 5.0),
                Shape::octagon(top, cut).fill(face),
            ]);
            if let Some(quarter) = ARROWS.iter().position(|arrow| *arrow == label) {
                let corner = |third: f32| top.centre().around(8.0, quarter as f32 * 90.0 + third);
                ui.shapes([Shape::polygon([0.0, 120.0, 240.0].map(corner)).fill(INK)]);
            } else {
                ui.text(label, top.inset(6.0, 5.0), cap_style(label));
            }
        })
    }

    /// The name of the key to press for a standard one, after remapping.
    pub fn key_label(&self, key: Key) -> String {
        self.viewing.keymap.label(self.viewing.keymap.preferred(key), self.viewing.texts)
    }

    /// What to press for `key` on the device in use, if it has anything.
    fn prompt_label(&self, key: Key) -> Option<String> {
        match self.viewing.device {
            _ if !self.viewing.has_keys => None,
            Device::Keyboard => Some(self.key_label(key)),
            Device::Pad => key.pad_button().map(|button| button.label().to_owned()),
        }
    }

    /// What to press to activate a control: its own key, or Enter while it has the focus.
    pub fn control_label(&self, control: &Control<A>, state: State) -> Option<String> {
        let pad =
            control.pad.filter(|_| self.viewing.has_keys && self.viewing.device == Device::Pad);
        let own = pad.map(|button| button.label().to_owned());
        let own = own.or_else(|| self.prompt_label(control.key?));
        own.or_else(|| self.prompt_label(Key::Confirm).filter(|_| state.focused))
    }

    /// Draws what only somebody at the controls has a use for, such as a button that moves on.
    pub fn for_player(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.viewing.has_keys {
            draw(self);
        }
    }

    /// How far down a scene can be seen: a replay's controls cover the rest.
    pub fn floor(&self) -> f32 {
        if self.viewing.has_keys { crate::ui::SCREEN.h } else { 656.0 }
    }

    /// A cap of the device in use.
    pub fn prompt_cap(&mut self, label: &str, centre: Point) -> Drawn<'_> {
        self.cap(label, centre, self.viewing.device)
    }

    /// A row of keys with what they do, `align` of the way along `at`. A click presses the key.
    pub fn prompts(&mut self, prompts: &[(Key, String)], at: Point, align: f32) {
        const GAP: f32 = 18.0;
        let style = Style::title(17.0);
        let measured = prompts.iter().filter_map(|(key, text)| {
            let label = self.prompt_label(*key)?;
            let widths = (self.cap_width(&label), self.sized(style).width(text).ceil() + 2.0);
            Some((*key, label, text, widths))
        });
        let measured: Vec<_> = measured.collect();
        let total: f32 = measured.iter().map(|(.., (cap, text))| cap + 9.0 + text + GAP).sum();
        let mut x = at.x - (total - GAP) * align;
        for (key, label, text, (cap, width)) in measured {
            let area = Rect { x, y: at.y - 18.0, w: cap + 9.0 + width, h: 36.0 };
            self.control(Control::for_key(key, area));
            self.prompt_cap(&label, pt(x + cap / 2.0, at.y));
            self.text(text, area.part(cap + 9.0, 4.0, width, 26.0), style);
            x = area.right() + GAP;
        }
    }

    /// The bottom row of a menu, in y 674-710: Back on the left, Help on the right, and how to
    /// move and choose between them.
    pub fn footer(&mut self) {
        let texts = self.viewing.texts;
        self.prompts(&[(Key::Back, say!(texts, "back"))], pt(26.0, 692.0), 0.0);
        self.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1254.0, 692.0), 1.0);
        let moves = [(Key::Left, String::new()), (Key::Right, say!(texts, "prompt-move"))];
        self.prompts(&moves[..1], pt(516.0, 692.0), 1.0);
        let choose = (Key::Confirm, say!(texts, "prompt-choose"));
        self.prompts(&[moves[1].clone(), choose], pt(512.0, 692.0), 0.0);
    }

    /// Two sheets, 24 px across, that copy `text` at a click or on Ctrl+C.
    pub fn copy_button(&mut self, text: &str, centre: Point) {
        if !self.viewing.has_keys {
            return;
        }
        self.copyable = Some(text.to_owned());
        let state = self.control(Control::for_key(Key::Copy, Rect::centred(centre, 36.0, 36.0)));
        let sheet = |by: f32| Shape::octagon(Rect::centred(centre + pt(by, by), 13.0, 16.0), 2.0);
        self.shapes([
            sheet(-3.0).fill(MUTED).stroke(INK, 4.0),
            sheet(3.0).fill(CREAM).stroke(INK, 4.0),
        ])
        .shift(pt(0.0, if state.pressed { 2.0 } else { 0.0 }));
    }

    /// Help and Pause, for a screen of play. `at` is the middle of their right edge.
    pub fn game_prompts(&mut self, at: Point) {
        let texts = self.viewing.texts;
        self.prompts(
            &[(Key::HELP, say!(texts, "help")), (Key::Back, say!(texts, "pause"))],
            at,
            1.0,
        );
    }
}

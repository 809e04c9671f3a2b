//! Arrows that can be told apart without colour.

use crate::paint::palette::PAPER;
use crate::paint::pen::Pen;
use kurbo::Vec2;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Solid,
    Hollow,
    Dashed,
    Thin,
    Dotted,
}

pub struct Arrow {
    pub name: &'static str,
    pub value: String,
    pub colour: &'static str,
    pub look: Look,
    pub tail: Vec2,
    pub tip: Vec2,
    /// Where its label belongs, as a share of the way from tail to tip.
    pub label_at: f64,
}

impl Arrow {
    pub fn anchor(&self) -> Vec2 {
        self.tail.lerp(self.tip, self.label_at)
    }

    pub fn paint(&self, pen: &Pen, em: f64) {
        // The shaft's width and its dashes, and the head's length, in ems.
        let (width, dash, head) = match self.look {
            Look::Solid => (0.26, 0.0, 1.0),
            Look::Hollow => (0.42, 0.0, 1.15),
            Look::Dashed => (0.22, 0.36, 0.9),
            Look::Thin => (0.11, 0.0, 0.65),
            Look::Dotted => (0.13, 0.15, 0.65),
        };
        let length = (self.tip - self.tail).length();
        if length < 1.0 {
            return;
        }
        let way = (self.tip - self.tail) / length;
        let head = (head * em).min(length);
        let (neck, barb, half) =
            (self.tip - way * head, way.turn_90() * (head * 0.45), way.turn_90() * (width * em / 2.0));
        if self.look == Look::Hollow {
            let outline =
                [self.tail + half, neck + half, neck + barb, self.tip, neck - barb, neck - half, self.tail - half];
            pen.path(&outline).close().fill(PAPER).stroke(self.colour, em * 0.11);
        } else {
            pen.path(&[neck, self.tail]);
            if dash > 0.0 {
                pen.dashed(self.colour, width * em, dash * em);
            } else {
                pen.stroke(self.colour, width * em);
            }
            pen.path(&[neck + barb, self.tip, neck - barb]).fill(self.colour);
        }
    }
}

//! The keys and fingers that are down.

use crate::sim::Pull;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Left,
    Right,
    In,
    Out,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    Key(String),
    Pointer(i32),
}

#[derive(Default)]
pub struct Held {
    down: Vec<(Holder, Hold)>,
    /// Pressed since the last frame, so that a tap between two frames is not lost.
    tapped: [bool; 4],
}

impl Held {
    pub fn press(&mut self, holder: Holder, hold: Hold) {
        self.release(&holder);
        self.down.push((holder, hold));
        self.tapped[hold as usize] = true;
    }

    pub fn release(&mut self, holder: &Holder) {
        self.down.retain(|(other, _)| other != holder);
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    pub fn pull(&mut self) -> Pull {
        let mut on = std::mem::take(&mut self.tapped);
        self.down.iter().for_each(|&(_, hold)| on[hold as usize] = true);
        let axis = |less: Hold, more: Hold| {
            let (less, more) = (on[less as usize], on[more as usize]);
            (less || more).then_some(f64::from(more) - f64::from(less))
        };
        Pull { rudder: axis(Hold::Left, Hold::Right), sheet: axis(Hold::In, Hold::Out) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_keys_cancel_and_a_twin_key_keeps_turning() {
        let mut held = Held::default();
        held.press(Holder::Key("KeyA".into()), Hold::Left);
        held.press(Holder::Key("ArrowLeft".into()), Hold::Left);
        held.press(Holder::Pointer(1), Hold::Right);
        assert_eq!(held.pull(), Pull { rudder: Some(0.0), sheet: None });
        held.release(&Holder::Pointer(1));
        held.release(&Holder::Key("KeyA".into()));
        assert_eq!(held.pull().rudder, Some(-1.0));
    }

    #[test]
    fn a_tap_between_frames_counts_once() {
        let mut held = Held::default();
        held.press(Holder::Pointer(1), Hold::Out);
        held.release(&Holder::Pointer(1));
        assert_eq!([held.pull().sheet, held.pull().sheet], [Some(1.0), None]);
    }
}

//! The two vector diagrams. North is up, and one scale holds for all the arrows in each.

use super::arrow::{Arrow, Look};
use super::labels::{self, Label, MOST};
use crate::paint::dinghy::{FLESH, along_boom, paint_dinghy, skeleton};
use crate::paint::palette::{APPARENT_WIND, DRAG, GUIDE, INK, MOTION, ON_PAPER, PAPER, PENCIL, TRUE_WIND};
use crate::paint::pen::Pen;
use crate::paint::yacht::HALF_LENGTH;
use crate::school::Moment;
use crate::sim::KNOTS;
use crate::sim::tutor::Forces;
use crate::text;
use kurbo::{Rect, Size, Vec2};

pub struct Diagram {
    size: Size,
    em: f64,
    /// The boat's centre.
    boat: Vec2,
    /// Pixels to the metre, for the boat.
    boat_scale: f64,
    arrows: Vec<Arrow>,
    /// Faint lines that complete a parallelogram.
    guides: Vec<[Vec2; 3]>,
}

/// Name, colour, look, where its label belongs, and the vectors from the diagram's origin to its tail and its tip.
type Row = (&'static str, &'static str, Look, f64, Vec2, Vec2);

pub fn wind(now: &Moment, size: Size) -> Diagram {
    let (air, motion) = (now.state.wind.velocity() * KNOTS, now.state.boat.velocity() * KNOTS);
    let apparent = air - motion;
    let mut diagram = Diagram::new(size, now.state.wind.from.unit() * -0.3, 0.52);
    let rows = [
        ("Apparent wind", APPARENT_WIND, Look::Solid, 0.3, -apparent, Vec2::ZERO),
        ("True wind", TRUE_WIND, Look::Hollow, 0.4, -air, Vec2::ZERO),
        ("Headwind", DRAG, Look::Dashed, 0.5, -apparent, -air),
        ("Boat’s motion", MOTION, Look::Thin, 1.0, Vec2::ZERO, motion),
    ];
    diagram.add(diagram.boat, 1.1 * air.length(), &rows, text::knots);
    diagram.guides.push([diagram.arrows[3].tip, diagram.arrows[0].tail, diagram.arrows[0].tail]);
    diagram
}

pub fn forces(now: &Moment, size: Size) -> Diagram {
    let (forces, heading, wind) = (now.state.forces(), now.state.boat.heading, now.state.wind);
    let upwind = heading + forces.wind_angle;
    let mut diagram = Diagram::new(size, wind.from.unit() * 0.22, 0.52);
    let rows = [
        ("Total", INK, Look::Hollow, 1.0, Vec2::ZERO, heading.compose(forces.drive, forces.side)),
        ("Lift", TRUE_WIND, Look::Solid, 0.9, Vec2::ZERO, upwind.compose(0.0, -forces.lift)),
        ("Drag", DRAG, Look::Dashed, 0.9, Vec2::ZERO, upwind.compose(-forces.drag, 0.0)),
        ("Drive", MOTION, Look::Thin, 1.0, Vec2::ZERO, heading.compose(forces.drive, 0.0)),
        ("Side force", PENCIL, Look::Dotted, 0.9, Vec2::ZERO, heading.compose(0.0, forces.side)),
    ];
    // The scale ignores the trim, so that trimming visibly changes the arrows.
    let usual = 1.25 * Forces::unit(forces.wind_speed.max(0.8 * wind.speed));
    diagram.add(diagram.aboard(now, along_boom(now, 0.4)), usual, &rows, newtons);
    // Drive alone has a sign, since it can point astern.
    diagram.arrows[3].value = newtons(forces.drive);
    let tip = |place: usize| diagram.arrows[place].tip;
    diagram.guides = vec![[tip(1), tip(0), tip(2)], [tip(3), tip(0), tip(4)]];
    diagram
}

fn newtons(force: f64) -> String {
    text::whole(force) + " N"
}

fn box_round(centre: Vec2, half: Vec2) -> Rect {
    Rect::from_center_size(centre.to_point(), (half * 2.0).to_size())
}

impl Diagram {
    /// The boat's offset from the centre and its half-length are in radii.
    fn new(size: Size, offset: Vec2, half_length: f64) -> Self {
        let radius = size.min_side() / 2.0;
        let (boat, boat_scale) = (size.to_vec2() / 2.0 + offset * radius, half_length * radius / HALF_LENGTH);
        Self { size, em: super::em(size), boat, boat_scale, arrows: Vec::new(), guides: Vec::new() }
    }

    /// Where a place in the boat's own axes is in the picture.
    fn aboard(&self, now: &Moment, place: Vec2) -> Vec2 {
        self.boat + now.state.boat.heading.compose(-place.y, place.x) * self.boat_scale
    }

    /// Draws `usual` one radius long, or as near to that as keeps every arrow inside.
    fn add(&mut self, origin: Vec2, usual: f64, rows: &[Row], write: fn(f64) -> String) {
        let inset = Vec2::splat(0.7 * self.em);
        let (before, beyond) = (origin - inset, self.size.to_vec2() - inset - origin);
        let mut scale = self.size.min_side() / 2.0 / usual;
        for end in rows.iter().flat_map(|row| [row.4, row.5]) {
            scale /= (scale * (end.x / beyond.x).max(-end.x / before.x).max(end.y / beyond.y).max(-end.y / before.y))
                .max(1.0);
        }
        for &(name, colour, look, label_at, tail, tip) in rows {
            let value = write((tip - tail).length());
            self.arrows.push(Arrow {
                name,
                value,
                colour,
                look,
                label_at,
                tail: origin + tail * scale,
                tip: origin + tip * scale,
            });
        }
    }

    fn labels(&self, now: &Moment, last: &mut [Vec2; MOST]) -> Vec<Label> {
        let to_bow = now.state.boat.heading.unit() * (HALF_LENGTH * self.boat_scale);
        labels::place(&self.arrows, (self.boat + to_bow, self.boat - to_bow), self.size, self.em, last)
    }

    /// The box round the boat, the arrows and the labels.
    fn inked(&self, now: &Moment, labels: &[Label]) -> Rect {
        let mut inked = box_round(self.boat, Vec2::ZERO);
        for part in skeleton(now) {
            inked =
                inked.union(box_round(self.aboard(now, part), Vec2::splat(FLESH * self.boat_scale + 0.2 * self.em)));
        }
        for (arrow, label) in self.arrows.iter().zip(labels) {
            for end in [arrow.tail, arrow.tip] {
                inked = inked.union(box_round(end, Vec2::splat(0.7 * self.em)));
            }
            inked = inked.union(box_round(label.centre, label.half + Vec2::splat(1.0)));
        }
        inked
    }

    pub fn paint(&self, pen: &Pen, now: &Moment, last_labels: &mut [Vec2; MOST], prepare: &mut dyn FnMut(Rect)) {
        let (em, labels) = (self.em, self.labels(now, last_labels));
        prepare(self.inked(now, &labels));
        pen.placed(self.boat, now.state.boat.heading.radians(), self.boat_scale, &|| {
            paint_dinghy(pen, now, 0.0, &ON_PAPER, 0.1 * em / self.boat_scale);
        });
        for guide in &self.guides {
            pen.path(guide).stroke(GUIDE, 1.0);
        }
        // Hollow arrows go under the rest, which often lie along them.
        for hollow in [true, false] {
            self.arrows
                .iter()
                .filter(|arrow| (arrow.look == Look::Hollow) == hollow)
                .for_each(|arrow| arrow.paint(pen, em));
        }
        for (arrow, label) in self.arrows.iter().zip(&labels) {
            let (anchor, nearest) = (arrow.anchor(), label.nearest(arrow.anchor()));
            if (nearest - anchor).length() > 0.8 * em {
                pen.path(&[anchor, nearest]).stroke(arrow.colour, 0.05 * em);
            }
        }
        pen.opacity(0.7).colour(PAPER);
        for label in &labels {
            pen.block(box_round(label.centre, label.half));
        }
        pen.opacity(1.0);
        // Setting a font is slow, so all the names go first.
        for (bold, line) in [(true, -0.56), (false, 0.56)] {
            pen.font(em, bold);
            for (arrow, label) in self.arrows.iter().zip(&labels) {
                let words = if bold { arrow.name } else { &arrow.value };
                pen.colour(arrow.colour).write(
                    words,
                    label.centre + Vec2::new(0.0, line * em),
                    2.0 * label.half.x - 0.3 * em,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Name, Settings};
    use crate::sim::{Wind, assert_near, assert_within, seeded};
    use proptest::prelude::*;

    fn moment(wind: Wind, heading: f64, sheet: f64, knots: f64, leeway: f64) -> Moment {
        let given = [(Name::Heading, heading), (Name::Sheet, sheet), (Name::Speed, knots), (Name::Leeway, leeway)];
        Moment::from_settings(
            &given.iter().fold(Settings::default(), |all, &(name, value)| all.with(name, Some(value))),
            wind,
        )
    }

    fn runs(diagram: &Diagram) -> Vec<Vec2> {
        diagram.arrows.iter().map(|arrow| arrow.tip - arrow.tail).collect()
    }

    #[test]
    fn the_arrows_add_up_and_point_as_a_sailor_expects() {
        let (now, size) = (moment(Wind::new(0.0, 5.0), 270.0, 35.0, 5.0, 0.0), Size::new(600.0, 500.0));
        let triangle = wind(&now, size);
        let (&[apparent, true_wind, headwind, motion], &[total, lift, drag, drive, side]) =
            (&runs(&triangle)[..], &runs(&forces(&now, size))[..])
        else {
            panic!("an arrow is missing");
        };
        assert!(triangle.arrows[1].tip == triangle.boat && true_wind.x == 0.0 && true_wind.y > 0.0);
        assert!(motion.x < 0.0 && drive.x < 0.0 && lift.x < 0.0 && side.y > 0.0 && drag.dot(apparent) > 0.0);
        for zero in [true_wind + headwind - apparent, headwind + motion, lift + drag - total, drive + side - total] {
            assert_near(zero.length(), 0.0, 1e-9);
        }
        assert_near(lift.dot(apparent), 0.0, 1e-6);
    }

    proptest! {
        #![proptest_config(seeded(3000))]
        #[test]
        fn all_stays_inside_with_no_label_over_another_and_the_scale_moves_smoothly(
            (from, speed) in (0.0..360.0, 2.0..30.0),
            (heading, sheet, knots, leeway) in (0.0..360.0, 10.0..90.0, 0.0..15.0, -180.0..180.0),
            (width, height) in prop_oneof![(150.0..200.0, 130.0..200.0), (240.0..400.0, 90.0..130.0), (170.0..2000.0, 130.0..2000.0)],
        ) {
            let (size, mut last) = (Size::new(width, height), [Vec2::ZERO; MOST]);
            let inside = |point: Vec2| size.to_rect().inflate(1e-6, 1e-6).contains(point.to_point());
            for draw in [wind, forces] {
                let [now, next] = [0.0, 0.01].map(|turn| moment(Wind::new(from, speed), heading + turn, sheet, knots, leeway));
                let diagram = draw(&now, size);
                let labels = diagram.labels(&now, &mut last);
                prop_assert!(diagram.arrows.iter().all(|arrow| inside(arrow.tail) && inside(arrow.tip)));
                for (place, label) in labels.iter().enumerate() {
                    prop_assert!(inside(label.centre - label.half) && inside(label.centre + label.half));
                    prop_assert!(!labels[..place].iter().any(|other| other.overlaps(label)));
                }
                if (now.state.boat.boom - next.state.boat.boom).abs_degrees() < 0.1 {
                    assert_within((runs(&diagram)[0] - runs(&draw(&next, size))[0]).length() / size.min_side(), 0.0, 0.01);
                }
            }
        }
    }
}

//! The endless sea, in three layers, of which only the smallest is painted again as the boat moves.
//!
//! The water repeats, so it is painted once, a square larger than the box, and slid round by whole device pixels. Each
//! buoy has a little canvas that slides with it. The near layer, round the boat, holds whatever changes.

use super::camera::Camera;
use super::canvas::{Canvas, Screen, Shown, find, slide};
use super::palette::{BUOY, DARK_SEA, INK, SEA};
use super::pen::Pen;
use kurbo::{Rect, Size, Vec2};
use web_sys::HtmlElement;

/// Metres.
const BUOY_RADIUS: f64 = 1.5;

/// Lengths are metres.
#[derive(Clone, Copy, PartialEq)]
pub struct Buoy {
    pub position: Vec2,
    /// The radius of a dashed ring round it, or 0.
    pub ring: f64,
}

impl Buoy {
    /// At the pen's origin.
    pub fn paint(self, pen: &Pen) {
        pen.circle(Vec2::ZERO, self.ring).dashed(BUOY, 0.2, 1.0);
        pen.circle(Vec2::ZERO, BUOY_RADIUS).fill(BUOY).stroke(INK, 0.2);
    }
}

pub struct Sea {
    water: Canvas,
    /// The buoys' parent, whose corner is at the world's origin.
    field: HtmlElement,
    buoys: Vec<Buoy>,
    painted: Shown,
    slid: Shown,
    near: Canvas,
    near_pen: Pen,
}

impl Sea {
    pub fn new(root: &HtmlElement) -> Self {
        let (water, field, near) = (Canvas::find(root, ".water"), find(root, ".field"), Canvas::find(root, ".near"));
        let (painted, slid, near_pen) = (Shown::default(), Shown::default(), Pen::on(&near.element));
        Self { water, field, buoys: Vec::new(), painted, slid, near, near_pen }
    }

    /// Brings the water and the buoys under the camera, and says whether they changed.
    pub fn follow(&mut self, screen: &Screen, camera: Camera, buoys: &[Buoy]) -> bool {
        let outdated = self.painted.changes_to(&[screen.generation, camera.square()]);
        if outdated {
            self.replace_water(screen, camera);
        }
        let changed = outdated || buoys != self.buoys;
        if changed {
            self.replace_buoys(screen, camera, buoys);
        }
        let moved = self.slid.changes_to(&[camera.centre.x, camera.centre.y]) || changed;
        if moved {
            let period = 2.0 * camera.square();
            slide(&self.water.element, (camera.centre / period).round() * period - camera.centre, screen.ratio);
            if !buoys.is_empty() {
                slide(&self.field, screen.centre() - camera.centre, screen.ratio);
            }
        }
        moved
    }

    /// Wipes the near layer, which reaches `reach` metres each way, and gives a pen in metres from the camera.
    pub fn begin_near(&mut self, screen: &Screen, camera: Camera, reach: f64) -> &Pen {
        let (centre, reach) = (screen.centre(), (reach * camera.scale).ceil());
        let half = Vec2::new(reach.min(centre.x), reach.min(centre.y));
        let size = (half * 2.0).to_size();
        self.near.fit(centre - half, size, screen.ratio);
        self.near_pen.wipe(size);
        self.near_pen.look(half, camera.scale);
        &self.near_pen
    }

    fn replace_water(&mut self, screen: &Screen, camera: Camera) {
        // One more pixel each way covers a box whose own size is fractional.
        let border = Vec2::splat(camera.square() + 1.0);
        let size = ((screen.centre() + border) * 2.0).to_size();
        let sheet = Canvas::detached(size);
        paint_water(&Pen::opaque(&sheet.element), size, Camera { centre: Vec2::ZERO, ..camera });
        self.water.fit(-border, size, screen.ratio);
        self.water.show_still(&sheet);
    }

    fn replace_buoys(&mut self, screen: &Screen, camera: Camera, buoys: &[Buoy]) {
        self.buoys = buoys.into();
        self.field.set_text_content(None);
        for buoy in buoys {
            let half = Vec2::splat((buoy.ring.max(BUOY_RADIUS) + 0.2) * camera.scale).ceil();
            let mut canvas = Canvas::detached(Size::ZERO);
            canvas.fit((buoy.position * camera.scale).round() - half, (half * 2.0).to_size(), screen.ratio);
            let pen = Pen::on(&canvas.element);
            pen.look(half, camera.scale);
            buoy.paint(&pen);
            _ = self.field.append_child(&canvas.element);
        }
    }
}

/// Fills a new canvas of this `size` with the checkerboard, and leaves the pen in metres from the camera.
pub fn paint_water(pen: &Pen, size: Size, camera: Camera) {
    let half = size.to_vec2() / 2.0;
    let (corner, side) = (camera.centre - half, camera.square());
    let (first, last) = ((corner / side).floor(), ((corner + size.to_vec2()) / side).floor());
    pen.colour(SEA).block(size.to_rect());
    pen.colour(DARK_SEA);
    for row in first.y as i32..=last.y as i32 {
        for column in (first.x as i32..=last.x as i32).filter(|column| (column + row) % 2 == 0) {
            pen.block(Rect::from_origin_size(
                (Vec2::new(column.into(), row.into()) * side - corner).to_point(),
                (side, side),
            ));
        }
    }
    pen.look(half, camera.scale);
}

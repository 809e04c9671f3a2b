//! The present view, with its captions and legend, painted afresh for a handout.

use super::camera::Camera;
use super::canvas::Canvas;
use super::figure::{Figure, Memory};
use super::palette::{INK, PAPER, PENCIL};
use super::pen::Pen;
use super::sea::paint_water;
use super::voyage::{FULL_REACH, mark, paint_surroundings};
use crate::school::legend::{LEGEND, situation};
use crate::school::{Chart, Session, View};
use crate::text;
use kurbo::{Rect, Size, Vec2};
use web_sys::HtmlCanvasElement;

/// Pixels to the unit of the lengths below.
const SHARPNESS: f64 = 2.0;
const WIDTH: f64 = 1200.0;
const HEADER: f64 = 60.0;
const PICTURE: f64 = 640.0;
const CHARTS: f64 = 400.0;
const CAPTION: f64 = 40.0;
const FOOTER: f64 = 100.0;

pub fn paint_poster(session: &Session) -> HtmlCanvasElement {
    let (shown, now) = (&session.shown, &session.shown.now);
    let chart = if shown.view == View::Vectors { shown.chart } else { Chart::None };
    let foot = HEADER + PICTURE + if chart == Chart::None { 0.0 } else { CHARTS };
    let size = Size::new(WIDTH, foot + FOOTER) * SHARPNESS;
    let canvas = Canvas::detached(size).element;
    let pen = &Pen::on(&canvas);
    let paper = |top: f64, bottom: f64| {
        pen.look(Vec2::ZERO, SHARPNESS);
        pen.colour(PAPER).block(Rect::new(0.0, top, WIDTH, bottom));
    };

    if shown.view == View::Boat {
        let camera = Camera::on(now.state.boat.position, shown.zoom, SHARPNESS);
        paint_water(pen, size, camera);
        if let Some(mark) = mark(session) {
            pen.placed(camera.offset(mark.position), 0.0, 1.0, &|| mark.paint(pen));
        }
        paint_surroundings(pen, camera, session, FULL_REACH, false);
    } else {
        paper(HEADER, foot);
        paint_row(pen, session, Chart::None, HEADER, PICTURE);
        if chart != Chart::None {
            paint_row(pen, session, chart, HEADER + PICTURE, CHARTS);
        }
    }

    paper(0.0, HEADER);
    paper(foot, foot + FOOTER);
    let readings = now.readings();
    let title =
        [&situation(&now.state), ". Wind from ", &text::bearing(readings.twd), " at ", &text::knots(readings.tws)];
    pen.font(24.0, true).colour(INK).write(&title.concat(), Vec2::new(WIDTH, HEADER) / 2.0, WIDTH);
    let cell = WIDTH / LEGEND.len() as f64;
    for (place, entry) in LEGEND.iter().enumerate() {
        let x = (place as f64 + 0.5) * cell;
        pen.font(17.0, false).colour(PENCIL).write(entry.label, Vec2::new(x, foot + 34.0), cell);
        pen.font(26.0, true).colour(INK).write(&entry.value(now), Vec2::new(x, foot + 66.0), cell);
    }
    canvas
}

fn paint_row(pen: &Pen, session: &Session, chart: Chart, top: f64, height: f64) {
    let figures = || Figure::ALL.into_iter().filter(|figure| figure.about().2 == chart);
    let size = Size::new(WIDTH / figures().count() as f64, height - CAPTION);
    for (place, figure) in figures().enumerate() {
        pen.look(Vec2::new(place as f64 * size.width, top) * SHARPNESS, SHARPNESS);
        figure.paint(pen, size, &session.shown.now, &mut Memory::default(), &mut |_| ());
        let middle = Vec2::new(size.width / 2.0, height - CAPTION / 2.0);
        pen.font(18.0, false).colour(PENCIL).write(figure.about().1, middle, size.width);
    }
}

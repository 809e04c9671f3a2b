use kurbo::Vec2;

/// CSS pixels to the metre at zoom 1.
pub const PIXELS_PER_METRE: f64 = 4.0;
/// The side of a square of sea, in metres.
const SQUARE: f64 = 10.0;

/// Looks straight down on the boat, from a whole device pixel.
#[derive(Clone, Copy)]
pub struct Camera {
    /// Device pixels from the world's origin.
    pub centre: Vec2,
    /// Device pixels to the metre.
    pub scale: f64,
}

impl Camera {
    /// The scale gives a square a whole number of device pixels, so that the sea has no seams and repeats exactly.
    pub fn on(position: Vec2, zoom: f64, ratio: f64) -> Self {
        let scale = (SQUARE * PIXELS_PER_METRE * zoom * ratio).round().max(1.0) / SQUARE;
        Self { centre: (position * scale).round(), scale }
    }

    /// A square's side, in device pixels.
    pub fn square(&self) -> f64 {
        (SQUARE * self.scale).round()
    }

    /// Metres from the centre of the picture. A canvas's own transform is too coarse for places far from the origin.
    pub fn offset(&self, position: Vec2) -> Vec2 {
        position - self.centre / self.scale
    }
}

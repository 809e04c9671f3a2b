//! State to canvas. Nothing here reads input or touches a signal.

pub mod camera;
pub mod canvas;
pub mod dinghy;
pub mod figure;
pub mod palette;
pub mod pen;
pub mod poster;
pub mod sea;
pub mod toy;
pub mod voyage;
pub mod yacht;

//! State to canvas. Nothing here reads input or touches a signal.

pub mod canvas;
pub mod palette;
pub mod pen;
pub mod sea;
pub mod toy;
pub mod yacht;

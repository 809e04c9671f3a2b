//! Sailing, seen from above.

pub mod sim;

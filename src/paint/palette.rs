//! Every colour that is painted on a canvas.

pub const SEA: &str = "#1a5c9e";
pub const DARK_SEA: &str = "#17538f";
pub const BUOY: &str = "#ff8c1a";
pub const WHITE: &str = "#fff";
pub const INK: &str = "#12202f";
pub const BURGEE: &str = "#e5342a";

// The figures, each dark enough for text on paper.
pub const PAPER: &str = "#fbfaf6";
pub const RULE: &str = "#d9dde1";
pub const GUIDE: &str = "#b4bcc4";
pub const PENCIL: &str = "#5b6773";
pub const TRUE_WIND: &str = "#1a5c9e";
pub const APPARENT_WIND: &str = "#b4308a";
pub const MOTION: &str = "#0a7350";
pub const DRAG: &str = "#b8480b";

/// A boat's colours, but for its white hull.
pub struct Livery {
    pub deck: &'static str,
    pub sail: &'static str,
    pub lines: &'static str,
}

pub const AFLOAT: Livery = Livery { deck: "#a4adb7", sail: "#d5dae0", lines: INK };
/// Pale, so that the arrows stand out.
pub const ON_PAPER: Livery = Livery { deck: "#e4e7ea", sail: "#dde3e9", lines: "#7b828a" };

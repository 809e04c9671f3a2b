//! Numbers as the screen shows them. Only integers are formatted: float formatting is heavy in wasm.

/// Rounded, and never `-0`.
pub fn whole(value: f64) -> String {
    (value.round() as i64).to_string()
}

pub fn fixed(value: f64, decimals: usize) -> String {
    let unit = 10_i64.pow(decimals as u32);
    let units = (value * unit as f64).round() as i64;
    let sign = if units < 0 { "-" } else { "" };
    format!("{sign}{}.{:0decimals$}", (units / unit).abs(), (units % unit).abs())
}

/// To two decimals, without trailing zeros.
pub fn short(value: f64) -> String {
    fixed(value, 2).trim_end_matches('0').trim_end_matches('.').to_owned()
}

pub fn degrees(degrees: f64) -> String {
    whole(degrees) + "°"
}

/// Never `360°`.
pub fn bearing(bearing: f64) -> String {
    degrees(bearing.round() % 360.0)
}

pub fn knots(knots: f64) -> String {
    fixed(knots, 1) + " kn"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_are_rounded_and_never_minus_zero_or_360() {
        assert_eq!([degrees(-0.4), degrees(-44.5), bearing(359.6), bearing(359.4)], ["0°", "-45°", "0°", "359°"]);
        assert_eq!([knots(-0.04), knots(-0.26), knots(9.96), knots(7.7)], ["0.0 kn", "-0.3 kn", "10.0 kn", "7.7 kn"]);
    }

    #[test]
    fn short_numbers_drop_only_the_zeros_that_say_nothing() {
        assert_eq!([30.0, 0.5, -1.05, 0.0, 4_294_967_295.0].map(short), ["30", "0.5", "-1.05", "0", "4294967295"]);
    }
}

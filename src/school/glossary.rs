//! Sailing words, and the markup that explains them.

/// One term a line: the start of the word, a colon, and its meaning. A longer term comes before any that starts it.
const TERMS: &str = "\
apparent wind:The wind felt on board: the true wind plus the headwind.
astern:Backwards.
beam reach:Sailing with the wind square on the side.
beat:A zigzag course toward the wind.
boom:The pole along the foot of the sail.
bow:The front of the boat.
broad reach:Sailing with the wind from behind and to one side.
burgee:The little flag on the mast. It streams with the apparent wind.
by the lee:Running with the wind on the same side as the boom, which may swing across.
close reach:Sailing with the wind a little ahead of the side.
close-hauled:Sailing as near the wind as pays, about 45° off it, with the sheet right in.
daggerboard:A fin under the boat that resists sliding sideways.
dead run:Sailing with the wind straight behind.
drag:The wind’s push along its own direction.
drawing:Full of wind, and pulling well.
drive:The part of the sail’s force that points ahead.
eas:To ease is to let the sheet out.
gyb:To gybe is to turn the stern through the wind, so that the boom swings across.
hard over:With the rudder as far left or right as it goes.
head to wind:Pointing straight at the wind.
headwind:The wind that the boat makes by moving.
in irons:Stopped while pointing at the wind, unable to steer.
kn:A knot is one nautical mile an hour: 1.85 km/h.
leeway:The boat’s sideways slide, away from the wind.
lift:The sail’s pull at right angles to the apparent wind.
luff:A sail luffs when it meets the wind edge-on and flaps.
mark:A buoy to sail to.
mooring:Where a boat is tied up. It lies there head to wind.
no-go zone:The directions too near the wind to sail in.
off the wind:Your angle to the wind: 0° is straight at it, 90° across it, and 180° straight away.
over-trimmed:Sheeted in too far.
pinching:Sailing so near the wind that the boat slows.
polar:A plot of the boat’s best speed at every angle to the wind.
port tack:Sailing with the wind from the left, and the boom on the right.
rudder:The blade at the stern that steers. It works only while the boat moves.
run:Sailing with the wind behind.
sail angle:The angle at which the apparent wind meets the sail.
sheet:The rope that limits how far the sail swings out. To sheet in is to pull it.
side force:The part of the sail’s force that pushes sideways, and causes leeway.
stall:A sail stalls when it is in so far that the wind breaks away from it.
starboard tack:Sailing with the wind from the right, and the boom on the left.
stern:The back of the boat.
tack:To turn the bow through the wind. Also the side that the wind comes from.
total:Lift and drag added together.
trim:To set the sail’s angle with the sheet.
true wind:The wind felt by someone standing still.
upwind:Toward where the wind comes from.";

/// Marks the first use of each term as HTML. It is only for our own words: `text` is not escaped.
pub fn explain(text: &str) -> String {
    let (mut html, mut explained, mut rest) = (String::new(), 0_u64, text);
    while let Some(first) = rest.chars().next() {
        let term = terms().enumerate().find(|(_, (start, _))| {
            rest.as_bytes().get(..start.len()).is_some_and(|word| word.eq_ignore_ascii_case(start.as_bytes()))
        });
        let stem = term.map_or(first.len_utf8(), |(_, (start, _))| start.len());
        let ending =
            rest.bytes().skip(stem).take_while(|byte| first.is_ascii_alphabetic() && byte.is_ascii_alphabetic());
        let (word, after) = rest.split_at_checked(stem + ending.count()).unwrap_or((rest, ""));
        match term {
            Some((place, (_, meaning))) if explained >> place & 1 == 0 => {
                explained |= 1 << place;
                html += &hinted(word, meaning);
            }
            // A number stays on one line with its unit.
            _ if word == " " && after.starts_with("kn") => html += "&nbsp;",
            _ => html += word,
        }
        rest = after;
    }
    html
}

/// HTML for words that show `hint` on hover, focus or tap.
pub fn hinted(words: &str, hint: &str) -> String {
    ["<dfn tabindex=\"0\" aria-description=\"", hint, "\">", words, "</dfn>"].concat()
}

fn terms() -> impl Iterator<Item = (&'static str, &'static str)> {
    TERMS.split('\n').filter_map(|line| line.split_once(':'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::lessons::LESSONS;

    fn marked(text: &str) -> Vec<String> {
        let html = explain(text);
        html.split("\">").skip(1).map(|tail| tail.split_once("</dfn>").unwrap().0.to_owned()).collect()
    }

    #[test]
    fn marks_whole_words_once_in_any_case() {
        let text = "“Luffing” on port tack: ease, then sheet in at 45° and sheet again. No attack, no elbow.";
        assert_eq!(marked(text), ["Luffing", "port tack", "ease", "sheet"]);
        assert_eq!(explain("45° “plain”"), "45° “plain”");
    }

    #[test]
    fn every_point_of_sail_is_explained() {
        for degrees in 0..=180 {
            let name = crate::sim::words::point_of_sail(crate::sim::Angle::from_degrees(degrees.into()));
            assert_eq!(marked(name), [name]);
        }
    }

    #[test]
    fn our_words_need_no_escaping() {
        assert!(terms().count() == TERMS.lines().count() && terms().count() <= 64);
        let lessons = LESSONS.iter().flat_map(|lesson| {
            let steps = lesson.goals.iter().map(|goal| goal.words).chain(lesson.faults.iter().map(|fault| fault.words));
            steps.chain([lesson.brief, lesson.closing])
        });
        assert!(lessons.chain([TERMS]).all(|text| !text.contains(['<', '&', '"'])));
    }
}

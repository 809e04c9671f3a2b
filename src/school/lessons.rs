//! The lessons, as data. A new lesson is one more entry in [`LESSONS`].

use Measure::*;
use Plan::*;

/// Metres from the mark that count as reaching it.
pub const MARK_RING: f64 = 15.0;

pub struct Lesson {
    /// Its name in a URL.
    pub name: &'static str,
    pub title: &'static str,
    /// What to do, and why it works.
    pub brief: &'static str,
    pub start: Start,
    /// To be met in order.
    pub goals: &'static [Goal],
    pub faults: &'static [Fault],
    /// Points at the arrows that explain it.
    pub closing: &'static str,
    /// False where the coach would advise against the lesson.
    pub coached: bool,
}

/// Angles are degrees.
pub struct Start {
    pub off_wind: f64,
    pub sheet: f64,
    pub moving: bool,
}

pub struct Goal {
    pub words: &'static str,
    pub needs: &'static [Band],
    /// How long the needs must hold.
    pub seconds: f64,
    pub plan: Plan,
}

pub struct Fault {
    pub when: &'static [Band],
    /// How long it is let pass.
    pub seconds: f64,
    pub words: &'static str,
}

/// A measure with its least and greatest value.
pub struct Band(pub Measure, pub f64, pub f64);

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Knots,
    /// Knots ahead; negative astern.
    Headway,
    OffWind,
    /// Positive on starboard tack.
    WindAngle,
    SailAngle,
    ApparentKnots,
    Sheet,
    /// The sheet at the last gybe; 0 before any.
    GybeSheet,
    /// Metres.
    ToMark,
    MarkOffBow,
}

/// How Show me meets a goal. A course is a wind angle, positive on starboard tack.
#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    /// A course, with the sail at its best.
    Trimmed(f64),
    /// A course and a sheet.
    Set(f64, f64),
    /// Zigzag to the mark.
    Beat,
}

impl Lesson {
    pub fn has_mark(&self) -> bool {
        self.goals.iter().any(|goal| goal.plan == Beat)
    }
}

/// A lesson's place in the list, by its name in any letter case.
pub fn place_of(name: &str) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.name.eq_ignore_ascii_case(name))
}

const fn moving(off_wind: f64, sheet: f64) -> Start {
    Start { off_wind, sheet, moving: true }
}

const fn at_rest(off_wind: f64) -> Start {
    Start { off_wind, sheet: 90.0, moving: false }
}

const fn goal(words: &'static str, needs: &'static [Band], seconds: f64, plan: Plan) -> Goal {
    Goal { words, needs, seconds, plan }
}

const fn fault(when: &'static [Band], seconds: f64, words: &'static str) -> Fault {
    Fault { when, seconds, words }
}

const fn over(measure: Measure, least: f64) -> Band {
    Band(measure, least, f64::MAX)
}

const fn under(measure: Measure, most: f64) -> Band {
    Band(measure, f64::MIN, most)
}

const fn near(off_wind: f64) -> Band {
    Band(OffWind, off_wind - 8.0, off_wind + 8.0)
}

const STOPPED_HEAD_TO_WIND: Fault = fault(
    &[under(OffWind, 30.0), under(Headway, 0.2)],
    1.0,
    "The boat pointed too near the wind, so the sail emptied and it stopped. Stay outside the pale wedge.",
);
const TURNED_AWAY: Fault = fault(
    &[over(OffWind, 125.0)],
    0.0,
    "You turned away from the wind. Watch the pale wedge: the wind comes from there.",
);

pub static LESSONS: &[Lesson] = &[
    Lesson {
        name: "go",
        title: "Get moving",
        brief: "The streaks show the wind, and the sail is flapping in it like a flag. The sheet is the rope that holds \
                the sail in: your throttle. Slide it toward “in” until the sail fills.",
        start: at_rest(90.0),
        goals: &[goal("Sheet in to about 40° and reach 4.5 kn.", &[over(Headway, 4.5)], 3.0, Set(90.0, 40.0))],
        faults: &[STOPPED_HEAD_TO_WIND],
        closing: "A full sail bends the wind and is pulled the other way. See the arrows: that pull is lift, and \
                  drive is the part that moves you.",
        coached: true,
    },
    Lesson {
        name: "stop",
        title: "Stop",
        brief: "A boat has no brakes. Ease the sheet, which means let it out, until the sail luffs: it flaps and stops \
                pulling. Leave the rudder alone, and the water will slow you.",
        start: moving(60.0, 20.0),
        goals: &[goal(
            "Let the sheet all the way out, and slow to under 1 kn.",
            &[under(Knots, 1.0), Band(OffWind, 40.0, 80.0)],
            2.0,
            Set(60.0, 90.0),
        )],
        faults: &[
            fault(
                &[under(OffWind, 25.0)],
                0.0,
                "You steered into the wind. Keep straight, and stop with the sheet alone.",
            ),
            fault(&[over(OffWind, 100.0)], 0.0, "With the wind behind you the sail cannot luff. Keep straight."),
        ],
        closing: "A luffing sail makes no lift. Only the small drag arrow is left, and it holds you back.",
        coached: false,
    },
    Lesson {
        name: "trim",
        title: "Set the sail",
        brief: "The sail is in too far. It looks full, but it has stalled, and pushes more sideways than ahead. To \
                trim it, ease until it luffs, then sheet in a little.",
        start: moving(90.0, 10.0),
        goals: &[goal(
            "Ease until Sail angle, below, reads 15° to 32°, and reach 5.3 kn.",
            &[over(Knots, 5.3), Band(OffWind, 80.0, 100.0), Band(SailAngle, 15.0, 32.0)],
            3.0,
            Trimmed(90.0),
        )],
        faults: &[
            fault(
                &[under(OffWind, 80.0)],
                5.0,
                "You turned toward the wind. Keep it square on the side, and move only the sheet.",
            ),
            fault(
                &[over(OffWind, 100.0)],
                5.0,
                "You turned away from the wind. Keep it square on the side, and move only the sheet.",
            ),
        ],
        closing: "Near a sail angle of 25° the lift arrow is long and the drag arrow short, so drive is at its greatest.",
        coached: true,
    },
    Lesson {
        name: "no-go",
        title: "Where you cannot sail",
        brief: "The pale wedge is the no-go zone. Inside it the wind meets the sail edge-on, however hard you sheet \
                in. Steer right, into the wedge, then centre the rudder and watch.",
        start: moving(60.0, 10.0),
        goals: &[goal(
            "Point into the wedge until you are under 1 kn.",
            &[under(OffWind, 25.0), under(Knots, 1.0)],
            0.0,
            Set(0.0, 10.0),
        )],
        faults: &[
            fault(
                &[Band(WindAngle, -120.0, -35.0)],
                0.0,
                "You turned all the way through the wedge. Centre the rudder as soon as the bow is inside it.",
            ),
            TURNED_AWAY,
        ],
        closing: "Head to wind there is no lift arrow, and drag pushes you astern. No boat sails straight upwind.",
        coached: false,
    },
    Lesson {
        name: "points-of-sail",
        title: "Every course",
        brief: "Each angle to the wind has a name and its own trim. Turn left, away from the wind, one step at a time. \
                The further you turn, the more you ease.",
        start: moving(45.0, 10.0),
        goals: &[
            goal(
                "Close-hauled: hold 45° off the wind, at 4.2 kn.",
                &[near(45.0), over(Knots, 4.2)],
                3.0,
                Trimmed(45.0),
            ),
            goal("Beam reach: 90° off the wind, sheet 40°, 5 kn.", &[near(90.0), over(Knots, 5.0)], 3.0, Trimmed(90.0)),
            goal(
                "Broad reach: 135° off the wind, sheet 80°, 4.7 kn.",
                &[near(135.0), over(Knots, 4.7)],
                3.0,
                Trimmed(135.0),
            ),
            goal("Run: 170° off the wind, sheet 90°, 4.1 kn.", &[near(170.0), over(Knots, 4.1)], 3.0, Trimmed(170.0)),
        ],
        faults: &[STOPPED_HEAD_TO_WIND],
        closing: "Upwind and across the wind, the lift arrow pulled you along. On a run it shrinks, and drag does the work.",
        coached: true,
    },
    Lesson {
        name: "tack",
        title: "Turn through the wind",
        brief: "To tack is to turn the bow through the no-go zone. The sail gives nothing in there, so only your speed \
                carries you across. Steer hard right, and centre the rudder when the sail fills again.",
        start: moving(45.0, 10.0),
        goals: &[goal(
            "Make 4 kn on the far side of the wedge, 35° to 75° off the wind.",
            &[Band(WindAngle, -75.0, -35.0), over(Knots, 4.0)],
            2.0,
            Trimmed(-48.0),
        )],
        faults: &[
            fault(
                &[under(Knots, 1.5)],
                0.0,
                "You ran out of speed. Keep the sheet in, and hold the rudder hard over until the bow is well past the wedge.",
            ),
            fault(
                &[over(GybeSheet, 1.0)],
                0.0,
                "The stern went through the wind: that is a gybe. Turn only through the wedge.",
            ),
        ],
        closing: "The lift arrow vanished in the no-go zone, then grew on the other side. See the arrows, and rewind to watch it.",
        coached: false,
    },
    Lesson {
        name: "irons",
        title: "Get unstuck",
        brief: "You are in irons: stopped, head to wind. A rudder only works while water flows past it, so let the wind \
                push you astern. Going backwards, the bow swings the opposite way.",
        start: at_rest(0.0),
        goals: &[
            goal("Hold the rudder hard over until 45° off the wind.", &[over(OffWind, 45.0)], 0.0, Set(65.0, 90.0)),
            goal(
                "At 60° off, centre the rudder and sheet in. Make 3 kn.",
                &[over(OffWind, 45.0), over(Headway, 3.0)],
                3.0,
                Set(65.0, 25.0),
            ),
        ],
        faults: &[fault(
            &[under(OffWind, 20.0), under(Sheet, 30.0)],
            8.0,
            "Sheeting in cannot help while you point at the wind. Leave the sail out, and turn first.",
        )],
        closing: "The drag arrow pushed you astern, which let you steer. Out of the no-go zone, lift took over.",
        coached: true,
    },
    Lesson {
        name: "beat",
        title: "Zigzag upwind",
        brief: "The mark is out of sight, straight upwind, so you must zigzag, or beat. Each leg is close-hauled, and a tack \
                joins them. The orange pointer shows the way to the mark.",
        start: moving(45.0, 10.0),
        goals: &[
            goal(
                "Hold 45° off the wind until the pointer points straight out from your side.",
                &[over(MarkOffBow, 88.0), under(OffWind, 70.0)],
                0.0,
                Beat,
            ),
            goal("Now tack, and sail into the ring round the mark.", &[under(ToMark, MARK_RING)], 0.0, Beat),
        ],
        faults: &[fault(
            &[over(ToMark, 150.0)],
            0.0,
            "You have sailed away from the mark. Stay close-hauled, and tack when the pointer points out from your side.",
        )],
        closing: "Close-hauled, the side force arrow is far longer than drive. The daggerboard resists it, so even a \
                  little drive takes you upwind.",
        coached: true,
    },
    Lesson {
        name: "gybe",
        title: "Turn with the wind behind",
        brief: "To gybe is to turn the stern through the wind. The sail stays full, so the boom slams across. Sheet in \
                first to shorten its swing, then steer gently left.",
        start: moving(150.0, 85.0),
        goals: &[
            goal(
                "Sheet in to 45° or less, then turn until the boom crosses.",
                &[over(GybeSheet, 1.0)],
                0.0,
                Set(-145.0, 35.0),
            ),
            goal(
                "Ease past 70°, and make 4 kn, 120° to 165° off the wind.",
                &[over(Sheet, 70.0), Band(OffWind, 120.0, 165.0), over(Knots, 4.0)],
                2.0,
                Set(-145.0, 85.0),
            ),
        ],
        faults: &[
            fault(
                &[over(GybeSheet, 46.0)],
                0.0,
                "The boom crashed across with the sheet far out. Sheet in to 45° before you turn.",
            ),
            fault(&[under(OffWind, 60.0)], 0.0, "You came round toward the wind. Turn gently, and keep it behind you."),
        ],
        closing: "Unlike in a tack, the sail was pushed almost all the way round. Rewind, and watch the total force \
                  arrow jump from side to side.",
        coached: false,
    },
    Lesson {
        name: "apparent-wind",
        title: "The wind you feel",
        brief: "Your own speed makes a headwind. Added to the true wind, it gives the apparent wind, which is all that \
                the sail feels. Turn right, sheeting in as you go, and watch it grow.",
        start: moving(170.0, 88.0),
        goals: &[goal(
            "Get Apparent wind up to 13 kn, with Speed over 4 kn. Try 50° off the wind.",
            &[over(ApparentKnots, 13.0), over(Knots, 4.0)],
            3.0,
            Trimmed(50.0),
        )],
        faults: &[STOPPED_HEAD_TO_WIND],
        closing: "On a run the headwind arrow cancels part of the true wind. Close-hauled they add up, so a beat feels breezy.",
        coached: true,
    },
];

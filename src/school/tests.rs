use super::coach::Advice;
use super::lessons::{LESSONS, place_of};
use super::*;
use crate::settings::{Name, Settings, rules};
use crate::sim::tutor::Trim;
use crate::sim::{KNOTS, Pull, assert_near, assert_within, seeded};
use proptest::prelude::*;

const DT: f64 = 1.0 / 60.0;
const IDLE: Pull = Pull { rudder: None, sheet: None };

fn open(query: &str) -> Session {
    let pairs = query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
    let typed = pairs.fold(Settings::default(), |settings, (name, value)| settings.with_typed(name, value));
    let (settings, notice) = typed.checked(rules::TUTOR);
    assert_eq!(notice, "");
    Session::new(&settings)
}

fn lesson(name: &str) -> Session {
    open(&format!("lesson={name}"))
}

fn steer(rudder: f64) -> Pull {
    Pull { rudder: Some(rudder), sheet: None }
}

fn play(session: &mut Session, seconds: f64, pull: Pull) {
    (0..(seconds / DT).round() as u32).for_each(|_| _ = session.advance(pull, DT, false));
}

fn legend_of(session: &Session) -> Vec<String> {
    legend::LEGEND.iter().map(|entry| entry.value(&session.shown.now)).collect()
}

#[test]
fn show_me_meets_every_goal_in_any_wind_direction_but_is_no_pass() {
    for (lesson, wind, dt) in LESSONS.iter().flat_map(|lesson| [(lesson, 0, DT), (lesson, 217, 0.05)]) {
        let mut session = open(&format!("lesson={}&wind={wind}&tws=30", lesson.name));
        session.apply(Command::ShowMe);
        while !session.shown.is_finished() {
            assert!(session.advance(IDLE, dt, false), "{}: {:?}", lesson.name, session.shown.now.progress);
            assert!(session.shown.now.state.time < 90.0, "{}: {:?}", lesson.name, session.shown.now);
        }
        assert!(!session.shown.is_passed() && session.shown.passed == 0);
    }
}

#[test]
fn neither_idling_nor_full_rudder_meets_any_goal() {
    for name in LESSONS.iter().map(|lesson| lesson.name) {
        for (seconds, rudder) in [(300.0, 0.0), (60.0, 1.0), (60.0, -1.0)] {
            let mut session = lesson(name);
            play(&mut session, seconds, steer(rudder));
            assert!(session.shown.now.state.time > 0.0);
            assert!(!session.shown.is_finished(), "{name} with rudder {rudder}");
        }
    }
}

#[test]
fn a_lesson_waits_for_the_first_press_and_then_can_be_passed() {
    let mut session = lesson("go");
    assert!(!session.advance(IDLE, DT, false));
    session.apply(Command::Sheet(40.0));
    play(&mut session, 10.0, IDLE);
    assert!(session.shown.is_passed() && session.shown.passed == 1);
    session.apply(Command::Next);
    assert_eq!((session.shown.lesson, session.shown.turn), (place_of("stop"), Turn::Waiting));
}

#[test]
fn any_control_takes_over_from_show_me() {
    let mut session = lesson("go");
    session.apply(Command::ShowMe);
    play(&mut session, 0.5, IDLE);
    assert_near(session.shown.now.input.sheet, 70.0, 0.01);
    play(&mut session, DT, steer(0.0));
    play(&mut session, 1.0, IDLE);
    assert_near(session.shown.now.input.sheet, 70.0, 0.01);
}

#[test]
fn each_usual_mistake_is_named_and_halts_the_boat() {
    for (name, rudder, sheet, words) in [
        ("go", 0.3, 30.0, "too near the wind"),
        ("stop", 1.0, 20.0, "into the wind"),
        ("stop", -1.0, 20.0, "cannot luff"),
        ("trim", -0.1, 40.0, "away from the wind"),
        ("no-go", 1.0, 10.0, "all the way through"),
        ("points-of-sail", 0.1, 10.0, "too near the wind"),
        ("tack", 0.2, 10.0, "out of speed"),
        ("tack", -1.0, 10.0, "that is a gybe"),
        ("irons", 0.0, 10.0, "cannot help"),
        ("beat", 0.0, 10.0, "away from the mark"),
        ("gybe", -0.3, 85.0, "crashed"),
        ("apparent-wind", 0.15, 30.0, "too near the wind"),
    ] {
        let mut session = lesson(name);
        session.apply(Command::Rudder(rudder));
        session.apply(Command::Sheet(sheet));
        play(&mut session, 200.0, IDLE);
        let fault = session.shown.now.progress.fault;
        assert!(fault.is_some_and(|fault| fault.contains(words)), "{name}: {fault:?}");
        assert!(!session.advance(IDLE, DT, false));
    }
}

#[test]
fn a_failed_tack_can_be_wound_back_and_saved() {
    let mut session = lesson("tack");
    session.apply(Command::Rudder(0.2));
    play(&mut session, 20.0, IDLE);
    assert!(session.shown.has_failed());
    session.apply(Command::Rewind(30.0));
    session.apply(Command::Freeze);
    play(&mut session, 3.6, steer(1.0));
    play(&mut session, 15.0, IDLE);
    assert!(session.shown.is_passed());
}

#[test]
fn a_pass_survives_a_rewind_and_the_last_lesson_leads_back_to_the_list() {
    let mut session = lesson("go");
    session.apply(Command::Sheet(40.0));
    play(&mut session, 10.0, IDLE);
    session.apply(Command::Rewind(8.0));
    assert!(session.shown.is_passed() && session.shown.now.readings().speed < 4.0);
    session.apply(Command::Open(Some(LESSONS.len() - 1)));
    session.apply(Command::Next);
    assert_eq!((session.shown.lesson, session.shown.panel), (None, Panel::Lessons));
}

#[test]
fn the_coach_is_silent_through_a_good_tack() {
    let mut session = open("heading=315&sheet=10&speed=4.7");
    for frame in 0..600 {
        session.advance(if frame < 210 { steer(1.0) } else { IDLE }, DT, false);
        assert_eq!(session.shown.advice, None);
    }
    assert_near(session.shown.now.readings().twa, -50.0, 10.0);
}

#[test]
fn dragging_the_boat_to_the_goal_is_no_pass() {
    let mut session = lesson("tack");
    for command in [Command::Freeze, Command::Swing(95.0), Command::Freeze] {
        session.apply(command);
    }
    play(&mut session, 15.0, IDLE);
    assert!(session.shown.is_finished() && !session.shown.is_passed());
}

#[test]
fn the_legend_has_the_signs_and_marks_that_it_promises() {
    let mut moored = open("");
    assert_eq!(legend_of(&moored), ["0°", "–", "0.0 kn", "0°", "10.0 kn", "0°"]);
    play(&mut moored, 60.0, IDLE);
    assert_eq!(legend_of(&moored)[1..3], ["180°", "1.8 kn astern"]);
    assert_eq!(legend_of(&open("heading=270&sheet=60"))[3..], ["30°", "10.0 kn", "90°"]);
    assert_eq!(legend_of(&open("heading=90&sheet=60&speed=10"))[1..], ["90°", "10.0 kn", "0°", "14.1 kn", "-45°"]);
    let by_the_lee = open("heading=170&boom=90");
    assert_eq!(legend_of(&by_the_lee)[3..], ["100°", "10.0 kn", "-170°"]);
    assert_eq!(legend::situation(&by_the_lee.shown.now.state), "Run, starboard tack, drawing");
}

#[test]
fn keys_spring_back_and_a_slider_stays() {
    let mut session = open("");
    session.apply(Command::Rudder(0.5));
    play(&mut session, 1.0, Pull { rudder: None, sheet: Some(-1.0) });
    assert_eq!(session.shown.now.input.rudder, 0.5);
    assert_near(session.shown.now.input.sheet, 50.0, 1e-6);
    play(&mut session, 0.1, steer(1.0));
    play(&mut session, 0.3, IDLE);
    assert_eq!(session.shown.now.input.rudder, 0.0);
}

#[test]
fn time_stops_for_help_and_freeze_and_slows_on_request() {
    let mut session = open("heading=90&sheet=40");
    assert!(!session.advance(IDLE, DT, true));
    session.apply(Command::Step);
    session.apply(Command::Pace(0.25));
    play(&mut session, 2.0, IDLE);
    session.apply(Command::Freeze);
    play(&mut session, 2.0, IDLE);
    session.apply(Command::Step);
    assert_near(session.shown.now.state.time, 0.55, 1e-9);
}

#[test]
fn what_if_moves_the_boom_at_once() {
    let mut session = open("heading=270&sheet=20&frozen=1");
    session.apply(Command::Sheet(60.0));
    assert_near(session.shown.now.state.boat.boom.degrees(), 60.0, 1e-9);
    play(&mut session, 1.0, steer(1.0));
    assert_near(session.shown.now.state.boat.boom.degrees(), 45.0, 1e-6);
    session.apply(Command::WindFrom(300.0));
    assert_near(session.shown.now.state.boat.boom.degrees(), -15.0, 1e-6);
    assert_eq!(session.shown.now.state.time, 0.0);
}

#[test]
fn a_changed_setting_leaves_the_rest_alone_and_the_wind_eases() {
    let mut session = open("heading=90&sheet=40");
    session.apply(Command::WindKnots(20.0));
    play(&mut session, 10.0, IDLE);
    let start = Settings::default().with(Name::Heading, Some(90.0)).with(Name::Sheet, Some(40.0));
    session.follow(&start.with(Name::Wind, Some(340.0)));
    play(&mut session, 0.5, IDLE);
    let readings = session.shown.now.readings();
    assert_near(readings.twd, 347.4, 0.1);
    assert_near(readings.tws, 20.0, 0.01);
    assert!(readings.speed > 5.0);
}

#[test]
fn thirty_seconds_can_be_rewound_on_any_screen() {
    for hertz in [20.0, 60.0, 144.0] {
        let mut session = open("heading=90&sheet=40");
        (0..100 * hertz as u32).for_each(|_| _ = session.advance(IDLE, 1.0 / hertz, false));
        let end = session.shown.now;
        session.apply(Command::Rewind(30.0));
        assert_near(session.shown.rewound, 30.0, 0.06);
        session.apply(Command::Rewind(0.99));
        assert_near(session.shown.rewound, 0.99, 0.03);
        session.apply(Command::Rewind(0.0));
        assert_eq!((session.shown.now, session.shown.rewound), (end, 0.0));
        session.apply(Command::Rewind(30.0));
        assert_near(session.shown.rewound, 30.0, 0.06);
    }
}

#[test]
fn a_short_past_is_rewound_only_to_its_start() {
    let mut session = open("");
    play(&mut session, 2.0, IDLE);
    session.apply(Command::Rewind(30.0));
    assert_near(session.shown.rewound, 2.0, 1e-9);
    assert_eq!(session.shown.now.state.time, 0.0);
}

#[test]
fn the_open_lesson_replaces_any_other_in_a_query() {
    assert_eq!(link::with_lesson("?mode=tutor&Lesson=go&wind=NE", Some("tack")), "?mode=tutor&wind=NE&lesson=tack");
    assert_eq!(link::with_lesson("?lesson=go&mode=tutor", None), "?mode=tutor");
}

/// Does what the line on the screen says, and no more.
fn obey(shown: &Dashboard) -> Pull {
    let (trim, toward) = (shown.now.state.forces().trim, |right| Some(if right { 1.0 } else { -1.0 }));
    match shown.advice {
        Some(Advice::InIrons(right)) => Pull { rudder: toward(right), sheet: Some(1.0) },
        Some(Advice::Pinching(right) | Advice::ByTheLee(right)) => {
            Pull { rudder: toward(right).map(|rudder| rudder / 2.0), sheet: None }
        }
        Some(Advice::Stopped | Advice::Luffing) if trim == Trim::Luffing => Pull { rudder: None, sheet: Some(-1.0) },
        Some(Advice::OverTrimmed) if trim == Trim::Stalled => Pull { rudder: None, sheet: Some(1.0) },
        _ => IDLE,
    }
}

fn any_start() -> impl Strategy<Value = String> {
    (0..360, 2.0..30.0, 0..360, 10..=90, 0.0..6.0, -180..180, -90..90).prop_map(
        |(wind, tws, heading, sheet, speed, leeway, boom): (i32, f64, i32, i32, f64, i32, i32)| {
            format!("wind={wind}&tws={tws}&heading={heading}&sheet={sheet}&speed={speed}&leeway={leeway}&boom={boom}")
        },
    )
}

fn any_command() -> impl Strategy<Value = Command> {
    let plain = [Command::Freeze, Command::Step, Command::Restart, Command::Next, Command::Retry, Command::ShowMe];
    prop_oneof![
        prop::sample::select(plain.to_vec()),
        prop::option::of(0..LESSONS.len()).prop_map(Command::Open),
        (-400.0..400.0, 0..6_usize).prop_map(|(value, kind)| {
            let kinds = [
                Command::Rudder,
                Command::Sheet,
                Command::Swing,
                Command::WindFrom,
                Command::WindKnots,
                Command::Rewind,
            ];
            kinds[kind](value)
        }),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_the_coach_gets_the_boat_sailing_and_each_line_can_be_read(start in any_start()) {
        let mut session = open(&start);
        let (mut since, mut last) = (0.0, session.shown.advice);
        for _ in 0..120 * 30 {
            session.advance(obey(&session.shown), 1.0 / 30.0, false);
            if session.shown.advice != last {
                prop_assert!(last.is_none() || session.shown.now.state.time - since > 2.9);
                (since, last) = (session.shown.now.state.time, session.shown.advice);
            }
        }
        let state = session.shown.now.state;
        prop_assert!(session.shown.advice.is_none() && state.boat.ahead * KNOTS > 1.0, "{:?}", session.shown);
    }

    #[test]
    fn replaying_the_same_inputs_gives_the_same_states(
        start in any_start(),
        moves in prop::collection::vec((-1.0..1.0, -1.0..1.0), 8),
        ago in 1..150_usize,
    ) {
        let pulls: Vec<_> = moves.iter().flat_map(|&(rudder, sheet)| [Pull { rudder: Some(rudder), sheet: Some(sheet) }; 20]).collect();
        let sail = |session: &mut Session, pulls: &[Pull]| -> Vec<Moment> {
            pulls.iter().map(|&pull| (session.advance(pull, 0.05, false), session.shown.now).1).collect()
        };
        let mut session = open(&start);
        let first = sail(&mut session, &pulls);
        session.apply(Command::Rewind(ago as f64 * 0.05));
        session.apply(Command::Freeze);
        prop_assert_eq!(&sail(&mut session, &pulls[160 - ago..])[..], &first[160 - ago..]);
    }

    #[test]
    fn a_copied_link_reopens_the_same_picture(start in any_start(), seconds in 0.0..5.0, rudder in -1.0..1.0) {
        let mut session = open(&start);
        session.apply(Command::Chart(Chart::Polar));
        play(&mut session, seconds, steer(rudder));
        let copy = open(&link::to_picture(&session.shown)).shown;
        prop_assert!(copy.frozen && copy.shows(Chart::Polar));
        let (was, is) = (session.shown.now.state, copy.now.state);
        assert_within((was.boat.velocity() - is.boat.velocity()).length(), 0.0, 0.005);
        assert_within((was.wind.velocity() - is.wind.velocity()).length(), 0.0, 0.005);
        assert_within((was.boat.heading - is.boat.heading).abs_degrees(), 0.0, 0.006);
        assert_within((was.boat.boom - is.boat.boom).abs_degrees(), 0.0, 0.006);
        assert_near(copy.now.input.sheet, session.shown.now.input.sheet, 0.006);
    }

    #[test]
    fn no_run_of_commands_breaks_a_session(commands in prop::collection::vec(any_command(), 40)) {
        let mut session = open("");
        let mut newest = 0.0;
        for command in commands {
            session.apply(command);
            play(&mut session, 0.2, IDLE);
            let (state, rewound) = (session.shown.now.state, session.shown.rewound);
            newest = state.time.max(newest);
            prop_assert!(state.boat.position.is_finite() && (0.0..=30.1).contains(&rewound));
            prop_assert!(state.time >= 0.0, "it is wound back past the start");
            prop_assert!(state.time + rewound <= newest + 1e-9, "it is wound back from a moment that never was");
        }
    }
}

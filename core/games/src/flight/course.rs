//! Which press a plane needs next, and where, from wherever it is.
//!
//! Each bend is taken where the plane's own line meets the next leg, so the error of one press never
//! adds to the next. A plane that has left the route is led back to it round the trees.

use super::Place;
use super::forest::Forest;

/// How many times its leeway a plane may be from a leg, and still be on it.
const ON_THE_LEG: f64 = 1.15;
/// The windows' worth of its line that a plane off the route must find clear.
const LOOKOUT: f64 = 3.0;

/// A press.
#[derive(Clone, Copy)]
pub(super) struct Advice {
    /// -1 for left and 1 for right.
    pub(super) side: i8,
    /// Metres ahead to the best place for it; `None` for as soon as can be.
    pub(super) ahead: Option<f64>,
}

/// `notches` is the plane's bank, which need not be a whole number of them.
pub(super) fn advise(forest: &Forest, place: Place, notches: f64) -> Option<Advice> {
    next_bend(forest, place, notches).or_else(|| way_back(forest, place, notches))
}

/// For a plane that is on the route.
fn next_bend(
    Forest { route, settings, .. }: &Forest,
    place: Place,
    notches: f64,
) -> Option<Advice> {
    let (here, notch) = (route.number_at(place.along), libm::round(notches) as i8);
    let (window, leeway) = (settings.window_metres(place.along), settings.leeway(place.along));
    (here - 1..=here + 1).rev().find_map(|number| {
        let leg = route.leg(number);
        let is_on_it = leg.notch == notch
            && leg.from.along - place.along <= ON_THE_LEG * window
            && route.beside(leg, place).abs() <= ON_THE_LEG * leeway;
        let mut later = (number + 1..).map(|number| route.leg(number));
        let next = is_on_it.then(|| later.find(|next| next.notch != notch))??;
        // From afar the nearest line of that leg may be another way's, so look from where it starts.
        let run = next.from.along - place.along;
        let there = Place {
            along: next.from.along,
            across: place.across + notches * settings.slant() * run,
        };
        let closing = (f64::from(next.notch) - notches) * settings.slant();
        let past = route.beside(next, there) / closing;
        let is_near = past.abs() <= ON_THE_LEG * window;
        (is_near && run + past > -window / 2.0)
            .then_some(Advice { side: next.notch - notch, ahead: Some(run + past) })
    })
}

/// For one that is not. There is no advice while it should just fly on.
fn way_back(forest: &Forest, place: Place, notches: f64) -> Option<Advice> {
    let Forest { route, settings, .. } = forest;
    let (window, most) = (settings.window_metres(place.along), f64::from(settings.notches));
    let flown = |from: Place, notches: f64, ahead: f64| Place {
        along: from.along + ahead,
        across: from.across + notches * settings.slant() * ahead,
    };
    // A press that is asked for now is made about half a window on.
    let pressed = flown(place, notches, window / 2.0);
    let leg = route.leg(route.number_at(pressed.along + window / 2.0));
    let astray = route.beside(leg, pressed) / settings.leeway(place.along);
    let wanted = f64::from(leg.notch) - if astray.abs() > 0.8 { astray.signum() } else { 0.0 };
    let merit = |side: i8| {
        let bank = if side == 0 { notches } else { libm::round(notches) + f64::from(side) };
        let touched = forest.touched(pressed, flown(pressed, bank, LOOKOUT * window));
        let clear = touched.map(|(ahead, _)| ahead / window).fold(LOOKOUT, f64::min);
        // Room to fly counts for more than the way back, and a press must be worth making.
        let merit = 3.0 * clear - (bank - wanted).abs() - 0.3 * f64::from(side.abs());
        (bank.abs() <= most).then_some((merit, side))
    };
    let (_, side) = [-1, 0, 1].into_iter().filter_map(merit).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (side != 0).then_some(Advice { side, ahead: None })
}

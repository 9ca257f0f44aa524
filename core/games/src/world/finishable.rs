//! Refuses a level that is well formed, but that no one could play to its end.

use std::collections::BTreeSet;

use headlong_core::options::{OptionError, Options, Read};
use headlong_core::{Matter, Name};

use super::{Kind, Level, Motion, Plan, Route, Vec3, Vec3Swizzles};

/// The most moving things that may start inside any one. The physics' work grows with the square of this.
const MOST_IN_A_HEAP: usize = 8;
/// A jump from higher ground carries this many metres further, for each root of a metre of drop.
const CARRY: f32 = 8.0;
/// Metres beyond a gate at which an area can still be entered.
const REACH: f32 = 1.0;

/// `widest_gap` is what the player can cross on the flat, in metres.
pub(crate) fn check_finishable(level: &Level, widest_gap: f32, options: &Options) -> Read<()> {
    let route = Route::of(level);
    check_triggers(&level.plans, &route, widest_gap, options)?;
    check_heaps(&level.plans, options)?;
    check_ground(level, &route, widest_gap, options)
}

/// Refuses a time in which even a straight line at `top_speed` would not reach the exit.
pub(crate) fn check_time(level: &Level, top_speed: f32, options: &Options) -> Read<()> {
    let start = level.plans.iter().find(|plan| plan.kind.matter == Matter::Player);
    let exit = level.plans.iter().find(|plan| plan.kind.name == Kind::EXIT);
    let (Some(start), Some(exit), Some(seconds)) = (start, exit, level.seconds) else {
        return Ok(());
    };
    let metres =
        start.pose.translation.distance(exit.pose.translation) - exit.size.max_element() / 2.0;
    let least = f64::from(metres / top_speed);
    if seconds < least {
        let problem = format!(
            "is {seconds}, but the exit is over {} s away at top speed. Raise it.",
            least.floor()
        );
        return Err(options.error("level.seconds", problem));
    }
    Ok(())
}

fn blame(plan: &Plan, key: &str, problem: String, options: &Options) -> OptionError {
    options.error(&format!("level.things[{}].{key}", plan.row), problem)
}

/// Goes along the route, setting off every trigger that can be, and refuses a thing that is still waiting.
fn check_triggers(plans: &[Plan], route: &Route, widest_gap: f32, options: &Options) -> Read<()> {
    let triggered: Vec<&Plan> =
        plans.iter().filter(|plan| plan.on.is_some() || plan.emits.is_some()).collect();
    let met_at: Vec<_> =
        triggered.iter().map(|plan| Some(crossings(plan, route).first()?[0])).collect();
    let stops_at: Vec<_> =
        triggered.iter().map(|plan| stop_at(plan, plans, route, widest_gap)).collect();

    let mut emitted = BTreeSet::new();
    loop {
        let is_waiting = |plan: &Plan| plan.on.is_some_and(|on| !emitted.contains(on.as_str()));
        let stops = triggered.iter().zip(&stops_at).filter(|(plan, _)| is_waiting(plan));
        let furthest = stops.filter_map(|(_, stop)| *stop).fold(f32::INFINITY, f32::min);
        // One area is enough, but things emit only when the last with that name has broken.
        let (mut entered, mut breakable, mut missing) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (plan, met_at) in triggered.iter().zip(&met_at) {
            let Some(name) = plan.emits.as_ref().map(Name::as_str) else { continue };
            match (plan.motion(), is_waiting(plan)) {
                (None, false) if met_at.is_none_or(|at| at <= furthest + REACH) => {
                    entered.push(name)
                }
                (None, _) => {}
                (Some(_), false) => breakable.push(name),
                (Some(_), true) => _ = missing.insert(name),
            }
        }
        breakable.retain(|name| !missing.contains(name));
        let before = emitted.len();
        emitted.extend(entered.into_iter().chain(breakable));
        if emitted.len() == before {
            break;
        }
    }

    for plan in triggered {
        if let Some(on) = plan.on.filter(|on| !emitted.contains(on.as_str())) {
            let problem = format!(
                "is \"{}\", which can never be emitted: the triggers wait on each other, or what emits it lies beyond what it opens. Move that, or take its `on` off.",
                on.as_str()
            );
            return Err(blame(plan, "on", problem, options));
        }
    }
    Ok(())
}

/// Where the route ends until this thing's trigger is emitted: at a gate, or at ground that is not there yet.
fn stop_at(plan: &Plan, plans: &[Plan], route: &Route, widest_gap: f32) -> Option<f32> {
    let [from, to] = *crossings(plan, route).first()?;
    let middle = route.at((from + to) / 2.0);
    let bridges_it = |other: &Plan| {
        other.kind.matter == Matter::Ground
            && other.on != plan.on
            && shares_over(other, middle, middle).is_some()
    };
    let leaves_a_gap = plan.kind.matter == Matter::Ground
        && to - from > widest_gap
        && !plans.iter().any(bridges_it);
    (plan.kind.name == Kind::GATE || leaves_a_gap).then_some(from)
}

fn check_heaps(plans: &[Plan], options: &Options) -> Read<()> {
    let moves = |plan: &&Plan| plan.motion().is_some_and(|motion| motion != Motion::Fixed);
    let moving: Vec<&Plan> = plans.iter().filter(moves).collect();
    for (index, plan) in moving.iter().enumerate() {
        let mut inside = 0;
        for earlier in &moving[..index] {
            let is_one_body = plan.group.is_some() && plan.group == earlier.group;
            let reach = 0.45 * (plan.size.min_element() + earlier.size.min_element());
            let is_near = plan.pose.translation.distance(earlier.pose.translation) < reach;
            if is_near && !is_one_body && plan.on == earlier.on {
                inside += 1;
            }
        }
        if inside >= MOST_IN_A_HEAP {
            let problem = format!("puts it inside {inside} other things. Spread them out.");
            return Err(blame(plan, "at", problem, options));
        }
    }
    Ok(())
}

/// A part of the route that lies over one piece of ground, in metres from the route's start.
struct Footing {
    from: f32,
    to: f32,
    /// The height of that ground's highest corner.
    top: f32,
}

fn check_ground(level: &Level, route: &Route, widest_gap: f32, options: &Options) -> Read<()> {
    let along = |is_wanted: fn(&Plan) -> bool| {
        let plan = level.plans.iter().find(|plan| is_wanted(plan));
        plan.map_or(0.0, |plan| route.find(plan.pose.translation, None))
    };
    let start = along(|plan| plan.kind.matter == Matter::Player);
    let exit = along(|plan| plan.kind.name == Kind::EXIT);

    let mut footings = footings(level, route);
    footings.push(Footing { from: exit, to: exit, top: 0.0 });
    footings.sort_by(|a, b| a.from.total_cmp(&b.from));
    let mut reached = Footing { from: start, to: start, top: 0.0 };
    for next in footings {
        if reached.to >= exit {
            break;
        }
        let gap = next.from - reached.to;
        if gap > widest_gap + CARRY * (reached.top - next.top.max(1.0)).max(0.0).sqrt() {
            let mut ways = level.plans.iter().filter(|plan| plan.kind.name == Kind::WAY.name);
            let way = ways.nth(route.next(reached.to)).unwrap_or(&level.plans[0]);
            let Vec3 { x, z, .. } = route.at(reached.to);
            let problem = format!(
                "leads the route over {gap:.1} m with no ground, from [{x:.0}, {z:.0}]. Put some there, or lead the `way`s round."
            );
            return Err(blame(way, "at", problem, options));
        }
        if next.to > reached.to {
            reached = next;
        }
    }
    Ok(())
}

fn footings(level: &Level, route: &Route) -> Vec<Footing> {
    let mut footings = Vec::new();
    for ground in level.plans.iter().filter(|plan| plan.kind.matter == Matter::Ground) {
        let half = ground.size / 2.0;
        let rise = |axis: Vec3| (ground.pose.rotation * (axis * half)).y.abs();
        let top = ground.pose.translation.y + rise(Vec3::X) + rise(Vec3::Y) + rise(Vec3::Z);
        for [from, to] in crossings(ground, route) {
            footings.push(Footing { from, to, top });
        }
    }
    footings
}

/// The metres from the route's start at which it comes over a thing and leaves it, for each leg that does.
fn crossings(plan: &Plan, route: &Route) -> Vec<[f32; 2]> {
    let mut crossings = Vec::new();
    for (leg, (from, to)) in route.points().zip(route.points().skip(1)).enumerate() {
        if let Some(shares) = shares_over(plan, from, to) {
            let length = route.along(leg + 1) - route.along(leg);
            crossings.push(shares.map(|share| route.along(leg) + share * length));
        }
    }
    crossings
}

/// The shares of a leg at which it comes over `ground` and leaves it, if it does.
fn shares_over(ground: &Plan, from: Vec3, to: Vec3) -> Option<[f32; 2]> {
    let local = |point: Vec3| {
        ground.pose.inverse_transform_point(point.with_y(ground.pose.translation.y)).xz()
    };
    let (start, step, half) = (local(from), local(to) - local(from), ground.size.xz() / 2.0);
    let mut shares = [0.0_f32, 1.0];
    for axis in 0..2 {
        if step[axis].abs() < 1e-6 {
            if start[axis].abs() > half[axis] {
                return None;
            }
            continue;
        }
        let [a, b] = [-half[axis], half[axis]].map(|edge| (edge - start[axis]) / step[axis]);
        shares = [shares[0].max(a.min(b)), shares[1].min(a.max(b))];
    }
    (shares[0] <= shares[1]).then_some(shares)
}

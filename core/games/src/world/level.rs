//! `[level]`: a list of things. docs/levels.md gives the format.

use headlong_core::options::{Number, Options, Read, Value, suggestion};
use headlong_core::{Matter, Name};

use super::{Build, Form, Kind, Motion, Mount, Pose, Route, Vec2, Vec3, Vec3Swizzles, angles_of};
use crate::{GAMES, GameInfo};

/// Ten times what the bundled levels have. A step with them all loose takes a few milliseconds.
const MOST_THINGS: usize = 3000;
/// Metres from the middle. Further out, an `f32` is too coarse for contacts.
const FARTHEST: f32 = 5000.0;

/// One thing, as the level has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) kind: &'static Kind,
    /// Of its centre.
    pub(crate) pose: Pose,
    pub(crate) size: Vec3,
    pub(crate) density: Option<f32>,
    pub(crate) share: f32,
    pub(crate) group: Option<Name>,
    pub(crate) emits: Option<Name>,
    pub(crate) on: Option<Name>,
    /// Its place in [`Level::plans`]; `None` for a thing that a controller made.
    pub(crate) number: Option<usize>,
    /// The place of its line in `things`.
    pub(crate) row: usize,
    /// How many checkpoints come before it, or are it.
    pub(crate) stretch: u32,
}

impl Plan {
    pub(crate) fn of(kind: &'static Kind, center: Vec3) -> Self {
        let (density, group, emits, on, number) = Default::default();
        let (pose, size) = (Pose::from_translation(center), kind.size.into());
        Self { kind, pose, size, density, share: 0.5, group, emits, on, number, row: 0, stretch: 0 }
    }

    /// A trigger opens a gate, and makes anything else appear.
    pub(crate) fn is_there_at_first(&self) -> bool {
        self.kind.name != Kind::WAY.name && (self.on.is_none() || self.kind.name == Kind::GATE)
    }

    pub(crate) fn motion(&self) -> Option<Motion> {
        match self.kind.build {
            Build::Body(Motion::Loose(usual)) => Some(Motion::Loose(self.density.unwrap_or(usual))),
            Build::Body(motion) => Some(motion),
            Build::Mark | Build::Area => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Level {
    /// Until the exit is shut.
    pub(crate) seconds: Option<f64>,
    pub(crate) plans: Vec<Plan>,
}

impl Level {
    /// Reads the level of `game`. For a game that has none, it may be made of any game's things.
    pub(crate) fn read_for(o: &mut Options, game: &GameInfo) -> Read<Self> {
        if let Some(level) = &game.level {
            return Self::read(o, level.kinds, Some(level.start));
        }
        let levels = GAMES.iter().filter_map(|game| game.level.as_ref());
        let kinds: Vec<_> = levels.flat_map(|level| level.kinds).copied().collect();
        Self::read(o, &kinds, None)
    }

    /// Reads a level made of `kinds`, which must have exactly one `start`.
    fn read(o: &mut Options, kinds: &[&'static Kind], start: Option<&Kind>) -> Read<Self> {
        o.file(
            "file",
            "A level file for convoy or arena; `headlong level` prints one to start from",
        )?;
        let seconds =
            o.optional_number("seconds", "Seconds until the level's exit is shut", 1.0..=86_400.0)?;
        let (kinds, mut count): (Vec<_>, _) =
            (kinds.iter().map(|&kind| (kind.name, kind)).collect(), 0);
        let mut rows =
            o.rows("things", "The things in the level; a level file sets them", |row| {
                let plans = read_row(row, &kinds)?;
                count += plans.len();
                let problem = format!("takes the level past {MOST_THINGS} things. Use fewer.");
                if count > MOST_THINGS { Err(row.error("count", problem)) } else { Ok(plans) }
            })?;
        for (row, plans) in rows.iter_mut().enumerate() {
            for plan in plans {
                plan.row = row;
            }
        }
        let mut stretch = 0;
        for (number, plan) in rows.iter_mut().flatten().enumerate() {
            stretch += u32::from(plan.kind.name == Kind::CHECKPOINT);
            plan.number = Some(number);
            plan.stretch = stretch;
        }
        let level = Self { seconds, plans: rows.concat() };
        if let Some(start) = start {
            check(&rows, start, o)?;
            level.check_ends(&rows, start, o)?;
        }
        Ok(level)
    }

    /// Refuses a start with no ground under it, and an exit that the route misses.
    fn check_ends(&self, rows: &[Vec<Plan>], start: &Kind, o: &Options) -> Read<()> {
        let covers = |plan: &Plan, point: Vec3| {
            let from_center =
                plan.pose.inverse_transform_point(point.with_y(plan.pose.translation.y));
            from_center.xz().abs().cmple(plan.size.xz() / 2.0).all()
        };
        let route = Route::of(self);
        for (index, plan) in rows.iter().map(|row| &row[0]).enumerate() {
            let at = plan.pose.translation;
            let problem = if plan.kind == start
                && !self
                    .plans
                    .iter()
                    .any(|ground| ground.kind.matter == Matter::Ground && covers(ground, at))
            {
                "has no ground under it. Put some there, or move it."
            } else if plan.kind.name == Kind::EXIT && !covers(plan, route.at(route.find(at, None)))
            {
                "is not on the route. Move it, or lead the `way`s through it."
            } else {
                continue;
            };
            return Err(o.error(&format!("things[{index}].at"), problem));
        }
        Ok(())
    }
}

fn check(rows: &[Vec<Plan>], start: &Kind, o: &Options) -> Read<()> {
    let emitted: Vec<_> =
        rows.iter().filter_map(|row| row[0].emits.as_ref()).map(Name::as_str).collect();
    for (index, plan) in rows.iter().map(|row| row[0]).enumerate() {
        let Some(on) = plan.on else { continue };
        let problem = if !emitted.contains(&on.as_str()) {
            format!("which nothing emits. {}", suggestion(on.as_str(), &emitted))
        } else if plan.emits == plan.on {
            "which it emits itself. Give one of them another name.".into()
        } else if rows.iter().any(|row| row[0].emits == plan.on && row[0].stretch != plan.stretch) {
            "which is emitted on the other side of a checkpoint. List them on the same side.".into()
        } else {
            continue;
        };
        return Err(
            o.error(&format!("things[{index}].on"), format!("is \"{}\", {problem}", on.as_str()))
        );
    }
    for (kind, least, most) in
        [(start.name, 1, 1), (Kind::EXIT, 1, 1), (Kind::WAY.name, 2, MOST_THINGS)]
    {
        let count = rows.iter().flatten().filter(|plan| plan.kind.name == kind).count();
        if !(least..=most).contains(&count) {
            let needed = if least == most { "exactly one" } else { "at least two" };
            return Err(o.error(
                "things",
                format!("has {count} of the kind `{kind}`, but needs {needed}."),
            ));
        }
    }
    Ok(())
}

/// A list of numbers, each within `most` of zero. An empty one stands for none.
fn list(
    row: &mut Options,
    name: &str,
    help: &str,
    accepts: &str,
    is_sound: fn(&[f32]) -> bool,
) -> Read<Vec<f32>> {
    row.custom(name, help, accepts, Value::List(Vec::new()), |value| {
        let Value::List(items) = value else { return None };
        let numbers: Vec<_> = items.iter().map(f32::read).collect::<Option<_>>()?;
        let is_near = numbers.iter().all(|number| number.abs() <= FARTHEST);
        (numbers.is_empty() || (is_near && is_sound(&numbers))).then_some(numbers)
    })
}

fn name(row: &mut Options, key: &str, help: &str) -> Read<Option<Name>> {
    let text = row.text(key, help, "")?;
    let name =
        Name::typed(&text).ok_or_else(|| row.error(key, "is over 31 letters. Shorten it."))?;
    Ok(Some(name).filter(|name| !name.as_str().is_empty()))
}

fn read_row(row: &mut Options, kinds: &[(&str, &'static Kind)]) -> Read<Vec<Plan>> {
    let kind = row.optional_choice("kind", "What it is", kinds)?;
    let places = "[x, z] or [x, y, z], in metres up to 5000";
    let at = list(row, "at", "The middle of its base, or of a floor's top", places, |at| {
        matches!(at.len(), 2 | 3)
    })?;
    let to =
        list(row, "to", "Its other end or, with `count`, the last one's place", places, |to| {
            matches!(to.len(), 2 | 3)
        })?;
    let sizes = "[width, height, depth], each from 0.1 to 5000 metres";
    let size = list(row, "size", "Its size", sizes, |size| {
        size.len() == 3 && size.iter().all(|&side| side >= 0.1)
    })?;
    let count =
        row.optional_number("count", "How many stand in a row, from `at` to `to`", 2..=1000_u16)?;
    let turn =
        row.optional_number("turn", "Degrees that it is turned to the right", -360.0..=360.0)?;
    let density =
        row.optional_number("density", "For a loose thing; under 1 floats", 0.05..=20.0)?;
    let share =
        row.number("share", "For a split, the gunner's share of the display", 0.5, 0.0..=0.8)?;
    let group = name(row, "group", "Loose things with one group are one body")?;
    let emits = name(
        row,
        "emits",
        "The trigger emitted when it is entered, or when all that have this one are broken",
    )?;
    let on = name(row, "on", "The trigger that opens this gate, or makes any other thing appear")?;

    let kind = row.required("kind", kind)?;
    let place = |numbers: Vec<f32>| match numbers[..] {
        [x, z] => Some(Vec3::new(x, kind.floor, z)),
        [x, y, z] => Some(Vec3::new(x, y, z)),
        _ => None,
    };
    let (at, to) = (row.required("at", place(at))?, place(to));
    if count.is_some() && to.is_none() {
        return Err(row.error("to", "is missing. With `count`, it is the place of the last one."));
    }
    if kind.name == Kind::GATE && on.is_none() {
        return Err(row.error(
            "on",
            "is missing, so this gate would never open. Name a trigger that something emits.",
        ));
    }
    if to.is_some_and(|to| to.distance(at) < 0.1) {
        return Err(row.error("to", "is the same place as `at`. Move it, or leave it out."));
    }
    let is_loose = matches!(kind.build, Build::Body(Motion::Loose(_)));
    let is_way = kind.name == Kind::WAY.name;
    let can_emit = kind.health.is_finite() || !(is_way || matches!(kind.build, Build::Body(_)));
    let is_needed = is_way || kind.name == Kind::CHECKPOINT || kind.matter == Matter::Player;
    for (key, is_misplaced, why) in [
        ("group", group.is_some() && !is_loose, "is not loose"),
        ("density", density.is_some() && !is_loose, "is not loose"),
        ("emits", emits.is_some() && !can_emit, "can be neither entered nor broken"),
        ("on", on.is_some() && is_needed, "is always there"),
        (
            "to",
            to.is_some() && count.is_none() && kind.form != Form::Block,
            "is round, and there is no `count`",
        ),
    ] {
        if is_misplaced {
            return Err(
                row.error(key, format!("does nothing, as a `{}` {why}. Remove it.", kind.name))
            );
        }
    }
    let size = if size.is_empty() { kind.size.into() } else { Vec3::from_slice(&size) };
    let plan = |base: Vec3, angles: Vec2, size: Vec3| {
        let rotation = Mount::rotation_to(angles);
        let center = base + rotation * Vec3::Y * size.y * if kind.hangs { -0.5 } else { 0.5 };
        Plan {
            pose: Pose::from_parts(center, rotation),
            size,
            density,
            share,
            group,
            emits,
            on,
            ..Plan::of(kind, center)
        }
    };
    let turned = Vec2::X * turn.unwrap_or(0.0);
    Ok(match (count, to) {
        (Some(count), Some(to)) => {
            let step = (to - at) / f32::from(count - 1);
            // Each of a heap of bodies would touch every other.
            if matches!(kind.build, Build::Body(motion) if motion != Motion::Fixed)
                && step.length() < 0.9 * size.min_element()
            {
                return Err(row.error(
                    "count",
                    "puts them inside each other. Use fewer, or move `to` further away.",
                ));
            }
            (0..count).map(|index| plan(at + step * f32::from(index), turned, size)).collect()
        }
        (None, Some(to)) => {
            vec![plan((at + to) / 2.0, angles_of(to - at), size.with_z(at.distance(to)))]
        }
        (_, None) => vec![plan(at, turned, size)],
    })
}

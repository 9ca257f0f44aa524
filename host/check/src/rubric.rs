//! The rubric: which checks count, for how many points, and any extra scenarios.

use std::path::Path;

use anyhow::{Result, anyhow};
use headlong_plugin_api::core::options::{Given, Options, Read, Table, Value, words};
use headlong_plugin_api::wire::{Kind, Manifest};

use crate::checks::{CHECKS, Check};
use crate::film::Scenario;

const POINTS: std::ops::RangeInclusive<f64> = 0.0..=1000.0;

/// What students were asked to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Assignment {
    View,
    Overlay,
    /// A view that only sounds.
    Sound,
    Input,
}

impl Assignment {
    fn name(self) -> &'static str {
        match self {
            Self::View => "view",
            Self::Overlay => "overlay",
            Self::Sound => "sound",
            Self::Input => "input",
        }
    }

    fn kind(self) -> Kind {
        if self == Self::Input { Kind::Input } else { Kind::View }
    }

    /// What a plugin that does as it was asked says of itself: one that draws, and one that only sounds.
    fn answers(self) -> Vec<Manifest> {
        let usual =
            Manifest { kind: self.kind(), overlay: self == Self::Overlay, ..Manifest::default() };
        let unseen = Manifest { unseen: true, ..usual.clone() };
        match self {
            Self::Input => vec![usual],
            Self::Sound => vec![unseen],
            Self::View | Self::Overlay => vec![usual, unseen],
        }
    }
}

/// What to check. The default is every check, for one point each.
#[derive(Debug, Default)]
pub struct Rubric {
    /// Whether to take pictures for the gallery.
    pub wants_pictures: bool,
    assignment: Option<Assignment>,
    /// Whether an instructor wrote it. If not, each plugin is marked as whatever it is.
    is_written: bool,
    /// Empty for every check.
    points: Vec<(&'static str, f64)>,
    pub(crate) scenarios: Vec<Extra>,
    /// Options to give every plugin.
    pub(crate) options: Table,
    /// The `[preferences]` of every game, each as after `--set`.
    pub(crate) preferences: Vec<String>,
}

/// A moment of the instructor's choosing.
#[derive(Debug)]
pub(crate) struct Extra {
    pub(crate) name: String,
    points: f64,
    pub(crate) scenario: Scenario,
    /// Text that must be on screen then.
    pub(crate) shows: String,
}

pub(crate) enum Task<'a> {
    Check(&'static Check),
    Scenario(&'a Extra),
}

impl Rubric {
    /// Reads a TOML file. An error names the file, the key and the fix.
    pub fn load(path: &Path) -> Result<Self> {
        let mut options =
            Options::new(Given { values: headlong_config::read_table(path)?, ..Given::default() });
        let rubric = Self::read(&mut options).and_then(|rubric| options.finish().map(|()| rubric));
        rubric.map_err(|error| anyhow!("{}: {error}", path.display()))
    }

    fn read(o: &mut Options) -> Read<Self> {
        let assignments =
            [Assignment::View, Assignment::Overlay, Assignment::Sound, Assignment::Input];
        let assignment = o.optional_choice("kind", "", &assignments.map(|it| (it.name(), it)))?;
        let points = o.section("points", |o| {
            let mut chosen = Vec::new();
            for check in CHECKS {
                if let Some(points) = o.optional_number(check.name, "", POINTS)? {
                    if let Some(assignment) = assignment
                        && assignment.answers().iter().all(|it| check.test_for(it).is_none())
                    {
                        let problem =
                            format!("is not a check for {}s. Remove it.", assignment.name());
                        return Err(o.error(check.name, problem));
                    }
                    chosen.push((check.name, points));
                }
            }
            Ok(chosen)
        })?;
        let mut names: Vec<_> = CHECKS.iter().map(|check| check.name.to_owned()).collect();
        let scenarios = o.rows("scenarios", "", |row| {
            let extra = extra(row)?;
            if names.contains(&extra.name) {
                return Err(row.error("name", "is taken. Give each scenario its own."));
            }
            names.push(extra.name.clone());
            Ok(extra)
        })?;
        let preferences = o.section("preferences", |o| Ok(o.rest()))?;
        let preferences: Vec<_> =
            preferences.iter().map(|(key, value)| format!("preferences.{key}={value}")).collect();
        let game = Scenario { set: preferences.clone(), ..Scenario::good_run() }.config();
        game.map_err(|error| {
            o.error(
                "preferences",
                format!("has a mistake: {}", error.to_string().trim_start_matches("`set`: ")),
            )
        })?;
        Ok(Self {
            preferences,
            wants_pictures: false,
            assignment,
            is_written: true,
            points,
            scenarios,
            options: o.section("options", |o| Ok(o.rest()))?,
        })
    }

    /// One that only looks for flashing.
    pub fn of_flashes() -> Self {
        Self { points: vec![("flashes", 1.0)], ..Self::default() }
    }

    /// Why a plugin is not what was asked for, if it is not.
    pub(crate) fn objection_to(&self, manifest: &Manifest) -> Option<String> {
        let assignment = self.assignment?;
        if manifest.kind != assignment.kind() {
            let (kind, wanted) = (manifest.kind, assignment.kind());
            return Some(format!("it is among the {kind}s, and the rubric is for {wanted}s"));
        }
        let (problem, line) = match assignment {
            Assignment::Overlay if !manifest.overlay => {
                ("it is a whole view, and the rubric is for overlays", "OVERLAY: bool = true")
            }
            Assignment::Sound if !manifest.unseen => {
                ("it draws, and the rubric is for views that only sound", "PICTURE: bool = false")
            }
            _ => return None,
        };
        Some(format!("{problem}. Add `const {line};` to its `impl View`."))
    }

    /// The points that a plugin of this sort can earn.
    pub(crate) fn points_for(&self, manifest: &Manifest) -> f64 {
        let mut total = 0.0;
        for (_, _, points, task) in self.tasks(manifest.kind) {
            if !matches!(task, Task::Check(check) if check.test_for(manifest).is_none()) {
                total += points;
            }
        }
        total
    }

    /// The sort of plugin whose points everyone is marked out of: of those that were asked for, the
    /// one that can earn the most. `own` counts only where the rubric leaves it open.
    pub(crate) fn standard(&self, own: &Manifest) -> Manifest {
        let answers = match self.assignment {
            _ if !self.is_written => return own.clone(),
            Some(assignment) => assignment.answers(),
            None if !self.points.is_empty() => {
                [Assignment::View.answers(), Assignment::Input.answers()].concat()
            }
            None if own.kind == Kind::Input => Assignment::Input.answers(),
            None => Assignment::View.answers(),
        };
        let mut best = answers[0].clone();
        for answer in answers {
            if self.points_for(&answer) > self.points_for(&best) {
                best = answer;
            }
        }
        best
    }

    /// Each thing to check: its name, what it asks, and its points. With no `[points]`, those are all
    /// the checks for this kind.
    pub(crate) fn tasks(
        &self,
        kind: Kind,
    ) -> impl Iterator<Item = (String, String, f64, Task<'_>)> {
        let is_wanted = move |check: &&Check| !self.points.is_empty() || check.applies.to(kind);
        let checks = CHECKS.iter().filter(is_wanted).filter_map(|check| {
            let chosen =
                self.points.iter().find(|(name, _)| *name == check.name).map(|&(_, points)| points);
            // A plugin that does not load must be told so, whatever is graded.
            let unlisted = if self.points.is_empty() {
                Some(1.0)
            } else {
                (check.name == "loads").then_some(0.0)
            };
            Some((check.name.into(), check.about.into(), chosen.or(unlisted)?, Task::Check(check)))
        });
        let about = |extra: &Extra| match extra.shows.as_str() {
            "" => "plays this scenario, and shows something".into(),
            words => format!("shows \"{words}\" in this scenario"),
        };
        checks.chain(self.scenarios.iter().map(move |extra| {
            (extra.name.clone(), about(extra), extra.points, Task::Scenario(extra))
        }))
    }
}

fn extra(row: &mut Options) -> Read<Extra> {
    let name = row.text("name", "", "")?;
    let at = row.optional_number("at", "", 0.0..=120.0)?;
    let set =
        row.custom("set", "", "a list like [\"rules.lives=1\"]", Value::List(vec![]), |value| {
            match value {
                Value::List(items) => {
                    items.iter().map(|item| words(item).filter(|set| set.contains('='))).collect()
                }
                _ => None,
            }
        })?;
    let (bot, points, shows) = (
        row.flag("bot", "", true)?,
        row.number("points", "", 1.0, POINTS)?,
        row.text("shows", "", "")?,
    );
    let scenario = Scenario { set, bot, until: row.required("at", at)?, fps: 20.0 };
    scenario.config().map_err(|error| {
        row.error(
            "set",
            format!("is not a game: {}", error.to_string().trim_start_matches("`set`: ")),
        )
    })?;
    Ok(Extra {
        name: row.required("name", Some(name).filter(|name| !name.is_empty()))?,
        points,
        scenario,
        shows,
    })
}

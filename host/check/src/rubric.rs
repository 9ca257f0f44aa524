//! The rubric: which checks count, for how many points, and any extra scenarios.

use std::path::Path;

use anyhow::{Result, anyhow};
use headlong_plugin_api::core::options::{Given, Options, Read, Table, Value, words};
use headlong_plugin_api::wire::Kind;

use crate::checks::{CHECKS, Check};
use crate::film::Scenario;

const POINTS: std::ops::RangeInclusive<f64> = 0.0..=1000.0;

/// What to check. The default is every check, for one point each.
#[derive(Debug, Default)]
pub struct Rubric {
    /// Whether to take pictures for the gallery.
    pub wants_pictures: bool,
    pub(crate) kind: Option<Kind>,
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
        let kind =
            o.optional_choice("kind", "", &[("view", Kind::View), ("input", Kind::Input)])?;
        let points = o.section("points", |o| {
            let mut chosen = Vec::new();
            for check in CHECKS {
                if let Some(points) = o.optional_number(check.name, "", POINTS)? {
                    if let Some(kind) = kind.filter(|&kind| !check.applies.to(kind)) {
                        return Err(
                            o.error(check.name, format!("is not a check for {kind}s. Remove it."))
                        );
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
            kind,
            points,
            scenarios,
            options: o.section("options", |o| Ok(o.rest()))?,
        })
    }

    /// Each thing to check in a plugin of this kind: its name, what it asks, and its points.
    pub(crate) fn tasks(
        &self,
        kind: Kind,
    ) -> impl Iterator<Item = (String, String, f64, Task<'_>)> {
        let checks =
            CHECKS.iter().filter(move |check| check.applies.to(kind)).filter_map(|check| {
                let chosen = self
                    .points
                    .iter()
                    .find(|(name, _)| *name == check.name)
                    .map(|&(_, points)| points);
                // A plugin that does not load must be told so, whatever is graded.
                let unlisted = if self.points.is_empty() {
                    Some(1.0)
                } else {
                    (check.name == "loads").then_some(0.0)
                };
                Some((
                    check.name.into(),
                    check.about.into(),
                    chosen.or(unlisted)?,
                    Task::Check(check),
                ))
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

//! Settles the `[[views]]` and `[[inputs]]` lists: the last list given, or the flags', and then
//! the `views.ID.KEY` settings on top.

use anyhow::{Result, bail};
use figment::providers::{Format, Toml};
use headlong_core::options::{Table, Value, suggestion};

use crate::entry::{Draft, Entry, normal};
use crate::{Origin, Preset, Settings, Traced};

/// As many as anyone can tell apart on one screen, and a bound on the processes started.
const MOST_ENTRIES: usize = 64;

/// The views or the inputs to play with.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// Whether the user left the list to the defaults.
    pub is_default: bool,
}

pub(crate) struct Unsettled {
    list: &'static str,
    configured: Option<Vec<Draft>>,
    /// Each id, who named it, and the keys set for it.
    by_id: Vec<(String, String, Traced)>,
}

impl Unsettled {
    /// The key under which the `views.ID.KEY` settings are merged.
    pub(crate) fn by_id_key(list: &str) -> String {
        format!("{list} by id")
    }

    /// Takes a list and its settings out of the merged config.
    pub(crate) fn take(list: &'static str, from: &mut Traced) -> Result<Self> {
        let origin_of =
            |key: &str| from.origins.get(key).cloned().unwrap_or(Origin::named("the config"));
        let shape = format!(
            "Start each entry with [[{list}]], in double brackets, and give it a `plugin`."
        );
        let origin = origin_of(list);
        let configured = match from.values.remove(list) {
            None => None,
            Some(Value::List(items)) => {
                Some(items.into_iter().map(|item| Draft::new(list, item, &origin)).collect())
            }
            Some(one @ Value::Text(_)) => Some(vec![Draft::new(list, one, &origin)]),
            Some(_) => bail!("{}: `{list}` must be a list. {shape}", origin.name),
        };

        let (key, mut by_id) = (Self::by_id_key(list), Vec::new());
        let Some(Value::Table(ids)) = from.values.remove(&key) else {
            return Ok(Self { list, configured, by_id });
        };
        for (id, keys) in ids {
            let (place, prefix) = (origin_of(&format!("{key}.{id}")).name, format!("{key}.{id}."));
            let Value::Table(values) = keys else {
                bail!(
                    "{place}: `{list}.{id}` is not a setting. Write {list}.ID.KEY. In a file: {shape}"
                );
            };
            let inside = |(key, origin): (&String, &Origin)| {
                Some((key.strip_prefix(&prefix)?.into(), origin.clone()))
            };
            let origins = from.origins.iter().filter_map(inside).collect();
            by_id.push((id, place, Traced { values, origins }));
        }
        Ok(Self { list, configured, by_id })
    }

    pub(crate) fn settle(
        self,
        flagged: &[String],
        settings: &Settings,
        is_replay: bool,
    ) -> Result<List> {
        let Self { list, configured, by_id } = self;
        let is_default = configured.is_none() && flagged.is_empty();
        let mut drafts = match configured {
            None if is_default => defaults(list, settings, is_replay)?,
            Some(configured) if flagged.is_empty() => configured,
            configured => replace(list, configured.unwrap_or_default(), flagged),
        };
        if drafts.len() > MOST_ENTRIES {
            bail!(
                "there are {} {list}, and the most there can be is {MOST_ENTRIES}.",
                drafts.len()
            );
        }
        for (id, place, keys) in by_id {
            let ids: Vec<_> = drafts.iter().map(Draft::id).collect();
            let flag = list.trim_end_matches('s');
            let Some(index) = ids.iter().position(|known| *known == id) else {
                bail!(
                    "{place}: `{list}.{id}` matches none of the {list} in use. {} Or add it with --{flag} {id}.",
                    suggestion(&id, &ids.iter().map(String::as_str).collect::<Vec<_>>())
                );
            };
            let count = ids.iter().filter(|known| **known == id).count();
            if count > 1 {
                bail!("{place}: `{list}.{id}` matches {count} {list}. Give each its own `id`.");
            }
            drafts[index].set(&keys);
        }
        let entries = drafts
            .into_iter()
            .map(|draft| draft.finish(settings.players))
            .collect::<Result<_>>()?;
        Ok(List { entries, is_default })
    }
}

fn defaults(list: &'static str, settings: &Settings, is_replay: bool) -> Result<Vec<Draft>> {
    let items = if list == "views" {
        default_views(settings, is_replay)?
    } else {
        default_inputs(settings)
    };
    Ok(items.into_iter().map(|item| Draft::new(list, item, &Origin::named("default"))).collect())
}

fn default_views(settings: &Settings, is_replay: bool) -> Result<Vec<Value>> {
    // A replay names no preset, so the views of its game's preset are looked up.
    if is_replay {
        let mut preset: Table = Toml::from_str(Preset::find(settings.game.title())?.toml)?;
        if let Some(Value::List(views)) = preset.remove("views") {
            return Ok(views);
        }
    }
    let game = settings.game.info;
    let mut views = vec![game.view.into()];
    if let Some(overlay) = game.overlay {
        let entry = [("plugin".into(), overlay.into()), ("region".into(), "overlay".into())];
        views.push(Value::Table(entry.into()));
    }
    // Several games' cues from one pair of speakers would be a din.
    if settings.players == 1 || settings.shares_display() || game.players.is_some() {
        views.push("sound".into());
    }
    Ok(views)
}

fn default_inputs(settings: &Settings) -> Vec<Value> {
    let mut inputs = settings.game.info.inputs.to_vec();
    // Some switch boxes pose as a mouse.
    if settings.preferences.one_switch && !inputs.contains(&"pointer") {
        inputs.push("pointer");
    }
    inputs.into_iter().map(Value::from).collect()
}

/// The flags' list. Each keeps the options of a configured entry of that name.
fn replace(list: &'static str, mut configured: Vec<Draft>, flagged: &[String]) -> Vec<Draft> {
    let origin = Origin::named(format!("--{}", list.trim_end_matches('s')));
    let pick = |typed: &String| {
        let new = Draft::new(list, typed.as_str().into(), &origin);
        let by_id = configured.iter().position(|old| old.id() == new.id());
        let Some(index) =
            by_id.or_else(|| configured.iter().position(|old| old.name() == new.id()))
        else {
            return new;
        };
        let mut kept = configured.remove(index);
        if normal(typed) != new.id() {
            // The flag gave a path, which wins over the entry's own.
            kept.set(&new.traced);
        }
        kept
    };
    flagged.iter().map(pick).collect()
}

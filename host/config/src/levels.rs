//! Puts a level file, or else the game's own level, into `[level]`. A recording then holds the level itself.

use anyhow::{Context, Result};
use figment::value::Value as Raw;
use headlong_core::options::{Options, Value, words};
use toml_edit::ImDocument;

use crate::entry::normal;
use crate::layers::{parse, read_text};
use crate::{Origin, Traced};

/// Each game that has a level, and the text of its own.
pub const LEVELS: [(&str, &str); 2] = [
    ("convoy", include_str!("../levels/convoy.toml")),
    ("arena", include_str!("../levels/arena.toml")),
];

pub(crate) fn load(traced: &mut Traced) -> Result<()> {
    let game = traced.value("game").and_then(words).map(|game| normal(&game));
    let Some(&(game, own)) = LEVELS.iter().find(|(name, _)| Some(*name) == game.as_deref()) else {
        if let Some(origin) = traced.origin("level.file") {
            tracing::warn!(
                "{origin}: `level.file` is not used, as this game has no level. Add --preset convoy or --preset arena."
            );
        }
        return Ok(());
    };
    if game == "convoy" && traced.value("players").is_none() {
        traced.values.insert("players".into(), Value::Whole(2));
        traced.origins.insert("players".into(), Origin::named("the game"));
    }
    match traced.value("level.file").and_then(words) {
        Some(typed) => {
            let path = Options::new(traced.given()).resolve("level.file", &typed)?;
            let text = read_text(&path).with_context(|| {
                format!("{}: `level.file`", traced.origin("level.file").unwrap_or("the config"))
            })?;
            take(&path.display().to_string(), &text, traced)
        }
        None if traced.value("level.things").is_none() => {
            take(&format!("the {game} level"), own, traced)
        }
        None => Ok(()),
    }
}

fn take(name: &str, text: &str, traced: &mut Traced) -> Result<()> {
    let values = Raw::from(parse(name, text)?).deserialize::<headlong_core::options::Table>()?;
    let Value::Table(level) =
        traced.values.entry("level".into()).or_insert(Value::Table([].into()))
    else {
        return Ok(());
    };
    level.remove("things");
    traced.origins.insert("level.things".into(), Origin::named(name));
    let document = ImDocument::parse(text)?;
    let at_line = |line: usize| Origin::named(format!("{name}, line {line}"));
    for (key, value) in values {
        let start = document.key(&key).and_then(|key| key.span()).map_or(0, |span| span.start);
        // A flag or a config can still give the level another time.
        traced
            .origins
            .entry(format!("level.{key}"))
            .or_insert_with(|| at_line(text[..start].split('\n').count()));
        level.entry(key).or_insert(value);
    }
    let things = document.get("things");
    let inline =
        things.and_then(|things| things.as_array()).into_iter().flatten().map(|row| row.span());
    let tables = things
        .and_then(|things| things.as_array_of_tables())
        .into_iter()
        .flatten()
        .map(|row| row.span());
    let (mut line, mut counted) = (1, 0);
    for (index, span) in inline.chain(tables).enumerate() {
        let start = span.map_or(counted, |span| span.start.max(counted));
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        traced.origins.insert(format!("level.things[{index}]"), at_line(line));
    }
    Ok(())
}

//! Puts a level file, or else the game's own level, into `[level]`. A recording then holds the level itself.

use anyhow::{Context, Result};
use figment::value::Value as Raw;
use headlong_core::options::{Options, Value, words};
use headlong_games::{GAMES, GameInfo};
use toml_edit::ImDocument;

use crate::layers::{parse, read_text};
use crate::{Origin, Traced};

/// The names of the games that have a level.
pub fn games_with_levels() -> Vec<&'static str> {
    GAMES.iter().filter(|game| game.level.is_some()).map(|game| game.name).collect()
}

pub(crate) fn load(traced: &mut Traced) -> Result<()> {
    let game = traced.value("game").and_then(words).and_then(|name| GameInfo::find(&name));
    let game = game.unwrap_or(GAMES[0]);
    if let Some(players) = game.players
        && traced.value("players").is_none()
    {
        traced.values.insert("players".into(), Value::Whole(players.into()));
        traced.origins.insert("players".into(), Origin::named("the game"));
    }
    let Some(own) = &game.level else {
        if let Some(origin) = traced.origin("level.file") {
            let games = games_with_levels().join(" or --preset ");
            tracing::warn!(
                "{origin}: `level.file` is not used, as this game has no level. Add --preset {games}."
            );
        }
        return Ok(());
    };
    match traced.value("level.file").and_then(words) {
        Some(typed) => {
            let path = Options::new(traced.given()).resolve("level.file", &typed)?;
            let text = read_text(&path).with_context(|| {
                format!("{}: `level.file`", traced.origin("level.file").unwrap_or("the config"))
            })?;
            take(&path.display().to_string(), &text, traced)
        }
        None if traced.value("level.things").is_none() => {
            take(&format!("the {} level", game.name), own.text, traced)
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

//! Reads a game's sheet, as a spreadsheet or a web site saves it.
//!
//! The rows become an ordinary list in the config. So the rules never open a file, and a recording holds
//! all that it needs.

mod delimited;
#[cfg(test)]
mod tests;
mod workbook;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use headlong_core::options::{Options, Value, suggestion, words};
use headlong_games::GAMES;
use headlong_games::sheet::{Grid, MOST_ROWS, Sheet, same};

use crate::{Origin, Traced};

/// Puts the rows of each section's `file` in place of its list.
pub(crate) fn load(traced: &mut Traced) -> Result<()> {
    for sheet in GAMES.iter().filter_map(|game| game.sheet) {
        let key = format!("{}.file", sheet.section);
        let Some(Value::Text(typed)) = traced.value(&key) else { continue };
        let path = Options::new(traced.given()).resolve(&key, typed)?;
        let tab = traced.value(&format!("{}.tab", sheet.section)).and_then(words);
        let rows = read_file(sheet, &path, tab.as_deref().filter(|tab| !tab.is_empty()))
            .with_context(|| format!("{}: `{key}`", traced.origin(&key).unwrap_or("the config")))?;
        let origin = Origin::named(path.display().to_string());
        traced.set(sheet.section, sheet.list, Value::List(rows), origin);
    }
    Ok(())
}

fn read_file(sheet: Sheet, path: &Path, tab: Option<&str>) -> Result<Vec<Value>> {
    let name = path.display();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let grid = match extension.as_str() {
        "xlsx" | "xlsm" => choose_tab(sheet, workbook::read_xlsx(path)?, tab, path)?,
        "ods" => choose_tab(sheet, workbook::read_ods(path)?, tab, path)?,
        "xls" | "xlsb" | "numbers" | "gsheet" | "doc" | "docx" | "pdf" => {
            bail!("{name}: a .{extension} file cannot be read. Save it as .xlsx, .ods or CSV.")
        }
        _ => delimited::read(path, sheet.find_headings)?,
    };
    grid.check_size()?;
    let rows = (sheet.read)(&grid, (sheet.find_headings)(&grid))?;
    ensure!(
        (1..=MOST_ROWS).contains(&rows.len()),
        "{name}: it has {} rows under its headings, and needs from 1 to {MOST_ROWS}.",
        rows.len()
    );
    Ok(rows)
}

/// The tab that was `wanted`, or else the only one that can be meant.
fn choose_tab(
    sheet: Sheet,
    mut tabs: Vec<Grid>,
    wanted: Option<&str>,
    path: &Path,
) -> Result<Grid> {
    let name = path.display();
    if let Some(wanted) = wanted {
        let names: Vec<_> = tabs.iter().map(|grid| grid.tab.as_str()).collect();
        let place = names.iter().position(|tab| same(tab.trim(), wanted.trim()));
        let place = place.ok_or_else(|| {
            anyhow!("{name}: it has no tab `{wanted}`. {}", suggestion(wanted, &names))
        })?;
        return Ok(tabs.swap_remove(place));
    }
    tabs.retain(|grid| !grid.rows.is_empty());
    if tabs.iter().any(|grid| (sheet.find_headings)(grid).is_some()) {
        for grid in tabs.extract_if(.., |grid| (sheet.find_headings)(grid).is_none()) {
            tracing::warn!("{}: it has no headings, and is not used.", grid.name);
        }
    }
    if let [first, second, ..] = &tabs[..] {
        bail!(
            "{name}: the {} could be those of the tab {:?} or of {:?}. Choose with --set \"{}.tab={}\".",
            sheet.list,
            first.tab,
            second.tab,
            sheet.section,
            first.tab
        );
    }
    tabs.pop().with_context(|| format!("{name}: it is empty."))
}

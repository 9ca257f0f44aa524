//! Excel's and LibreOffice's workbooks. A cell is read as it is shown, so 50% does not become 0.5.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::layers::{LARGEST_FILE, unreadable};
use headlong_games::sheet::{Grid, MOST_COLUMNS, MOST_READ};

/// In MiB. A workbook is a zip, which may hold far more than its own size.
const LARGEST_UNPACKED: u64 = 128;
const NOT_ONE: &str =
    "this is not a whole workbook, or it has a password. Save it again without one";

type Bytes = Cursor<Vec<u8>>;

/// Each tab that is not hidden.
pub(super) fn read_xlsx(path: &Path) -> Result<Vec<Grid>> {
    let file = open(path)?.into_inner();
    xlsx_tabs(file, path).with_context(|| format!("{}: {NOT_ONE}", path.display()))
}

/// Each tab that is not hidden.
pub(super) fn read_ods(path: &Path) -> Result<Vec<Grid>> {
    let zip = open(path)?;
    ods_tabs(zip, path).with_context(|| format!("{}: {NOT_ONE}", path.display()))
}

fn open(path: &Path) -> Result<ZipArchive<Bytes>> {
    let name = path.display();
    let bytes =
        headlong_files::read(path, LARGEST_FILE).map_err(|error| unreadable(path, &error))?;
    let zip = ZipArchive::new(Cursor::new(bytes)).with_context(|| format!("{name}: {NOT_ONE}"))?;
    ensure!(
        zip.decompressed_size().is_none_or(|size| size <= u128::from(LARGEST_UNPACKED << 20)),
        "{name}: a workbook can be at most {LARGEST_UNPACKED} MiB once unpacked. Copy its rows to a new one."
    );
    Ok(zip)
}

fn empty_grids(workbook: &impl Reader<Bytes>, path: &Path) -> Vec<Grid> {
    let mut grids = Vec::new();
    for tab in workbook.sheets_metadata() {
        if tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible {
            let name = format!("{}, tab {:?}", path.display(), tab.name);
            grids.push(Grid { name, tab: tab.name.clone(), rows: Vec::new() });
        }
    }
    grids
}

fn xlsx_tabs(file: Bytes, path: &Path) -> Result<Vec<Grid>> {
    let mut workbook = Xlsx::new(file)?;
    let date_system =
        if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut grids = empty_grids(&workbook, path);
    for grid in &mut grids {
        // Cell by cell, as one stray cell in a far corner would make a whole range enormous.
        let mut reader = workbook.worksheet_cells_reader(&grid.tab)?;
        let mut number = 0;
        let mut cells: Vec<String> = Vec::new();
        while grid.rows.len() < MOST_READ
            && let Some((cell, style)) = reader.next_cell_with_style_id()?
        {
            let (row, column) = cell.get_position();
            if row as usize + 1 != number {
                grid.push(number, cells.drain(..));
                number = row as usize + 1;
            }
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let code = format.map_or("General", |format| &format.format_code);
            let text = as_shown(cell.get_value(), code, &options);
            if !text.is_empty() {
                cells.resize((column as usize).min(MOST_COLUMNS), String::new());
                cells.push(text);
            }
        }
        grid.push(number, cells.into_iter());
    }
    Ok(grids)
}

fn as_shown(value: &DataRef, format_code: &str, options: &FormatOptions) -> String {
    let number = match value {
        DataRef::Float(number) => *number,
        DataRef::Int(number) => *number as f64,
        DataRef::DateTime(date) => date.as_f64(),
        DataRef::Bool(flag) => return flag.to_string().to_uppercase(),
        other => return Data::from(other.clone()).to_string(),
    };
    ssfmt::format(number, format_code, options).unwrap_or_else(|_| number.to_string())
}

fn ods_tabs(zip: ZipArchive<Bytes>, path: &Path) -> Result<Vec<Grid>> {
    let mut workbook = Ods::new(with_every_cell_as_text(zip)?)?;
    let mut grids = empty_grids(&workbook, path);
    for grid in &mut grids {
        let range = workbook.worksheet_range(&grid.tab)?;
        let first_row = range.start().map_or(0, |(row, _)| row as usize);
        for (number, cells) in (first_row + 1..).zip(range.rows()) {
            if grid.rows.len() < MOST_READ && cells.iter().any(|cell| *cell != Data::Empty) {
                grid.push(number, cells.iter().map(Data::to_string));
            }
        }
    }
    Ok(grids)
}

/// An .ods holds each cell both as a value and as it is shown, but calamine gives what is shown only
/// for a text cell. So this copy calls every cell text.
fn with_every_cell_as_text(mut zip: ZipArchive<Bytes>) -> Result<Bytes> {
    let mut content = io::read_to_string(zip.by_name("content.xml")?.take(LARGEST_UNPACKED << 20))?;
    content = content.replace(" office:value-type=", " office:value-type=\"string\" was=");
    for value in ["value", "date-value", "time-value", "boolean-value"] {
        content = content.replace(&format!(" office:{value}="), &format!(" was-{value}="));
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["mimetype", "META-INF/manifest.xml"] {
        copy.raw_copy_file(zip.by_name(name)?)?;
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    copy.start_file("content.xml", stored)?;
    copy.write_all(content.as_bytes())?;
    Ok(copy.finish()?)
}

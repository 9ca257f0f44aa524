//! Puts users' text into terminals, pages and spreadsheets as text, and never as a command.

use std::io::Write;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Text in which whatever could command a terminal, reorder a line or break XML is spelled out, as
/// `\u001b`. JSON and TOML read that as the same character, so they stay valid and lose nothing.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        // Windows ends its lines so, and that is harmless.
        let ends_a_line = letter == '\r' && letters.peek() == Some(&'\n');
        if is_command(letter) && !matches!(letter, '\n' | '\t') && !ends_a_line {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Whether a character tells a terminal or a parser what to do, and is not there to be read.
pub fn is_command(letter: char) -> bool {
    let sets_direction = matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || sets_direction || matches!(letter, '\u{FFFE}' | '\u{FFFF}')
}

/// A CSV file in which no cell is run as a formula.
pub struct Sheet<W: Write>(csv::Writer<W>);

impl<W: Write> Sheet<W> {
    /// Begins with a byte-order mark, which makes Excel read it as UTF-8.
    pub fn new(mut out: W) -> Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        // Where lists are split at semicolons, only quotes keep a cell from being cut into a formula.
        Ok(Self(
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out),
        ))
    }

    /// Writes a row. Text that starts like a formula gets a `'` in front.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        Ok(self.0.write_record(cells.into_iter().map(|cell| {
            let text = plain(cell.as_ref()).replace(char::is_control, " ");
            let is_formula =
                text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            if is_formula { format!("'{text}") } else { text }
        }))?)
    }

    /// Writes what is left, and gives the destination back.
    pub fn finish(self) -> Result<W> {
        Ok(self.0.into_inner().map_err(|error| error.into_error())?)
    }
}

/// A whole page that needs no other file, and that a browser will not let run a script or fetch one.
pub fn page(title: &str, style: &'static str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
            title { (title) }
            style { (PreEscaped(style)) }
            h1 { (title) }
            (body)
        }
    };
    page.into_string()
}

//! What `headlong dev` draws around the plugin: the keys, the console, and what is wrong.

use headlong_plugin_api::prelude::*;

use crate::console::{Log, passes};
use crate::reload::Reloader;

/// A line's height, which is also a terminal cell's.
const ROW: f32 = 16.0;
const LETTERS: f32 = 13.0;
/// A view may be blank on purpose while the player waits. One that stays so this long is not.
const LONGEST_BLANK: f64 = 2.5;
const KEYS: &str = "1 console  2 snapshot  3 freeze  4 step  5 slow  6 junction  7 miss  8 game over  9 bot  0 send  / filter";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Console,
    Snapshot,
}

#[derive(Default)]
pub(crate) struct Panel {
    name: String,
    pub(crate) log: Log,
    pub(crate) bot_steers: bool,
    pub(crate) is_building: bool,
    page: Option<Page>,
    /// Lines scrolled away from where the page starts: the newest event, or the snapshot's top.
    pub(crate) scroll: usize,
    pub(crate) filter: String,
    pub(crate) is_filtering: bool,
    /// The action being typed.
    pub(crate) action: Option<String>,
    /// Since when the picture has been blank.
    blank_since: Option<f64>,
    why_blank: Option<String>,
}

impl Panel {
    pub(crate) fn new(name: String, bot_steers: bool) -> Self {
        Self { name, bot_steers, ..Self::default() }
    }

    pub(crate) fn toggle(&mut self, page: Page) {
        (self.page, self.scroll) = (Some(page).filter(|&page| self.page != Some(page)), 0);
    }

    pub(crate) fn ask_for_action(&mut self) {
        self.page.get_or_insert(Page::Console);
        self.action = Some(String::new());
    }

    pub(crate) fn ask_for_filter(&mut self) {
        self.page.get_or_insert(Page::Console);
        self.is_filtering = true;
    }

    pub(crate) fn scroll(&mut self, pages_down: isize) {
        let away = if self.page == Some(Page::Console) { -pages_down } else { pages_down };
        self.scroll = self.scroll.saturating_add_signed(10 * away);
    }

    /// Takes this frame's verdict: `None` if it tells nothing, and else why it is blank, if it is.
    pub(crate) fn note_blank(&mut self, verdict: Option<Option<String>>, t: f64, is_frozen: bool) {
        let Some(why) = verdict else { return };
        self.blank_since = why.as_ref().map(|_| self.blank_since.map_or(t, |since| since.min(t)));
        let why = why.filter(|_| {
            is_frozen || self.blank_since.is_some_and(|since| t - since > LONGEST_BLANK)
        });
        if let (Some(why), None) = (&why, &self.why_blank) {
            tracing::warn!("the picture is blank: {why}");
        }
        self.why_blank = why;
    }

    pub(crate) fn room_for_views(&self, display: Vec2) -> Vec2 {
        let width = if self.page.is_some() {
            (display.x * 0.4).max(400.0).min(display.x * 0.65)
        } else {
            0.0
        };
        display - Vec2::X * width
    }

    pub(crate) fn draw(
        &self,
        game: &Snapshot,
        speed: f64,
        reloader: &Reloader,
        canvas: &mut Canvas,
    ) {
        let (bounds, theme) = (canvas.bounds(), canvas.theme());
        let stage = Rect { width: self.room_for_views(bounds.size()).x, ..bounds };
        let state = match (self.is_building, &reloader.problem, reloader.is_running()) {
            (true, ..) => "building...",
            (_, None, _) => "up to date",
            (_, Some(_), true) => "showing the last good build",
            (_, Some(_), false) => "waiting for a fix",
        };
        let pace = if speed == 0.0 {
            "frozen at"
        } else if speed < 1.0 {
            "slow,"
        } else {
            ""
        };
        let driver =
            if self.bot_steers { "the bot steers until you press a key" } else { "you steer" };
        let status =
            format!("{}: {state}   |   {driver}   |   {pace} t = {:.2}", self.name, game.t);
        // Two rows of keys where one would not fit, as in a terminal.
        let (first, second) = KEYS.split_at(if bounds.width < 860.0 {
            KEYS.find('6').unwrap_or(0)
        } else {
            KEYS.len()
        });
        let rows: Vec<_> = [&status, first, second]
            .into_iter()
            .filter(|row| !row.is_empty())
            .map(String::from)
            .collect();
        let bar = Rect {
            y: bounds.height - ROW * rows.len() as f32,
            height: ROW * rows.len() as f32,
            ..bounds
        };

        if let Some(page) = self.page {
            self.draw_page(
                page,
                game,
                Rect { x: stage.width, width: bounds.width - stage.width, height: bar.y, ..bounds },
                canvas,
            );
        }
        write(&rows, bar, theme.panel, theme.text, canvas);
        if self.is_building && !reloader.is_running() {
            canvas.fill(Rect { height: bar.y, ..stage }, theme.background);
            canvas
                .text("Building. The first time takes about half a minute.", stage.center())
                .size(24.0)
                .wrap(stage.width * 0.9);
        }
        let blank = self.why_blank.as_ref().map(|why| format!("The picture is blank: {why}"));
        if let Some(problem) = reloader.problem.as_ref().or(blank.as_ref()) {
            let lines = readable(problem, (stage.width / 8.0 - 2.0) as usize);
            let count = lines.len().min((bar.y / ROW * 0.6) as usize);
            let area = Rect {
                y: bar.y - ROW * (count + 1) as f32,
                height: ROW * (count + 1) as f32,
                ..stage
            };
            canvas.fill(area, Color::hex(0x5A1620));
            write(
                &lines[..count],
                Rect { y: area.y + ROW / 2.0, ..area },
                Color::TRANSPARENT,
                theme.text,
                canvas,
            );
        }
    }

    fn draw_page(&self, page: Page, game: &Snapshot, area: Rect, canvas: &mut Canvas) {
        let (theme, room) = (canvas.theme(), ((area.height / ROW) as usize).saturating_sub(1));
        let (title, lines) = match page {
            Page::Console => ("Console", self.log.tail(&self.filter, self.scroll, room)),
            Page::Snapshot => {
                let lines = crate::inspector::lines(game)
                    .into_iter()
                    .filter(|line| passes(line, &self.filter));
                ("Snapshot", lines.skip(self.scroll).take(room).collect())
            }
        };
        let heading = match &self.action {
            Some(action) => format!("Send the action: {action}_"),
            None if self.is_filtering => format!("Filter (word, or -word): {}_", self.filter),
            None if self.filter.is_empty() => format!("{title}   PageUp and PageDown scroll"),
            None => format!("{title}, filtered by: {}", self.filter),
        };
        canvas.clip(area, |canvas| {
            write(
                &lines,
                Rect { y: area.y + ROW, ..area },
                Color::hex(0x0A0C16),
                theme.text,
                canvas,
            );
            write(&[heading], Rect { height: ROW, ..area }, theme.go, theme.background, canvas);
        });
    }
}

fn write(lines: &[String], area: Rect, paper: Color, ink: Color, canvas: &mut Canvas) {
    canvas.fill(area, paper);
    for (row, line) in lines.iter().enumerate() {
        // Shrinking a long line to fit would make it unreadable.
        let line = match line.char_indices().nth((area.width / 6.0) as usize) {
            Some((end, _)) => format!("{}…", &line[..end]),
            None => line.clone(),
        };
        let at = area.at(0.0, 0.0) + vec2(8.0, ROW * (row as f32 + 0.5));
        canvas.text(line, at).anchor(Anchor::LEFT).size(LETTERS).color(ink).fit(area.width - 12.0);
    }
}

/// A compiler's message in lines of at most `width` letters. Its underlining is left out, as that
/// lines up only in a terminal, where the whole message is.
fn readable(message: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in message.lines().take(200) {
        let is_rule = |word: &&str| word.chars().all(|mark| "|^-~+_".contains(mark));
        let is_note = line.trim_start().starts_with('|');
        let mut row = if is_note { "      ".to_owned() } else { String::new() };
        for word in line.split_whitespace().skip_while(|word| is_note && is_rule(word)) {
            if row.len() + word.len() > width && !row.trim().is_empty() {
                lines.push(std::mem::take(&mut row));
            }
            row = row + word + " ";
        }
        lines.extend(Some(row).filter(|row| !row.trim().is_empty()));
    }
    lines
}

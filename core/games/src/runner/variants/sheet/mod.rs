//! The instructor's own questions, from a sheet as a spreadsheet or a quiz site lays it out.

mod answer_key;
mod headings;
mod headless;
mod lists;
mod questions;

use crate::sheet::Sheet;

pub(crate) const SHEET: Sheet = Sheet {
    section: "quiz",
    list: "questions",
    find_headings: headings::find,
    read: questions::read,
};

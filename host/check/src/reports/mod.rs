//! The results, for people and for other programs. Names and messages come from submissions, so each
//! format keeps them as plain text.

mod gallery;

use std::fmt::Write;

use anyhow::{Result, bail};
use headlong_safe_text::{Sheet, plain};
use maud::html;
use serde_json::json;

pub use self::gallery::gallery;
use crate::{Report, Status, Verdict};

impl Verdict {
    /// What went wrong, and how to see it.
    fn explanation(&self) -> String {
        let mut text = self.message.clone().unwrap_or_default();
        if let Some(picture) = &self.picture {
            text += &format!("\nThat area is outlined in {picture}");
        }
        if let Some(command) = &self.command {
            text += &format!("\nSee it with: {command}");
        }
        plain(&text)
    }
}

/// One line for a submission.
pub fn headline(report: &Report) -> String {
    let verdict = if report.passed { "passed" } else { "FAILED" };
    format!(
        "{}: {verdict}, {} of {}",
        plain(&report.name).replace('\n', " "),
        report.score,
        report.max_score
    )
}

/// For the terminal. One submission gets every check listed, and a class only the failures.
pub fn text(reports: &[Report]) -> Result<String> {
    let mut text = String::new();
    for report in reports {
        writeln!(text, "{}", headline(report))?;
        let mut causes = Vec::new();
        for verdict in report.checks.iter().filter(|verdict| !verdict.was_not_run) {
            let mark = match verdict.status {
                Status::Failed => "FAIL",
                _ if reports.len() > 1 => continue,
                Status::Passed => "ok",
                Status::Skipped => "skip",
            };
            writeln!(text, "  {mark:4} {:14} {}", plain(&verdict.check), plain(&verdict.about))?;
            // One panic can fail many checks, and is told once.
            let cause = verdict.message.as_ref().map(|message| {
                message.split_once("it panicked").map_or(&**message, |parts| parts.1)
            });
            if cause.is_some() && causes.contains(&cause) {
                writeln!(text, "         for the same reason as above")?;
                continue;
            }
            causes.push(cause);
            verdict.explanation().lines().try_for_each(|line| writeln!(text, "         {line}"))?;
        }
        let unrun: Vec<_> = report.checks.iter().filter(|verdict| verdict.was_not_run).collect();
        if let Some(first) = unrun.first() {
            writeln!(text, "  {} more: {}", unrun.len(), first.explanation())?;
        }
    }
    if reports.len() > 1 {
        writeln!(
            text,
            "\n{} of {} passed",
            reports.iter().filter(|report| report.passed).count(),
            reports.len()
        )?;
    }
    Ok(text)
}

/// An array with an object for each submission.
pub fn json(reports: &[Report]) -> Result<String> {
    Ok(serde_json::to_string_pretty(reports)? + "\n")
}

/// A row of marks for each submission.
pub fn csv(reports: &[Report]) -> Result<String> {
    let mut names: Vec<&str> = Vec::new();
    for verdict in reports.iter().flat_map(|report| &report.checks) {
        names.extend(Some(verdict.check.as_str()).filter(|name| !names.contains(name)));
    }
    let mut sheet = Sheet::new(Vec::new())?;
    sheet.row(["name", "score", "max_score"].iter().chain(&names).chain(&["first_problem"]))?;
    for report in reports {
        let mark = |name: &&str| {
            let verdict = report
                .checks
                .iter()
                .find(|verdict| verdict.check == *name && verdict.status != Status::Skipped);
            verdict.map(|verdict| verdict.score.to_string()).unwrap_or_default()
        };
        let problem: String = report
            .checks
            .iter()
            .find_map(|verdict| verdict.message.as_deref())
            .unwrap_or_default()
            .chars()
            .take(300)
            .collect();
        let totals = [report.name.clone(), report.score.to_string(), report.max_score.to_string()];
        sheet.row(totals.into_iter().chain(names.iter().map(mark)).chain([problem]))?;
    }
    Ok(String::from_utf8(sheet.finish()?)?)
}

/// JUnit XML: a suite for each submission, and a case for each check.
pub fn junit(reports: &[Report]) -> Result<String> {
    let count = |report: &Report, status| {
        report.checks.iter().filter(|verdict| verdict.status == status).count()
    };
    let suites = html! {
        testsuites {
            @for report in reports {
                testsuite name=(plain(&report.name)) tests=(report.checks.len())
                    failures=(count(report, Status::Failed)) skipped=(count(report, Status::Skipped)) {
                    @for verdict in &report.checks {
                        testcase name=(plain(&verdict.check)) classname=(plain(&report.name)) {
                            @match verdict.status {
                                Status::Passed => {}
                                Status::Skipped => skipped {},
                                Status::Failed => failure message=(plain(&verdict.about)) { (verdict.explanation()) },
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", suites.into_string()))
}

/// Gradescope's results.json, for the one student whose report this is.
pub fn gradescope(reports: &[Report]) -> Result<String> {
    let [report] = reports else { bail!("Gradescope's results are for one submission") };
    let tests = report.checks.iter().filter(|verdict| verdict.status != Status::Skipped).map(|verdict| {
        json!({
            "name": plain(&format!("{}: {}", verdict.check, verdict.about)), "name_format": "text",
            "score": verdict.score, "max_score": verdict.max_score, "status": verdict.status,
            "output": verdict.explanation(), "output_format": "text",
        })
    });
    Ok(format!("{:#}\n", json!({ "score": report.score, "tests": tests.collect::<Vec<_>>() })))
}

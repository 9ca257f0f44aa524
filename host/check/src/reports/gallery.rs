//! One HTML page with every submission's marks and pictures. It needs no other file and runs no script.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use headlong_safe_text::{page, plain};
use maud::{Markup, html};

use crate::{Report, Status};

/// The page.
pub fn gallery(reports: &[Report]) -> Result<String> {
    let passed = reports.iter().filter(|report| report.passed).count();
    let body = html! {
        p {
            (passed) " of " (reports.len()) " passed. The checks can tell that two pictures differ. "
            "Only you can tell whether left looks like left."
        }
        input #grey type="checkbox";
        label for="grey" { " Show the pictures without colour" }
        main { @for report in reports { (card(report)) } }
    };
    Ok(page("headlong check", include_str!("gallery.css"), &body))
}

fn card(report: &Report) -> Markup {
    let failed = report
        .checks
        .iter()
        .filter(|verdict| verdict.status == Status::Failed && !verdict.was_not_run);
    html! {
        section .failed[!report.passed] {
            h2 {
                bdi { (plain(&report.name)) }
                span { @if report.passed { "passed" } @else { "failed" } ", " (report.score) " of " (report.max_score) }
            }
            div .pictures {
                @for (label, png) in &report.pictures {
                    figure {
                        img alt=(plain(label)) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };
                        figcaption { (plain(label)) }
                    }
                }
            }
            @for verdict in failed {
                h3 { "Failed " code { (plain(&verdict.check)) } ": " (plain(&verdict.about)) }
                pre { (verdict.explanation()) }
            }
        }
    }
}

//! Fair marks: one row for each student, one total for all, and nothing left by one for the next.

use std::fs;
use std::io::{Cursor, Write};

use crate::check::{failed, reports};
use crate::support::*;

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row as `name score`.
fn marks(sandbox: &Sandbox, path: &str) -> Vec<String> {
    sandbox.write("quick.toml", "points.loads = 1");
    let all = reports(&sandbox.run(&format!("check {path} --rubric quick.toml --json")));
    all.iter().map(|row| format!("{} {}", row["name"].as_str().unwrap(), row["score"])).collect()
}

#[test]
fn each_sites_download_gives_one_row_a_student_zipped_or_not() {
    let library = fs::read(example("tutorial-step3")).unwrap();
    let name = library_name("view");
    let work = &zipped(&[(&format!("final/{name}"), &library)])[..];
    let wrapped = &zipped(&[("report.pdf", b""), ("inner.zip", work)])[..];
    let photos = &zipped(&[("a.png", b"")])[..];
    let roster = b"submission_71:\n  :submitters:\n  - :name: Ada L\n    :sid: '1'\n  - :name: Bo K\nsubmission_72:\n  :submitters:\n  - :name: Cy M\n";
    type Download<'a> = (&'a [(&'a str, &'a [u8])], [&'a str; 3]);
    let downloads: [Download; 5] = [
        (
            &[
                ("ladaa_11_9001_view.zip", work),
                ("ladaa_11_9002_report.pdf", b""),
                ("ladaa_11_9003_photos.zip", photos),
                ("kbo_LATE_12_9004_view-1.zip", wrapped),
                ("mcy_13_text.html", b""),
                ("brief.pdf", b""),
            ],
            ["kbo_12 1.0", "ladaa_11 1.0", "mcy_13 0.0"],
        ),
        (
            &[
                ("Ada L_11_assignsubmission_file_/view.zip", work),
                ("Ada L_11_assignsubmission_onlinetext_/onlinetext.html", b""),
                ("Bo K_12_assignsubmission_file_view.zip", wrapped),
                ("Cy M_13_assignsubmission_onlinetext/onlinetext.html", b""),
            ],
            ["Ada L_11 1.0", "Bo K_12 1.0", "Cy M_13 0.0"],
        ),
        (
            &[
                ("Lab 1_ada_attempt_2027-01-04-09-00-00_view.zip", photos),
                ("Lab 1_ada_attempt_2027-01-05-09-00-00.txt", b""),
                ("Lab 1_ada_attempt_2027-01-05-09-00-00_view.zip", work),
                ("Lab 1_bo_attempt_2027-01-05-10-00-00_view.zip", wrapped),
                ("Lab 1_cy_attempt_2027-01-05-11-00-00.txt", b""),
            ],
            ["Lab 1_ada 1.0", "Lab 1_bo 1.0", "Lab 1_cy 0.0"],
        ),
        (
            &[
                ("lab-submissions/lab-ada/hand/in/view.zip", work),
                ("lab-submissions/lab-ada/photos.zip", photos),
                ("lab-submissions/lab-bo/view.zip", wrapped),
                ("lab-submissions/lab-cy/README.md", b""),
            ],
            ["lab-ada 1.0", "lab-bo 1.0", "lab-cy 0.0"],
        ),
        (
            &[
                ("assignment_5_export/submission_metadata.yml", roster),
                ("assignment_5_export/submission_71/view.zip", work),
                ("assignment_5_export/submission_72/notes.txt", b""),
            ],
            ["Ada L 1.0", "Bo K 1.0", "Cy M 0.0"],
        ),
    ];
    for (files, expected) in downloads {
        let sandbox = Sandbox::new();
        for (name, bytes) in files {
            sandbox.write(&format!("class/{name}"), bytes);
        }
        sandbox.write("class.zip", zipped(files));
        assert_eq!(marks(&sandbox, "class"), expected);
        assert_eq!(marks(&sandbox, "class.zip"), expected);
    }

    let sandbox = Sandbox::new();
    sandbox
        .write("class/ada.zip", work)
        .write("class/ada-report.pdf", "")
        .write("class/bo.zip", "cut");
    assert_eq!(marks(&sandbox, "class"), ["ada 1.0", "bo 0.0"]);
    sandbox.write(
        "all.zip",
        zipped(&[
            ("week 3/ada.zip", work),
            ("week 3/bo/view.zip", wrapped),
            ("week 3/cy.zip", work),
        ]),
    );
    assert_eq!(marks(&sandbox, "all.zip"), ["ada 1.0", "bo 1.0", "cy 1.0"]);
}

#[test]
fn no_one_is_merged_with_another_or_left_out_for_the_name_of_a_file() {
    let library = fs::read(example("tutorial-step3")).unwrap();
    let work = &zipped(&[(&library_name("view"), &library)])[..];
    type Class<'a> = (&'a [(&'a str, &'a [u8])], &'a [&'a str]);
    let classes: [Class; 4] = [
        (
            &[("cs_101_2027_ada.zip", work), ("cs_101_2027_bo.zip", work)],
            &["cs_101_2027_ada 1.0", "cs_101_2027_bo 1.0"],
        ),
        (
            &[("lab_10_101_ada.zip", work), ("lab_10_102_bo.zip", b"cut")],
            &["lab_10_101_ada 1.0", "lab_10_102_bo 0.0"],
        ),
        (
            &[("li.zip", work), ("li/feedback.txt", b""), ("li_wei.pdf", b"")],
            &["li 1.0", "li_wei.pdf 0.0"],
        ),
        (
            &[("ada_11_901_a.zip", work), ("bo_12_902_a.zip", work), ("cy.zip", b"cut")],
            &["cy 0.0", "ada_11 1.0", "bo_12 1.0"],
        ),
    ];
    for (files, expected) in classes {
        let sandbox = Sandbox::new();
        for (name, bytes) in files {
            sandbox.write(&format!("class/{name}"), bytes);
        }
        assert_eq!(marks(&sandbox, "class"), expected);
    }
}

#[test]
fn the_rubric_sets_the_total_whatever_is_handed_in() {
    let sandbox = Sandbox::new();
    let [view, overlay] = ["tutorial-step3", "example-overlay"].map(|it| sandbox.install(it, "."));
    let points = "points = { loads = 1, left-right = 4, contrast = 2, greyscale = 1, mono = 1 }";
    let for_overlays = "kind = 'overlay'\npoints = { loads = 1, contrast = 2 }";
    for (rubric, expected, total) in [
        (format!("kind = 'view'\n{points}"), [8.0, 3.0, 6.0, 0.0], 8.0),
        (points.into(), [8.0, 3.0, 6.0, 1.0], 8.0),
        (for_overlays.into(), [0.0, 3.0, 0.0, 0.0], 3.0),
    ] {
        let check = format!("check {view} {overlay} sound keyboard --rubric r.toml --json");
        let all = reports(&sandbox.write("r.toml", &rubric).run(&check));
        for (report, score) in all.iter().zip(expected) {
            assert_eq!([&report["score"], &report["max_score"]], [score, total], "{rubric}");
            let checks = report["checks"].as_array().unwrap();
            assert_eq!(
                checks.iter().map(|it| it["max_score"].as_f64().unwrap()).sum::<f64>(),
                total
            );
            assert_eq!(failed(report).is_empty(), score == total);
        }
    }
    sandbox.write("r.toml", "kind = 'overlay'\npoints.left-right = 1");
    sandbox.run("check text --rubric r.toml").refused(&["not a check for overlays"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_trial_finds_nothing_of_the_last_and_leaves_nothing_running_however_it_ends() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("flawed-view", ".");
    let check = |rubric: &str| {
        sandbox.write("children", "").write("r.toml", rubric);
        let mut check = sandbox.command(&format!("check {view} --rubric r.toml"));
        check.env("FLAW", "litter").env("CHILDREN", sandbox.path("children"));
        check
    };
    let children =
        || sandbox.read("children").lines().map(|id| id.parse().unwrap()).collect::<Vec<u32>>();
    let assert_all_end = || {
        assert!(children().len() > 3);
        eventually(|| children().into_iter().all(has_ended), || "the children to end".into());
    };
    Run::of(&mut check("points = { loads = 1, no-cue = 1, repeatable = 1 }")).succeeded();
    assert_all_end();
    for name in ["INT", "KILL"] {
        let mut host = check("points.flashes = 1").spawn().unwrap();
        eventually(|| children().len() > 5, || "the long check".into());
        signal(host.id(), name);
        assert!(!host.wait().unwrap().success());
        assert_all_end();
    }
}

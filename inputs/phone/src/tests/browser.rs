//! Runs `browser/test.js`, which drives the page in Chromium, and plays the host's part for it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use super::rig::*;

#[test]
#[ignore = "needs node, chromium, and `npm ci` in inputs/phone"]
fn the_page_works_in_chromium() {
    let mut rig = Rig::new(2, 0);
    let mut node = Command::new("node")
        .args(["browser/test.js", &rig.input.url, CODE])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("node is installed");
    // Each line is a snapshot, and is answered with what the input did in that update.
    let mut answers = node.stdin.take().unwrap();
    for line in BufReader::new(node.stdout.take().unwrap()).lines() {
        rig.game = serde_json::from_str(&line.unwrap()).unwrap();
        writeln!(answers, "{}", json!(rig.update())).unwrap();
    }
    assert!(node.wait().unwrap().success());
    assert!(!rig.presses.is_empty());
}

//! Nothing that a plugin does takes the game down.

use crate::support::*;

#[test]
fn each_fault_costs_that_view_alone_and_is_named() {
    let sandbox = Sandbox::new();
    let view = sandbox.install("bad-view", ".");
    let whole_game = sandbox.events("--seed 1");
    for (fault, cause) in [
        ("abort", "aborted"),
        ("exit", "called `exit(0)`"),
        ("segfault", "segmentation fault"),
        ("recursion", "overflowed its stack"),
        ("loop", "endless loop"),
        ("memory", "1 GiB of memory"),
        ("huge-allocation", "more memory than there is"),
        ("flood", "`println!` in a loop"),
        ("nan", "the number NaN"),
        ("shapes", "more than 200000 things"),
        ("overdraw", "Draw fewer or smaller things"),
        ("image", "not a whole PNG or JPEG"),
    ] {
        let flags = format!(
            "--view {view} --view text --set views.bad-view.fault={fault} --set views.bad-view.from=4"
        );
        let run = sandbox
            .run(&format!("--display none --seed 1 --fps 5 --events - --screenshot a.png {flags}"));
        // A machine slow enough to take seconds over a gigabyte sees a hang first.
        let cause = if fault == "memory" && run.err.contains("endless loop") {
            "endless loop"
        } else {
            cause
        };
        let run = run.ended(1, &["error: the view `bad-view` ", cause]);
        assert_eq!(parse_log(&run.out), whole_game, "{fault}");
        assert!(run.err.len() < 100_000, "{fault} flooded the messages");
        // The other view has taken over the display, above the notice.
        let [left, alone] =
            [Image::open(&sandbox.path("a.png")), sandbox.screenshot("--seed 1 --view text")];
        assert!(left.pixels[..1280 * 500] == alone.pixels[..1280 * 500], "{fault}");
    }
}

#[test]
fn what_a_view_prints_goes_to_the_messages_and_not_into_the_event_log() {
    let sandbox = Sandbox::new();
    let flags =
        format!("--view {} --set views.bad-view.fault=print", sandbox.install("bad-view", "."));
    let run = sandbox.run(&format!("--display none --seed 1 --duration 1 --events - {flags}"));
    assert_eq!(
        parse_log(&run.ended(0, &["[bad-view] hello from println"]).out),
        sandbox.events("--seed 1 --duration 1")
    );
}

#[cfg(unix)]
mod live {
    use super::*;
    use crate::support::pty::Pty;

    fn start(sandbox: &Sandbox, flags: &str) -> Pty {
        sandbox.install("bad-view", "plugins");
        sandbox.install("bad-input", "plugins");
        sandbox.write("a.toml", PATIENT);
        Pty::start(
            sandbox,
            &format!(
                "--config a.toml --plugin-dir plugins --display terminal --events log.jsonl --duration 600 {flags}"
            ),
        )
    }

    #[test]
    fn a_slow_or_heavy_view_holds_up_neither_the_keys_nor_another_view() {
        for fault in ["slow", "heavy"] {
            let sandbox = Sandbox::new();
            let mut pty = start(
                &sandbox,
                &format!("--view text --view bad-view --set views.bad-view.fault={fault}"),
            );
            pty.await_text("NOW");
            // Were the loop to wait for that view, each frame would count as a stall, and the game's
            // clock would all but stand still.
            std::thread::sleep(std::time::Duration::from_secs(2));
            pty.press("a");
            pty.await_text(" 10 m ");
            assert!(
                sandbox.await_logged("TurnSucceeded", 1)[0]["t"].as_f64().unwrap() > 1.0,
                "{fault}"
            );
            let is_shown = || {
                matches!(
                    pty.screen().cell(12, 70).unwrap().bgcolor(),
                    vt100::Color::Idx(21 | 160)
                        | vt100::Color::Rgb(200, 0, 0)
                        | vt100::Color::Rgb(0..3, 0, 250..)
                )
            };
            eventually(is_shown, || {
                format!("the {fault} view's picture, not {:?}", pty.screen().cell(12, 70))
            });
        }
    }

    #[test]
    fn when_the_only_view_fails_the_player_gets_another_and_the_reason() {
        let sandbox = Sandbox::new();
        let mut pty = start(&sandbox, "--view bad-view --set views.bad-view.fault=abort");
        pty.await_text("the view `bad-view` aborted");
        pty.await_text("Left NOW");
        pty.press("\x03");
        assert!(pty.await_restored());
    }

    #[test]
    fn a_failed_input_pauses_the_game() {
        let sandbox = Sandbox::new();
        let mut pty = start(
            &sandbox,
            "--view text --input keyboard --input bad-input --set inputs.bad-input.fault=exit",
        );
        pty.await_text("the input `bad-input` called `exit(0)`");
        pty.await_text("Paused");
        pty.press("\ra");
        sandbox.await_logged("TurnSucceeded", 1);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn no_worker_outlives_a_host_that_is_killed() {
        for fault in ["none", "loop", "stuck-drop"] {
            let sandbox = Sandbox::new();
            let pty = start(
                &sandbox,
                &format!("--view text --view bad-view --set views.bad-view.fault={fault}"),
            );
            pty.await_text("NOW");
            let workers = workers_of(pty.id());
            assert_eq!(workers.len(), 1);
            signal(pty.id(), "KILL");
            eventually(|| has_ended(workers[0]), || "the worker to end".into());
        }
    }
}

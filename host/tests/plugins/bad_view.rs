//! A view that goes wrong in the way its `fault` option names, from game time `from` on.
//! Until then, and with no fault, it fills its canvas with `shade` and says how many turns it heard.

#![expect(unsafe_code, reason = "one of the faults is a wild pointer")]

use std::hint::black_box;
use std::time::Duration;

use headlong_plugin_api::prelude::*;

type Fault = fn(&mut Canvas);

const FAULTS: &[(&str, Fault)] = &[
    ("none", |_| {}),
    ("panic", |_| panic!("the bar fell off")),
    ("abort", |_| std::process::abort()),
    ("exit", |_| std::process::exit(0)),
    // SAFETY: none. This is meant to crash.
    ("segfault", |_| unsafe { black_box(std::ptr::dangling_mut::<u8>()).write_volatile(1) }),
    ("recursion", |_| _ = recurse(0)),
    ("loop", |_| (0..u64::MAX).for_each(|_| std::thread::sleep(Duration::from_millis(10)))),
    ("stuck-drop", |_| STUCK.with(|_| {})),
    ("memory", |_| (0..u64::MAX).for_each(|_| std::mem::forget(black_box(vec![1_u8; 1 << 24])))),
    ("huge-allocation", |_| drop(black_box(vec![1_u8; black_box(1 << 60)]))),
    ("flood", |_| (0..u64::MAX).for_each(|line| println!("line {line}"))),
    ("print", |_| println!("hello from println")),
    ("nan", |canvas| canvas.fill(Rect::new(f32::NAN, 0.0, 1.0, 1.0), Color::WHITE)),
    ("shapes", |canvas| (0..10_000_000).for_each(|_| canvas.fill(Rect::default(), Color::WHITE))),
    ("heavy", |canvas| {
        (0..3000).for_each(|_| canvas.fill(canvas.bounds(), Color::hex(0x0000FF).opacity(0.5)))
    }),
    ("overdraw", |canvas| (0..190_000).for_each(|_| canvas.fill(canvas.bounds(), Color::WHITE))),
    ("scenes", |canvas| {
        for _ in 0..2000 {
            canvas.scene(Camera::looking(Vec3::ONE, Vec3::ZERO), |scene| {
                scene.shadows(Vec3::ZERO, 5.0)
            });
        }
    }),
    ("texts", |canvas| {
        (0..20_000).for_each(|n| _ = canvas.text(n.to_string(), canvas.bounds().center()))
    }),
    ("image", |canvas| canvas.image(Image::new(b"not a picture"), canvas.bounds())),
    ("slow", |_| std::thread::sleep(Duration::from_millis(700))),
    ("escape", |canvas| _ = canvas.text("\x1b]0;hijacked\x07words", canvas.bounds().at(0.5, 0.2))),
];

struct Stuck;

impl Drop for Stuck {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

thread_local!(static STUCK: Stuck = const { Stuck });

fn recurse(depth: u64) -> u64 {
    if black_box(true) { black_box([recurse(depth + 1); 32])[0] } else { depth }
}

struct BadView {
    fault: Fault,
    from: f64,
    shade: u8,
    turns: u32,
}

impl View for BadView {
    fn new(options: &mut Options) -> Result<Self> {
        // A thread and a thread-local with a destructor are what make unloading a library crash.
        thread_local!(static NAME: String = "bad-view".into());
        std::thread::Builder::new().name(NAME.with(String::clone)).spawn(std::thread::park)?;
        if let Some(file) = options.file("file", "A file to read")? {
            info!(length = 5, "the file says {}", std::fs::read_to_string(file)?);
        }
        Ok(Self {
            fault: options.choice("fault", "What goes wrong", FAULTS)?,
            from: options.number("from", "When it goes wrong", 0.0, 0.0..=1e9)?,
            shade: options.number("shade", "The red in its picture", 200, 0..=255)?,
            turns: 0,
        })
    }

    fn event(&mut self, event: &Event) {
        self.turns += u32::from(matches!(event.kind, EventKind::TurnSucceeded { .. }));
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        canvas.background(Color::rgb(self.shade, 0, 0));
        canvas.text(format!("heard {}", self.turns), canvas.bounds().at(0.5, 0.1));
        if game.t >= self.from {
            (self.fault)(canvas);
        }
    }
}

export_view!(BadView);

//! Simulated phones playing through the whole program. The input's own crate tests its page and guards.

use std::net::{TcpListener, TcpStream};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::pty::Pty;
use crate::support::*;

/// Starts a versus game at once, and returns it with the port that phones join at.
fn host(sandbox: &Sandbox, config: &str, players: usize) -> (Pty, u16) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let flags = format!(
        "--display lines --config a.toml --events log.jsonl --duration 600 --players {players} \
         --set team.mode=versus --input phone --set inputs.phone={{port={port},code=KX7P}}"
    );
    let pty = Pty::start(sandbox.write("a.toml", config), &flags);
    eventually(|| TcpStream::connect(("127.0.0.1", port)).is_ok(), || pty.written());
    (pty, port)
}

struct Phone {
    socket: WebSocket<TcpStream>,
    began: Instant,
    /// Seconds that its clock is ahead of the host's, as the host last said.
    ahead: Option<f64>,
}

impl Phone {
    fn join(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let url = format!("ws://127.0.0.1:{port}/socket");
        let (socket, _) = tungstenite::client(url, stream).unwrap();
        let mut phone = Self { socket, began: Instant::now(), ahead: None };
        phone.send(json!({ "type": "join", "code": "KX7P" }));
        assert_eq!(phone.next()["type"], "welcome");
        phone
    }

    /// Its own clock, which is five hours off.
    fn clock(&self) -> f64 {
        5.0 * 3600.0 + self.began.elapsed().as_secs_f64()
    }

    fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    fn press(&mut self, action: &str, clock: f64) {
        self.send(json!({ "type": "press", "action": action, "clock": clock }));
    }

    /// The next message, having answered it if it is a ping.
    fn next(&mut self) -> Value {
        let message = self.socket.read().unwrap();
        let message: Value = serde_json::from_str(message.to_text().unwrap()).unwrap();
        if message["type"] == "ping" {
            self.send(json!({ "type": "pong", "clock": self.clock() }));
            self.ahead = message["ahead"].as_f64();
        }
        message
    }

    /// Listens until a window is about to close. Says when, on the game's clock and on this phone's.
    fn next_close(&mut self) -> (f64, f64) {
        loop {
            let scene = self.next();
            if let (Some(closes), Some(zero), Some(ahead)) =
                (scene["cue"]["closes"].as_f64(), scene["zero"].as_f64(), self.ahead)
                && (0.0..0.8).contains(&(closes + zero + ahead - self.clock()))
            {
                return (closes, closes + zero + ahead);
            }
            assert!(self.began.elapsed().as_secs() < 120, "no cue came: {scene}");
        }
    }
}

#[test]
fn sixty_phones_play_one_game_and_no_press_is_lost() {
    const PHONES: usize = 60;
    const PRESSES: usize = 10;
    let sandbox = Sandbox::new();
    let (_pty, port) = host(&sandbox, PATIENT, PHONES);
    let mut phones: Vec<_> = (0..PHONES).map(|_| Phone::join(port)).collect();
    sandbox.await_logged("GameStarted", 1);
    thread::scope(|scope| {
        for phone in &mut phones {
            scope.spawn(|| {
                for _ in 0..PRESSES {
                    phone.press("left", phone.clock());
                    sleep(Duration::from_millis(50));
                }
            });
        }
    });
    let requests = sandbox.await_logged("TurnRequested", PHONES * PRESSES);
    for player in 0..PHONES {
        let own = requests.iter().filter(|request| request["player"] == player);
        assert_eq!(own.count(), PRESSES, "player {player}");
    }
}

#[test]
fn a_press_made_in_the_window_counts_though_it_arrives_after_it() {
    // Each window is the last half second of a segment that takes two.
    let segments = "{ length = 10, exits = 'left' },".repeat(100);
    let config = format!(
        "track.segments = [{segments}]
        [rules]
        countdown = 0
        lives = 'unlimited'
        initial_speed = 5
        acceleration = 0
        turn_distance = 2.5"
    );
    let sandbox = Sandbox::new();
    let (_pty, port) = host(&sandbox, &config, 2);
    let mut phone = Phone::join(port);
    // A busy machine can hold a press up beyond the allowance, so there are more tries. Every one of
    // them is late, so without the allowance none could count.
    let has_counted = (0..20).any(|_| {
        let (closes, own_closes) = phone.next_close();
        sleep(Duration::from_secs_f64((own_closes + 0.1 - phone.clock()).max(0.0)));
        phone.press("left", own_closes - 0.02);
        sleep(Duration::from_millis(500));
        let is_in_window = |t: f64| (closes - 0.5..=closes).contains(&t);
        sandbox.logged("TurnCommitted").iter().any(|turn| is_in_window(turn["t"].as_f64().unwrap()))
    });
    assert!(has_counted, "{}", sandbox.read("log.jsonl"));
}

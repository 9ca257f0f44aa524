//! A stand-in for the host, and one for a phone.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use headlong_plugin_api::Remote;
use headlong_plugin_api::prelude::*;
use headlong_plugin_api::testing::waiting;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Phone;

pub const CODE: &str = "KX7P";
/// Only there to end a failing test.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Rig {
    pub input: Phone,
    pub game: Snapshot,
    /// Every press so far.
    pub presses: Vec<Remote>,
}

pub fn started(options: Options) -> Result<Phone> {
    let mut input = Phone::new(&mut { options })?;
    input.start(Waker::default())?;
    Ok(input)
}

impl Rig {
    /// A running game, in which the input's own player is `viewer`.
    pub fn new(players: usize, viewer: PlayerId) -> Self {
        let input = started(Options::default().with("port", 0).with("code", CODE)).unwrap();
        let mut game = Snapshot { viewer, ..waiting(Exits::LEFT) };
        game.players = vec![game.players[0].clone(); players];
        game.actions = vec![Action::LEFT, Action::RIGHT, Action::LANE_LEFT];
        let mut rig = Self { input, game, presses: Vec::new() };
        rig.update();
        rig
    }

    pub fn update(&mut self) -> Actions {
        let mut out = Actions::default();
        self.input.update(&self.game, &mut out);
        self.presses.extend(&out.remote);
        out
    }

    /// Updates until `holds`, and returns that update.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self, &Actions) -> bool) -> Actions {
        let began = Instant::now();
        loop {
            let out = self.update();
            if holds(self, &out) {
                return out;
            }
            assert!(began.elapsed() < PATIENCE, "gave up after {} presses", self.presses.len());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// A new phone that has sent `join`, and the answer.
    pub fn ask(&self, mut join: Value) -> (Client, Value) {
        let mut client = Client::connect(self.input.address);
        join["type"] = "join".into();
        client.send(join);
        let answer = client.next().expect("a join is answered");
        (client, answer)
    }

    pub fn join(&self, name: &str) -> Client {
        let (client, answer) = self.ask(json!({ "code": CODE, "name": name }));
        assert_eq!(answer["type"], "welcome", "{answer}");
        client
    }

    /// The whole response to a request with these header lines.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (dial(self.input.address), String::new());
        let host = self.input.address;
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

pub fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    began: Instant,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Self {
        let (socket, _) =
            tungstenite::client(format!("ws://{address}/socket"), dial(address)).unwrap();
        Self { socket, began: Instant::now() }
    }

    /// Its own clock, which is five hours off.
    pub fn clock(&self) -> f64 {
        5.0 * 3600.0 + self.began.elapsed().as_secs_f64()
    }

    /// Sends a message, unless the host has hung up.
    pub fn send(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    pub fn press(&mut self, action: &str) {
        self.send(json!({ "type": "press", "action": action, "clock": self.clock() }));
    }

    /// The next message, having answered it if it is a ping; `None` once the host has hung up.
    pub fn next(&mut self) -> Option<Value> {
        assert!(self.began.elapsed() < PATIENCE, "gave up listening");
        let Ok(Message::Text(text)) = self.socket.read() else { return None };
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] == "ping" {
            self.send(json!({ "type": "pong", "clock": self.clock() }));
        }
        Some(message)
    }

    #[track_caller]
    pub fn find(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).find(is_wanted).expect("the host hung up")
    }

    #[track_caller]
    pub fn await_type(&mut self, kind: &str) -> Value {
        self.find(|message| message["type"] == kind)
    }

    /// Fails unless the host hangs up. Pings are answered, so silence cannot be the reason.
    pub fn await_end(&mut self) {
        while self.next().is_some() {}
        assert!(self.began.elapsed() < PATIENCE, "the host never hung up");
    }
}

//! What the server has at each path: the page's files, which hold nothing of the game, and the socket.

use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use crate::hub::Hub;
use crate::protocol::LARGEST_MESSAGE;
use crate::server::Stranger;
use crate::session;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 9] = [
    ("/", HTML, include_str!("../page/index.html")),
    ("/display", HTML, include_str!("../page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../page/style.css")),
    ("/main.js", SCRIPT, include_str!("../page/main.js")),
    ("/line.js", SCRIPT, include_str!("../page/line.js")),
    ("/stage.js", SCRIPT, include_str!("../page/stage.js")),
    ("/controls.js", SCRIPT, include_str!("../page/controls.js")),
    ("/scores.js", SCRIPT, include_str!("../page/scores.js")),
    ("/parts.js", SCRIPT, include_str!("../page/parts.js")),
];

pub fn router(hub: Arc<Hub>) -> Router {
    let mut router = Router::new().route("/socket", get(socket)).route("/setup.json", get(setup));
    for (path, kind, text) in FILES {
        router = router.route(path, get(async move |asked: HeaderMap| file(&asked, kind, text)));
    }
    router.with_state(hub)
}

fn file(asked: &HeaderMap, kind: &str, body: impl IntoResponse) -> Response {
    // Older Safaris do not count a page's own socket as 'self', so it is named.
    let socket = host(asked).map(|host| format!(" ws://{host}")).unwrap_or_default();
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'{socket}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
        // An idle connection would hold a place that a classmate needs.
        (header::CONNECTION, "close"),
    ];
    (headers, body).into_response()
}

/// The name and port that the browser asked for, if they are only that.
fn host(asked: &HeaderMap) -> Option<&str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".:-".contains(letter);
    asked.get(header::HOST)?.to_str().ok().filter(|host| host.chars().all(is_plain))
}

/// The form that asks for the code needs its words before there is a socket.
async fn setup(State(hub): State<Arc<Hub>>, asked: HeaderMap) -> Response {
    let mut scenes = hub.scenes.subscribe();
    let ready = scenes.wait_for(Option::is_some).await;
    let setup = ready.ok().and_then(|scenes| Some(scenes.as_ref()?.setup.to_string()));
    file(&asked, "application/json", setup.unwrap_or_default())
}

async fn socket(
    State(hub): State<Arc<Hub>>,
    Extension(stranger): Extension<Arc<Stranger>>,
    asked: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if is_from_another_site(&asked) {
        return StatusCode::FORBIDDEN.into_response();
    }
    upgrade
        .read_buffer_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .on_upgrade(|socket| session::run(socket, hub, stranger))
}

/// A browser lets any site open a socket to any address, but says which site it was.
fn is_from_another_site(asked: &HeaderMap) -> bool {
    asked.get(header::ORIGIN).is_some_and(|origin| {
        let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        site.is_none_or(|(_, site)| asked.get(header::HOST).is_none_or(|host| host != site))
    })
}

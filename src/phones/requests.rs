//! The answer to each request. None of them waits for the game's own thread.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{timeout, timeout_at};

use super::doorkeeper::{self, Doorkeeper, TOKEN_LETTERS};
use super::files::Files;
use super::guests::{Guests, Page, Phone, Unheard, Wish};
use crate::game::MAX_SEATS;
use crate::name::Name;

pub const TIME_TO_SEND: Duration = Duration::from_secs(10);
pub const LONGEST_WAIT: Duration = Duration::from_secs(20);
const MOST_BODY_BYTES: usize = 1024;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Called from the server's thread when the game has something to hear.
pub type Waker = Arc<dyn Fn() + Send + Sync>;
type Answer = Response<Full<Bytes>>;
/// A status, and a word for it that the page can look up.
type Refusal = (StatusCode, &'static str);

/// What the server's thread shares with the game's.
pub struct Shared {
    pub address: SocketAddr,
    pub code: String,
    pub files: Files,
    pub guests: Mutex<Guests>,
    pub door: Mutex<Doorkeeper>,
    /// Marked whenever a page changes.
    pub news: watch::Sender<()>,
    pub wake: Waker,
}

impl Shared {
    pub fn door(&self) -> MutexGuard<'_, Doorkeeper> {
        self.door.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn guests(&self) -> MutexGuard<'_, Guests> {
        self.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_phone<T>(&self, token: &str, act: impl FnOnce(&mut Phone) -> T) -> Result<T, Refusal> {
        self.guests().holder_of(token).map(act).ok_or((StatusCode::UNAUTHORIZED, "unknown-guest"))
    }
}

pub async fn answer(shared: &Shared, peer: IpAddr, request: Request<Incoming>) -> Answer {
    // Only a waiting phone keeps its connection, so that a table's browsers stay within the limits.
    let keeps_open = request.uri().path() == "/view";
    let mut answer = route(shared, peer, request).await.unwrap_or_else(|(status, error)| {
        let mut answer = json_answer(&json!({"error": error}));
        *answer.status_mut() = status;
        answer
    });
    let mut set = |name, value| answer.headers_mut().insert(name, HeaderValue::from_static(value));
    set(header::CONTENT_SECURITY_POLICY, POLICY);
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(header::REFERRER_POLICY, "same-origin");
    if !keeps_open {
        set(header::CONNECTION, "close");
    }
    answer
}

async fn route(
    shared: &Shared,
    peer: IpAddr,
    request: Request<Incoming>,
) -> Result<Answer, Refusal> {
    let text = |name: HeaderName| request.headers().get(name).map(|it| it.to_str().unwrap_or("?"));
    let address = shared.address.to_string();
    // A browser leaves out port 80.
    let is_ours = |host: &str| host == address || address.strip_suffix(":80") == Some(host);
    if !text(header::HOST).is_some_and(is_ours) {
        return Err((StatusCode::MISDIRECTED_REQUEST, "wrong-host"));
    }
    if text(header::ORIGIN).is_some_and(|it| !it.strip_prefix("http://").is_some_and(is_ours)) {
        return Err((StatusCode::FORBIDDEN, "foreign-origin"));
    }
    let token = text(header::AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer "));
    let token = token.unwrap_or_default().to_owned();
    match (request.method(), request.uri().path()) {
        (&Method::GET, "/view") => view(shared, &token, request.uri().query()).await,
        (&Method::GET, "/texts") => {
            let texts = shared.files.texts(text(header::ACCEPT_LANGUAGE).unwrap_or_default());
            Ok(plain_answer(texts, "application/json", "no-store"))
        }
        (&Method::POST, "/join") => join(shared, peer, body(request).await?),
        (&Method::POST, "/act") => {
            shared.with_phone(&token, |_| ())?;
            let Act { question, command } = body(request).await?;
            wish(shared, &token, question, Wish::Choose(command))
        }
        (&Method::POST, "/take-back") => {
            shared.with_phone(&token, |_| ())?;
            let TakeBack { question } = body(request).await?;
            wish(shared, &token, question, Wish::TakeBack)
        }
        (&Method::GET, path) => {
            let (bytes, kind) = Files::find(path).ok_or((StatusCode::NOT_FOUND, "not-found"))?;
            let caching = if kind.starts_with("text/") { "no-cache" } else { "max-age=3600" };
            Ok(plain_answer(bytes, kind, caching))
        }
        _ => Err((StatusCode::METHOD_NOT_ALLOWED, "bad-request")),
    }
}

#[derive(Deserialize)]
struct Join {
    code: String,
    #[serde(default)]
    name: String,
    look: Option<usize>,
}

#[derive(Deserialize)]
struct Act {
    question: u64,
    command: Value,
}

#[derive(Deserialize)]
struct TakeBack {
    question: u64,
}

async fn body<T: DeserializeOwned>(request: Request<Incoming>) -> Result<T, Refusal> {
    let too_large = (StatusCode::PAYLOAD_TOO_LARGE, "too-large");
    if request.body().size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large);
    }
    let whole = timeout(TIME_TO_SEND, Limited::new(request.into_body(), MOST_BODY_BYTES).collect());
    let whole = whole.await.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "too-slow"))?;
    let bytes = whole.map_err(|_| too_large)?.to_bytes();
    serde_json::from_slice(&bytes).map_err(|_| (StatusCode::BAD_REQUEST, "bad-request"))
}

fn join(shared: &Shared, peer: IpAddr, Join { code, name, look }: Join) -> Result<Answer, Refusal> {
    let (mut door, now) = (shared.door(), Instant::now());
    if door.is_blocked(peer, now) {
        return Err((StatusCode::TOO_MANY_REQUESTS, "blocked"));
    }
    if !doorkeeper::matches(&shared.code, &code.trim().to_ascii_uppercase()) {
        door.note_wrong_code(peer, now);
        return Err((StatusCode::FORBIDDEN, "wrong-code"));
    }
    let full = (StatusCode::SERVICE_UNAVAILABLE, "full");
    let token = doorkeeper::secret(TOKEN_LETTERS).map_err(|_| full)?;
    let look = look.filter(|&look| look < MAX_SEATS);
    if !shared.guests().add(Name::typed(&name), look, token.clone()) {
        return Err(full);
    }
    (shared.wake)();
    Ok(json_answer(&json!({"token": token})))
}

fn wish(shared: &Shared, token: &str, question: u64, wish: Wish) -> Result<Answer, Refusal> {
    shared.with_phone(token, |phone| phone.wish(question, wish))?.map_err(|why| match why {
        Unheard::Late => (StatusCode::CONFLICT, "late"),
        Unheard::NotLegal => (StatusCode::BAD_REQUEST, "not-legal"),
    })?;
    (shared.wake)();
    Ok(json_answer(&json!({})))
}

/// Counts a phone as present for as long as its request lasts, however that ends.
struct Presence<'a>(&'a Shared, &'a str);

impl Drop for Presence<'_> {
    fn drop(&mut self) {
        let _ = self.0.with_phone(self.1, |phone| {
            (phone.open_requests, phone.last_seen) = (phone.open_requests - 1, Instant::now());
        });
    }
}

async fn view(shared: &Shared, token: &str, query: Option<&str>) -> Result<Answer, Refusal> {
    shared.with_phone(token, |phone| phone.open_requests += 1)?;
    let _presence = Presence(shared, token);
    let after = query.unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("after="));
    let after = after.map_or(Ok(0), str::parse::<u64>);
    let after = after.map_err(|_| (StatusCode::BAD_REQUEST, "bad-request"))?;
    let (mut news, deadline) = (shared.news.subscribe(), Instant::now() + LONGEST_WAIT);
    while shared.with_phone(token, |phone| phone.version <= after)?
        && timeout_at(deadline.into(), news.changed()).await.is_ok()
    {}
    shared.with_phone(token, |phone| {
        let Page { question, view, legal } = &phone.page;
        let version = phone.version;
        json_answer(
            &json!({"version": version, "question": question, "view": view, "legal": legal}),
        )
    })
}

fn json_answer(value: &Value) -> Answer {
    plain_answer(value.to_string().into(), "application/json", "no-store")
}

fn plain_answer(bytes: Bytes, kind: &'static str, caching: &'static str) -> Answer {
    let mut answer = Response::new(Full::new(bytes));
    answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    answer.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    answer
}

//! The server's guards, tried over real connections on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::assets::Assets;

/// A phone made of code.
#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    pub token: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

/// Status 0 means that the server hung up without a word.
fn raw(address: SocketAddr, request: &str) -> Reply {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let mut reply = Vec::new();
    let _ = stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_end(&mut reply));
    let reply = String::from_utf8_lossy(&reply);
    let (head, body) = reply.split_once("\r\n\r\n").unwrap_or_default();
    let status = head.split(' ').nth(1).map_or(0, |status| status.parse().unwrap());
    Reply { status, head: head.to_lowercase(), body: body.into() }
}

impl Client {
    pub fn of(room: &Room) -> Self {
        Self { address: room.address(), token: String::new() }
    }

    pub fn join(room: &Room, name: &str) -> Self {
        let client = Self::of(room);
        let reply = client.post("/join", json!({"code": room.code(), "name": name}));
        Self { token: reply.json()["token"].as_str().unwrap().into(), ..client }
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> Reply {
        let Self { address, token } = self;
        let head = format!(
            "{line} HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {token}\r\nConnection: close"
        );
        raw(*address, &format!("{head}\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len()))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "", "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), "", &body.to_string())
    }

    pub fn page(&self) -> Value {
        self.get("/view?after=0").json()
    }

    /// Answers the present question, and gives the status.
    pub fn act(&self, command: &str) -> u16 {
        self.post("/act", json!({"question": self.page()["question"], "command": command})).status
    }
}

fn room() -> Room {
    Room::open(([127, 0, 0, 1], 0).into(), &Assets::default(), Arc::new(|| ())).unwrap()
}

fn ask(room: &Room, question: u64) -> Vec<(GuestId, u64, Wish)> {
    let mut heard = Vec::new();
    room.exchange(|wishes| {
        heard = wishes;
        Some(|_: &Guest| Page {
            question,
            view: json!({}),
            legal: vec![json!("stay"), json!("leave")],
        })
    });
    heard
}

#[test]
fn the_page_and_its_pictures_are_served_under_a_strict_policy_and_nothing_else_is() {
    let room = room();
    let client = Client::of(&room);
    let page = client.get("/");
    assert!(
        page.status == 200 && page.head.contains("content-security-policy: default-src 'none'")
    );
    assert!(!page.head.contains("access-control") && !page.body.contains("http"));
    assert!(client.get("/sprites/icons/gem.png").head.contains("image/png"));
    for path in
        ["/../Cargo.toml", "/sprites/../texts/en/cave.ftl", "//etc/passwd", "/phone/", "/x.js"]
    {
        assert_eq!(client.get(path).status, 404, "{path}");
    }
    assert_eq!(client.send("OPTIONS /act", "", "").status, 405);
}

#[test]
fn texts_come_in_the_guests_language() {
    let room = room();
    let language = |accepted| {
        let reply =
            Client::of(&room).send("GET /texts", &format!("Accept-Language: {accepted}\r\n"), "");
        (reply.json()["language"].take(), reply.json()["leave"].take())
    };
    assert_eq!(language("fr, pt;q=0.8, en;q=0.5"), (json!("pt-BR"), json!("Sair")));
    assert_eq!(language("ja"), (json!("en"), json!("Leave")));
}

#[test]
fn a_wrong_host_or_a_foreign_origin_is_refused() {
    let room = room();
    let request = "GET / HTTP/1.1\r\nHost: other.invalid\r\n\r\n";
    assert_eq!(raw(room.address(), request).status, 421);
    let from =
        |origin: &str| Client::of(&room).send("GET /", &format!("Origin: {origin}\r\n"), "").status;
    assert_eq!([from("http://other.invalid"), from("null")], [403, 403]);
    assert_eq!(from(&format!("http://{}", room.address())), 200);
}

#[test]
fn secrets_are_long_and_new_and_wrong_codes_block_their_address() {
    let (room, other) = (room(), room());
    let tokens = [(); 2].map(|()| Client::join(&room, "Ana").token);
    assert!(room.code().len() * 5 >= 40 && tokens[0].len() * 5 >= 128);
    assert!(room.code() != other.code() && tokens[0] != tokens[1]);
    let join = |code: &str| Client::of(&room).post("/join", json!({"code": code})).status;
    assert_eq!(join(&room.code().to_lowercase()), 200);
    assert_eq!([(); 10].map(|()| join("WRONG")), [403; 10]);
    assert_eq!((join(room.code()), room.guests().len()), (429, 3));
}

#[test]
fn a_token_answers_only_the_present_question_and_only_once() {
    let room = room();
    let (ana, _rui) = (Client::join(&room, "Ana"), Client::join(&room, "Rui"));
    assert_eq!((ana.page()["version"].take(), ana.act("leave")), (json!(1), 409));
    ask(&room, 3);
    assert_eq!(Client { token: "0".repeat(26), ..ana.clone() }.get("/view").status, 401);
    assert_eq!(ana.post("/act", json!({"question": 2, "command": "leave"})).status, 409);
    assert_eq!([ana.act("fly"), ana.act("leave"), ana.act("stay")], [400, 200, 409]);
    assert_eq!(ask(&room, 4), [(room.guests()[0].id, 3, Wish::Choose(json!("leave")))]);
    assert_eq!(ana.post("/act", json!({"question": 3, "command": "leave"})).status, 409);
    assert_eq!(ask(&room, 4), []);
}

#[test]
fn a_view_waits_for_news() {
    let room = room();
    let ana = Client::join(&room, "Ana");
    let waiting = std::thread::spawn(move || ana.get("/view?after=1").json());
    std::thread::sleep(Duration::from_millis(50));
    assert!(!waiting.is_finished());
    ask(&room, 7);
    let page = waiting.join().unwrap();
    assert_eq!((&page["version"], &page["question"]), (&json!(2), &json!(7)));
}

#[test]
fn bad_and_oversized_requests_are_refused_and_disturb_nobody() {
    let room = room();
    let ana = Client::join(&room, &format!("<b>\u{1b}{}", "A".repeat(500)));
    let address = room.address();
    let promise =
        format!("POST /join HTTP/1.1\r\nHost: {address}\r\nContent-Length: 9999999\r\n\r\n");
    let chunks = format!(
        "POST /join HTTP/1.1\r\nHost: {address}\r\nTransfer-Encoding: chunked\r\n\r\n401\r\n{}\r\n0\r\n\r\n",
        " ".repeat(0x401)
    );
    assert_eq!([raw(address, &promise).status, raw(address, &chunks).status], [413, 413]);
    let padded = ana.send("GET /", &format!("X-Pad: {}\r\n", "x".repeat(17_000)), "");
    assert!(matches!(padded.status, 0 | 431), "{}", padded.status);
    assert_eq!(raw(address, "\0\u{1}nonsense\r\n\r\n").status, 400);
    for body in ["", "[", "{}", r#"{"question": -1, "command": 1}"#] {
        assert_eq!(ana.send("POST /act", "", body).status, 400, "{body}");
    }
    assert_eq!(ana.get("/view?after=soon").status, 400);
    let name = ana.page()["view"]["name"].take();
    assert!(name.as_str().unwrap().starts_with("<b>A") && name.as_str().unwrap().len() < 30);
}

#[test]
fn idle_connections_are_limited_and_then_dropped() {
    let room = room();
    let mut idle: Vec<_> = (0..16).map(|_| TcpStream::connect(room.address()).unwrap()).collect();
    assert_eq!(Client::of(&room).get("/").status, 0);
    for stream in &mut idle {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert_eq!(Client::of(&room).get("/").status, 200);
}

#[test]
fn a_full_room_says_so() {
    let room = room();
    let guests: Vec<_> = (0..16).map(|_| Client::join(&room, "Ana")).collect();
    room.exchange(|_| {
        Some(|_: &Guest| Page { question: 0, view: json!({"seat": 0}), legal: vec![] })
    });
    assert_eq!(guests[0].post("/join", json!({"code": room.code()})).status, 503);
}

#[test]
fn closing_the_room_frees_its_port_and_voids_every_token() {
    let room = room();
    let (ana, rui) = (Client::join(&room, "Ana"), Client::join(&room, "Rui"));
    room.send_away(room.guests()[1].id);
    assert_eq!([ana.get("/view").status, rui.get("/view").status], [200, 401]);
    drop(room);
    assert!(TcpStream::connect(ana.address).is_err());
    let _again = Room::open(ana.address, &Assets::default(), Arc::new(|| ())).unwrap();
    assert_eq!(ana.get("/view").status, 401);
}

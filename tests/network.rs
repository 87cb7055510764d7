//! Runs `host`, `join` and `relay` over real sockets, on the loopback address.
#![cfg(feature = "window")]

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use common::TestDir;
use common::slow_line::{SlowLine, address_of};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const LEVEL: &str = "return Level { map = 'ryyr', floor = true, without = { 'scoring', 'clear' }, interval = 1,
  on_start = function() game.players = 2 paddles.add { side = 'top', player = 2, y = 60 } end,
  on_interval = function() print('second', math.floor(game.level.time + 0.5)) end,
  on_key = function(_, _, action, player) if action == 'up' and player == 2 then game.score = game.score + 1 end end }";
const SECRET: &str = "0123456789abcdef0123456789abcdef";

/// A process that is killed with its test.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn start(dir: &TestDir, args: &str) -> Self {
        let mut command = dir.command(&args.split(' ').collect::<Vec<_>>());
        let mut child = command.env("HOTBRICK_PLAYERS", dir.path("players")).stdout(Stdio::piped()).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self(child, out)
    }

    fn line_with(&mut self, start: &str) -> String {
        let found = (&mut self.1).lines().map(Result::unwrap).find(|line| line.starts_with(start));
        found.unwrap_or_else(|| panic!("it ended without a line that begins with `{start}`"))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn pack() -> TestDir {
    let taps: String = (1..=5).map(|tap| format!("{tap}00 press up\n{tap}01 release up\n")).collect();
    let template =
        "<meta content='connect-src {{sockets}}'><title>{{title}}</title>".to_owned() + &"page ".repeat(200_000);
    TestDir::with(&[("pack/levels/1.lua", LEVEL), ("taps", &taps), ("players/player.html", &template)])
}

fn hosting(dir: &TestDir, flags: &str) -> (Running, String) {
    let mut host = Running::start(dir, &format!("host pack --no-window --bot --seed 1 {flags}"));
    let link = host.line_with("");
    (host, link)
}

fn answer_to(address: &str, request: &[u8]) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(request).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn get(url: &str) -> String {
    let path = url.splitn(4, '/').last().unwrap();
    answer_to(address_of(url), format!("GET /{path} HTTP/1.1\r\nHost: a\r\n\r\n").as_bytes())
}

fn socket(url: &str) -> WebSocket<TcpStream> {
    tungstenite::client(url.replace("http:", "ws:"), TcpStream::connect(address_of(url)).unwrap()).unwrap().0
}

fn refusal(mut socket: WebSocket<TcpStream>) -> String {
    loop {
        if let Message::Close(frame) = socket.read().unwrap() {
            return frame.unwrap().reason.to_string();
        }
    }
}

#[test]
fn two_play_one_game_over_a_slow_line_with_a_save_in_the_middle() {
    let dir = pack();
    let (mut host, link) = hosting(&dir, "--listen 127.0.0.1:0 --ticks 960 --record host.hbr");
    let mut guest =
        Running::start(&dir, &format!("join {} --no-window --input taps --record guest.hbr", SlowLine::to(&link).1));
    host.line_with("second\t2");
    dir.write("pack/levels/1.lua", &LEVEL.replace("+ 1 end", "+ 100 end"));
    let summary = host.line_with("{");
    assert_eq!(guest.line_with("{"), summary);
    assert!(["104", "203", "302"].iter().any(|score| summary.contains(&format!("\"score\":{score},"))), "{summary}");
    assert!(host.0.wait().unwrap().success() && guest.0.wait().unwrap().success());
    for recording in ["host.hbr", "guest.hbr"] {
        let replayed = dir.run(&["replay", recording, "--verify"]);
        assert_eq!((replayed.code, replayed.out.lines().last()), (0, Some(&*summary)));
    }
}

#[test]
fn a_game_at_a_relay_outlasts_a_stall_and_cuts_of_either_side() {
    let dir = pack();
    let mut relay = Running::start(&dir, "relay --listen 127.0.0.1:0");
    let relay_url = relay.line_with("ws://127.0.0.1:");
    let (host_line, host_url) = SlowLine::to(&relay_url);
    let (mut host, link) = hosting(&dir, &format!("--relay {host_url} --ticks 1440"));
    let (line, link) = SlowLine::to(&link.replace(address_of(&host_url), address_of(&relay_url)));
    let mut guest = Running::start(&dir, &format!("join {link} --no-window --bot"));
    host.line_with("second\t1");
    line.stall(Duration::from_secs(3));
    host.line_with("second\t4");
    line.cut();
    host.line_with("second\t6");
    host_line.cut();
    let summary = host.line_with("{");
    assert!(summary.contains("\"tick\":1440,"));
    assert_eq!(guest.line_with("{"), summary);
}

#[test]
fn only_the_secret_gets_the_page_or_the_game() {
    let dir = pack();
    let (_host, link) = hosting(&dir, "--listen 127.0.0.1:0");
    let page = get(&link);
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("Content-Security-Policy: sandbox"));
    assert!(page.contains("connect-src ws: wss:'><title>Hotbrick<") && page.matches("page ").count() == 200_000);
    let (server, _) = link.rsplit_once('/').unwrap();
    for path in ["", SECRET, "levels/1.lua", "../taps", &format!("{}/../levels/1.lua", &link[server.len() + 1..])] {
        assert!(get(&format!("{server}/{path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
    // A host's own server is no relay.
    assert!(refusal(socket(&format!("{server}/{SECRET}/host"))).contains("no game at this link"));
    let stranger = dir.run(&["join", &format!("{server}/{SECRET}"), "--no-window"]);
    assert_eq!((stranger.code, stranger.out.as_str()), (1, ""));
    assert!(stranger.err.contains("there is no game at this link"), "{}", stranger.err);
}

#[test]
fn what_passes_a_limit_is_refused_with_the_reason() {
    let dir = pack();
    let mut relay = Running::start(&dir, "relay --listen 127.0.0.1:0");
    let link = format!("{}/{SECRET}", relay.line_with(""));
    let (address, mut host) = (address_of(&link), socket(&format!("{link}/host")));
    host.read().unwrap();
    assert!(refusal(socket(&format!("{link}/host"))).contains("has a host already"));
    assert!(answer_to(address, &[7; 100]).contains("not an HTTP request"));
    assert!(
        answer_to(address, format!("GET /{}", "a".repeat(9000)).as_bytes()).contains("larger than the limit, 8 KiB")
    );

    let mut large = socket(&link);
    large.send(Message::binary(vec![1; 9000])).unwrap();
    assert!(refusal(large).contains("larger than the limit"));
    let mut hasty = socket(&link);
    (0..6000).for_each(|_| hasty.write(Message::binary(vec![1])).unwrap());
    hasty.flush().unwrap();
    assert!(refusal(hasty).contains("1,000 messages a second"));

    let _guests: Vec<_> = (0..16).map(|_| socket(&link)).collect();
    assert!(refusal(socket(&link)).contains("as many guests as its limit, 16"));
    assert!(answer_to(address, b"GET /").contains("longer than the limit, 5 seconds"));
}

#[test]
fn an_address_that_cannot_be_used_is_an_error() {
    let (dir, taken) = (pack(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    let busy = dir.run(&["host", "pack", "--no-window", "--listen", &address]);
    assert!(busy.code == 1 && busy.err.contains(&format!("cannot listen on {address}")), "{}", busy.err);
    let silent = dir.run(&["host", "pack", "--no-window", "--relay", &format!("ws://{address}")]);
    assert!(silent.code == 1 && silent.err.contains("nothing answered in 5 seconds"), "{}", silent.err);
    assert!(dir.run(&["join", "pong", "--no-window"]).err.contains("this is not a game's link"));
}

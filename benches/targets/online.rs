//! Measures the traffic of a game over the network, its rollbacks, and the load on a relay.

#[allow(dead_code)]
#[path = "../../tests/common/slow_line.rs"]
mod slow_line;

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use slow_line::{SlowLine, address_of};
use tokio_tungstenite::tungstenite::{self, Message};

use super::{hotbrick, last_json, report, scratch};

const SECONDS: u32 = 20;
const HALF_A_FRAME_MS: f64 = 1e3 / 120.0;
const ROOMS: usize = 100;

/// Starts the binary, and returns it with its first line.
fn started(args: &[&str]) -> (Child, String) {
    let mut child =
        hotbrick(args).env("HOTBRICK_TIMINGS", "1").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (child, first)
}

/// Plays a game with a guest whose mouse never rests, so that every frame rolls back. Returns the timings of the host and
/// of the guest.
fn play(game: &[&str]) -> [serde_json::Value; 2] {
    let ticks = 120 * SECONDS;
    let point = |tick| format!("{tick} mouse 400 {}\n", 300.0 + 250.0 * (f64::from(tick) / 40.0).sin());
    std::fs::write(scratch().join("mouse"), "30 choose 4\n".to_owned() + &String::from_iter((1..ticks).map(point)))
        .unwrap();
    let flags = ["--no-window", "--seed", "1", "--listen", "127.0.0.1:0", "--ticks", &ticks.to_string()];
    let (host, link) = started(&[&["host"], game, &flags].concat());
    let mut guest = hotbrick(&["join", &SlowLine::to(&link).1, "--no-window", "--input", "mouse"]);
    let guest = guest.env("HOTBRICK_TIMINGS", "1").output().unwrap();
    [host.wait_with_output().unwrap(), guest].map(|output| last_json(&output.stderr)["game"].clone())
}

pub fn game() {
    let [_, guest] = play(&["pong", "--input", "mouse"]);
    let [sent, received] =
        ["sent", "received"].map(|way| guest["traffic"][way].as_f64().unwrap() / 1e3 / f64::from(SECONDS));
    println!("        online: a player of Pong sends {sent:.1} kB a second, and receives {received:.1}");
    for (who, timings) in ["host", "guest"].into_iter().zip(play(&["rogue", "--bot", "--level", "15"])) {
        let cost = |which: &str| ["ms", "ticks"].map(|name| timings["rollbacks"][which][name].as_f64().unwrap());
        let ([total_ms, total_ticks], [worst_ms, worst_ticks]) = (cost("total"), cost("worst"));
        let ms = 16.0 * total_ms / total_ticks;
        report(ms <= HALF_A_FRAME_MS, format!("online: the {who} of Fathom takes {ms:.1} ms to roll 16 ticks back"));
        println!("        online: its worst rollback takes {worst_ms:.1} ms, for {worst_ticks} ticks");
    }
}

/// Returns the seconds for which a process's main thread has run, as Linux reports them.
fn processor_seconds(child: &Child) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{}/schedstat", child.id())).unwrap();
    text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

/// In each room, a guest sends one message in a frame and the host two, of about the sizes that a game has.
pub fn relay() {
    let (mut relay, url) = started(&["relay", "--listen", "127.0.0.1:0"]);
    let connect = |path: String| {
        let stream = TcpStream::connect(address_of(&url)).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("{url}/{path}"), stream).unwrap().0
    };
    let open = |room: usize| {
        let mut host = connect(format!("{room:032x}/host"));
        host.read().unwrap();
        let guest = connect(format!("{room:032x}"));
        // The host's messages have the kind `Data` and the guest's id before them.
        let to_guest = [&[3], &host.read().unwrap().into_data()[1..], &[0; 250]].concat();
        (host, guest, to_guest)
    };
    let mut rooms: Vec<_> = (0..ROOMS).map(open).collect();
    let (before, began) = (processor_seconds(&relay), Instant::now());
    for frame in 0..60 * SECONDS {
        std::thread::sleep((Duration::from_secs(1) * frame / 60).saturating_sub(began.elapsed()));
        for (host, guest, to_guest) in &mut rooms {
            guest.send(Message::binary(vec![0; 400])).unwrap();
            (0..2).for_each(|_| host.send(Message::binary(to_guest.clone())).unwrap());
        }
        for (host, guest, _) in &mut rooms {
            assert!(host.read().unwrap().is_binary() && (0..2).all(|_| guest.read().unwrap().is_binary()));
        }
    }
    let share = (processor_seconds(&relay) - before) / f64::from(SECONDS);
    relay.kill().and_then(|()| relay.wait()).unwrap();
    println!(
        "        relay: {ROOMS} games of two take {:.0}% of a core, which so holds {:.0}",
        100.0 * share,
        ROOMS as f64 / share
    );
}

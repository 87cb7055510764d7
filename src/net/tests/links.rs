//! Tests the addresses of games and relays.

use crate::net::{Link, Relay};

const SECRET: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn a_link_is_read_as_chats_leave_it() {
    let link = format!("https://example.com/games/{SECRET}");
    for text in [format!(" {link}\n"), format!("<{link}>"), format!("({link})."), format!("{link}/?from=chat#bot")] {
        let parsed: Link = text.parse().unwrap();
        assert_eq!((parsed.to_string(), parsed.guest_url()), (link.clone(), link.replace("https", "wss")));
    }
    for text in ["", SECRET, &link[..link.len() - 1], &link.replace("https", "file"), &link.replace("games", "a\"b")] {
        assert!(text.parse::<Link>().is_err(), "{text}");
    }
}

#[test]
fn a_relay_gives_each_game_a_secret_of_its_own() {
    let relay: Relay = "HTTPS://[::1]:8/".parse().unwrap();
    let [first, second] = [(); 2].map(|()| relay.new_link().unwrap());
    assert_eq!((relay.to_string(), first.secret.len()), ("wss://[::1]:8".into(), 32));
    assert_ne!(first, second);
    assert!("ws://a; script-src *".parse::<Relay>().is_err());
}

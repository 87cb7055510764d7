//! Puts a slow line between two programs on the loopback address.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub fn address_of(url: &str) -> &str {
    url.split('/').nth(2).unwrap()
}

/// A line to a server with a round trip of 150 ms, which can stall and be cut.
#[derive(Clone, Default)]
pub struct SlowLine {
    gate: Arc<Mutex<()>>,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl SlowLine {
    /// Returns the line, and the link that leads over it.
    pub fn to(link: &str) -> (Self, String) {
        let (line, listener, target) =
            (Self::default(), TcpListener::bind("127.0.0.1:0").unwrap(), address_of(link).to_owned());
        let (served, own_link) = (line.clone(), link.replace(&target, &listener.local_addr().unwrap().to_string()));
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&target) else { continue };
                served.carry(&near, &far);
                served.carry(&far, &near);
                served.streams.lock().unwrap().extend([near, far]);
            }
        });
        (line, own_link)
    }

    fn carry(&self, from: &TcpStream, to: &TcpStream) {
        let ([mut from, mut to], gate) = ([from, to].map(|it| it.try_clone().unwrap()), self.gate.clone());
        let ((sender, receiver), mut buffer) = (mpsc::channel(), vec![0; 1 << 16]);
        to.set_nodelay(true).unwrap();
        thread::spawn(move || {
            while let Ok(count @ 1..) = from.read(&mut buffer) {
                _ = sender.send((Instant::now() + Duration::from_millis(75), buffer[..count].to_vec()));
            }
        });
        thread::spawn(move || {
            for (due, bytes) in receiver {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                drop(gate.lock());
                _ = to.write_all(&bytes);
            }
            _ = to.shutdown(Shutdown::Write);
        });
    }

    pub fn stall(&self, time: Duration) {
        let _closed = self.gate.lock();
        thread::sleep(time);
    }

    pub fn cut(&self) {
        self.streams.lock().unwrap().drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}

//! Parses an input file, which has lines such as `120 press left`.

use std::path::Path;

use crate::input::{Device, Input, InputKind, Key};
use crate::pack::text;
use crate::problem::{Problem, ShownPath, shortened, suggestion};
use crate::sim::MOST_OPTIONS;
use crate::world::MAX_PLAYERS;

/// The inputs of an input file, sorted by tick.
#[derive(Clone, Default)]
pub struct InputScript(Vec<(u64, InputLine)>);

/// A line's input, with the player that it names. The key that an action's name stands for depends on the number of
/// players.
#[derive(Clone, Copy)]
struct InputLine(Option<u8>, InputKind);

impl InputLine {
    fn input(self, players: u8) -> Input {
        let Self(named, input) = self;
        let resolved = |name: Key| {
            let key = name.first_of(named.unwrap_or(1), players);
            let (owner, action) = key.default_binding(players);
            (named.unwrap_or(owner), key, action)
        };
        match input {
            InputKind::Press(name, _) => {
                let (player, key, action) = resolved(name);
                InputKind::Press(key, action).by(player)
            }
            InputKind::Release(name) => InputKind::Release(resolved(name).1).by(resolved(name).0),
            other => other.by(named.unwrap_or(1)),
        }
    }
}

fn parse_line(words: &[&str]) -> Result<(u64, InputLine), String> {
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or(format!("\"{}\" is not a number", shortened(word, 20)))
    };
    let player = words.get(1).and_then(|word| word.strip_prefix('p')?.parse::<u32>().ok());
    if player.is_some_and(|player| !(1..=MAX_PLAYERS.into()).contains(&player)) {
        return Err(format!("there is no player \"{}\"; they are p1 to p4", words[1]));
    }
    let input = match words[1 + usize::from(player.is_some())..] {
        ["press", name] => InputKind::Press(Key::named(name)?, None),
        ["release", name] => InputKind::Release(Key::named(name)?),
        ["mouse", x, y] => InputKind::Point(number(x)?, number(y)?),
        ["choose", option] => {
            let number = option.parse().ok().filter(|number: &u8| (1..=MOST_OPTIONS).contains(&(*number).into()));
            InputKind::Choose(
                number.ok_or(format!("`choose` takes a number from 1 to 12, not \"{}\"", shortened(option, 20)))?,
            )
        }
        ["device", name] => InputKind::Device(Device::named(name).ok_or(format!(
            "there is no device \"{}\"{}",
            shortened(name, 20),
            suggestion(name, Device::NAMES)
        ))?),
        ["window", shape @ ("upright" | "sideways")] => InputKind::Upright(shape == "upright"),
        ["stick", amount] => InputKind::Stick(0, number(amount)?),
        ["stick_y", amount] => InputKind::Stick(1, number(amount)?),
        _ => {
            return Err(
                "a line is `TICK press KEY`, `TICK release KEY`, `TICK mouse X Y`, `TICK stick AMOUNT`, `TICK choose N`, `TICK device NAME` or `TICK window upright`".into()
            );
        }
    };
    let tick = words[0]
        .parse()
        .map_err(|_| format!("a line starts with a tick, such as 120, not \"{}\"", shortened(words[0], 20)))?;
    Ok((tick, InputLine(player.map(|player| player as u8), input)))
}

impl InputScript {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = crate::files::read(path, 256 << 20).map_err(|error| Problem::io(path, "read it", &error))?;
        Self::parse(&text::decode_loosely(&bytes))
            .map_err(|(line, message)| Problem::new(path.shown(), Some(line), message))
    }

    pub fn parse(text: &str) -> Result<Self, (u32, String)> {
        let mut inputs = Vec::new();
        for (line, number) in text.to_lowercase().lines().zip(1..) {
            let words: Vec<&str> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            if !words.is_empty() {
                inputs.push(parse_line(&words).map_err(|message| (number, message))?);
            }
        }
        inputs.sort_by_key(|(tick, _)| *tick);
        Ok(Self(inputs))
    }

    /// Returns the inputs of a tick. Inputs for tick 0 are delivered in tick 1.
    pub fn at(&self, tick: u64, players: u8) -> impl Iterator<Item = Input> {
        let first = self.0.partition_point(|(at, _)| *at.max(&1) < tick);
        self.0[first..].iter().take_while(move |(at, _)| *at <= tick).map(move |(_, line)| line.input(players))
    }
}

//! An input file: lines such as `120 press left`.

use std::path::Path;

use crate::input::{Input, Key};
use crate::pack::text;
use crate::problem::{Problem, shortened};

/// Inputs by tick.
#[derive(Clone, Default)]
pub struct InputScript(Vec<(u64, Input)>);

fn key(name: &str) -> Result<Key, String> {
    Key::named(if name == "fire" { "space" } else { name })
}

fn parse_line(words: &[&str]) -> Result<(u64, Input), String> {
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .ok_or(format!("\"{}\" is not a number", shortened(word, 20)))
    };
    let input = match words[1..] {
        ["press", name] => key(name).map(|key| Input::Press(key, key.usual_action()))?,
        ["release", name] => Input::Release(key(name)?),
        ["mouse", x, y] => Input::Point(number(x)?, number(y)?),
        ["stick", amount] => Input::Axis(number(amount)?),
        _ => {
            return Err(
                "a line is `TICK press KEY`, `TICK release KEY`, `TICK mouse X Y` or `TICK stick AMOUNT`".into()
            );
        }
    };
    let tick = words[0]
        .parse()
        .map_err(|_| format!("a line starts with a tick, such as 120, not \"{}\"", shortened(words[0], 20)))?;
    Ok((tick, input))
}

impl InputScript {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = crate::files::read(path, 256 << 20).map_err(|error| Problem::io(path, "read it", &error))?;
        Self::parse(&text::decode_loosely(&bytes))
            .map_err(|(line, message)| Problem::new(path.display(), Some(line), message))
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

    /// The inputs of a tick. Those of tick 0 come in the first.
    pub fn at(&self, tick: u64) -> impl Iterator<Item = Input> {
        let first = self.0.partition_point(|(at, _)| *at.max(&1) < tick);
        self.0[first..].iter().take_while(move |(at, _)| *at <= tick).map(|(_, input)| *input)
    }
}

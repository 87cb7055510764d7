//! Declares the options that a player chooses before a game begins.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::problem::{shortened, suggestion};
use crate::schema::{Record, Ty, Val, fields, of};

const MOST_OPTIONS: usize = 8;

fields! {
    struct OptionFields {
        name: Rc<str> = of(Ty::Text, "The option's key in `game.options`, and its name for `--option`.").required(),
        label: Option<Rc<str>> = of(Ty::Text, "What the menus call it.").derived("`name`"),
        values: Val = of(Ty::List(&Ty::Scalar), "The values to choose from. The first is the default.").required(),
    }
}

pub const OPTION: Record = Record { name: "hb.Option", groups: &[OptionFields::FIELDS] };

/// Values of options by name, as flags and stored files spell them. An option that is left out has its default.
pub type Chosen = BTreeMap<String, String>;

pub struct GameOption {
    pub name: Rc<str>,
    pub label: Rc<str>,
    pub values: Vec<Val>,
}

impl GameOption {
    /// Returns the index of the chosen value, or that of the default if none is chosen or it no longer exists.
    pub fn index_in(&self, chosen: &Chosen) -> usize {
        chosen.get(&*self.name).and_then(|text| self.index_of(text)).unwrap_or(0)
    }

    fn index_of(&self, text: &str) -> Option<usize> {
        self.values.iter().position(|value| value.spelled() == text)
    }
}

#[derive(Default)]
pub struct GameOptions(pub Vec<GameOption>);

impl GameOptions {
    /// Reads the `options` setting.
    pub(super) fn of(setting: &Val) -> Result<Self, String> {
        let mut all = Self::default();
        for entry in setting.list() {
            let OptionFields { name, label, values } = OptionFields::of(entry.record());
            let shown = shortened(&name, 40);
            if all.0.len() == MOST_OPTIONS {
                return Err("there are more `options` than the limit, 8".into());
            } else if values.list().is_empty() {
                return Err(format!("the option `{shown}` has no `values`"));
            } else if all.0.iter().any(|other| other.name == name) {
                return Err(format!("two options have the name `{shown}`"));
            }
            all.0.push(GameOption { label: label.unwrap_or(name.clone()), name, values: values.list().into() });
        }
        Ok(all)
    }

    /// Fails if an option or a value is unknown.
    pub fn check(&self, chosen: &Chosen) -> Result<(), String> {
        for (name, text) in chosen {
            let Some(option) = self.0.iter().find(|option| *option.name == **name) else {
                let help = suggestion(name, self.0.iter().map(|option| &*option.name));
                return Err(format!("the game has no option `{}`{help}", shortened(name, 40)));
            };
            if option.index_of(text).is_none() {
                let values: Vec<String> = option.values.iter().map(Val::spelled).collect();
                let help = suggestion(text, values.iter().map(String::as_str));
                return Err(format!("the option `{name}` cannot be \"{}\"{help}", shortened(text, 40)));
            }
        }
        Ok(())
    }

    /// Returns the chosen values that exist and are not defaults. A new option therefore keeps the high scores.
    pub fn departures(&self, chosen: &Chosen) -> Chosen {
        let indexed = self.0.iter().map(|option| (option, option.index_in(chosen))).filter(|(_, index)| *index > 0);
        indexed.map(|(option, index)| (option.name.to_string(), option.values[index].spelled())).collect()
    }

    /// Returns a value for every option: the chosen one if it exists, or else the default.
    pub fn completed(&self, chosen: &Chosen) -> Chosen {
        self.values(chosen).into_iter().map(|(name, value)| (name, value.spelled())).collect()
    }

    pub fn values(&self, chosen: &Chosen) -> BTreeMap<String, Val> {
        self.0.iter().map(|option| (option.name.to_string(), option.values[option.index_in(chosen)].clone())).collect()
    }
}

/// Spells the values that a script has given, as in `{ pace = "wild" }`.
pub fn chosen_in(named: &Val) -> Chosen {
    named.named().map(|(name, value)| (name.into(), value.spelled())).collect()
}

//! Finds the strings in a pack's scripts that players see.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::language::{Phrase, placeholders};
use crate::output::{Cue, Drawing, Figure};
use crate::pack::lexer::{Token, TokenKind};
use crate::pack::{File, Role, lexer, path_of};
use crate::play::Game;
use crate::schema::{Ty, field};
use crate::script::screen::ScreenFrame;
use crate::sim::{Choice, Constructor};

/// A game that joins strings can show any number of texts.
const MOST_SHOWN: usize = 5000;
/// The fields whose strings are shown, in whatever table they are.
const TEXT_FIELDS: [&str; 5] = ["text", "label", "title", "note", "credits"];

/// The templates that games have shown.
#[derive(Debug, Default)]
pub struct ShownTexts(pub BTreeSet<String>);

impl ShownTexts {
    fn add(&mut self, phrase: &Phrase) {
        for text in [&phrase.template].into_iter().chain(phrase.inner_texts()) {
            if self.0.len() < MOST_SHOWN && !self.0.contains(&**text) && has_words(text) {
                self.0.insert(text.to_string());
            }
        }
    }

    pub fn add_drawings(&mut self, drawings: &[Drawing]) {
        for drawing in drawings {
            if let Figure::Text { text, .. } = &drawing.figure {
                self.add(text);
            }
        }
    }

    pub fn add_cues(&mut self, cues: &[Cue]) {
        for cue in cues {
            if let Cue::Text { text, .. } = cue {
                self.add(text);
            }
        }
    }

    pub fn add_screen(&mut self, frame: &ScreenFrame) {
        self.add_drawings(&frame.drawings);
        frame.controls.iter().filter(|it| !it.is_bare).flat_map(|it| &it.text).for_each(|text| self.add(text));
    }

    pub fn add_choice(&mut self, choice: &Choice) {
        let of_cards =
            choice.cards.iter().flat_map(|card| [&card.label].into_iter().chain(&card.text).chain(&card.note));
        of_cards.chain([&choice.title]).for_each(|text| self.add(text));
    }
}

/// Returns whether a text has anything to translate, unlike `{score}`, `×2` or the name of a letter key.
fn has_words(text: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>();
    letters(text) > 1 + placeholders(text).map(letters).sum::<usize>()
}

#[derive(Clone)]
pub struct Place {
    pub path: String,
    pub file: Arc<File>,
    pub line: u32,
}

#[derive(Default)]
pub struct Text {
    pub plural: Option<String>,
    pub places: Vec<Place>,
}

/// A string in a script that is a whole value, and not a part of a longer text.
struct Literal {
    text: String,
    line: u32,
    /// The name of the field or the function that takes it.
    owner: String,
    /// The index of the token that opens the innermost table around it.
    table: Option<usize>,
}

/// Returns the name that each token belongs to, and the table that it is in. An entry of a list belongs to the list's
/// name.
fn owners<'a>(tokens: &[Token<'a>]) -> Vec<(&'a [u8], Option<usize>)> {
    let (mut outer, mut owner, mut list, mut table) = (Vec::new(), &b""[..], &b""[..], None);
    let before = |at: usize| at.checked_sub(1).map(|at| &tokens[at]).filter(|token| token.kind == TokenKind::Word);
    let with_owner = |(at, token): (usize, &Token<'a>)| {
        let caller = before(at).filter(|word| !word.is("and") && !word.is("or")).map(|word| word.text);
        match token.text {
            b"=" if !tokens.get(at + 1).is_some_and(|next| next.is("=")) => {
                owner = before(at).map_or(owner, |name| name.text)
            }
            b"{" | b"(" | b"[" => {
                outer.push((owner, list, table));
                owner = if token.is("[") { b"" } else { caller.unwrap_or(owner) };
                (list, table) = (owner, if token.is("{") { Some(at) } else { table });
            }
            b"}" | b")" | b"]" => (owner, list, table) = outer.pop().unwrap_or_default(),
            b"," | b";" => owner = list,
            b"local" | b"return" | b"if" | b"elseif" | b"then" | b"else" | b"end" | b"do" => owner = b"",
            _ if token.inner().is_some() => return (caller.unwrap_or(owner), table),
            _ => {}
        }
        (owner, table)
    };
    tokens.iter().enumerate().map(with_owner).collect()
}

fn literals(tokens: &[Token], game: &Game) -> Vec<Literal> {
    let is = |at: Option<usize>, text: &str| at.and_then(|at| tokens.get(at)).is_some_and(|token| token.is(text));
    let literal = |(at, (owner, table)): (usize, (&[u8], Option<usize>))| {
        let (token, [before, earlier]) = (&tokens[at], [1, 2].map(|back| at.checked_sub(back)));
        let is_compared = is(before, "=") && (is(earlier, "=") || is(earlier, "~"));
        let is_used = is(before, ".")
            || [".", "=", "~"].iter().any(|sign| is(Some(at + 1), sign))
            || is(Some(at + 1), ")") && is(Some(at + 2), ":");
        let inner = token.inner().filter(|_| !is_compared && !is_used)?;
        let text = match token.kind {
            TokenKind::Quoted if inner.is_ascii() && !inner.contains(&b'\\') => String::from_utf8_lossy(inner).into(),
            _ => {
                game.read_literal(&field("", Ty::Text, ""), &String::from_utf8_lossy(token.text)).ok()?.str().to_owned()
            }
        };
        let is_color =
            text.strip_prefix('#').is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        (has_words(&text) && !is_color).then(|| Literal {
            text,
            line: token.line,
            owner: String::from_utf8_lossy(owner).into(),
            table,
        })
    };
    owners(tokens).into_iter().enumerate().filter_map(literal).collect()
}

#[derive(Default)]
pub struct Texts {
    /// The texts to translate.
    pub all: BTreeMap<String, Text>,
    /// The texts that were shown, but that no script holds as one string.
    pub joined: Vec<String>,
}

impl Texts {
    pub fn of(game: &Game, shown: &ShownTexts) -> Self {
        let (program, mut texts) = (game.program(), Self::default());
        let catalogues: Vec<_> = program.sources().catalogues().filter_map(|(_, file)| file.catalogue().ok()).collect();
        let is_known = |text: &str| shown.0.contains(text) || catalogues.iter().any(|it| it.entries.contains_key(text));
        let options = program.options.0.iter();
        let of_options: BTreeSet<String> = options
            .flat_map(|it| it.values.iter().map(|value| value.spelled()).chain([it.label.to_string()]))
            .collect();
        let titles: BTreeSet<&str> = program.levels.iter().map(|level| &*level.title).collect();

        for (key, file) in &program.sources().files {
            let (Some((role, _)), Ok(source)) = (Role::of(key), file.text()) else { continue };
            let tokens = lexer::code(source.as_bytes());
            let (literals, path) = (literals(&tokens, game), path_of(key));
            let definition = Constructor::of(role).and_then(|it| lexer::find_constructor(&tokens, it.name));
            let theme = definition.and_then(|open| lexer::find_field(&tokens, open, "theme"));
            // If one `name` of a file's tables has been shown, the others will be too.
            let is_data =
                |it: &&Literal| it.table.is_some() && it.text.contains(|c: char| !c.is_ascii_lowercase() && c != '_');
            let shown_owners: BTreeSet<&str> =
                literals.iter().filter(is_data).filter(|it| shown.0.contains(&it.text)).map(|it| &*it.owner).collect();
            let plurals: BTreeMap<_, _> =
                literals.iter().filter(|it| it.owner == "plural").map(|it| (it.table, &it.text)).collect();
            let is_text = |it: &&Literal| match &*it.owner {
                "plural" | "map" | "kind" | "drops" | "image" => false,
                _ if it.table.is_some() && it.table == theme => false,
                // A pack uses few of the stock scripts.
                _ if file.is_stock() => shown.0.contains(&it.text) || role == Role::Level && titles.contains(&*it.text),
                "win" | "lose" | "options" => true,
                "name" if it.table == definition && role != Role::Game => true,
                owner => {
                    TEXT_FIELDS.contains(&owner)
                        || is_known(&it.text)
                        || role == Role::Game && of_options.contains(&it.text)
                        || !owner.is_empty() && shown_owners.contains(owner) && is_data(it)
                }
            };
            for Literal { text, line, table, owner } in literals.iter().filter(is_text) {
                let entry = texts.all.entry(text.clone()).or_default();
                let plural = plurals.get(table).filter(|_| owner == "text" || text.contains("{count}"));
                entry.plural = entry.plural.take().or(plural.map(|plural| plural.to_string()));
                let path = format!("{}{path}", if file.is_stock() { "stock/" } else { "" });
                entry.places.push(Place { path, file: file.clone(), line: *line });
            }
        }
        // A level or a power-up without a name of its own goes by that of its file.
        let levels = program.levels.iter().map(|level| (&level.def, &level.title));
        let powerups =
            program.all(Role::Powerup).map(|def| (def, &def.name)).filter(|(_, name)| shown.0.contains(&***name));
        for (def, name) in levels.chain(powerups).filter(|(_, name)| has_words(name)) {
            let place = Place { path: def.role.key(&def.name), file: def.file.clone(), line: 1 };
            texts.all.entry(name.to_string()).or_insert(Text { plural: None, places: vec![place] });
        }
        texts.joined = shown.0.iter().filter(|text| !texts.all.contains_key(*text)).cloned().collect();
        texts
    }

    /// Returns the texts in the order of their first places.
    pub fn in_order(&self) -> Vec<(&String, &Text)> {
        let mut texts: Vec<_> = self.all.iter().collect();
        texts.sort_by_key(|(_, text)| text.places.first().map(|place| (&place.path, place.line)));
        texts
    }
}

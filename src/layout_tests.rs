//! These tests read the sources to enforce the module layout that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The top-level modules. Each may import only the modules listed after it.
const ORDER: &str = "cli desktop web app net render tools play script sim schema sandbox terminal input output language pack files problem world";
const LONGEST_LOOP: usize = 5;
/// Names from external crates, paired with the only top-level modules that may use them.
const RESERVED: [(&str, &str); 6] = [
    ("ggez winit wgpu gilrs cpal alsa DeviceSinkBuilder directories notify signal_hook arboard", "desktop"),
    ("mlua", "script sandbox"),
    ("clap", "cli"),
    ("fortress_rollback postcard tokio tokio_tungstenite", "net"),
    ("rapier2d_f64 rayon", "world"),
    ("cpu_time", "sandbox world"),
];

/// Collects each module's code under its path, such as `app/ui/menu`, without comments, strings or tests.
fn modules(folder: &Path, found: &mut BTreeMap<String, String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.with_extension("").strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with("tests") || ["lib", "main"].contains(&name.as_str()) {
            continue;
        } else if path.is_dir() {
            modules(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            let code =
                lines.map(|line| line.split('"').step_by(2).collect::<String>().split("//").next().unwrap().to_owned());
            found.insert(name.trim_end_matches("/mod").into(), code.collect::<Vec<_>>().join(" "));
        }
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Returns the paths that follow each `start` in `code`, with `a::{b, c}` expanded.
fn paths<'a>(code: &'a str, start: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    code.match_indices(start).flat_map(move |(at, _)| {
        let rest = &code[at + start.len()..];
        let (stem, rest) = rest.split_at(rest.find(|c| !is_word(c) && c != ':').unwrap_or(rest.len()));
        let names = rest.strip_prefix('{').and_then(|list| list.split('}').next()).unwrap_or_default();
        names
            .split(',')
            .map(move |name| stem.split("::").chain([name.trim()]).filter(|part| !part.is_empty()).collect())
    })
}

/// Returns the module that defines the item at `path`, following any `pub use`.
fn resolve(all: &BTreeMap<String, String>, from: &str, path: &[&str]) -> String {
    let Some((first, rest)) = path.split_first() else { return from.into() };
    let inner = if from.is_empty() { first.to_string() } else { format!("{from}/{first}") };
    let exported =
        || [" use "].into_iter().flat_map(|start| paths(&all[from], start)).find(|path| path.last() == Some(first));
    match *first {
        "super" => resolve(all, folder_of(from), rest),
        _ if all.contains_key(&inner) => resolve(all, &inner, rest),
        _ if is_folder(all, from) => exported().map_or(from.into(), |path| resolve(all, from, &path)),
        _ => from.into(),
    }
}

fn folder_of(module: &str) -> &str {
    module.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn is_folder(all: &BTreeMap<String, String>, module: &str) -> bool {
    !module.is_empty() && all.keys().any(|other| folder_of(other) == module)
}

fn top_of(module: &str) -> &str {
    module.split('/').next().unwrap()
}

fn sources() -> BTreeMap<String, String> {
    let mut all = BTreeMap::new();
    modules(Path::new("src"), &mut all);
    all
}

fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let all = sources();
    let of = |module: &str| {
        let absolute = paths(&all[module], "crate::").map(|path| resolve(&all, "", &path));
        let relative = paths(&all[module], "super::").map(|path| resolve(&all, folder_of(module), &path));
        absolute.chain(relative).filter(|target| !target.is_empty() && target != module).collect()
    };
    all.keys().map(|module| (module.clone(), of(module))).collect()
}

#[test]
fn imports_point_down() {
    let place = |module: &str| {
        ORDER.split(' ').position(|top| top == top_of(module)).unwrap_or_else(|| panic!("{module} has no place"))
    };
    let imports = imports();
    assert!(imports["script/dispatch"].contains("world/flight"), "the reader misses imports");
    for (module, targets) in &imports {
        assert_eq!(targets.iter().find(|target| place(target) < place(module)), None, "{module} imports upward");
    }
}

#[test]
fn loops_of_imports_are_short_and_stay_in_a_folder() {
    let imports = imports();
    let reach = |start: &str| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![&imports[start]]);
        while let Some(targets) = waiting.pop() {
            waiting.extend(targets.iter().filter(|target| reached.insert(*target)).map(|target| &imports[target]));
        }
        reached
    };
    let reached: BTreeMap<_, _> = imports.keys().map(|module| (module, reach(module))).collect();
    for (module, targets) in &reached {
        let ring: Vec<_> = targets.iter().filter(|target| reached[*target].contains(module)).collect();
        let stays = ring.iter().all(|other| folder_of(other) == folder_of(module));
        assert!(stays && ring.len() <= LONGEST_LOOP, "these import each other: {ring:?}");
    }
}

#[test]
fn each_library_is_named_only_where_it_belongs() {
    for (module, code) in sources() {
        for (words, _) in RESERVED.iter().filter(|(_, owners)| !owners.split(' ').any(|top| top == top_of(&module))) {
            assert_eq!(words.split(' ').find(|word| code.contains(&format!("{word}::"))), None, "in {module}");
        }
    }
}

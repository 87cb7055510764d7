//! Merges the changes that two running games have made to `game.saved`, in the JSON form of `script/json.rs`.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json};

/// Returns a table's entries. A list's keys are written as `[1]` and so on.
fn entries(value: &Json) -> Option<Map<String, Json>> {
    match value {
        Json::Array(items) => Some((1..).map(|index| format!("[{index}]")).zip(items.iter().cloned()).collect()),
        Json::Object(all) if !all.contains_key("[float]") && !all.contains_key("[bytes]") => Some(all.clone()),
        _ => None,
    }
}

fn table(mut entries: Map<String, Json>) -> Json {
    let places: Vec<String> = (1..=entries.len()).map(|index| format!("[{index}]")).collect();
    if entries.is_empty() || !places.iter().all(|place| entries.contains_key(place)) {
        return Json::Object(entries);
    }
    places.iter().filter_map(|place| entries.remove(place)).collect()
}

/// Applies the changes from `read` to `own` to `stored`, key by key. Where both sides have changed a value, `own` wins.
/// Null stands for no value.
pub fn merged(read: &Json, own: &Json, stored: &Json) -> Json {
    if own == read {
        return stored.clone();
    }
    let (Some(own_entries), Some(stored_entries), false) = (entries(own), entries(stored), stored == read) else {
        return own.clone();
    };
    let sides = [entries(read).unwrap_or_default(), own_entries, stored_entries];
    let keys: BTreeSet<&String> = sides.iter().flat_map(Map::keys).collect();
    let values = |key: &String| sides.each_ref().map(|side| side.get(key).unwrap_or(&Json::Null));
    let is_disputed = |[read, own, stored]: [&Json; 3]| own != read && stored != read && own != stored;
    // An insertion shifts a list's entries, so merging two lists that conflict at an index would mix entries up.
    if own.is_array() && stored.is_array() && keys.iter().any(|key| is_disputed(values(key))) {
        return own.clone();
    }
    let merge = |key: &String| {
        let [read, own, stored] = values(key);
        Some((key.clone(), merged(read, own, stored))).filter(|(_, value)| !value.is_null())
    };
    table(keys.into_iter().filter_map(merge).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_game_keeps_what_it_has_changed() {
        for [read, own, stored, expected] in [
            [json!(null), json!({ "j": true }), json!({ "k": true }), json!({ "j": true, "k": true })],
            [json!({ "a": 1, "b": 1 }), json!({ "b": 1 }), json!({ "a": 1, "b": 2 }), json!({ "b": 2 })],
            [json!({ "a": 1 }), json!({ "a": 2 }), json!({ "a": 3 }), json!({ "a": 2 })],
            [json!({}), json!({ "t": { "x": 1 } }), json!({ "t": { "y": 2 } }), json!({ "t": { "x": 1, "y": 2 } })],
            [json!([0, 0]), json!([5, 0]), json!([0, 7, 1]), json!([5, 7, 1])],
            [json!([true]), json!([true, true]), json!({ "[1]": true, "[3]": true }), json!([true, true, true])],
            [json!([5, 3]), json!([9, 5, 3]), json!([5, 4, 3]), json!([9, 5, 3])],
            [json!(1), json!({ "[float]": "inf" }), json!({ "x": 1 }), json!({ "[float]": "inf" })],
        ] {
            assert_eq!(merged(&read, &own, &stored), expected, "{read} to {own} on {stored}");
        }
    }
}

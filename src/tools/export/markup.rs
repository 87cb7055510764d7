//! Writes users' text into HTML and XML.

/// Returns text that stays text in an element or an attribute. XML allows no control characters, so they become spaces.
pub fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { ' ' } else { c })
        .map(
            |c| if c.is_alphanumeric() || " .,:/-_%!?".contains(c) { c.into() } else { format!("&#{};", u32::from(c)) },
        )
        .collect()
}

/// Returns text for an attribute that must keep its exact value, such as the key of stored data.
pub fn exact(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { format!("&#{};", u32::from(c)) } else { escaped(&c.to_string()) })
        .collect()
}

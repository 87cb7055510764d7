//! The player's menus. Each holds its own data, paints itself, and answers a key with an `Order`.

mod cards;
mod confirm;
mod ending;
mod naming;
mod order;
mod pause;
mod picker;
mod scores;
mod settings;
mod shelf;
mod title;

pub use cards::Cards;
pub use confirm::ConfirmPage;
pub use ending::{Ending, GRACE};
pub use naming::Naming;
pub use order::{Order, Situation};
pub use pause::Pause;
pub use picker::Picker;
pub use scores::ScoresPage;
pub use settings::{KeysPage, SettingsPage};
pub use shelf::Shelf;
pub use title::Title;

//! Each of the player's menus holds its own data, paints itself, and answers a key with a `MenuAction`.

mod action;
mod cards;
mod confirm;
mod credits;
mod game_over;
mod level_picker;
mod library;
mod licenses;
mod name_entry;
mod online;
mod pause;
mod scores;
mod settings;
mod title;

pub use action::{MenuAction, MenuContext};
pub use cards::{Cards, INPUT_DELAY};
pub use confirm::{ConfirmPage, Question};
pub use credits::CreditsPage;
pub use game_over::{GRACE, GameOver};
pub use level_picker::LevelPicker;
pub use library::Library;
pub use licenses::LicensesPage;
pub use name_entry::{NameEntry, NameOutcome};
pub use online::OnlinePage;
pub use pause::Pause;
pub use scores::ScoresPage;
pub use settings::{KeysPage, SettingsPage};
pub use title::Title;

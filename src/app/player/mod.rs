//! `hotbrick play`: a game with its menus and its tools.

mod books;
mod games;
mod hands;
mod keys;
mod orders;
mod packs;
mod paint;
mod running;
mod saves;
mod screen;
mod show;
mod state;
#[cfg(test)]
mod tests;
mod time;

pub use show::Player;

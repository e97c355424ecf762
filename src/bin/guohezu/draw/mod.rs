//! A board and its table, as text, as a picture and in words.

pub mod page;
mod scene;
pub mod story;
pub mod svg;
pub mod text;

pub use scene::Scene;

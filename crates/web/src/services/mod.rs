//! The browser's facilities. Nothing outside this folder stores, copies or navigates.

pub mod browser;
pub mod library;
pub mod theme;

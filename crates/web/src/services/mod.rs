//! The browser's facilities. Nothing outside this folder stores, copies or navigates.

pub mod atlas;
pub mod browser;
pub mod comfort;
pub mod crash;
pub mod device;
pub mod focus;
pub mod language;
pub mod library;
pub mod offline;
pub mod packs;
pub mod picture;
mod storage;
pub mod theme;

//! State that components share with the browser.

pub mod camera;
pub mod route;

//! The games, as modules for the engine.

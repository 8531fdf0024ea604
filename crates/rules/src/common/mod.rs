//! What every edition shares: pieces, the map and its paths, payment and trade goods.

pub mod board;
pub mod deck;
pub mod goods;
pub mod lineup;
pub mod paths;
pub mod payment;
pub mod pieces;
pub mod unit;
pub mod wreck;

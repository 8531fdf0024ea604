//! The TACS space battle: its tables, its exact odds, and whole battles.
#![cfg(test)]

mod arena;
mod battles;
mod odds;
mod plans;
mod real_table;
mod tables;

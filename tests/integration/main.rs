//! Tests that run the real program in scratch folders. One binary keeps linking quick.

mod audit;
mod building;
mod commands;
mod recipes;
mod reproducible;
mod reveal;
mod running;
mod score;
mod scratch;
mod splits;
mod techniques;
mod verify;
mod view;

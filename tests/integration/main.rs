//! Tests that run the real program in scratch folders. One binary keeps linking quick.

mod audit;
mod building;
mod commands;
mod gate;
mod interruptions;
mod languages;
mod own_documents;
mod own_provenance;
mod publishing;
mod recipes;
mod replay;
mod reproducible;
mod reveal;
mod running;
mod samples;
mod score;
mod scratch;
mod shards;
mod splits;
mod techniques;
mod trial;
mod verify;
mod versions;
mod view;
mod wear;

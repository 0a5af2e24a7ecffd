//! `Cube`, with one file for each kind of thing that can be asked of it.

pub(super) mod apply;
pub(super) mod batch;
pub(super) mod case;
pub(super) mod cube;
pub(super) mod cycles;
mod facelets;
pub(super) mod group;
mod kernel;
pub(super) mod mask;
mod orientation;
pub(super) mod pieces;
pub(super) mod quick;
pub(super) mod rank;
mod reading;

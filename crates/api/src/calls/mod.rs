//! The methods of [`Call`](crate::Call), one for each request. None takes a path: levels and
//! replays are picked from lists, or sent whole.

mod assignments;
mod catalog;
mod editor;
mod links;
mod records;
mod rooms;
mod survey;

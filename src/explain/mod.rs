//! A traced algorithm in, steps and pictures out.
//!
//! Each problem's module watches the real algorithm, and tells what it sees as a [`Story`]: steps
//! whose pictures are a few kinds of [`Panel`]. The terminal and the page both draw from that.

mod scene;
mod story;
mod topic;

pub(crate) use scene::{Cell, Figure, Mark, Node, Panel, Point, abridged, window};
pub(crate) use story::{Explanation, MOST_TEXT, Story};
pub(crate) use topic::{StepCounter, Topic};

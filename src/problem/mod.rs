//! What a problem is: its limits, its inputs, its answers and how outputs are checked.

mod abilities;
mod address;
mod compare;
mod definition;
mod folder;
mod latitude;
mod manifest;
mod merging;
mod methods;
mod native;
mod overrides;
mod parts;
pub(crate) mod path_hints;
mod site_rules;
mod tags;
mod topics;

pub(crate) use abilities::Task;
pub(crate) use address::Site;
pub(crate) use compare::{Compare, Judgement, Rule};
pub use definition::Problem;
pub(crate) use folder::{Files, load as load_folder};
pub(crate) use latitude::{Latitude, differ_by_rounding};
pub(crate) use manifest::{Manifest, Words};
pub(crate) use merging::author_of;
pub(crate) use native::{Method, Native, Query, Reply};
pub use overrides::Overrides;
pub(crate) use parts::{
    Answers, Certainty, Drafted, FixedTest, Inputs, Judged, Mistake, Origin, Protocol, Referee,
    Statement, is_samples_name, plain_lines,
};
pub(crate) use site_rules::{has_long_reals, usual_comparison};
pub(crate) use tags::{Tag, WantedTag};
pub(crate) use topics::{Tier, Topics};

//! A problem's tier and tags.

use super::tags::Tag;

#[derive(Clone, Debug, Default)]
pub(crate) struct Topics {
    /// As its site writes it: `Gold IV`, `level 2`, `D3`.
    pub tier: Option<String>,
    pub tags: Vec<Tag>,
}

/// Each family of tiers from the easiest, with its other names.
const FAMILIES: [&[&str]; 9] = [
    &["bronze", "브론즈", "b"],
    &["silver", "실버", "s"],
    &["gold", "골드", "g"],
    &["platinum", "플래티넘", "플레", "plat", "p"],
    &["diamond", "다이아몬드", "다이아", "dia"],
    &["ruby", "루비", "r"],
    &["unrated"],
    &["level", "레벨", "lv"],
    &["d"],
];

/// A tier, or a whole family of them, however it is written: `Gold IV`, `g4`, `골드 4`, `gold`, `Lv.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tier {
    family: usize,
    step: Option<u8>,
}

impl Tier {
    pub(crate) fn parse(text: &str) -> Option<Tier> {
        let text = text.trim().to_lowercase();
        let (name, step) = text.split_at(
            text.find(|letter: char| !letter.is_alphabetic())
                .unwrap_or(text.len()),
        );
        let step = match step.trim_start_matches(|letter: char| !letter.is_alphanumeric()) {
            "" => None,
            step => Some(
                ["i", "ii", "iii", "iv", "v"]
                    .iter()
                    .position(|roman| *roman == step)
                    .map_or(step.parse().ok(), |place| Some(place as u8 + 1))?,
            ),
        };
        Some(Tier {
            family: FAMILIES.iter().position(|names| names.contains(&name))?,
            step,
        })
    }

    pub(crate) fn includes(self, other: Tier) -> bool {
        self.family == other.family && self.step.is_none_or(|step| Some(step) == other.step)
    }

    /// The whole of its family.
    pub(crate) fn family(self) -> Tier {
        Tier { step: None, ..self }
    }

    pub(crate) fn family_name(self) -> &'static str {
        FAMILIES[self.family][0]
    }
}

impl Topics {
    /// Adds what another collection knows.
    pub(crate) fn complete(&mut self, other: Topics) {
        if self.tier.as_deref().is_none_or(|tier| tier == "Unrated") {
            self.tier = other.tier.or(self.tier.take());
        }
        for tag in other.tags {
            match self.tags.iter_mut().find(|own| own.name == tag.name) {
                Some(own) if own.key.is_empty() => own.key = tag.key,
                Some(_) => {}
                None => self.tags.push(tag),
            }
        }
    }
}

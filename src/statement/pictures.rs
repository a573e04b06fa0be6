//! A statement's pictures for a page. One in the statement's own folder is shown, and any other has a link. None is fetched.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

use super::html::Element;
use super::prose::Prose;
use crate::files;
use crate::problem::Statement;
use crate::words::{Lang, interop::picture_left_out, web::picture_link};

const KINDS: [(&str, &str); 6] = [
    ("png", "png"),
    ("jpg", "jpeg"),
    ("jpeg", "jpeg"),
    ("gif", "gif"),
    ("webp", "webp"),
    ("svg", "svg+xml"),
];
/// For all of one statement's pictures together.
const MOST_MB: u64 = 16;

pub(super) struct Pictures {
    /// With no link in it.
    folder: Option<PathBuf>,
    /// The original's site, such as `https://www.acmicpc.net`.
    site: Option<String>,
    lang: Lang,
    bytes_left: Cell<usize>,
}

fn is_on_the_web(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

impl Pictures {
    pub(super) fn of(statement: &Statement, lang: Lang) -> Pictures {
        let sources = [
            &statement.korean,
            &statement.english,
            &statement.page,
            &statement.readme,
        ];
        let path = sources
            .into_iter()
            .flatten()
            .next()
            .and_then(|source| source.path.as_deref());
        let link = statement.link.as_deref().filter(|link| is_on_the_web(link));
        Pictures {
            folder: path.and_then(|path| dunce::canonicalize(files::parent(path)).ok()),
            site: link.map(|link| Vec::from_iter(link.split('/').take(3)).join("/")),
            lang,
            bytes_left: Cell::new((MOST_MB << 20) as usize),
        }
    }

    /// The picture at this place in the folder, as an address that holds it.
    fn embedded(&self, place: &str) -> Option<String> {
        let folder = self.folder.as_ref()?;
        let place = percent_decode_str(place.split(['?', '#']).next()?)
            .decode_utf8()
            .ok()?;
        // On Windows such a path would be looked for on the network.
        if place.starts_with(['/', '\\']) || place.contains(':') {
            return None;
        }
        let path = dunce::canonicalize(folder.join(&*place))
            .ok()
            .filter(|it| it.starts_with(folder) && it.is_file())?;
        let (_, kind) = KINDS.iter().find(|(end, _)| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case(end))
        })?;
        let bytes = files::read_file(&path, MOST_MB).ok()?;
        self.bytes_left
            .set(self.bytes_left.get().checked_sub(bytes.len())?);
        Some(format!(
            "data:image/{kind};base64,{}",
            BASE64_STANDARD.encode(bytes)
        ))
    }

    pub(super) fn shown(&self, image: &Element) -> Prose {
        let source = image
            .attributes
            .iter()
            .find(|(name, _)| *name == "src")
            .map_or("", |(_, it)| it.trim());
        let own = source.starts_with("data:image/").then(|| source.to_owned());
        // Someone who saves a picture keeps its name.
        let saved = || self.embedded(source.rsplit('/').next()?);
        if let Some(address) = own.or_else(|| self.embedded(source)).or_else(saved) {
            let words = picture_link().get(self.lang).to_owned();
            return Prose::Marked(
                "img",
                Vec::new(),
                BTreeMap::from([("src", address), ("alt", words)]),
            );
        }
        let address = match &self.site {
            _ if is_on_the_web(source) => source.to_owned(),
            _ if source.starts_with("//") => format!("https:{source}"),
            Some(site) if source.starts_with('/') => format!("{site}{source}"),
            _ => {
                return Prose::Tagged(
                    "em",
                    vec![Prose::Text(picture_left_out().get(self.lang).to_owned())],
                );
            }
        };
        let attributes = [
            ("href", address),
            ("target", "_blank".to_owned()),
            ("rel", "noopener noreferrer".to_owned()),
        ];
        Prose::Marked(
            "a",
            vec![Prose::Text(picture_link().get(self.lang).to_owned())],
            attributes.into(),
        )
    }
}

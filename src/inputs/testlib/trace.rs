//! A validator's reads, as its runtime describes them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// A number whose read states no bounds.
    Unbounded,
    /// One byte, or the answer to whether a line or the input ends here.
    Symbol,
    Word,
    Decimal,
}

#[derive(Clone, Debug)]
pub(super) struct Read {
    /// The line of the call and its name, with a space between.
    pub key: String,
    pub kind: Kind,
    pub low: i128,
    pub high: i128,
    /// The testlib pattern that a word must match.
    pub form: Vec<u8>,
    pub text: Vec<u8>,
}

impl Read {
    pub(super) fn parse(record: &[u8]) -> Option<Read> {
        let mut fields = record
            .strip_suffix(b"\x1e")?
            .splitn(6, |&byte| byte == 0x1f);
        let key = String::from_utf8_lossy(fields.next()?).into_owned();
        let kind = match fields.next()? {
            b"n" => Kind::Number,
            b"u" => Kind::Unbounded,
            b"c" | b"e" => Kind::Symbol,
            b"d" => Kind::Decimal,
            _ => Kind::Word,
        };
        let (low, high) = (number(fields.next()?)?, number(fields.next()?)?);
        Some(Read {
            key,
            kind,
            low,
            high,
            form: fields.next()?.to_vec(),
            text: fields.next()?.to_vec(),
        })
    }

    pub(super) fn name(&self) -> &str {
        self.key.split_once(' ').map_or("", |(_, name)| name)
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Decimal)
    }
}

fn number(text: &[u8]) -> Option<i128> {
    str::from_utf8(text).ok()?.parse().ok()
}

/// One read of one input.
#[derive(Clone, Debug)]
pub(super) struct SiteRead {
    pub site: usize,
    pub low: i128,
    pub high: i128,
    /// The number, or the length of the text.
    pub value: i128,
    pub text: Vec<u8>,
}

pub(super) type Example = Vec<SiteRead>;

/// The reads of several inputs.
#[derive(Default)]
pub(crate) struct Trace {
    /// The first read of each site.
    pub(super) sites: Vec<Read>,
    pub(super) examples: Vec<Example>,
    /// How many of the first examples are the problem's own, and so keep its statement's promises.
    pub(super) genuine: usize,
}

impl Trace {
    /// Adds an input's record. The problem's own inputs must come first.
    pub(crate) fn add(&mut self, record: &[u8], is_genuine: bool) {
        let mut example = Example::new();
        for read in record
            .split_inclusive(|&byte| byte == 0x1e)
            .filter_map(Read::parse)
        {
            let site = self
                .sites
                .iter()
                .position(|site| site.key == read.key)
                .unwrap_or_else(|| {
                    self.sites.push(read.clone());
                    self.sites.len() - 1
                });
            let value = if read.is_text() {
                Some(read.text.len() as i128)
            } else {
                number(&read.text)
            };
            example.push(SiteRead {
                site,
                low: read.low,
                high: read.high,
                value: value.unwrap_or(0),
                text: read.text,
            });
        }
        self.examples.push(example);
        self.genuine += usize::from(is_genuine);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.examples.is_empty()
    }
}

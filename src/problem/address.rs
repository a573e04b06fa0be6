//! The judges whose problems go by a number, and their problems' addresses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Boj,
    Programmers,
    Swea,
}

impl Site {
    /// What banrye calls its problem with this number: `1074`, or `programmers/12947`.
    pub(crate) fn id(self, number: &str) -> String {
        match self {
            Site::Boj => number.to_owned(),
            Site::Programmers => format!("programmers/{number}"),
            Site::Swea => format!("swea/{number}"),
        }
    }

    /// The site and the number of the problem at an address. SWEA's addresses hold no number.
    pub(crate) fn of_address(address: &str) -> Option<(Site, &str)> {
        let number_after = |start: &str| {
            let number = address.split_once(start)?.1.split(['/', '?', '#']).next()?;
            number.parse::<u64>().is_ok().then_some(number)
        };
        if address.contains("programmers.co.kr/") {
            return Some((Site::Programmers, number_after("/lessons/")?));
        }
        let starts = ["acmicpc.net/problem/", "boj.kr/", "icpc.me/"];
        Some((Site::Boj, starts.into_iter().find_map(number_after)?))
    }
}

//! Messages for a reader who has no command line. A message gives its fact first, and then its advice in a clause or a
//! sentence of its own, so advice that names a flag or a command can be left out.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::player::data::CaseReport;

static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    let flags = "ref|spec|gen|validator|checker|interactor|function|compare|compiler|time|runs|cold|memory-limit|keep|name|statement|mine";
    Regex::new(&format!(
        "(?:^|[ `(])--(?:{flags})\\b|banrye (?:list|library|describe|import|show|run)"
    ))
    .expect("it is a literal")
});
static SENTENCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s).+?(?:\. |\n|$)").expect("it is a literal"));

pub(crate) fn for_page(message: &str) -> String {
    let kept = |sentence: &str| match COMMAND.find(sentence) {
        None => sentence.to_owned(),
        Some(command) => sentence[..command.start() + 1]
            .split_once("; ")
            .map_or(String::new(), |(fact, _)| format!("{fact}. ")),
    };
    String::from_iter(SENTENCE.find_iter(message).map(|it| kept(it.as_str())))
        .trim_end()
        .to_owned()
}

impl CaseReport {
    pub(crate) fn for_page(mut self) -> CaseReport {
        for messages in [&mut self.summary, &mut self.details] {
            *messages = messages
                .iter()
                .map(|it| for_page(it))
                .filter(|it| !it.is_empty())
                .collect();
        }
        self
    }
}

#[test]
fn advice_about_flags_is_left_out_and_the_fact_stays() {
    use crate::words::{Lang, lookup, problem, report};
    let messages = [
        (lookup::unknown_problem("77"), "77"),
        (problem::needs_checker("77"), "77"),
        (problem::no_inputs("77"), "77"),
        (problem::checker_needs_answer("77"), "77"),
        (report::usual_limits(), "256"),
        (report::trusts_warm(), " "),
    ];
    for (message, fact) in messages {
        for said in [Lang::En, Lang::Ko].map(|lang| for_page(message.get(lang))) {
            assert!(
                said.contains(fact) && !said.contains("--") && !said.contains("banrye "),
                "{said}"
            );
        }
    }
    assert_eq!(
        for_page("`i--` comes first; see --i. Then"),
        "`i--` comes first; see --i. Then"
    );
}

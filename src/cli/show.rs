//! `show`.

use serde_json::{Value, json};

use super::console::{Console, FAINT, NOTICE, PLAIN, STRONG, padded};
use super::{Finding, arguments, target};
use crate::run::Source;
use crate::words::{Result, Text, cli as say, joined};

pub(super) fn show(options: arguments::Show, console: &Console) -> Result<Finding> {
    let problem = target::problem(&options.problem)?;
    let (statement, refusal) = (problem.statement(console.lang)?, problem.check_judgeable().err());
    let mut samples = Vec::new();
    for test in problem.tests.iter().filter(|test| test.is_sample()) {
        samples.push((test.input.text()?, test.answer.as_ref().map(Source::text).transpose()?));
    }
    let methods = problem.native.map_or(&[][..], |native| native.methods());
    let programs = problem
        .references
        .iter()
        .chain(&problem.generators)
        .chain(&problem.validator)
        .chain(&problem.checker);
    let programs: Vec<&str> = programs.map(Source::file_name).collect();
    let [judge_input, solve_input] =
        [&problem.spec, &problem.solve_spec].map(|spec| spec.as_ref().map(|spec| spec.text()));
    let most = |most: i128| (most < i128::MAX).then_some(most as u64);
    let text = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).into_owned();
    let object = || {
        json!({
            "id": problem.id, "title": console.say(&problem.title), "url": problem.link, "statement": statement,
            "time_limit_ms": problem.limits.time.as_millis() as u64, "memory_limit_mb": problem.limits.memory_mb,
            "input": judge_input, "solve_input": solve_input, "compare": problem.compare.name(), "programs": programs,
            "samples": samples.iter().map(|(input, answer)| json!({"input": text(input), "output": answer.as_ref().map(text)})).collect::<Value>(),
            "methods": methods.iter().map(|method| json!({"name": method.name, "about": console.say(&(method.about)()), "up_to": most(method.most)})).collect::<Value>(),
            "refused": refusal.as_ref().map(|error| console.say(error.text())),
        })
    };
    console.tell(object, |sheet| {
        sheet.span(STRONG, &format!("{}  {}", problem.id, console.say(&problem.title))).end();
        sheet.line(FAINT, &say::limits(problem.limits.time.as_secs_f64(), problem.limits.memory_mb));
        problem.link.iter().for_each(|link| sheet.span(FAINT, link).end());
        refusal.iter().for_each(|error| sheet.line(NOTICE, error.text()));
        sheet.gap();
        for line in statement.iter().flat_map(|statement| statement.lines()) {
            match (line.strip_prefix("- "), line.starts_with('#')) {
                _ if line.trim().is_empty() => sheet.gap(),
                (Some(item), _) => sheet.paragraph("- ", PLAIN, item),
                (None, heading) => sheet.paragraph(
                    "",
                    if heading { STRONG } else { PLAIN },
                    line.trim_start_matches(['#', ' ']),
                ),
            }
        }
        for (number, (input, answer)) in (1..).zip(&samples) {
            sheet.excerpt(&say::sample_input(number), input, None, 30);
            answer.iter().for_each(|answer| sheet.excerpt(&say::sample_output(number), answer, None, 30));
        }
        let mut section = |title: Text, body: Option<String>| {
            body.iter().for_each(|body| sheet.messages(&title, body.as_bytes()))
        };
        let method = |method: &crate::problem::Method| {
            let reach =
                most(method.most).map(|most| say::up_to(crate::words::grouped(most))).unwrap_or_default();
            format!("{} {}{}", padded(method.name, 10), console.say(&(method.about)()), console.say(&reach))
        };
        section(say::judge_input(), judge_input.map(str::to_owned));
        section(say::solve_input(), solve_input.map(str::to_owned));
        section(say::methods(), Some(joined(methods.iter().map(method), "\n")));
        section(say::programs(), Some(programs.join("\n")));
    })?;
    Ok(Finding::Well)
}

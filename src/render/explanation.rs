//! An explanation, and a comparison of methods, as text.

use super::sheet::{FAINT, NOTICE, PLAIN, STRONG, Sheet};
use crate::builtin::MethodCost;
use crate::explain::Explanation;
use crate::words::{explain as say, grouped};

pub(crate) fn text(sheet: &mut Sheet, explanation: &Explanation) {
    let Explanation {
        problem,
        title,
        method,
        about,
        code,
        steps,
        figures,
        questions,
        notes,
        ..
    } = explanation;
    sheet.span(STRONG, &format!("{problem} {title}")).end();
    sheet.paragraph("", FAINT, &format!("{method}: {about}"));
    for note in notes {
        sheet.paragraph("", NOTICE, note);
    }
    sheet.gap();
    for (letter, line) in ('a'..).zip(code) {
        sheet.paragraph(
            &format!(
                "  {letter}  {}",
                &line[..line.len() - line.trim_start().len()]
            ),
            PLAIN,
            line.trim_start(),
        );
    }
    let digits = steps.len().to_string().len();
    for (index, step) in steps.iter().enumerate() {
        sheet.gap();
        sheet.paragraph(
            &format!(
                "{:digits$}. ({}) ",
                index + 1,
                char::from(b'a' + step.line as u8)
            ),
            PLAIN,
            &step.text,
        );
        // A figure is large, so it is drawn once, when it is complete.
        let figures = if index + 1 == steps.len() {
            &figures[..]
        } else {
            &[]
        };
        for panel in &step.panels {
            sheet.panel(panel, figures);
        }
    }
    for question in questions {
        sheet.gap();
        sheet.paragraph("", STRONG, &question.title);
        for paragraph in &question.paragraphs {
            sheet.paragraph("", PLAIN, paragraph);
            sheet.gap();
        }
        if let Some(panel) = &question.panel {
            sheet.panel(panel, figures);
        }
    }
}

pub(crate) fn comparison(sheet: &mut Sheet, costs: &[MethodCost]) {
    let lang = sheet.lang;
    let mut table = vec![
        say::compare_columns()
            .get(lang)
            .split('|')
            .map(str::to_owned)
            .collect(),
    ];
    for MethodCost { method, cost } in costs {
        let [steps, time] = match cost {
            Some(cost) => [grouped(cost.steps), format!("{:.1?}", cost.time)],
            None => [
                "-".to_owned(),
                say::stops_at(grouped(method.most)).get(lang).to_owned(),
            ],
        };
        table.push(vec![method.name.to_owned(), steps, time]);
    }
    sheet.table("", &table);
    sheet.paragraph("", FAINT, say::what_a_step_is().get(lang));
}

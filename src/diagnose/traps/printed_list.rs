//! A whole list, printed where its items or one of them are wanted.

use super::scene::{Lead, Scene};
use crate::source::outline::Dialect;
use crate::words::phrases;

phrases! {
    why() "This prints a whole list, with its brackets and commas." "리스트를 통째로 출력해서 괄호와 쉼표까지 나옵니다.";
    cure(example) "Print the one item that is the answer, or all of them as {example}" "답이 되는 원소 하나만 출력하거나, 원소를 모두 출력하려면 이렇게 쓰세요: {example}";
}

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let mismatch = &scene.signs.mismatch;
    let forms: &[&str] = match scene.outline.dialect {
        _ if !mismatch.wrong.starts_with(['[', '(']) || mismatch.right.starts_with(['[', '(']) => {
            &[]
        }
        Dialect::Python => &["*#", "#[-1]", "max(#)", "len(#)", "*#, sep='\\n'"],
        Dialect::JavaScript => &["#.join(' ')", "#.join('\\n')", "#.at(-1)"],
        _ => &[],
    };
    let Some(all_items) = forms.first() else {
        return Vec::new();
    };
    let printed = scene.printed();
    let lead = |&list| {
        let text = scene.outline.operand_text(list);
        let mut lead = Lead::at(list, why(), cure(all_items.replace('#', &text)));
        forms
            .iter()
            .for_each(|form| lead.add_cure(vec![(list.byte_range(), form.replace('#', &text))]));
        lead
    };
    printed.iter().map(lead).collect()
}

#[test]
fn the_items_or_the_last_one_are_printed() {
    use super::scene::testing::*;
    assert_eq!(
        cured_with(find, Python, &mismatch("[0,", "5"), "print(dp)\n")[..2],
        ["print(*dp)\n", "print(dp[-1])\n"]
    );
    assert!(cured_with(find, Python, &mismatch("4", "5"), "print(dp)\n").is_empty());
}

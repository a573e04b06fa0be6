//! Output that is no part of the answer.

use super::scene::{Lead, Scene};
use crate::source::outline::arguments;
use crate::words::phrases;

phrases! {
    why() "This prints something that is no part of the answer. The judge compares all of the output."
        "정답에 없는 내용을 출력합니다. 채점할 때는 출력 전체를 비교합니다.";
    cure() "Delete debugging output and prompts before you submit." "제출하기 전에 디버깅용 출력과 입력 안내 문구를 지우세요.";
}

/// With more printing statements than this, only single ones and runs from the first are tried.
const MOST_FOR_ALL_SETS: usize = 3;

pub(super) fn find(scene: &Scene) -> Vec<Lead> {
    let outline = scene.outline;
    if !scene.signs.prints_more {
        return Vec::new();
    }
    let prompts = outline
        .calls_of(&["input"])
        .into_iter()
        .flat_map(arguments)
        .filter(|prompt| prompt.byte_range().len() > 2);
    let mut leads = Lead::for_each_or_all(
        prompts.map(|prompt| (prompt, String::new())).collect(),
        |_| (why(), cure()),
    );
    let printing = Vec::from_iter(
        outline
            .points
            .iter()
            .filter(|point| {
                outline.prints(point)
                    && !outline.reads_input(point.node)
                    && scene.reaches(point.node)
            })
            .map(|point| point.node),
    );
    let count = printing.len();
    let mut sets: Vec<Vec<usize>> = (0..count).map(|only| vec![only]).collect();
    sets.extend((2..count).map(|end| (0..end).collect()));
    if count <= MOST_FOR_ALL_SETS {
        sets.extend(
            (0..count.saturating_sub(1))
                .map(|kept| {
                    (0..count)
                        .filter(|&other| other != kept)
                        .collect::<Vec<_>>()
                })
                .filter(|set| set.len() > 1),
        );
    }
    for set in sets {
        let splices = set
            .iter()
            .map(|&index| scene.deleting(printing[index]))
            .collect();
        leads.push(Lead::at(printing[set[0]], why(), cure()).cured_by(splices));
    }
    leads
}

#[test]
fn each_print_is_left_out_in_turn() {
    use super::scene::testing::*;
    let more = Signs {
        prints_more: true,
        ..Signs::default()
    };
    assert_eq!(
        cured_with(
            find,
            Python,
            &more,
            "n = input('n? ')\nprint(a)\nprint(b)\n"
        ),
        [
            "n = input()\nprint(a)\nprint(b)\n",
            "n = input('n? ')\nprint(b)\n",
            "n = input('n? ')\nprint(a)\n"
        ]
    );
    assert!(cured(find, Python, "print(a)\nprint(b)\n").is_empty());
}

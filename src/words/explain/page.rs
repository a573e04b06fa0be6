//! The page's controls and headings.

use crate::words::Text;

pub(crate) fn labels() -> [(&'static str, Text); 24] {
    [
        ("source", crate::words::report::source()),
        ("toFirstWrong", crate::words::why::to_first_wrong()),
        ("toSetting", crate::words::why::to_setting()),
        ("nextHint", crate::words::why::next_hint()),
        ("expand", Text::new("Show all", "모두 보기")),
        ("collapse", Text::new("Show less", "접기")),
        (
            "algorithm",
            Text::new(
                "The right algorithm on this input",
                "이 입력에서 올바른 풀이가 하는 일",
            ),
        ),
        ("details", crate::words::report::how_it_ran()),
        (
            "noScript",
            Text::new(
                "The pictures and the player need JavaScript. This is the text alone.",
                "그림과 재생 기능에는 JavaScript가 필요합니다. 아래는 글만 옮긴 것입니다.",
            ),
        ),
        ("first", Text::new("First step", "처음으로")),
        ("back", Text::new("Step back", "이전 단계")),
        ("play", Text::new("Play", "재생")),
        ("pause", Text::new("Pause", "일시 정지")),
        ("forward", Text::new("Step forward", "다음 단계")),
        ("last", Text::new("Last step", "끝으로")),
        (
            "theme",
            Text::new("Light or dark", "밝은 화면, 어두운 화면"),
        ),
        ("step", Text::new("Step", "단계")),
        ("speed", Text::new("Speed", "재생 속도")),
        ("code", Text::new("Pseudocode", "의사 코드")),
        ("input", Text::new("Input", "입력")),
        (
            "keys",
            Text::new(
                "← → step · Space plays or pauses · Home, End",
                "← → 한 단계씩 · Space 재생과 정지 · Home, End",
            ),
        ),
        ("hints", crate::words::report::possibly()),
        ("more", Text::new("… lines not shown: #", "… #줄 생략")),
        ("nothing", Text::new("(nothing)", "(없음)")),
    ]
}

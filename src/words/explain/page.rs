//! The page's controls and headings.

use crate::words::Text;

pub(crate) fn labels() -> [(&'static str, Text); 15] {
    [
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

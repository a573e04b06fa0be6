//! What each trap is called in a review.

use super::Text;

const NAMES: [(&str, &str, &str); 39] = [
    (
        "unread-input",
        "The input is never read",
        "입력을 읽지 않는 코드",
    ),
    (
        "one-case",
        "Only the first case is read",
        "첫 케이스만 읽는 코드",
    ),
    (
        "shared-rows",
        "Rows that are one list",
        "같은 리스트를 가리키는 행",
    ),
    ("shallow-copy", "A shallow copy", "얕은 복사"),
    (
        "scanned-grid",
        "A grid changed while it is scanned",
        "훑는 도중에 바꾼 격자",
    ),
    (
        "changed-list",
        "A list changed while it is walked",
        "순회 도중에 바꾼 리스트",
    ),
    (
        "round-to-even",
        "Rounding half to even",
        "짝수 쪽으로 하는 반올림",
    ),
    (
        "early-division",
        "Dividing too early",
        "너무 먼저 한 나눗셈",
    ),
    ("integer-division", "Integer division", "정수 나눗셈"),
    (
        "single-precision",
        "Too little precision",
        "부족한 실수 정밀도",
    ),
    (
        "boxed-equality",
        "Objects compared with ==",
        "==로 비교한 객체",
    ),
    (
        "long-number",
        "A number too long for its type",
        "자료형에 담기지 않는 수",
    ),
    (
        "first-extreme",
        "The first value of a maximum or minimum",
        "최댓값·최솟값의 초깃값",
    ),
    (
        "printed-infinity",
        "Infinity printed as an answer",
        "그대로 출력한 무한대",
    ),
    (
        "missing-modulus",
        "A missing remainder",
        "빠뜨린 나머지 연산",
    ),
    ("late-visit", "Marking a visit too late", "늦은 방문 표시"),
    ("missing-return", "A missing return", "빠뜨린 return"),
    ("debug-output", "Debugging output", "디버깅용 출력"),
    (
        "printed-list",
        "A list printed as it is",
        "그대로 출력한 리스트",
    ),
    (
        "digit-character",
        "A digit taken for its number",
        "숫자 문자와 수의 혼동",
    ),
    (
        "numbers-as-text",
        "Numbers compared as text",
        "문자열로 비교한 수",
    ),
    ("overflow", "Overflow", "오버플로"),
    (
        "short-array",
        "An array that is too short",
        "모자란 배열 크기",
    ),
    (
        "empty-extreme",
        "The maximum or minimum of nothing",
        "빈 리스트의 최댓값·최솟값",
    ),
    (
        "trailing-newline",
        "A newline at the end of the input",
        "입력 끝의 개행 문자",
    ),
    (
        "floor-division",
        "Dividing a negative number",
        "음수의 나눗셈",
    ),
    (
        "float-printed",
        "An integer printed as a real",
        "실수로 출력한 정수",
    ),
    (
        "stale-state",
        "State left from the last case",
        "초기화하지 않은 이전 케이스의 값",
    ),
    (
        "unset-local",
        "A variable with no first value",
        "초기화하지 않은 변수",
    ),
    (
        "erase-all",
        "Erasing every equal value",
        "같은 값을 모두 지우는 erase",
    ),
    ("max-heap", "A heap in the wrong order", "방향이 반대인 힙"),
    ("precedence", "Operator precedence", "연산자 우선순위"),
    (
        "deep-recursion",
        "Recursion that is too deep",
        "너무 깊은 재귀",
    ),
    ("slow-stream", "Slow input or output", "느린 입출력"),
    (
        "list-search",
        "Searching a list in a loop",
        "반복문 안의 리스트 탐색",
    ),
    (
        "repeated-calls",
        "The same call made again and again",
        "중복되는 재귀 호출",
    ),
    (
        "copied-argument",
        "An argument copied at each call",
        "호출마다 복사되는 인자",
    ),
    (
        "missing-answer",
        "No output in some case",
        "출력이 없는 경우",
    ),
    ("special-case", "A special case", "빠뜨린 예외 처리"),
];

/// By its name in JSON.
pub(crate) fn name_of(kind: &str) -> Option<Text> {
    NAMES
        .into_iter()
        .find(|(own, ..)| *own == kind)
        .map(|(_, en, ko)| Text::new(en, ko))
}

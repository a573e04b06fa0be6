//! The steps, the pseudocode and the questions of `explain`: a file for each problem.

pub(crate) mod cards;
pub(crate) mod chain;
pub(crate) mod good_sequence;
pub(crate) mod hanoi;
pub(crate) mod ordering;
pub(crate) mod page;
pub(crate) mod stones;

phrases! {
    only_built_in(id) "problem {id} is not built in, and only the built-in ones have several methods" "{id}‹은› 내장 문제가 아닙니다. 여러 풀이 방법은 내장 문제에만 있습니다";
    too_large_to_trace(most) "`explain` traces N up to {most}; `solve` goes further" "`explain`은 N이 {most} 이하일 때만 과정을 보여 줍니다. 더 큰 입력은 `solve`로 푸세요";
    cut(shown, omitted) "The trace is cut after {shown} steps: {omitted} more are left out before the ending."
        "과정이 길어서 {shown}단계까지만 보여 줍니다. 그 뒤의 {omitted}단계는 건너뛰고 결과로 넘어갑니다.";
    the_answer(ending, answer) "{ending} The answer: {answer}" "{ending} 답: {answer}";
    more_frames(count) "… {count} more" "… {count}개 더";
    compare_columns() "method|steps|time" "방법|단계 수|시간";
    stops_at(most) "stops at {most}" "{most}까지만 가능";
    what_a_step_is() "A step is one thing that the method does: a digit, a state or a divisor tried, a comparison, a call, a move or a copy."
        "한 단계는 숫자나 상태나 약수 하나를 시도하는 일, 또는 비교, 호출, 이동, 복사 한 번입니다.";
}

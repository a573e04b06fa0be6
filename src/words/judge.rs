//! Judging and searching: why a run failed, and what is going on.

use super::Text;

phrases! {
    too_slow(seconds) "The program used more than its {seconds} s of processor time." "프로그램이 제한 시간 {seconds}초를 넘겼습니다.";
    idle(seconds) "The program slept or waited for longer than its {seconds} s." "프로그램이 제한 시간 {seconds}초가 지나도록 멈춘 채 기다렸습니다.";
    too_much_memory(megabytes) "The program needed more than its {megabytes} MB of memory." "프로그램이 메모리 제한 {megabytes} MB를 넘겼습니다.";
    too_much_output(most, expected) "The program printed more than {most} bytes; the answer has {expected}."
        "정답은 {expected}바이트인데 프로그램은 {most}바이트 넘게 출력했습니다.";
    crashed_at(file, line) "It happened at line {line} of {file}." "위치는 {file}의 {line}번째 줄입니다.";
    bad_memory() "The program touched memory that is not its own: an index out of range, a null pointer, or too deep a recursion."
        "잘못된 메모리에 접근했습니다. 배열 범위를 벗어났거나, 널 포인터를 썼거나, 재귀가 너무 깊을 수 있습니다.";
    bad_index() "An index was out of range." "인덱스가 범위를 벗어났습니다.";
    bad_division() "A number was divided by zero." "0으로 나눴습니다.";
    deep_recursion() "The recursion went too deep." "재귀가 너무 깊어졌습니다.";
    bad_exit(code) "The program exited with code {code}, where a judge wants 0." "프로그램이 종료 코드 {code}‹으로› 끝났습니다. 종료 코드는 0이어야 합니다.";
    fork_loop() "The program started too many processes." "프로세스를 너무 많이 만들었습니다.";
    stopped_by(kind) "The program was stopped by the error {kind}." "{kind} 오류로 프로그램이 멈췄습니다.";

    tests_unanswered(count) "Tests that have no answer, and so show only crashes and broken limits: {count}."
        "정답이 없는 테스트 {count}개로는 런타임 에러와 시간, 메모리 초과만 확인했습니다.";
    only_limits_searched(runs, reason) "inputs tried with no crash and no broken limit: {runs}. The answers could not be checked: {reason}"
        "입력 {runs}개에서 런타임 에러나 시간, 메모리 초과는 없었습니다. 답이 맞는지는 확인하지 못했습니다: {reason}";
    only_samples() "Only the answers of the problem's stored tests were checked, as there is no reference solution to ask."
        "쓸 수 있는 정답 코드가 없어서 저장된 테스트의 답만 확인했습니다.";
    not_bojs_tests() "These are not BOJ's tests: they were made from the problem's own samples, generators and limits."
        "BOJ의 채점 데이터가 아닙니다. 이 문제의 예제와 생성기, 제한으로 만든 테스트입니다.";
    tests_too_large(count) "Tests that the reference is too slow for or fails on, and that so show only crashes and broken limits: {count}."
        "정답 코드가 너무 느리거나 답을 내지 못한 테스트 {count}개로는 런타임 에러와 시간, 메모리 초과만 확인했습니다.";
    tests_left_out() "The reference fails on some of the inputs that were made, so no output was compared on those. Either the statement forbids them, or the reference has a mistake."
        "만든 입력 중 일부는 정답 코드가 답을 내지 못해 출력을 비교하지 않았습니다. 문제의 조건에 맞지 않는 입력이거나 정답 코드에 오류가 있습니다.";
    no_test_counts(count) "the program fails all {count} tests, but none has an answer that can be trusted, so there is no verdict; give a reference with --ref"
        "테스트 {count}개에서 모두 실패했지만 정답을 믿을 수 있는 테스트가 없어 채점하지 않습니다. --ref로 정답 코드를 지정하세요";
failures_set_aside(count) "Tests that the program did not pass, but that were not counted: {count}. The problem's validator rejects them, or its own solutions crash, disagree or near the time limit on them. So the statement may forbid them, or this machine is slow."
        "통과하지 못했지만 채점에서 뺀 테스트가 {count}개 있습니다. 검증기가 거부하거나, 정답 코드도 오류를 내거나 답이 서로 다르거나 제한 시간에 가까운 입력입니다. 문제 조건에 어긋나거나 컴퓨터가 느린 것일 수 있습니다.";
    made_from_validator() "The failing input was made from the limits in the problem's validator. Check it against the statement if it looks odd."
        "틀린 입력은 문제의 검증기에 적힌 제한으로 만든 것입니다. 이상해 보이면 문제의 조건과 맞는지 확인해 보세요.";
saved_left_out(path, reason) "The saved counterexample {path} was left out: {reason}" "저장된 반례 {path}‹은› 뺐습니다: {reason}";
    saved_is_damaged() "it has changed since it was saved, and the problem has nothing to validate it by"
        "저장한 뒤에 내용이 바뀌었는데, 이 문제에는 올바른 입력인지 확인할 방법이 없습니다";
    no_tests(id) "no test could be made for problem {id}: it has no valid input with an answer"
        "문제 {id}의 테스트를 만들 수 없습니다. 정답을 알 수 있는 올바른 입력이 없습니다";
    nothing_tried() "no input could be tried: each was invalid, or too much for the reference"
        "시도할 수 있는 입력이 없었습니다. 모두 올바르지 않거나 정답 코드가 감당하지 못했습니다";

    compiling() "Compiling…" "컴파일하는 중…";
    studying() "Looking for the cause…" "원인을 살펴보는 중…";
    reading_collection() "Reading the collection…" "문제 모음을 읽는 중…";
    making_tests() "Making the tests…" "테스트를 만드는 중…";
    judging(index, total) "Judging… {index}/{total}" "채점 중… {index}/{total}";
    searching(runs, seconds) "Searching… {runs} runs, {seconds} s" "반례를 찾는 중… {runs}회, {seconds}초";
    shrinking(tokens, runs) "Shrinking… {tokens} tokens, {runs} runs" "반례를 줄이는 중… 토큰 {tokens}개, {runs}회";
    proving(runs, seconds) "Trying smaller inputs… {runs} runs, {seconds} s" "더 작은 입력을 확인하는 중… {runs}회, {seconds}초";
    saved_is_unproven() "it is not known what made it, and the problem has nothing to validate it by"
        "어떻게 만든 입력인지 알 수 없는데, 이 문제에는 올바른 입력인지 확인할 방법이 없습니다";
    too_slow_on_boj(seconds, limit, calls) "On BOJ this would take about {seconds} s, and the limit is {limit} s. The program makes {calls} system calls, which were far slower there than here."
        "BOJ에서는 약 {seconds}초가 걸릴 것으로 보입니다. 제한은 {limit}초입니다. 시스템 호출을 {calls}번 하는데, BOJ에서는 시스템 호출이 여기보다 훨씬 느렸습니다.";
    call_each_time(line, call, cure) "Line {line} uses `{call}`, which can make one each time: use `{cure}`."
        "{line}번째 줄의 `{call}`‹은› 실행할 때마다 시스템 호출을 할 수 있습니다. `{cure}`‹을› 쓰세요.";
    bojs_tests_may_be_smaller() "BOJ may have accepted it all the same, if its tests stayed far below the stated limits."
        "BOJ의 채점 데이터가 문제의 제한보다 훨씬 작았다면 맞았을 수도 있습니다.";
    near_bojs_limit(seconds, limit, calls) "but it may time out on BOJ: its {calls} system calls would make it about {seconds} s there, and the limit is {limit} s."
        "단, BOJ에서는 시간 초과가 날 수 있습니다. 시스템 호출이 {calls}번이라 약 {seconds}초가 걸릴 것으로 보입니다(제한 {limit}초).";
    doubt_invalid() "A failure was set aside, as the validator refuses its input." "검증기가 거부하는 입력에서 틀린 것은 뺐습니다.";
    doubt_past_the_statement(limit) "A failure was set aside, as its input breaks the statement's limit {limit}."
        "지문의 제한({limit})을 벗어난 입력에서 틀린 것은 뺐습니다.";
    doubt_fails(program) "A failure was set aside, as the accepted program {program} fails on that input too, or nears the limit."
        "맞은 코드 {program}도 실패하거나 제한에 가까운 입력에서 틀린 것은 뺐습니다.";
    doubt_differs(program) "A failure was set aside, as the accepted program {program} gives another answer there than the reference does."
        "맞은 코드 {program}의 답이 정답 코드와 다른 입력에서 틀린 것은 뺐습니다.";
    doubt_unclean(finding) "A failure was set aside, as the reference itself goes wrong on that input: {finding}"
        "정답 코드 자체가 잘못 동작하는 입력에서 틀린 것은 뺐습니다: {finding}";
    doubt_reads_on() "A failure was set aside, as the reference reads past the end of that input." "틀린 입력이 있었지만, 정답 코드가 그 입력보다 더 읽으려고 해서 뺐습니다.";
    doubt_odd_answer() "A failure was set aside, as the reference's answer there is unlike its other answers: empty, not a number, or too long for a real number."
        "정답 코드의 답이 평소와 다른 입력에서 틀린 것은 뺐습니다. 답이 비었거나, 수가 아니거나, 실수로 나타내기에 너무 깁니다.";
    doubt_unchecked() "A failure was set aside, as the reference could not be checked on that input." "정답 코드를 검사하지 못한 입력에서 틀린 것은 뺐습니다.";
    doubt_past_the_promise() "A failure was set aside, as the answer there is greater than the statement promises."
        "답이 문제에서 보장한 범위를 넘는 입력에서 틀린 것은 뺐습니다.";
    doubt_wraps() "A failure was set aside, as the reference's answer is just the program's, overflowed in an `int`."
        "정답 코드의 답이 내 출력을 `int`에 담아 오버플로가 난 값과 똑같은 입력에서 틀린 것은 뺐습니다.";
    doubt_as_many_calls() "A time-out by BOJ's clock was set aside, as the reference makes as many system calls on that input, and BOJ accepted it."
        "BOJ에서라면 시간 초과일 입력이 있었지만 뺐습니다. BOJ에서 맞은 정답 코드도 그 입력에서 시스템 호출을 그만큼 합니다.";
}

/// What a kind of runtime error means.
pub(crate) fn crash_meaning(kind: &str, code: Option<i32>) -> Text {
    match kind {
        "Segfault" | "BusError" => bad_memory(),
        "DivisionByZero" | "ZeroDivisionError" | "DivideByZero" => bad_division(),
        "RecursionError" | "StackOverflow" | "StackSizeExceeded" => deep_recursion(),
        "NZEC" => bad_exit(code.unwrap_or(1)),
        "TooManyProcesses" => fork_loop(),
        _ if kind.contains("Index") || kind == "out_of_range" => bad_index(),
        _ => stopped_by(kind),
    }
}

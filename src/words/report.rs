//! The reports of `judge`, `run` and `find`.

phrases! {
    compiler_says() "The compiler says" "컴파일러 메시지";
    compiler_warns() "The compiler warns" "컴파일러 경고";
    input() "Input" "입력";
    expected() "Expected output" "정답";
    actual() "Your output" "내 출력";
    source() "Your program" "내 코드";
    error_stream() "Your error stream" "표준 에러";
    possibly() "Possibly the cause: a known mistake fails here in the same way" "혹시 이 실수일까요? 이 입력에서 똑같이 틀리는 흔한 실수입니다";
    sanitizer_at(file, line, finding) "Run again with sanitizers, line {line} of {file} gives: {finding}" "새니타이저로 다시 실행하니 {file}의 {line}번째 줄에서 걸립니다: {finding}";
    sanitizer(finding) "Run again with sanitizers, it gives: {finding}" "새니타이저로 다시 실행한 결과: {finding}";
    usage(time, wall, memory) "{time} ms of processor time, {wall} ms on the clock, {memory} KB" "CPU 시간 {time} ms, 실제 시간 {wall} ms, 메모리 {memory} KB";
    all_passed(tests, bytes, time, memory) "tests: {tests}, the largest of {bytes} bytes; at most {time} ms and {memory} KB"
        "테스트 {tests}개(가장 큰 입력 {bytes}바이트), 최대 {time} ms, {memory} KB";
    below_limits(summary) "but not tested at the problem's limits. {summary}" "단, 최대 크기의 입력으로는 확인하지 못했습니다. {summary}";
    on_test(index, total, name) "test {index} of {total}: {name}" "테스트 {total}개 중 {index}번째: {name}";
    unjudged(usage) "The program ran; there is no answer to compare with. {usage}" "실행은 끝났지만 비교할 정답이 없습니다. {usage}";
    to_replay() "To run this input again:" "이 입력으로 다시 실행하려면:";
    to_find() "To find the smallest failing input:" "가장 작은 반례를 찾으려면:";
    to_look_further() "These tests may miss a mistake. To try many more inputs:" "이 테스트가 놓친 실수가 있을 수 있습니다. 훨씬 많은 입력으로 확인하려면:";
    own_problem() "Your own problem" "직접 만든 문제";
    how_it_ran() "How the search ran" "탐색 정보";
    set_order() "The result depends on the order of a set. Python orders a set of strings differently each time it starts, so on a judge this passes only by luck. Use sorted()."
        "set의 순서에 따라 결과가 달라집니다. 파이썬은 실행할 때마다 문자열 set의 순서를 바꾸므로, 채점에서는 운이 좋아야 맞습니다. sorted()로 정렬하세요.";
    missing_file(name) "The program opens the file `{name}`, which a judge does not have. Remove that line: use standard input and output."
        "코드가 `{name}` 파일을 여는데, 채점할 때는 그런 파일이 없습니다. 그 줄을 지우고 표준 입출력을 쓰세요.";
    runtime_not_charged(megabytes) "The memory shown includes the language's own runtime and garbage, which do not count toward the {megabytes} MB."
        "표시된 메모리에는 언어의 실행 환경과 가비지가 들어 있습니다. 이것은 제한 {megabytes} MB에 넣지 않습니다.";
    hardly_ran(count) "The search hardly ran. Inputs tried: {count}." "탐색을 거의 하지 못했습니다. 시도한 입력은 {count}개뿐입니다.";
    some_tried_briefly() "That does not settle anything. A larger --time or --runs tries more." "이것으로는 아무것도 알 수 없습니다. --time이나 --runs를 늘려 보세요.";
    to_repeat() "To repeat this search:" "같은 탐색을 다시 하려면:";
    to_explain() "To see the right algorithm on this input:" "이 입력에서 올바른 풀이 과정을 보려면:";
    page_written(path) "The page is at {path}." "페이지를 {path}에 저장했습니다.";

    counterexample() "counterexample found" "반례를 찾았습니다";
    none_found() "No counterexample found" "반례를 찾지 못했습니다";
    all_tried(count) "All {count} inputs tried: the program answers every valid input rightly." "가능한 입력 {count}개를 모두 시도했고, 전부 맞았습니다.";
    draft_exhausted(count) "Every input of the draft passes, {count} in all. The statement may allow more, so compare the draft with it."
        "초안으로 만들 수 있는 입력 {count}개를 모두 통과했습니다. 실제 문제는 더 많은 입력을 허용할 수도 있으니 초안을 지문과 비교해 보세요.";
    some_tried(count) "{count} inputs tried. That is not all of them, so it does not settle that the program is right."
        "입력 {count}개를 시도했습니다. 전부는 아니므로 코드가 맞다는 증명은 아닙니다.";
    some_tried_with_smallest(count, smallest) "{count} inputs tried, among them the {smallest} simplest. That is not all of them, so it does not settle that the program is right."
        "가장 단순한 {smallest}개를 포함해 입력 {count}개를 시도했습니다. 전부는 아니므로 코드가 맞다는 증명은 아닙니다.";
    proved() "This is the smallest counterexample, proved: every smaller valid input passes." "가장 작은 반례임을 확인했습니다. 이보다 작은 입력은 모두 통과합니다.";
    local() "This counterexample was made as small as banrye could make it. It is not proved to be the smallest."
        "줄일 수 있는 만큼 줄인 반례입니다. 가장 작은 반례인지까지는 확인하지 못했습니다.";
    not_smallest() "There was not time to make this counterexample as small as it may go." "시간이 모자라 반례를 끝까지 줄이지는 못했습니다.";
    made_by_description() "The input description made this counterexample, and not the generator." "이 반례는 생성기가 아니라 입력 명세로 만들었습니다.";
    made_by_generator(seed) "The generator, with seed {seed}, made this counterexample or the input that was shrunk to it."
        "이 반례는 생성기가 시드 {seed}‹으로› 만든 입력에서 나왔습니다.";
    made_earlier() "This counterexample came from a test or from one that was saved earlier." "이 반례는 테스트나 전에 저장한 반례에서 나왔습니다.";
    rests_on_generated() "The verdict rests on the generator's own input. To know whether the smaller one is valid, give --spec or a validator."
        "채점 결과는 생성기가 만든 입력을 기준으로 합니다. 더 작은 입력이 올바른 입력인지 확인하려면 --spec이나 검증기를 지정하세요.";
    dialogue() "Dialogue (> is yours, < is the interactor's)" "대화 (>는 내 코드, <는 인터랙터)";
    unchecked_input() "A smaller input that fails too, not known to be valid" "더 작은 실패 입력(올바른 입력인지는 확인하지 못함)";
    cannot_shrink() "This is the smallest generated input that was seen to fail. Shrinking it needs --spec or a validator."
        "생성기가 만든 입력 가운데 틀린 것이 확인된 가장 작은 입력입니다. 더 줄이려면 --spec이나 검증기가 필요합니다.";
    flaky() "The program is flaky: on this same input it sometimes passes. Look for uninitialised memory, unseeded randomness or a race."
        "결과가 실행할 때마다 다릅니다. 같은 입력에서 맞을 때도 있습니다. 초기화하지 않은 변수, 난수, 스레드 경쟁을 의심해 보세요.";
    effort(runs, seconds, seed, runner) "Runs: {runs} in {seconds} s, from the random seed {seed}. {runner}" "{seconds}초 동안 {runs}회 실행했습니다(난수 시드 {seed}). {runner}";
    ran_in_one_process() "The program was kept running, and was reset between inputs." "프로그램을 띄워 둔 채 입력마다 처음 상태로 되돌렸습니다.";
    ran_forked() "The program was kept running, and was copied for each input." "프로그램을 띄워 둔 채 입력마다 복제해서 실행했습니다.";
    ran_cold() "The program was started afresh for each input." "입력마다 프로그램을 새로 시작했습니다.";
    trusts_warm() "Only some of the passes were checked with a fresh start; --cold starts afresh for all of them."
        "통과한 입력 가운데 일부만 새로 시작해서 다시 확인했습니다. --cold를 쓰면 모두 새로 시작해서 확인합니다.";
    input_ends_in_blank() "Note that a line of this input ends in a space." "이 입력에는 공백으로 끝나는 줄이 있습니다.";
    limits_sampled() "Time and memory were measured on only some of them." "시간과 메모리는 그중 일부에서만 쟀습니다.";
    seed_ignored() "The generator prints the same input for different seeds. It should seed itself from its first argument."
        "생성기가 시드가 달라도 같은 입력을 출력합니다. 첫 번째 인자를 시드로 쓰게 하세요.";
    stopped_early() "Interrupted: this is the best so far." "중단되었습니다. 지금까지의 결과입니다.";
    stepped_down() "The program did not behave the same when it was kept running, so the search began again in a slower way."
        "띄워 둔 채 실행할 때와 새로 시작할 때의 결과가 달라서, 더 느린 방식으로 처음부터 다시 탐색했습니다.";
    invalid_skipped(count) "Generated inputs that were invalid, and were skipped: {count}." "생성기가 만든 입력 {count}개는 조건에 맞지 않아 건너뛰었습니다.";
    usual_limits() "No limits were given, so 2 s and 256 MB were assumed; --time-limit and --memory-limit set them."
        "제한을 지정하지 않아 2초, 256 MB로 가정했습니다. --time-limit과 --memory-limit으로 바꿀 수 있습니다.";
    not_saved(reason) "The counterexample could not be saved: {reason}" "반례를 저장하지 못했습니다: {reason}";
    confined(tokens, sum) "The reference is too slow for large inputs, or crashes on them. The largest whose answer was compared has {tokens} tokens that sum to {sum}."
        "정답 코드가 큰 입력에서 너무 느리거나 비정상 종료합니다. 답을 비교한 가장 큰 입력은 토큰이 {tokens}개이고 그 합이 {sum}입니다.";
    samples_only(summary) "but on the samples only. {summary}" "단, 예제만 확인했습니다. {summary}";
    right_but_refused(summary) "for a rule of BOJ's, given below. With that mended it passes. {summary}" "아래의 BOJ 규칙에 어긋납니다. 그것만 고치면 통과합니다. {summary}";
    input_is_invalid(reason) "This input is not a valid one, so what the program does on it proves nothing: {reason}"
        "문제의 조건에 맞지 않는 입력이므로, 이 입력에서의 결과로는 아무것도 알 수 없습니다: {reason}";
    ran_on_invalid(usage) "No verdict: the input is invalid. {usage}" "올바르지 않은 입력이라서 채점하지 않습니다. {usage}";
    and_small_inputs(summary, count) "{summary}; and {count} small inputs" "{summary}, 그 밖에 작은 입력 {count}개";
    found_by_search(tests) "on an input that the search found, after the {tests} tests had passed" "테스트 {tests}개는 통과했고, 탐색으로 찾은 입력에서 실패";
}

//! What the commands print round their results.

phrases! {
    error(reason) "error: {reason}" "오류: {reason}";
    skipped(reason) "Skipped: {reason}" "건너뜀: {reason}";
    empty() "    (nothing)" "    (없음)";
    more_lines(count) "    … lines not shown: {count}" "    … {count}줄 생략";
    unknown_problem(name) "there is no problem `{name}`. `banrye list` shows those at hand, `banrye library add` brings more, and --ref with --spec serves any other"
        "문제 `{name}`‹을› 찾을 수 없습니다. 있는 문제는 `banrye list`로 보고, `banrye library add`로 문제 모음을 추가하거나 --ref와 --spec을 쓰세요";
    not_in_library(id, library) "the collection `{library}` has no problem {id}" "문제 모음 `{library}`에는 문제 {id}‹이› 없습니다";
    candidate(handle, title) "  {handle}  {title}" "  {handle}  {title}";
    ambiguous_problem(name, count, some) "`{name}` matches {count} problems; name one:\n{some}" "`{name}`에 맞는 문제가 {count}개입니다. 하나를 고르세요:\n{some}";
    which_problem(path) "cannot tell which problem {path} is for: name the problem before it, or give --ref with --spec or --gen"
        "{path}‹이› 어느 문제의 코드인지 알 수 없습니다. 앞에 문제 번호를 적거나, --ref와 함께 --spec이나 --gen을 지정하세요";
    too_many_names(names) "expected a program, or a problem and a program, but got: {names}" "코드 하나, 또는 문제와 코드가 와야 하는데 다음을 받았습니다: {names}";
    flag_not_for_problem(flag, id) "{flag} does not apply to problem {id}" "{flag} 옵션은 문제 {id}에는 쓸 수 없습니다";
    one_standard_input() "only one of the two files can be standard input" "표준 입력은 두 파일 중 하나에만 쓸 수 있습니다";
    bad_time() "--time must be more than 0 seconds, and at most a year" "--time은 0초보다 크고 1년 이하여야 합니다";

    nothing_matches(query) "No problem matches `{query}`." "`{query}`에 맞는 문제가 없습니다.";
    limits(seconds, megabytes) "Time limit {seconds} s, memory limit {megabytes} MB" "시간 제한 {seconds}초, 메모리 제한 {megabytes} MB";
    sample_input(number) "Sample input {number}" "예제 입력 {number}";
    sample_output(number) "Sample output {number}" "예제 출력 {number}";
    judge_input() "Input description" "입력 명세";
    solve_input() "How far `solve` goes" "`solve`가 푸는 범위";
    methods() "Methods, the default first" "풀이 방법(맨 위가 기본값)";
    up_to(most) " (up to {most})" " ({most}까지)";
    programs() "The problem's programs" "문제에 딸린 프로그램";
    valid() "The input is valid." "올바른 입력입니다.";
    invalid(reason) "The input is not valid: {reason}" "올바르지 않은 입력입니다. {reason}";

    compiling() "Compiling…" "컴파일하는 중…";
    studying() "Looking for the cause…" "원인을 살펴보는 중…";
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
    all_passed(tests, time, memory) "tests: {tests}; at most {time} ms and {memory} KB" "테스트 {tests}개, 최대 {time} ms, {memory} KB";
    on_test(index, total, name) "test {index} of {total}: {name}" "테스트 {total}개 중 {index}번째: {name}";
    unjudged(usage) "The program ran; there is no answer to compare with. {usage}" "실행은 끝났지만 비교할 정답이 없습니다. {usage}";
    watching(name) "Waiting for {name} to be saved. Ctrl-C stops." "{name}‹이› 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요.";
    to_replay() "To run this input again:" "이 입력으로 다시 실행하려면:";
    to_find() "To find the smallest failing input:" "가장 작은 반례를 찾으려면:";
    to_repeat() "To repeat this search:" "같은 탐색을 다시 하려면:";
    to_explain() "To see the right algorithm on this input:" "이 입력에서 올바른 풀이 과정을 보려면:";
    to_judge() "To judge a program:" "채점하려면:";
    page_written(path) "The page is at {path}." "페이지를 {path}에 저장했습니다.";

    counterexample() "counterexample found" "반례를 찾았습니다";
    none_found() "No counterexample found" "반례를 찾지 못했습니다";
    all_tried(count) "All {count} inputs tried: the program answers every valid input rightly." "가능한 입력 {count}개를 모두 시도했고, 전부 맞았습니다.";
    some_tried(count) "{count} inputs tried. That is not all of them, so it does not settle that the program is right."
        "입력 {count}개를 시도했습니다. 전부는 아니므로 코드가 맞다는 증명은 아닙니다.";
    some_tried_with_smallest(count, smallest) "{count} inputs tried, among them the {smallest} simplest. That is not all of them, so it does not settle that the program is right."
        "가장 단순한 {smallest}개를 포함해 입력 {count}개를 시도했습니다. 전부는 아니므로 코드가 맞다는 증명은 아닙니다.";
    proved() "This is the smallest counterexample, proved: every smaller valid input passes." "가장 작은 반례임을 확인했습니다. 이보다 작은 입력은 모두 통과합니다.";
    local() "No shrinking step makes this counterexample smaller, though a smaller one may exist." "더는 줄일 수 없는 반례입니다. 다만 더 작은 반례가 따로 있을 수는 있습니다.";
    not_smallest() "There was not time to make this counterexample as small as it may go." "시간이 모자라 반례를 끝까지 줄이지는 못했습니다.";
    cannot_shrink() "This is the smallest generated input that was seen to fail. Shrinking it needs --spec or a validator."
        "생성기가 만든 입력 가운데 틀린 것이 확인된 가장 작은 입력입니다. 더 줄이려면 --spec이나 검증기가 필요합니다.";
    flaky() "The program is flaky: on this same input it sometimes passes. Look for uninitialised memory, unseeded randomness or a race."
        "결과가 실행할 때마다 다릅니다. 같은 입력에서 맞을 때도 있습니다. 초기화하지 않은 변수, 난수, 스레드 경쟁을 의심해 보세요.";
    effort(runs, seconds, seed, runner) "Runs: {runs} in {seconds} s, seed {seed}, {runner}." "{seconds}초 동안 {runs}회 실행, 시드 {seed}, {runner}.";
    ran_in_one_process() "warm, in one process" "한 프로세스에서 연달아(warm)";
    ran_forked() "warm, from a fork server" "포크 서버로(warm)";
    ran_cold() "cold, a new process each time" "매번 새 프로세스로(cold)";
    trusts_warm() "The passes were warm runs; --cold makes the same claim without trusting those." "통과는 warm 실행으로 확인했습니다. --cold를 쓰면 매번 새로 실행해서 확인합니다.";
    input_ends_in_blank() "Note that a line of this input ends in a space." "이 입력에는 공백으로 끝나는 줄이 있습니다.";
    limits_sampled() "Time and memory were measured on only some of them." "시간과 메모리는 그중 일부에서만 쟀습니다.";
    seed_ignored() "The generator prints the same input for different seeds. It should seed itself from its first argument."
        "생성기가 시드가 달라도 같은 입력을 출력합니다. 첫 번째 인자를 시드로 쓰게 하세요.";
    stopped_early() "Interrupted: this is the best so far." "중단되었습니다. 지금까지의 결과입니다.";
    stepped_down() "A cold run disagreed with a warm one, so the search started again with a slower runner."
        "warm 실행과 cold 실행의 결과가 달라서, 더 느린 방식으로 처음부터 다시 탐색했습니다.";
    confined(tokens, sum) "The reference is too slow for large inputs, so answers were compared only on those smaller than about {tokens} tokens that sum to {sum}."
        "정답 코드가 큰 입력에서 너무 느려서, 대략 토큰 {tokens}개, 합 {sum}보다 작은 입력에서만 답을 비교했습니다.";
    invalid_skipped(count) "Generated inputs that were invalid, and were skipped: {count}." "생성기가 만든 입력 {count}개는 조건에 맞지 않아 건너뛰었습니다.";
    usual_limits() "No limits were given, so 2 s and 256 MB were assumed; --time-limit and --memory-limit set them."
        "제한을 지정하지 않아 2초, 256 MB로 가정했습니다. --time-limit과 --memory-limit으로 바꿀 수 있습니다.";
    not_saved(reason) "The counterexample could not be saved: {reason}" "반례를 저장하지 못했습니다: {reason}";

    folder_made(path, tests) "Made {path}; tests: {tests}." "{path}‹을› 만들었습니다. 테스트는 {tests}개입니다.";
    fill_in(path) "Before judging, put samples in {path}/tests, or a reference and a description in {path}/problem.toml."
        "채점하려면 {path}/tests에 예제를 넣거나 {path}/problem.toml에 정답 코드와 입력 명세를 적으세요.";
    listening(address) "Listening on {address}. Click Competitive Companion's button on a problem's page." "{address}에서 기다립니다. 문제 페이지에서 Competitive Companion 버튼을 누르세요.";
    plot_legend(indent) "{indent}S the start, G the goal, * the way between, o the others" "{indent}S 시작, G 목표, * 그 사이의 경로, o 나머지";
    not_a_page(path) "{path} is not a page, and --html would overwrite it; name a file that ends in .html"
        "{path}‹은› 페이지가 아닌데 --html이 덮어쓰게 됩니다. .html로 끝나는 파일을 지정하세요";
    reading_library() "Reading the collection…" "문제 모음을 읽는 중…";
    library_read(name, total, ready) "{name}: {ready} of its problems can be judged, out of {total}." "{name}: 문제 {total}개 가운데 {ready}개를 채점할 수 있습니다.";
    some_refused(count) "Refused, for lack of what judging truly needs: {count}. `banrye show` gives each one's reason." "{count}개는 올바른 채점에 필요한 것이 없습니다. 이유는 `banrye show`에 나옵니다.";
    library_runs_code() "This collection's programs will be compiled and run on this machine, under the same limits as yours. Add only collections that you trust."
        "이 문제 모음의 프로그램은 내 코드와 같은 제한 아래 이 컴퓨터에서 컴파일되고 실행됩니다. 믿을 수 있는 모음만 추가하세요.";
    library_row(name, problems, source) "{name}  problems: {problems}  {source}" "{name}  문제 {problems}개  {source}";
    no_libraries() "No collection has been added. `banrye library add` adds one." "추가한 문제 모음이 없습니다. `banrye library add`로 추가하세요.";
    library_removed(name, path) "Removed {name}. Its folder, {path}, is untouched." "{name}‹을› 뺐습니다. 폴더 {path}‹은› 그대로 있습니다.";
    clone_removed(name) "Removed {name}, and banrye's copy of it." "{name}‹을› 빼고, 내려받았던 사본도 지웠습니다.";

    languages() "Languages" "언어";
    protections() "Protections" "보호 기능";
    guard_limits() "Time, memory, output and processes are limited." "시간, 메모리, 출력, 프로세스 수를 제한합니다.";
    guard_files() "Writes outside the program's folder are denied (Landlock)." "자기 폴더 밖에 쓰는 것을 막습니다(Landlock).";
    guard_network() "The network is denied (seccomp)." "네트워크 사용을 막습니다(seccomp).";
    guard_signals() "Signals to other processes are denied (Landlock)." "다른 프로세스에 시그널을 보내는 것을 막습니다(Landlock).";
    needs_proc() "This needs /proc to be mounted." "/proc이 마운트되어 있어야 합니다.";
    needs_landlock(version) "This needs Linux {version} or later, with landlock in its lsm= boot option." "Linux {version} 이상이고 부팅 옵션 lsm=에 landlock이 있어야 합니다.";
    needs_seccomp() "This needs a kernel built with seccomp." "seccomp를 지원하는 커널이 필요합니다.";
    no_sandbox() "These contain careless programs. They are no sandbox for strangers' code." "실수한 코드를 막는 장치일 뿐, 모르는 사람의 코드를 위한 샌드박스는 아닙니다.";
    folders(settings, data, cache) "Settings: {settings}\nData:     {data}\nCache:    {cache}" "설정:   {settings}\n데이터: {data}\n캐시:   {cache}";
}

//! What the commands print round their results.

phrases! {
    error(reason) "error: {reason}" "오류: {reason}";
    skipped(reason) "Skipped: {reason}" "건너뜀: {reason}";
    empty() "    (nothing)" "    (없음)";
    more_lines(count) "    … lines not shown: {count}" "    … {count}줄 생략";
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

    watching(name) "Waiting for {name} to be saved. Ctrl-C stops." "{name}‹이› 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요.";
    to_judge() "To judge a program:" "채점하려면:";
    folder_made(path, tests) "Made {path}; tests: {tests}." "{path}‹을› 만들었습니다. 테스트는 {tests}개입니다.";
    fill_in(path) "Before judging, put samples in {path}/tests, or a reference and a description in {path}/problem.toml."
        "채점하려면 {path}/tests에 예제를 넣거나 {path}/problem.toml에 정답 코드와 입력 명세를 적으세요.";
    listening(address) "Listening on {address}. Click Competitive Companion's button on a problem's page." "{address}에서 기다립니다. 문제 페이지에서 Competitive Companion 버튼을 누르세요.";
    plot_legend(indent) "{indent}S the start, G the goal, * the way between, o the others" "{indent}S 시작, G 목표, * 그 사이의 경로, o 나머지";
    not_a_page(path) "{path} is not a page, and --html would overwrite it; name a file that ends in .html"
        "{path}‹은› 페이지가 아닌데 --html이 덮어쓰게 됩니다. .html로 끝나는 파일을 지정하세요";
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
    guard_network() "The network is denied (seccomp)." "네트워크 사용을 막습니다(seccomp).";
    guard_signals() "Signals to other processes are denied (Landlock)." "다른 프로세스에 시그널을 보내는 것을 막습니다(Landlock).";
    guard_is_off(what, needs) "Not here: “{what}” {needs}" "작동하지 않음: “{what}” {needs}";
    needs_proc() "This needs /proc to be mounted." "/proc이 마운트되어 있어야 합니다.";
    needs_landlock(version) "This needs Linux {version} or later, with landlock in its lsm= boot option." "Linux {version} 이상이고 부팅 옵션 lsm=에 landlock이 있어야 합니다.";
    needs_linux() "Only Linux's own back end has this." "Linux 전용 실행 방식에서만 쓸 수 있습니다.";
    not_measured() "A trial program could not be measured." "시험 삼아 실행한 프로그램을 측정하지 못했습니다.";
    on_portable() "Programs run on the portable back end." "범용 Unix 방식으로 실행합니다.";
    on_windows() "Programs run in job objects. C, C++ and Rust get a new process for each input, so searching them is slower."
        "작업 개체 안에서 실행합니다. C, C++, Rust는 입력마다 프로세스를 새로 띄우므로 반례 찾기가 더 느립니다.";
    on_wine() "This is Wine, where time is measured by the wall clock." "Wine에서는 실제로 흐른 시간을 잽니다.";
    needs_seccomp() "This needs a kernel built with seccomp." "seccomp를 지원하는 커널이 필요합니다.";
    no_sandbox() "These contain careless programs. They are no sandbox for hostile code." "실수한 코드를 막는 장치일 뿐, 악의적인 코드까지 막는 샌드박스는 아닙니다.";
    folders(settings, data, cache) "Settings: {settings}\nData:     {data}\nCache:    {cache}" "설정:   {settings}\n데이터: {data}\n캐시:   {cache}";
    guard_files() "Reads of your files, and writes outside the program's folder, are denied (Landlock)." "사용자의 파일을 읽는 것과 자기 폴더 밖에 쓰는 것을 막습니다(Landlock).";
}

//! What `why` says.

phrases! {
    where_to_look() "Where to look" "살펴볼 곳";
    nothing_stands_out() "No line stands out. The mistake may be something that is missing, or the method itself."
        "눈에 띄는 줄이 없습니다. 빠뜨린 처리가 있거나 풀이 방법 자체가 틀렸을 수 있습니다.";
    nearest_passing() "The nearest input that passes" "통과하는 입력 중 가장 비슷한 것";
    its_answer() "Its answer" "그 입력의 정답";
    input_passes() "The program passes this input, so there is no mistake to look for." "이 입력에서는 코드가 맞으므로 찾을 실수가 없습니다.";
    to_why() "To see where the mistake is:" "어디가 틀렸는지 보려면:";
    to_fix() "To look for a small edit that fixes it:" "조금만 고쳐서 맞히는 방법을 찾으려면:";
    to_step() "To step through your program on this input:" "이 입력에서 내 코드를 한 줄씩 따라가려면:";
    fixing() "Trying small edits…" "조금씩 고쳐 보는 중…";

    mends_it() "A small change here makes this input pass." "이 줄을 조금 바꾸면 이 입력을 통과합니다.";
    mends_all() "A small change here makes all the failing inputs pass." "이 줄을 조금 바꾸면 틀리던 입력을 모두 통과합니다.";
    mends_most() "A small change here makes most of the failing inputs pass."
        "이 줄을 조금 바꾸면 틀리던 입력을 대부분 통과합니다.";
    mends_and_breaks() "A small change here makes most of the failing inputs pass, but it is not the right change yet."
        "이 줄을 조금 바꾸면 틀리던 입력을 대부분 통과하지만, 아직 올바른 수정은 아닙니다.";
    runs_only_on_failing() "The program fails on just those inputs on which this line runs." "이 줄이 실행되는 입력에서만 틀립니다.";
    runs_mostly_on_failing() "This line runs on every failing input, and seldom on a passing one." "이 줄은 틀리는 입력에서는 늘 실행되고, 맞는 입력에서는 거의 실행되지 않습니다.";
    always_turns_wrongly() "The run takes a wrong turn here: on each failing input that was tried, the answer comes out right if this condition goes the other way just once. Check it, and the values that it tests."
        "여기서 분기를 잘못 탑니다. 틀리는 입력들을 확인해 보니 모두, 이 조건의 참과 거짓을 딱 한 번만 뒤집으면 정답이 나옵니다. 조건과 그 안에 쓰인 값을 살펴보세요.";
    often_turns_wrongly() "The run seems to take a wrong turn here: on most failing inputs that were tried, the answer comes out right if this condition goes the other way just once. Check it, and the values that it tests."
        "여기서 분기를 잘못 타는 것 같습니다. 틀리는 입력들을 확인해 보니 대부분, 이 조건의 참과 거짓을 딱 한 번만 뒤집으면 정답이 나옵니다. 조건과 그 안에 쓰인 값을 살펴보세요.";
    works_out_the_output() "This line works out the wrong output. Work the input through by hand, and compare."
        "틀린 출력을 이 줄에서 계산합니다. 이 입력을 손으로 풀어서 비교해 보세요.";
    works_out_what_is_printed(name) "This line works out `{name}`, on which the wrong output rests. Work the input through by hand, and compare."
        "틀린 출력을 정하는 데 쓰이는 `{name}`‹을› 이 줄에서 계산합니다. 이 입력을 손으로 풀어서 비교해 보세요.";
    changed_by_the_fix() "The fix changes this line." "찾아낸 수정안에서 바뀌는 줄입니다.";
    keeps_from_printing() "On this input the program never gets past this condition to its printing." "이 입력에서는 이 조건 때문에 출력하는 줄까지 가지 못합니다.";
    prints_in_another_form() "This line prints the right values, but not in the form that the statement asks for." "값은 맞지만, 이 줄이 문제에서 요구한 것과 다른 형식으로 출력합니다.";
    sets_first_wrong(variable) "This line sets `{variable}`, the first wrong value." "처음으로 틀리는 값 `{variable}`‹을› 이 줄에서 정합니다.";
    stops_here(kind) "The program stops here with {kind}." "이 줄에서 런타임 에러({kind})가 납니다.";
    sanitizer_here(finding) "The sanitizers stop it here: {finding}" "새니타이저가 이 줄에서 오류를 잡았습니다: {finding}";

    recursion_never_stops() "This call recurses until the stack overflows, though the input is small; check that the recursion reaches its end."
        "입력이 작은데도 이 재귀 호출로 스택이 넘칩니다. 재귀가 종료 조건에 닿는지 확인하세요.";
    a_trap() "A usual trap" "자주 하는 실수";
    first_wrong_value() "The first wrong value" "처음으로 틀리는 값";
    set_wrongly(variable, yours, right, line) "Line {line} sets `{variable}` to {yours}, where the right program has {right}."
        "{line}번째 줄에서 `{variable}`‹이› {yours}‹이› 되는데, 올바른 풀이에서는 {right}입니다.";
    left_unset(variable, yours, right) "`{variable}` ends at {yours}, where the right program has {right}." "`{variable}`‹이› {yours}인 채로 끝나는데, 올바른 풀이에서는 {right}입니다.";
    yours() "Yours" "내 코드";
    right() "Right" "올바른 값";
    next_hint() "Next hint" "다음 힌트";
    cases_pass_alone() "Each case of this input passes alone. Look at what happens between one case and the next."
        "이 입력의 테스트 케이스는 하나씩 넣으면 모두 맞습니다. 한 케이스에서 다음 케이스로 넘어가는 부분을 살펴보세요.";

    endless(rounds) "This loop does not end: on this small input it was still going after {rounds} rounds."
        "이 반복문이 끝나지 않습니다. 이렇게 작은 입력에서 {rounds}번을 돌고도 계속 돌고 있었습니다.";
    still_going(rounds) "This loop was still going after {rounds} rounds, when the program was stopped."
        "이 반복문이 {rounds}번을 돌고도 끝나지 않아 프로그램을 멈췄습니다.";
    stuck_here() "The program was still in the first run of this line when its time ran out." "이 줄을 한 번도 끝내지 못한 채 시간이 다 되었습니다.";
    time_goes_here(percent, times, on) "{percent}% of the time goes here; it ran {times} {on}." "시간의 {percent}%를 이 줄에서 씁니다. {on} {times} 실행되었습니다.";
    stream_is_the_cost(percent, call, cure) "{percent}% of the time goes to {call} here, and not to the algorithm; use {cure}"
        "시간의 {percent}%를 알고리즘이 아니라 이 줄의 {call}에 씁니다. 더 빠른 방법: {cure}";
    once() "once" "한 번";
    times(count) "{count} times" "{count}번";
    times_or_more(count) "{count} times or more" "{count}번 이상";
    on_this_input() "on this input" "이 입력에서";
    at_size(name, size) "at {name} = {size}" "{name} = {size}일 때";
    allocates(megabytes, times) "This line took {megabytes} MB, and ran {times}." "이 줄이 메모리 {megabytes} MB를 썼고, {times} 실행되었습니다.";
    allocates_at_once() "The memory ran out in the first run of this line." "이 줄을 처음 실행하다가 메모리가 모자랐습니다.";
    array_fills(line) "This array takes the memory, as line {line} fills it." "이 배열이 메모리를 차지합니다. {line}번째 줄에서 채워집니다.";
    growth(rate, time, name, size) "The time {rate}; that comes to {time} at {name} = {size}." "실행 시간이 {rate}. {name} = {size}이면 {time} 걸립니다.";
    about(power) "grows as about {power}" "대략 {power}에 비례합니다";
    doubles_every(name, step) "is exponential: it doubles whenever {name} grows by {step}" "지수적으로 늘어납니다({name}‹이› {step} 커질 때마다 두 배)";
    seconds(count) "about {count} s" "약 {count}초";
    minutes(count) "about {count} minutes" "약 {count}분";
    hours(count) "about {count} hours" "약 {count}시간";
    days(count) "about {count} days" "약 {count}일";
    over_a_year() "over a year" "1년 넘게";

    other_language(name) "For {name}, banrye tells when the program fails, and beyond that only what the crash or the time shows. It looks inside Python, C, C++, Java and JavaScript."
        "{name} 코드는 언제 틀리는지와, 런타임 에러와 실행 시간으로 알 수 있는 것만 알려 줍니다. 코드 안까지 살펴보는 언어는 Python, C, C++, Java, JavaScript입니다.";
    cannot_parse() "banrye's parser cannot follow this source, or it is over 64 KB, so its lines were not examined."
        "코드의 구조를 분석하지 못했거나 코드가 64 KB를 넘어서, 줄 단위로는 살펴보지 못했습니다.";
    cannot_instrument() "The source does not compile once banrye's probes are in it, as can happen with macros, so most of its lines were not examined."
        "관찰용 코드를 넣으면 컴파일되지 않아서(매크로 때문일 수 있습니다) 대부분의 줄은 살펴보지 못했습니다.";
    behaves_differently() "With banrye's probes in it the program passes this input, so most of its lines were not examined. That points to an uninitialised variable, an index out of range, or chance."
        "관찰용 코드를 넣으면 이 입력을 통과해 버려서 대부분의 줄은 살펴보지 못했습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수를 의심해 보세요.";
    too_long_to_follow() "The program takes too many steps on this input for its lines to be compared." "이 입력에서는 실행 단계가 너무 많아 줄 단위로 비교하지 못했습니다.";
    cannot_step() "The program could not be recorded step by step as it really runs, so the page has no steps."
        "실제 실행과 같게 한 줄씩 기록하지 못해서 페이지에 실행 과정이 없습니다.";

    a_fix() "A fix" "고치는 방법";
    fix_passed(inputs) "With this edit the program passes {inputs} inputs. That is no proof. Your file is unchanged."
        "이렇게 고치면 입력 {inputs}개를 모두 통과합니다. 맞다는 증명은 아닙니다. 원래 파일은 바꾸지 않았습니다.";
    no_fix() "None of the small edits fixes it." "조금 고쳐서 맞히는 방법은 찾지 못했습니다.";
    no_quick_fix() "No fix was found. A method that takes too much time or memory needs more than a small edit."
        "고치는 방법을 찾지 못했습니다. 풀이 방법 자체가 시간이나 메모리를 많이 쓰면 작은 수정으로는 해결되지 않습니다.";
    no_fix_in_time() "No fix was found in the time. More time goes further." "시간 안에 고치는 방법을 찾지 못했습니다. 시간을 늘리면 더 찾아봅니다.";

    step(line, facts) "Line {line}: {facts}" "{line}번째 줄: {facts}";
    is_called(name) "{name} is called" "{name} 호출";
    call_returns() "back from the call" "호출에서 돌아옴";
    condition_holds() "the condition is true" "조건이 참";
    condition_fails() "the condition is false" "조건이 거짓";
    prints(text) "prints {text}" "출력: {text}";
    steps_left_out(count) "{count} steps later" "{count}단계 건너뜀";
    run_folded(total) "The run has {total} steps. Its beginning, the steps up to the first wrong token, and its end are shown."
        "실행은 모두 {total}단계입니다. 처음 부분, 처음 틀린 출력까지의 부분, 끝부분만 보여 줍니다.";
    run_cut(total) "The program was stopped after {total} steps." "{total}단계까지만 실행하고 멈췄습니다.";
    your_run() "Your program on this input" "이 입력에서 내 코드가 하는 일";
    variables() "Variables" "변수";
    calls() "Calls" "호출 스택";
    top_level() "(top level)" "(최상위)";
    output_so_far() "Output so far" "지금까지의 출력";
    to_first_wrong() "Go to the first wrong token" "처음 틀린 출력으로 가기";
    to_setting() "Go to the step that set this" "이 값이 정해진 단계로 가기";
    unfinished() "The analysis did not finish, so the mistake may be on a line that is not named here. More time goes further."
        "시간 안에 분석을 끝내지 못했으므로, 여기에 나오지 않은 줄이 틀렸을 수도 있습니다. 시간을 늘리면 더 살펴봅니다.";
    later() "later" "얼마 뒤";
    fills(arrays) "fills {arrays}" "{arrays}‹을› 채움";
    run_capped(cap) "The run is long, so each line is shown only the first {cap} times that it runs." "실행이 길어서, 각 줄은 처음 {cap}번 실행될 때만 보여 줍니다.";
    round_by_round(line) "After each round of the loop on line {line}" "{line}번째 줄의 반복문을 한 번 돌 때마다";
    before_the_loop() "Before" "시작 전";
    after_round(number) "After round {number}" "{number}번 돈 뒤";
    at_the_end() "At the end" "끝난 뒤";
    right_run() "The right program on this input" "이 입력에서 올바른 풀이가 하는 일";
    no_solution(id) "problem {id} has no reference solution to show" "{id}번 문제에는 보여 줄 정답 코드가 없습니다";
    cannot_trace(id) "the reference of problem {id} cannot be followed step by step on this input. That takes a small input, and a reference in Python, C, C++, Java or JavaScript"
        "{id}번 문제의 정답 코드를 이 입력에서 한 줄씩 따라갈 수 없습니다. 입력이 작아야 하고, 정답 코드가 Python, C, C++, Java, JavaScript 중 하나여야 합니다";
    slowest_input(bytes, percent) "Nearest miss: the slowest input, of {bytes} bytes, takes {percent}% of the time limit."
        "가장 아슬아슬했던 것은 {bytes}바이트짜리 입력으로, 시간 제한의 {percent}%를 썼습니다.";
    busiest_line(line, percent) "Line {line} takes {percent}% of that." "그중 {percent}%는 {line}번째 줄에서 씁니다.";
    hungriest_input(bytes, kilobytes, percent) "Nearest miss: an input of {bytes} bytes takes {kilobytes} KB, which is {percent}% of the memory limit."
        "가장 아슬아슬했던 것은 {bytes}바이트짜리 입력으로, 메모리 제한의 {percent}%인 {kilobytes} KB를 썼습니다.";
    passes_by_luck_at(bytes, line, finding) "Nearest miss: an input of {bytes} bytes passes here by luck. Line {line} has undefined behaviour: {finding}"
        "{bytes}바이트짜리 입력을 여기서는 운 좋게 통과했습니다. {line}번째 줄에 정의되지 않은 동작이 있습니다: {finding}";
    passes_by_luck(bytes, finding) "Nearest miss: an input of {bytes} bytes passes here by luck. It meets undefined behaviour: {finding}"
        "{bytes}바이트짜리 입력을 여기서는 운 좋게 통과했습니다. 정의되지 않은 동작이 있습니다: {finding}";
    nothing_came_near(bytes) "Nothing came near that verdict, on inputs of up to {bytes} bytes. Read the statement again for a case that these inputs may lack."
        "{bytes}바이트까지의 입력에서는 그 결과에 가까운 것도 없었습니다. 이 입력들에 빠졌을 만한 경우가 있는지 문제를 다시 읽어 보세요.";
}

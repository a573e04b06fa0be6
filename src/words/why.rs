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

    edit_alone(mends) "A small change here makes {mends} pass." "이 줄을 조금 바꾸면 {mends} 통과합니다.";
    edit_keeps(mends, passing) "A small change here makes {mends} pass, and breaks none of {passing} that passed."
        "이 줄을 조금 바꾸면 {mends} 통과하고, 원래 맞던 입력 {passing}개도 그대로 통과합니다.";
    edit_breaks(mends, broken, passing) "A small change here makes {mends} pass, but breaks {broken} of {passing} that passed."
        "이 줄을 조금 바꾸면 {mends} 통과하지만, 원래 맞던 입력 {passing}개 중 {broken}개를 틀립니다.";
    mends_it() "this input" "이 입력을";
    mends_all(failing) "all {failing} failing inputs" "틀리던 입력 {failing}개를 모두";
    mends_some(mended, failing) "{mended} of {failing} failing inputs" "틀리던 입력 {failing}개 중 {mended}개를";
    runs_on(failing, all_failing, passing, all_passing) "It runs on {failing} of {all_failing} failing inputs, and on {passing} of {all_passing} passing ones."
        "틀리는 입력 {all_failing}개 중 {failing}개, 맞는 입력 {all_passing}개 중 {passing}개에서 이 줄이 실행됩니다.";
    stops_here(kind) "The program stops here with {kind}." "이 줄에서 런타임 에러({kind})가 납니다.";
    sanitizer_here(finding) "The sanitizers stop it here: {finding}" "새니타이저가 이 줄에서 오류를 잡았습니다: {finding}";

    recursion_limit() "This call recurses deeper than Python's recursion limit; raise it with sys.setrecursionlimit, or use a loop."
        "이 재귀 호출이 파이썬의 재귀 깊이 제한을 넘습니다. sys.setrecursionlimit으로 제한을 늘리거나 반복문으로 바꾸세요.";
    recursion_too_deep() "This call recurses until the stack overflows." "이 재귀 호출이 너무 깊어져 스택이 넘칩니다.";
    recursion_never_stops() "This call recurses until the stack overflows, though the input is small; check that the recursion reaches its end."
        "입력이 작은데도 이 재귀 호출로 스택이 넘칩니다. 재귀가 종료 조건에 닿는지 확인하세요.";
    overflows() "The arithmetic here overflows on this input: the true value does not fit its type."
        "이 입력에서 이 줄의 계산에 오버플로가 납니다. 실제 값이 자료형의 범위를 넘습니다.";
    loses_digits() "A number here passes 2^53 on this input, and loses its last digits; BigInt keeps them."
        "이 입력에서 이 줄의 수가 2^53을 넘어 끝자리가 부정확해집니다. BigInt를 쓰세요.";
    sorted_as_text() "sort() leaves the numbers out of order here, as it compares them as strings; give it (a, b) => a - b."
        "sort()는 수를 문자열로 비교하므로 여기서 순서가 어긋납니다. (a, b) => a - b를 넘겨주세요.";
    float_for_integer(wrong, right) "The value is a floating-point number, so it is printed as {wrong} where the answer is the integer {right}."
        "값이 실수형이라서, 정답인 정수 {right} 대신 {wrong}‹이› 출력됩니다.";
    left_from_before() "This keeps its value from the case before: each case passes alone, and so do all once it is reset for each."
        "이 변수에 앞 테스트 케이스의 값이 남아 있습니다. 케이스마다 초기화하면 모두 맞습니다.";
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

    other_language(name) "For {name}, banrye tells only what the crash or the time shows. It looks inside Python, C, C++, Java and JavaScript."
        "{name} 코드는 런타임 에러와 실행 시간으로 알 수 있는 것만 알려 줍니다. 코드 안까지 살펴보는 언어는 Python, C, C++, Java, JavaScript입니다.";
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
    fix_passed(inputs) "With this edit the program passes {inputs} inputs: the tests of `judge`, and new ones if the problem can make them. That is no proof. Your file is unchanged."
        "이렇게 고치면 입력 {inputs}개(채점 테스트와, 만들 수 있다면 새 입력)를 모두 통과합니다. 맞다는 증명은 아닙니다. 원래 파일은 바꾸지 않았습니다.";
    no_fix(tried) "None of {tried} small edits fixes it." "작은 수정 {tried}가지를 시도했지만 통과하는 것은 없었습니다.";
    no_quick_fix() "No fix was found. For a program that takes too much time or memory, only faster reading and printing are tried: a costly method needs more than a small edit."
        "고치는 방법을 찾지 못했습니다. 시간이나 메모리를 너무 많이 쓰는 코드에는 빠른 입출력만 시도합니다. 풀이 방법 자체가 느리면 작은 수정으로는 해결되지 않습니다.";
    no_fix_in_time(tried, untried, unjudged) "No fix was found in the time. Small edits tried: {tried}; not tried: {untried}; promising but not judged: {unjudged}. A larger --time goes further."
        "시간 안에 고치는 방법을 찾지 못했습니다. 작은 수정 {tried}가지를 시도했고, {untried}가지는 시도하지 못했으며, 유망한 {unjudged}가지는 채점하지 못했습니다. --time을 늘려 보세요.";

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
    unfinished(untried) "The analysis did not finish, so the mistake may be on a line that is not named here. Small edits still to try: {untried}. More time goes further."
        "시간 안에 분석을 끝내지 못했으므로, 여기에 나오지 않은 줄이 틀렸을 수도 있습니다. 시도하지 못한 작은 수정이 {untried}가지 남았습니다. 시간을 늘리면 더 살펴봅니다.";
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

//! Problems, their methods and their own programs.

phrases! {
    no_methods(id) "problem {id} is not built in, so it has no methods of its own" "{id}‹은› 내장 문제가 아니어서 고를 수 있는 풀이 방법이 없습니다";
    unknown_method(name, id, known) "`{name}` is not a method of problem {id}; its methods are {known}"
        "`{name}`‹은› {id}번 문제의 풀이 방법이 아닙니다. 쓸 수 있는 방법: {known}";
    method_stops(name, most, default) "the method `{name}` stops at {most}; `{default}` goes further"
        "`{name}` 방법은 {most}까지만 풉니다. 더 큰 입력에는 `{default}` 방법을 쓰세요";
    no_such_move(discs) "there is no such move: with {discs} discs, the moves are numbered from 1 to 2^{discs} − 1"
        "그런 이동은 없습니다. 원판이 {discs}개이면 이동은 1번째부터 2^{discs} − 1번째까지입니다";
    cannot_validate(id) "problem {id} has neither an input description nor a validator" "문제 {id}에는 입력 명세도 검증기도 없습니다";
    validator_cannot_draw() "no input could be made from the validator. Give a generator with --gen, or a description with --spec"
        "검증기로 입력을 만들지 못했습니다. --gen으로 생성기를, 또는 --spec으로 입력 형식을 지정하세요";
cannot_generate(id) "problem {id} has neither an input description nor a generator; give a description with --spec"
        "문제 {id}에는 입력 명세도 생성기도 없습니다. --spec으로 입력 명세를 지정하세요";
    no_reference(id) "problem {id} has no reference solution; `judge`, `run` and `find` take one with --ref"
        "문제 {id}에는 정답 코드가 없습니다. `judge`, `run`, `find`에서는 --ref로 지정할 수 있습니다";
    interactive(id) "problem {id} is interactive or is called by a grader, and has no interactor; `judge`, `run` and `find` take one with --interactor"
        "문제 {id}‹은› 인터랙티브 또는 함수 구현 문제인데 인터랙터가 없습니다. `judge`, `run`, `find`에서는 --interactor로 지정할 수 있습니다";
    interactor_and_checker(id) "problem {id} has both an interactor and a checker; the interactor's exit code alone must give the verdict"
        "문제 {id}에 인터랙터와 체커가 모두 있습니다. 채점 결과는 인터랙터의 종료 코드만으로 정해져야 합니다";
    built_in_is_not_interactive() "no built-in problem is interactive" "내장 문제 중에는 인터랙티브 문제가 없습니다";
    needs_a_dialogue(id) "problem {id} is interactive, so only `judge`, `run` and `find` can tell whether a program is right"
        "문제 {id}‹은› 인터랙티브 문제라서 `judge`, `run`, `find`로만 확인할 수 있습니다";
    both_wait() "Your program and the interactor each waited for the other. As a rule, the program has printed its line without flushing it: write print(…, flush=True), cout << endl, fflush(stdout) or flush()."
        "내 코드와 인터랙터가 서로를 기다렸습니다. 대개 출력한 뒤 버퍼를 비우지 않아서입니다. print(…, flush=True), cout << endl, fflush(stdout), flush()를 쓰세요.";
    checker_needs_answer(name) "the checker {name} looks at the right answer, so it needs a reference; give one with --ref"
        "체커 {name}‹은› 정답을 읽으므로 정답 코드가 필요합니다. --ref로 지정하세요";
    filter_needs_description(name) "{name} filters a description's inputs, and there is none; give one with --spec"
        "{name}‹은› 입력 명세로 만든 입력을 거르는데, 입력 명세가 없습니다. --spec으로 지정하세요";
    lender_is_outvoted(name) "{name} is passed over, as most of the other accepted programs give another answer on some input."
        "{name}‹은› 어떤 입력에서 다른 맞은 코드 대부분과 답이 달라 쓰지 않았습니다.";
    fails_on_doubtful_input(input, expected, output, draft) "the program fails on this input, but the statement may not allow it, so this is no verdict.
Input:
{input}
An accepted program's answer:
{expected}
Your output:
{output}

{draft}"
        "아래 입력에서 실패하지만, 문제의 조건에 맞지 않는 입력일 수 있어서 채점하지 않았습니다.
입력:
{input}
맞은 코드의 답:
{expected}
내 출력:
{output}

{draft}";
    needs_checker(id) "problem {id} has several right answers and no checker, so it cannot be judged truly; `judge`, `run` and `find` take --checker or --compare"
        "문제 {id}‹은› 정답이 여러 개인 스페셜 저지 문제인데 체커가 없어 올바르게 채점할 수 없습니다. `judge`, `run`, `find`에서는 --checker나 --compare를 지정할 수 있습니다";
    only_reference_is_itself(id) "the only accepted program at hand for problem {id} is this very one, and it cannot be its own reference; give another with --ref, or add another repository"
        "문제 {id}에서 정답 코드로 쓸 수 있는 맞은 코드가 이 코드뿐이라 채점할 수 없습니다. --ref로 다른 코드를 주거나 다른 저장소를 추가하세요";
    lenders_disagree(first, other) "Two accepted programs, {first} and {other}, disagree on some input, so one of them is wrong or the statement forbids that input. An output that matches either is not blamed there."
        "맞은 코드 두 개({first}, {other})의 답이 서로 다른 입력이 있습니다. 둘 중 하나가 틀렸거나, 문제에서 허용하지 않는 입력입니다. 그런 입력에서는 어느 한쪽과 같으면 틀렸다고 하지 않습니다.";
reference_is_borrowed(name) "The reference is a learner's accepted program, {name}. The judge's tests may have missed a mistake in it."
        "정답 코드로 다른 사람이 맞은 코드({name})를 씁니다. 채점 데이터가 놓친 실수가 있을 수도 있습니다.";
    nothing_to_judge_by(id) "problem {id} has no reference solution and no test with an answer; `judge`, `run` and `find` take a reference with --ref"
        "문제 {id}에는 정답 코드도, 정답이 딸린 테스트도 없습니다. `judge`, `run`, `find`에서는 --ref로 정답 코드를 지정할 수 있습니다";
    no_inputs(id) "problem {id} has no tests, no generator and no input description; `judge` and `find` take one with --spec or --gen"
        "문제 {id}에는 테스트도, 생성기도, 입력 명세도 없습니다. `judge`와 `find`에서는 --spec이나 --gen으로 지정할 수 있습니다";
    no_inputs_but_a_statement(id) "problem {id} has no tests, and no description that is sure enough to use unasked could be drafted for it. `describe` shows the draft, and its --statement takes the whole page, with its limits and samples. Or give `judge` and `find` one with --spec"
        "문제 {id}에는 테스트가 없고, 지문에서 읽어 낸 입력 명세도 그대로 쓸 만큼 확실하지 않습니다. `describe`로 확인하세요. 제한과 예제가 모두 있는 페이지는 --statement로 지정할 수 있습니다. `judge`와 `find`에 --spec으로 명세를 직접 지정해도 됩니다";
    no_manifest() "there is no such file, so this is not a problem folder" "이 파일이 없으므로 문제 폴더가 아닙니다";
    no_format() "the line `format = 1` is missing" "`format = 1` 줄이 없습니다";
    missing_file(name) "it names `{name}`, which is not in the folder" "여기에 적힌 `{name}` 파일이 폴더에 없습니다";
    bad_time_limit() "the time limit must be from 0.001 to 3600 seconds" "시간 제한은 0.001초 이상 3600초 이하여야 합니다";
    bad_memory_limit() "the memory limit must be from 1 to 65536 MB" "메모리 제한은 1 MB 이상 65536 MB 이하여야 합니다";

    the_reference() "the reference" "정답 코드";
    the_generator() "the generator" "생성기";
    the_validator() "the validator" "검증기";
    the_checker() "the checker" "체커";
    the_interactor() "the interactor" "인터랙터";
    official_does_not_compile(role, name, messages) "{role} {name} does not compile:\n{messages}" "{role} {name}‹이› 컴파일되지 않습니다:\n{messages}";
    official_failed(role, name, how, on) "{role} {name} failed ({how}) {on}" "{role} {name}‹이› 실패했습니다({how}). {on}";
    on_input(input) "on this input:\n{input}" "입력:\n{input}";
    on_test(name) "on the test {name}" "테스트: {name}";
    on_seed(seed) "with the seed {seed}" "시드: {seed}";
    reference_fails_sample(name, test, reason) "the reference {name} does not give the answer of {test}, so it is wrong or the problem needs a checker. {reason}"
        "정답 코드 {name}‹이› {test}의 답을 내지 못합니다. 코드가 틀렸거나 체커가 필요한 문제입니다. {reason}";
    reference_is_silent(name) "the reference {name} never prints anything. It must read standard input and print the answer; defining a function is not enough"
        "정답 코드 {name}‹이› 아무것도 출력하지 않습니다. 함수만 정의해서는 안 되고, 표준 입력을 읽어 답을 출력해야 합니다";
    reference_unused(reason) "The reference could not be used: {reason}" "정답 코드를 쓸 수 없었습니다: {reason}";
    program_left_out(reason) "One of the problem's programs was left out: {reason}" "문제에 딸린 프로그램 하나를 쓰지 못했습니다: {reason}";
    test_left_out(name, reason) "The test {name} was left out: {reason}" "테스트 {name}‹은› 뺐습니다: {reason}";
    test_kept_anyway(name, reason) "The test {name} was run, as it has its answer, though {reason}"
        "테스트 {name}‹은› 정답이 딸려 있어 그대로 채점했지만, {reason}";
    generated_left_out(count, total) "Generated tests that were invalid, and were left out: {count} of {total}."
        "생성기가 만든 테스트 {total}개 중 {count}개는 조건에 맞지 않아 뺐습니다.";
    generator_reseeded(name) "The generator {name} crashed on some seeds, and was given others." "생성기 {name}‹이› 일부 시드에서 멈춰서 다른 시드를 썼습니다.";
    files_left_out(names) "In tests/, these are no part of a test, which is NAME.in with NAME.out: {names}"
        "tests/의 다음 파일은 테스트(이름.in과 이름.out)가 아니어서 쓰지 않았습니다: {names}";
    spec_replaces_inputs() "With --spec, the problem's own tests and generators are not used." "--spec을 지정해서 문제에 딸린 테스트와 생성기는 쓰지 않았습니다.";
    generator_replaces() "With --gen, the problem's own generators are not used." "--gen을 지정해서 문제에 딸린 생성기는 쓰지 않았습니다.";
    validator_rejects(said) "the validator rejects this input: {said}" "검증기가 이 입력을 거부합니다: {said}";
    only_invalid_inputs(reason) "every input that was generated is invalid; {reason}" "생성한 입력이 모두 올바르지 않습니다. {reason}";
    interactor_says(said) "The interactor rejects the dialogue. {said}" "인터랙터가 오답으로 판정했습니다. {said}";
    checker_says(said) "The checker rejects the output. {said}" "체커가 출력을 거부했습니다. {said}";
    answer_too_long(megabytes) "the answer is longer than {megabytes} MB, the most that banrye compares" "정답이 비교할 수 있는 최대 크기인 {megabytes} MB를 넘습니다";

    valuation() "sort by the exponent of 2 minus the exponent of 3" "2의 지수에서 3의 지수를 뺀 값으로 정렬";
    dfs() "depth-first search from every start" "모든 수에서 시작해 보는 깊이 우선 탐색";
    formula() "test whether sum / gcd is 3·2^k" "합 / 최대공약수가 3·2^k인지 확인";
    bfs() "breadth-first search over two of the groups" "두 그룹만 상태로 삼는 너비 우선 탐색";
    rho() "Pollard's rho, then order by a+b > b+a, where + joins the digits" "폴라드 로로 소인수분해한 뒤, 이어 붙인 a+b > b+a 순으로 정렬";
    trial() "divide up to the root, then sort by repeated digits" "제곱근까지 나눠 본 뒤 자릿수를 반복한 키로 정렬";
    fast() "backtracking with an O(log N) repeat detector" "반복을 O(log N)에 찾는 백트래킹";
    leaf() "make whole sequences, and check each at the end" "수열을 끝까지 만든 뒤에야 검사";
    backtrack() "recursion that checks after every digit" "한 자리 붙일 때마다 검사하는 재귀";
    stack() "the same search as a loop" "같은 탐색을 반복문과 스택으로";
    blocks() "copy the text of whole sub-towers" "작은 탑의 출력을 통째로 복사";
    recursive() "the textbook recursion" "교과서의 재귀";
    key() "sort by each number's digits repeated, as one integer" "자릿수를 반복해 만든 정수 키로 정렬";
    compare() "merge sort by a+b > b+a, where + joins the digits: 3+30 is 330" "이어 붙인 a+b > b+a로 비교하는 병합 정렬(3+30은 330)";
    no_description(id) "problem {id} has accepted programs to compare with, but nothing to make new inputs from; describe its input with --spec, or give a generator with --gen"
        "문제 {id}에는 비교할 맞은 코드가 있지만 새 입력을 만들 방법이 없습니다. --spec으로 입력 명세를 적거나 --gen으로 생성기를 지정하세요";
    may_be_another_answer(id, input, expected, output) "problem {id} may have several right answers and has no checker, so this difference is no verdict. Give --checker; or --compare tokens, if the statement allows one answer only.\nInput:\n{input}\nOne right answer:\n{expected}\nYour output:\n{output}"
        "문제 {id}‹은› 정답이 여러 개일 수 있는데 체커가 없어서, 아래의 차이만으로는 채점할 수 없습니다. --checker를 지정하거나, 정답이 하나뿐인 문제라면 --compare tokens를 지정하세요.\n입력:\n{input}\n정답 중 하나:\n{expected}\n내 출력:\n{output}";
    comparison_assumed(rule) "The problem does not say how outputs compare, so its site's usual rule is taken: {rule}. `compare` in problem.toml sets another."
        "출력을 비교하는 방법이 적혀 있지 않아 그 사이트에서 흔히 쓰는 {rule} 방식을 씁니다. problem.toml의 `compare`로 바꿀 수 있습니다.";
}

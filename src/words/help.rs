//! The command line's help, and its usage errors.

/// The words that clap puts into help by itself.
pub(crate) const CLAP_IN_KOREAN: [(&str, &str); 9] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 명령의 도움말을 봅니다",
    ),
    ("Print help", "도움말을 봅니다"),
    ("Print version", "버전을 봅니다"),
    ("[default:", "[기본값:"),
    ("[possible values:", "[가능한 값:"),
];

phrases! {
    from_list() "Only the problems that this study list names, in its order" "이 문제집 파일에 나오는 문제만 그 순서대로 봅니다";
    needs_command(help) "a command is needed\n\n{help}" "명령이 필요합니다\n\n{help}";
    unknown_command(name) "`{name}` is not a command" "`{name}`‹은› 없는 명령입니다";
    unknown_argument(name) "unexpected argument `{name}`" "알 수 없는 인자 `{name}`";
    missing_argument(names) "missing: {names}" "빠진 인자: {names}";
    conflict(name, other) "{name} cannot be used with {other}" "{name}‹과› {other}‹은› 함께 쓸 수 없습니다";
    bad_value(value, name) "`{value}` is not a valid value for {name}" "`{value}`‹은› {name}에 쓸 수 없는 값입니다";
    needs_value(name) "{name} has the wrong number of values" "{name}에 준 값의 개수가 맞지 않습니다";
    not_unicode() "an argument is not valid UTF-8" "UTF-8이 아닌 인자가 있습니다";
    perhaps(options) "Try: {options}" "다음을 써 보세요: {options}";
    see_help() "Add --help to see how a command is used." "--help를 붙이면 사용법을 볼 수 있습니다.";

    banrye() "Solve, judge, break and explain Baekjoon Online Judge problems, offline" "백준 문제를 오프라인에서 풀고, 채점하고, 반례를 찾고, 설명합니다";
    exit_codes() "Exit codes: 0 all is well, 1 the thing examined is wrong, 2 banrye could not do the job, 130 interrupted."
        "종료 코드: 0 이상 없음, 1 검사한 대상이 틀림, 2 banrye가 일을 하지 못함, 130 중단됨.";
    json() "Print the result as one JSON object" "결과를 JSON 객체 하나로 출력합니다";
    lang() "The language of messages; the locale decides by default" "메시지의 언어. 기본값은 로캘을 따릅니다";
    list() "List the problems, or search them by number or title" "문제 목록을 보거나 번호와 제목으로 검색합니다";
    show() "Show a problem's statement, limits, samples and methods" "문제의 본문, 제한, 예제, 풀이 방법을 봅니다";
    solve() "Print the answer to an input" "입력에 대한 정답을 출력합니다";
    validate() "Say whether an input is within the judge's limits" "입력이 문제의 조건에 맞는지 검사합니다";
    generate() "Print a valid input" "조건에 맞는 입력을 만듭니다";
    check() "Say whether an output is right, and if not, why" "출력이 맞는지, 틀렸다면 왜 틀렸는지 알려 줍니다";
    judge() "Compile a program, run the tests and give the verdict; for many programs or a folder, a table" "코드를 컴파일하고 채점합니다. 여러 코드나 폴더를 주면 표로 보여 줍니다";
    run() "Run a program on one input, beside the right answer" "입력 하나로 코드를 실행해 정답과 나란히 봅니다";
    find() "Find the smallest input that breaks a program" "코드가 틀리는 가장 작은 반례를 찾습니다";
    why() "Show where the mistake is: the line, and your program step by step" "어디가 틀렸는지 보여 줍니다: 의심되는 줄과 내 코드의 실행 과정";
    failing_input() "Look into this failing input, in place of a search; - is standard input" "반례를 찾는 대신 이 입력을 살펴봅니다. -는 표준 입력";
    fix() "Also look for a small edit that fixes it. Your file is not changed" "조금만 고쳐서 맞히는 방법도 찾습니다. 파일은 바꾸지 않습니다";
explain() "Show the algorithm at work on an input" "입력에 대해 알고리즘이 동작하는 과정을 보여 줍니다";
    describe() "Draft the description of an input from a problem's statement" "문제의 지문에서 입력 명세의 초안을 만듭니다";
    statement() "The statement, as text, Markdown, TeX or a saved page; - is standard input" "지문 파일(텍스트, 마크다운, TeX, 저장한 웹 페이지). -는 표준 입력";
    keep() "Remember the parts that are given here, for this problem" "여기서 지정한 것을 이 문제에 저장해 둡니다";
    keep_draft() "Remember the draft as this problem's description" "초안을 이 문제의 입력 명세로 저장해 둡니다";
    forget() "Drop all that was kept for this problem" "이 문제에 저장해 둔 것을 모두 지웁니다";
    starter() "Write the start of a slow solution in Python, which reads the input" "입력을 읽는 부분까지 적은 느린 Python 풀이를 만듭니다";
    interactor() "A program that talks with yours, by testlib's or Kattis's protocol" "내 코드와 대화하는 인터랙터(testlib 또는 Kattis 방식)";
    accepted() "It is a plain folder of accepted programs, named by number" "문제 번호로 이름 붙인 맞은 코드들의 폴더입니다";
    my_backup() "It is your own boj-vault backup: take its submissions as your history" "내 boj-vault 백업입니다. 제출들을 내 기록에 넣습니다";
    new() "Make a folder for a problem of your own" "내 문제의 폴더를 만듭니다";
    import() "Make a problem folder from another tool's format" "다른 도구의 형식에서 문제를 가져옵니다";
    export() "Write a problem in another tool's format" "문제를 다른 도구의 형식으로 내보냅니다";
    library() "Add, list, update or remove collections of problems" "문제 모음을 추가, 조회, 갱신, 삭제합니다";
    doctor() "Show which compilers and protections this machine has" "이 컴퓨터의 컴파일러와 보호 기능을 점검합니다";
    completions() "Print a shell's completion script" "셸 자동 완성 스크립트를 출력합니다";
    man() "Print the man page" "man 페이지를 출력합니다";

    query() "The start of a number, or part of a title" "번호의 앞부분이나 제목의 일부";
    problem() "A problem's number, name or folder" "문제의 번호, 이름 또는 폴더";
    file() "The input; standard input by default" "입력 파일. 없으면 표준 입력";
    input_file() "The input's file, or - for standard input" "입력 파일. -이면 표준 입력";
    output_file() "The output's file, or - for standard input" "출력 파일. -이면 표준 입력";
    method() "The method to solve by; `show` lists them" "풀이 방법. 목록은 `show`에 있습니다";
    method_shown() "The method to show; the textbook one by default" "보여 줄 풀이 방법. 기본값은 교과서 풀이";
    moves() "12886: the moves that make the groups equal" "12886: 세 그룹을 같게 만드는 과정";
    count() "Hanoi: only the number of moves" "하노이: 이동 횟수만";
    kth_move() "Hanoi: only move K, for K below 2^128" "하노이: K번째 이동만(K는 2^128 미만)";
    pegs() "Hanoi: the pegs after K moves, for K below 2^128" "하노이: K번 옮긴 뒤의 장대(K는 2^128 미만)";
    cards() "29158: both players' cards" "29158: 두 사람의 카드";
    strict() "Also require exact bytes: single spaces, LF, no byte-order mark" "공백, 줄바꿈(LF), BOM까지 정확한지 검사합니다";
    seed() "The seed of the random inputs" "무작위 입력의 시드";
    size() "A small input, or one at the limits" "작은 입력 또는 최대 크기의 입력";
    reference() "A program that is surely right, even if slow" "느리더라도 확실히 맞는 정답 코드";
    spec() "An input description, such as 'N:1..100; A:-9..9 * N'" "입력 명세. 예: 'N:1..100; A:-9..9 * N'";
    validator() "A testlib validator; inputs are made from its limits" "testlib 검증기. 여기에 적힌 제한으로 입력을 만듭니다";
    generator()  "A program that prints an input for the seed in its first argument" "첫 번째 인자로 시드를 받아 입력을 출력하는 프로그램";
    compare() "How to compare outputs, if not as BOJ does" "BOJ 방식 대신 쓸 출력 비교 방식";
    checker() "A testlib checker, for a problem with several right answers" "정답이 여러 개인 문제의 testlib 체커";
    time_limit() "The time limit, before a language's extra" "시간 제한. 언어별 추가 시간은 따로 더해집니다";
    memory_limit() "The memory limit, before a language's extra" "메모리 제한. 언어별 추가 메모리는 따로 더해집니다";
    program() "The problem, unless the program's path names it, and the program" "문제와 코드. 코드의 경로에 문제 번호가 있으면 문제는 생략할 수 있습니다";
    compiler() "The language, such as pypy or c++20; `doctor` lists them" "pypy, c++20 같은 언어 이름. 목록은 `doctor`에 있습니다";
    watch() "Judge again on every save, and on every new test" "저장하거나 테스트를 추가할 때마다 다시 채점합니다";
    serve() "Open a page to study in: statements, judging, counterexamples and your record" "지문, 채점, 반례, 제출 기록을 한곳에서 보는 페이지를 엽니다";
    served_folder() "A folder whose programs the page can pick, and judges on every save" "페이지에서 고를 수 있는 코드가 든 폴더. 저장할 때마다 다시 채점합니다";
    port() "The port on 127.0.0.1; 0 takes a free one" "127.0.0.1의 포트. 0이면 비어 있는 포트를 씁니다";
    no_open() "Print the address, and open no browser" "주소만 출력하고 브라우저는 열지 않습니다";
    tag() "Only problems with this tag, such as dp or 그리디" "dp, 그리디처럼 이 알고리즘 분류가 붙은 문제만";
    tier() "Only problems of these tiers, such as gold or s1,g5" "gold, s1,g5처럼 이 티어의 문제만";
    progress() "Only problems that you are so far with" "맞은 문제, 시도한 문제처럼 진행 상황이 이런 문제만";
    watch_search() "Search again on every save" "저장할 때마다 반례를 다시 찾습니다";
    function() "The program and the reference are functions of this name, as on Programmers" "프로그래머스처럼 프로그램과 정답 코드가 이 이름의 함수입니다";
    html_report() "Also write the report as a web page" "결과를 웹 페이지로도 저장합니다";
    html() "Write an interactive web page" "직접 넘겨 볼 수 있는 웹 페이지로 저장합니다";
    time() "How long to search; 10 by default" "탐색 시간. 기본값은 10초";
    runs() "Stop after this many inputs" "이만큼 시도한 뒤 멈춥니다";
    jobs() "The number of threads; one for each core by default" "동시에 실행할 개수. 기본값은 코어 수";
    cold() "Start a new process for every run" "실행할 때마다 프로세스를 새로 띄웁니다";
    compare_methods() "Compare every method's steps and time" "모든 풀이 방법의 단계 수와 시간을 비교합니다";
    id() "The new folder's name" "새 폴더의 이름";
    title() "The problem's title" "문제의 제목";
    sample() "A sample's two files; give it again for more" "예제의 입력과 출력 파일. 여러 번 쓸 수 있습니다";
    force() "Replace the folder if it exists, keeping the old one under another name" "폴더가 이미 있으면 다른 이름으로 남겨 두고 새로 만듭니다";
    import_path() "An oj test folder, Competitive Companion JSON, a cph .prob file, a Kattis package, a Programmers README or SWEA's sample_input.txt"
        "oj 테스트 폴더, Competitive Companion JSON, cph .prob 파일, Kattis 패키지, 프로그래머스 README 또는 SWEA의 sample_input.txt";
    listen() "Wait for the Competitive Companion extension on 127.0.0.1; port 4244 by default" "127.0.0.1에서 Competitive Companion 확장을 기다립니다. 기본 포트는 4244";
    into() "The folder to make" "만들 폴더";
    format() "The format to write" "내보낼 형식";
    library_add() "Add a collection from a folder or a git URL" "폴더나 git 주소에서 문제 모음을 추가합니다";
    library_source() "A folder, which is read in place, or a git URL, which is cloned" "그 자리에서 읽을 폴더, 또는 복제할 git 주소";
    library_name() "The name that reaches it, as in NAME:1260" "이름:1260처럼 부를 때 쓸 이름";
    library_list() "List the collections" "문제 모음의 목록을 봅니다";
    library_update() "Update one collection, or all" "문제 모음 하나 또는 전부를 갱신합니다";
    library_remove() "Remove a collection; a folder of yours is left as it is" "문제 모음을 뺍니다. 직접 추가한 폴더는 지우지 않습니다";
    mine() "Count the verdicts toward your progress, though the programs are many or lie in a collection" "여러 코드나 문제 모음 안의 코드도 내가 쓴 것으로 보고 진행 상황에 반영합니다";
    verdict() "What the real judge said; the search aims at it" "실제 채점 결과. 그 결과가 나는 입력을 집중해서 찾습니다";
    solution() "Print the source of the reference solution instead" "문제 대신 정답 코드를 출력합니다";
}

//! Collections, imports and exports.

phrases! {
    bad_archive(reason) "the archive is damaged: {reason}" "압축 파일이 손상되었습니다: {reason}";
    bad_name(name) "the name `{name}` leads outside the folder, or is given twice" "이름 `{name}`‹이› 폴더 밖을 가리키거나 두 번 나옵니다";
    link_leads_out(name) "the link `{name}` does not lead to a file of the package" "링크 `{name}`‹이› 패키지 안의 파일을 가리키지 않습니다";
    package_too_large(megabytes, files) "too large: banrye imports at most {megabytes} MB in {files} files"
        "너무 큽니다. 파일 {files}개, {megabytes} MB까지만 가져올 수 있습니다";
    not_a_package() "there is no problem.yaml, so this is not a Kattis problem package" "problem.yaml이 없으므로 Kattis 문제 패키지가 아닙니다";
    newer_package(version, known) "the package is in format `{version}`, which is newer than this banrye knows ({known})"
        "패키지 형식 `{version}`‹은› 이 banrye가 아는 형식({known})보다 새롭습니다";
    unknown_folder() "this folder has no `.in` files as an oj test folder does, no problem.yaml as a Kattis package does, no Programmers README.md and no sample_input.txt from SWEA"
        "oj 테스트 폴더의 `.in` 파일도, Kattis 패키지의 problem.yaml도, 프로그래머스의 README.md도, SWEA의 sample_input.txt도 없는 폴더입니다";
    no_answer_file(name) "{name} has no `.ans` file beside it" "{name}에 딸린 `.ans` 파일이 없습니다";
    checker_not_portable() "the package's output validator is not one source file, or its arguments differ from test to test, so banrye could not judge this problem truly"
        "패키지의 출력 검증기가 소스 파일 하나가 아니거나 테스트마다 인자가 달라서 banrye로는 올바르게 채점할 수 없습니다";
    validator_arguments_differ() "The input validator was left out, as its arguments differ from test to test. Inputs will not be shrunk."
        "입력 검증기는 테스트마다 인자가 달라서 뺐습니다. 반례를 줄이지는 못합니다.";
    test_arguments_left_out(names) "These give the program arguments or files besides its input, which it does not get here: {names}"
        "다음은 입력 말고도 프로그램에 인자나 파일을 주는데, 여기서는 주지 않습니다: {names}";
    include_left_out() "The package adds the files in include/ to every submission. Here a program runs on its own."
        "이 패키지는 모든 제출에 include/의 파일을 붙입니다. 여기서는 프로그램만 따로 실행합니다.";
    no_usable_solution() "No accepted submission is one source file in a language that banrye knows, so only the stored tests are used."
        "accepted 제출 가운데 banrye가 아는 언어의 소스 파일 하나로 된 것이 없어서 저장된 테스트만 씁니다.";
    passes_left_out() "It runs a program several times on each test, which banrye cannot do." "테스트마다 프로그램을 여러 번 실행하는 문제는 banrye로 채점할 수 없습니다.";
    scoring_left_out() "The package gives partial scores. Here a program is accepted only if it passes every test."
        "부분 점수가 있는 문제입니다. 여기서는 모든 테스트를 통과해야 정답입니다.";
    cph_checker_left_out(path) "cph's checker {path} was left out, as it is called in a way of its own. Outputs are compared as on BOJ, unless problem.toml gets a `checker` or a `compare`."
        "cph의 체커 {path}‹은› 호출 방식이 달라서 뺐습니다. problem.toml에 `checker`나 `compare`를 적지 않으면 BOJ와 같은 방식으로 비교합니다.";
    answer_not_typed(name) "The test {name} has no answer typed in, so it shows only crashes and broken limits."
        "테스트 {name}에는 정답이 적혀 있지 않아 런타임 에러와 시간, 메모리 초과만 확인합니다.";
    blank_test_left_out(number) "Test {number} is blank, and was left out." "{number}번째 테스트는 비어 있어서 뺐습니다.";
    already_there(path) "{path} already exists; choose another folder, or pass --force, which keeps the old one under another name"
        "{path}‹이› 이미 있습니다. 다른 폴더를 고르거나 --force를 쓰세요. 원래 폴더는 다른 이름으로 남습니다";
    is_current_folder(path) "{path} is, or holds, the current folder; name a new one" "{path}‹은› 현재 폴더이거나 그 상위 폴더입니다. 새 폴더를 지정하세요";
    old_kept(path) "What was there is kept as {path}." "원래 있던 것은 {path}에 남겨 두었습니다.";
    answer_without_input(name) "{name} was left out: it has no `.in` file." "{name}‹은› 짝이 되는 `.in` 파일이 없어 뺐습니다.";
    no_limits_given() "The format states no limits, so problem.toml has 2 s and 256 MB." "이 형식에는 제한이 없어서 problem.toml에 2초, 256 MB로 적었습니다.";
    no_time_limit_given() "The package states no time limit, so problem.toml has 2 s." "패키지에 시간 제한이 없어서 problem.toml에 2초로 적었습니다.";
    uses_files() "The original reads or writes named files; here programs use standard input and output."
        "원래 문제는 파일 입출력을 쓰지만, 여기서는 표준 입출력으로 채점합니다.";
    readme_is_empty() "this README has neither a title nor a statement" "제목도 지문도 없는 README입니다";
    picture_left_out() "[a picture, not shown]" "[그림 생략]";
    no_sample_table() "this README has no table of samples under a heading such as 입출력 예" "이 README에는 '입출력 예' 표가 없습니다";
    readme_has_no_samples() "only a Programmers README holds samples, and this is none" "예제가 들어 있는 것은 프로그래머스 README뿐인데, 이 파일은 아닙니다";
    sample_left_out(number, cell) "Sample {number} was left out, as `{cell}` is no value." "`{cell}`‹을› 값으로 읽을 수 없어 {number}번째 예제를 뺐습니다.";
    programmers_samples_only() "These are the samples alone. To search beyond them, give problem.toml an `input` and a `reference`."
        "예제만 가져왔습니다. 예제 밖의 반례를 찾으려면 problem.toml에 `input`과 `reference`를 적으세요.";
    swea_needs_both(input, output) "{input} has no answers beside it, in {output}" "{input}의 정답 파일인 {output}‹이› 없습니다";
    validator_left_out() "The input validators were left out, as they are not one source file. Inputs will not be shrunk."
        "입력 검증기는 소스 파일 하나가 아니어서 뺐습니다. 반례를 줄이지는 못합니다.";
    bad_request() "not a complete HTTP POST request" "온전한 HTTP POST 요청이 아닙니다";
    from_a_web_page() "a web page sent this request, not the browser extension" "브라우저 확장이 아니라 웹 페이지가 보낸 요청입니다";

    oj_compares_exactly() "This problem has several right answers, so give `oj test` its -e or --judge-command."
        "정답이 여러 개인 문제입니다. `oj test`에 -e나 --judge-command를 지정하세요.";
    statement_only_attached() "The statement is only an attachment, as the package's LaTeX has no Hangul. Add a statement.en.md to have one typeset."
        "패키지의 LaTeX에는 한글을 쓸 수 없어서 지문을 첨부 파일로만 넣었습니다. 조판된 지문이 필요하면 statement.en.md를 추가하세요.";
    package_lacks_solution() "The package has no accepted solution, as the problem has no reference." "정답 코드가 없는 문제라서 패키지에 accepted 제출이 없습니다.";
    package_lacks_validator() "The package has no input validator, as the problem has neither one nor a description."
        "입력 명세도 검증기도 없는 문제라서 패키지에 입력 검증기가 없습니다.";
    package_name(name) "A package's folder name may hold only a-z and 0-9; rename `{name}` before you upload it."
        "패키지 폴더의 이름에는 a-z와 0-9만 쓸 수 있습니다. 올리기 전에 `{name}`의 이름을 바꾸세요.";
    cannot_export_program(name) "{name} cannot be exported: a validator or a checker must be in C, C++ or Python"
        "{name}‹은› 내보낼 수 없습니다. 검증기와 체커는 C, C++, Python이어야 합니다";

    no_such_library(name) "there is no collection named `{name}`; `banrye library list` shows them"
        "이름이 `{name}`인 문제 모음이 없습니다. `banrye library list`로 확인하세요";
    bad_library_name(name) "`{name}` cannot name a collection: use letters, digits, - and _" "`{name}`‹은› 문제 모음의 이름으로 쓸 수 없습니다. 글자, 숫자, -, _만 쓰세요";
    library_exists(name, path) "the collection `{name}` is already added, from {path}; use --name for another"
        "문제 모음 `{name}`‹이› 이미 있습니다({path}). 다른 모음이라면 --name으로 이름을 정하세요";
    folder_already_added(name, path) "{path} is already added, as the collection `{name}`" "{path}‹은› 이미 문제 모음 `{name}`‹으로› 추가되어 있습니다";
    no_problems_in(source) "{source} holds no problem folders" "{source}에 문제 폴더가 없습니다";
    needs_git() "git is not installed. To install it: sudo apt install git" "git이 설치되어 있지 않습니다. 설치 방법: sudo apt install git";
    git_failed(messages) "git failed:\n{messages}" "git이 실패했습니다:\n{messages}";

    about_format() "A banrye problem. Tests go in tests/ as NAME.in and NAME.out; a NAME that starts with\n\"sample\" is shown by `banrye show`, as is statement.md."
        "banrye 문제 파일입니다. 테스트는 tests/에 이름.in, 이름.out으로 넣습니다.\n이름이 sample로 시작하는 테스트와 statement.md는 `banrye show`에 나옵니다.";
    about_limits() "In seconds and in MB, before the extra that each language gets." "단위는 초와 MB입니다. 언어별 추가 시간과 메모리는 따로 더해집니다.";
    about_input() "The input description, from which inputs are generated, checked and shrunk." "입력 명세입니다. 이것으로 입력을 만들고, 검사하고, 줄입니다.";
    about_reference() "A program that is surely right. It may be slow." "확실히 맞는 정답 코드입니다. 느려도 됩니다.";
    about_generators() "For what a description cannot say: programs that print an input for the seed in their\nfirst argument, and one that exits with 0 for a valid input."
        "명세로 나타낼 수 없을 때 씁니다. 생성기는 첫 번째 인자로 시드를 받아 입력을 출력하고,\n검증기는 입력이 올바르면 종료 코드 0으로 끝납니다.";
    about_compare() "How outputs compare: \"boj\" (the default), \"tokens\", \"nocase\", \"lines\" or \"float:EPS\". A checker is\nrun as testlib's are: checker INPUT OUTPUT ANSWER."
        "출력 비교 방식은 \"boj\"(기본), \"tokens\", \"nocase\", \"lines\", \"float:오차\" 중 하나입니다.\n체커는 testlib 방식(checker 입력 출력 정답)으로 실행합니다.";
    long_reals_get_a_tolerance(rule) "The answers have long decimals, and the format does not say how they compare. problem.toml has the usual rule: {rule}."
        "정답에 긴 소수가 있는데 비교 방법이 적혀 있지 않아, problem.toml에 흔히 쓰는 {rule} 방식으로 적었습니다.";
    one_comparison() "Some tests are compared in ways of their own, which the package does not keep. The problem's `compare` holds for all of them."
        "일부 테스트에만 정해 둔 비교 방법은 패키지에 담지 못했습니다. 모든 테스트에 문제의 `compare`를 적용합니다.";
}

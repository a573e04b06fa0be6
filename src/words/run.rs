//! Languages, settings and building.

phrases! {
    newer_format(version) "this file is in format {version}, from a newer banrye; this one reads format 1, so please upgrade"
        "이 파일은 더 새로운 banrye의 형식({version})입니다. 이 버전은 형식 1만 읽으므로 업그레이드하세요";
    bad_parent(name, parent) "language `{name}` is like `{parent}`, which is unknown or leads in a circle"
        "언어 `{name}`의 like에 적은 `{parent}`‹이› 없거나 서로를 가리킵니다";
    needs_run(name) "language `{name}` needs a `run` command" "언어 `{name}`에 `run` 명령이 없습니다";
    needs_source(name) "language `{name}` needs a plain file name as its `source`" "언어 `{name}`의 `source`에는 폴더 없이 파일 이름만 적어야 합니다";
    bad_factor(name) "language `{name}` has a factor or an extra that is not a sensible positive number"
        "언어 `{name}`의 배수나 추가 시간, 추가 메모리가 올바른 양수가 아닙니다";
    unknown_language(name, known) "unknown language `{name}`; the known ones are {known}"
        "`{name}`‹은› 모르는 언어입니다. 쓸 수 있는 언어: {known}";
    unknown_extension(file, known) "cannot tell the language of {file}; name it with --compiler, make the file executable, or use one of the extensions {known}"
        "{file}의 언어를 알 수 없습니다. --compiler로 지정하거나, 실행 권한을 주거나, 다음 확장자를 쓰세요: {known}";
    missing_tool(tool, language, advice) "`{tool}` is not installed, and {language} needs it. {advice}"
        "{language}에 필요한 `{tool}`‹이› 설치되어 있지 않습니다. {advice}";
    incomplete_tool(tool, advice, messages) "`{tool}` is not fully installed. {advice}\n{messages}"
        "`{tool}`의 설치가 온전하지 않습니다. {advice}\n{messages}";
    install_with(command) "To install it: {command}" "설치 방법: {command}";
    long_double_is_short(file) "{file} uses `long double`, which on this Mac is no more exact than `double`, so the verdict may differ from BOJ's."
        "{file}에서 `long double`을 씁니다. 이 Mac에서는 `double`과 정밀도가 같아서 BOJ와 결과가 다를 수 있습니다.";
    header_is_missing(header) "the program includes <{header}>, which this compiler lacks. BOJ's gcc on Linux has headers of that kind, so this is no verdict"
        "이 컴파일러에는 코드에서 쓰는 <{header}> 헤더가 없습니다. BOJ의 Linux gcc에는 이런 헤더가 있으므로 채점하지 않습니다";
    microsoft_only(file, name) "{file} uses `{name}`, which only Windows has. BOJ compiles on Linux, where that is an error."
        "{file}에서 Windows에만 있는 `{name}`‹을› 씁니다. BOJ는 Linux에서 컴파일하므로 이를 쓰면 컴파일 에러가 납니다.";
    header_is_misspelt(file, header, right) "{file} includes <{header}>. BOJ compiles on Linux, which finds it only as <{right}>."
        "{file}에서 <{header}> 헤더를 포함합니다. BOJ는 Linux에서 컴파일하므로 <{right}> 그대로 써야 합니다.";
    gets_is_gone(file) "{file} uses `gets`, which was removed in C++14 and is a Compile Error on BOJ. Use `fgets` or `getline`."
        "{file}에서 `gets`를 씁니다. C++14부터 없어진 함수라서 BOJ에서는 컴파일 에러가 납니다. `fgets`나 `getline`을 쓰세요.";
    unlike_here(file, text) "{file} has `{text}`, which works otherwise on this system than on BOJ's Linux, so the verdict may differ."
        "{file}에 `{text}`‹이› 있습니다. 이 운영체제에서는 BOJ의 Linux와 다르게 동작하므로 결과가 다를 수 있습니다.";
    header_left_out(file, name, header) "{file} uses `{name}` and does not include <{header}>. This compiler allows that, but BOJ's may give a Compile Error. Add the `#include`."
        "{file}에서 <{header}> 헤더 없이 `{name}`‹을› 씁니다. 이 컴파일러에서는 되지만 BOJ에서는 컴파일 에러가 날 수 있습니다. `#include`를 추가하세요.";
    fixed_recursion_limit() "In Python 3.12 and 3.13, a function with `@cache` or `@lru_cache` has a limit of depth that `setrecursionlimit` does not raise. The judge runs 3.13, so keep the results in a `dict` or a list instead."
        "Python 3.12와 3.13에서는 `@cache`나 `@lru_cache`를 붙인 함수의 재귀 깊이가 `setrecursionlimit`으로 늘어나지 않습니다. 채점 서버도 3.13을 쓰므로 결과를 `dict`나 리스트에 저장하세요.";
    gcc_may_take_it(messages) "clang refuses the program for something that BOJ's gcc may allow, so this is no verdict\n{messages}"
        "clang에서는 오류지만 BOJ의 gcc에서는 컴파일될 수도 있는 코드이므로 채점하지 않습니다\n{messages}";
    not_gcc() "This compiler is clang. BOJ's is gcc, which allows a little more." "이 컴파일러는 clang입니다. BOJ의 gcc는 이보다 조금 더 너그럽습니다.";
    too_old(language, advice, messages) "the compiler is too old for {language}, and refuses the program under an older standard, so this is no verdict. {advice}\n{messages}"
        "컴파일러가 오래되어 {language}‹을› 지원하지 않고, 이전 표준으로는 컴파일되지 않아 채점하지 않습니다. {advice}\n{messages}";
    libraries_differ() "This system's C and C++ libraries are not BOJ's. Input and output may be slower here, and memory may count differently."
        "이 운영체제의 C, C++ 라이브러리는 BOJ와 다릅니다. 입출력이 더 느리거나 메모리 사용량이 다르게 나올 수 있습니다.";
    check_settings() "Install it, or correct the command in the settings file." "설치하거나 설정 파일의 명령을 고치세요.";
    cannot_start(tool, reason) "cannot start {tool}: {reason}" "{tool}‹을› 실행할 수 없습니다: {reason}";
    needs_boost(command) "the program needs the Boost library, which is not installed. To install it: {command}"
        "이 프로그램에 필요한 Boost 라이브러리가 설치되어 있지 않습니다. 설치 방법: {command}";
    needs_main_method() "Mono's compiler knows C# up to version 7, which has no top-level statements. Put them in a `Main` method"
        "Mono 컴파일러는 C# 7까지만 알아서 최상위 문을 쓸 수 없습니다. 코드를 `Main` 메서드 안에 넣으세요";
    temporary_folder(path, reason) "cannot write in the temporary folder {path}: {reason}. Make room there, or set TMPDIR to another folder"
        "임시 폴더 {path}에 쓸 수 없습니다: {reason}. 공간을 비우거나 TMPDIR에 다른 폴더를 지정하세요";
    choose_folder(reason, variable) "{reason}. Set {variable} to a folder that you can write in"
        "{reason}. {variable}에 쓸 수 있는 폴더를 지정하세요";
    #[cfg(unix)]
    warden_lost(reason) "the process that supervises programs has gone: {reason}" "프로그램을 감시하던 프로세스가 사라졌습니다: {reason}";
    compile_too_slow(seconds) "The compiler was stopped after {seconds} s." "컴파일이 {seconds}초 안에 끝나지 않아 중단했습니다.";
    compile_too_large(megabytes) "The compiler was stopped at {megabytes} MB of memory." "컴파일러가 메모리를 {megabytes} MB 넘게 써서 중단했습니다.";
    java_package(name) "BOJ refuses this program: remove the line `package {name};`." "BOJ에서는 통과하지 못하는 코드입니다. `package {name};` 줄을 지우세요.";
    java_class(name) "BOJ refuses this program: the class `{name}` must be named `Main`." "BOJ에서는 통과하지 못하는 코드입니다. 클래스 `{name}`의 이름은 `Main`이어야 합니다.";
    other_language(looks, taken) "This looks like {looks}, but it was taken for {taken}. Choose the right language, or give the file the right extension."
        "{looks} 코드로 보이는데 {taken}‹으로› 처리했습니다. 언어를 바르게 고르거나 파일의 확장자를 바꾸세요.";
    class_in_another_file(other, own) "A judge takes one file. Copy the class from {other} to the end of {own}, and remove its `public`."
        "채점할 때는 파일 하나만 제출합니다. {other}의 클래스를 {own} 끝에 붙여 넣고, 그 앞의 `public`을 지우세요.";
    file_is_out_of_reach() "A program may include only headers of its own project, by a relative path. Copy what it needs into the source, as a judge takes one file."
        "같은 프로젝트 안의 헤더만 상대 경로로 포함할 수 있습니다. 채점할 때는 파일 하나만 제출하므로, 필요한 내용을 코드에 붙여 넣으세요.";
    let_it_read(language) "It may read only the system's folders and its own. If it needs another, add that to `reads` for {language} in the settings file."
        "시스템 폴더와 자신이 설치된 폴더만 읽을 수 있습니다. 다른 폴더가 필요하면 설정 파일에서 {language}의 `reads`에 추가하세요.";
    runtime_is_broken(language, advice, messages) "{language} cannot run even an empty program here, so there is no verdict. {advice}\n{messages}"
        "이 컴퓨터의 {language}‹은› 빈 프로그램도 실행하지 못해서 채점할 수 없습니다. {advice}\n{messages}";
    python_too_old(own, needed, judges, messages) "the program uses something that came with Python 3.{needed}, and this is Python 3.{own}, so there is no verdict. Install 3.{judges}, which the judge runs\n{messages}"
        "Python 3.{needed}부터 있는 기능을 쓰는 코드인데 설치된 버전은 3.{own}입니다. 채점하려면 채점 서버와 같은 3.{judges} 버전을 설치하세요\n{messages}";
    csharp_too_old(messages) "Mono's compiler knows C# up to version 7, and BOJ's takes newer code such as this may be, so there is no verdict\n{messages}"
        "Mono 컴파일러는 C# 7까지만 압니다. BOJ에서는 컴파일되는 새 문법일 수 있어 채점하지 않습니다\n{messages}";
    machine_too_busy() "this machine is too busy to let the program run, so there is no verdict. Try again when it has less to do"
        "컴퓨터가 너무 바빠 프로그램이 실행되지 못했으므로 채점하지 않습니다. 다른 작업이 끝난 뒤에 다시 해 보세요";
    killed_from_outside(name) "{name} was killed from outside, as happens when the machine runs out of memory, so there is no verdict"
        "{name}‹이› 외부에서 강제로 종료되어 채점하지 않습니다. 컴퓨터의 메모리가 모자랄 때 생기는 일입니다";
    blocked_by_windows(name) "Windows' Smart App Control does not let {name} start, as it is not signed. That holds for every program that you compile: use WSL, or turn it off in Windows Security"
        "서명되지 않은 프로그램이라서 Windows의 스마트 앱 컨트롤이 {name}의 실행을 막았습니다. 직접 컴파일한 프로그램은 모두 막히므로, WSL을 쓰거나 Windows 보안에서 이 기능을 끄세요";
    stack_is_small(language) "the program ran out of stack, but Windows did not let banrye give {language} as much as a judge does, so there is no verdict. Smart App Control is the usual cause; WSL does not have this limit"
        "스택이 모자라 멈췄지만, Windows에서 {language}에 채점 서버만큼의 스택을 줄 수 없었으므로 채점하지 않습니다. 보통 스마트 앱 컨트롤 때문이며, WSL에서는 이 문제가 없습니다";
    no_semaphores() "the program needs semaphores, which banrye can give it only where user namespaces are allowed, so there is no verdict. Write it without `multiprocessing`"
        "세마포어가 필요한 코드인데, 사용자 네임스페이스를 허용하지 않는 시스템에서는 제공할 수 없어 채점하지 않습니다. `multiprocessing` 없이 작성하세요";
    no_verdict_here(reason) "there is no verdict on this system. {reason}" "이 운영체제에서는 채점할 수 없습니다. {reason}";
    package_is_missing(name) "BOJ has only Python's standard library, so `{name}` cannot be imported there, even if you have installed it."
        "BOJ에는 파이썬 표준 라이브러리만 있습니다. `{name}`‹은› 내 컴퓨터에 설치되어 있어도 import할 수 없습니다.";
}

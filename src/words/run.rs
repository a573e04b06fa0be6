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
    unknown_extension(file, known) "cannot tell the language of {file}: name it with --compiler, make the file executable, or use one of the extensions {known}"
        "{file}의 언어를 알 수 없습니다. --compiler로 지정하거나, 실행 권한을 주거나, 다음 확장자를 쓰세요: {known}";
    missing_tool(tool, language, advice) "`{tool}` is not installed, and {language} needs it. {advice}"
        "{language}에 필요한 `{tool}`‹이› 설치되어 있지 않습니다. {advice}";
    incomplete_tool(tool, advice, messages) "`{tool}` is not fully installed. {advice}\n{messages}"
        "`{tool}`의 설치가 온전하지 않습니다. {advice}\n{messages}";
    install_with(command) "To install it: {command}" "설치 방법: {command}";
    long_is_short(file) "{file} uses `long`, as a type or as in `%ld` and `1L`. It holds 32 bits on Windows and held 64 on BOJ, so the verdict may differ. `long long` is the same on both."
        "{file}에서 `long`(`%ld`, `1L` 포함)을 씁니다. `long`은 Windows에서는 32비트이고 BOJ에서는 64비트라서 결과가 다를 수 있습니다. `long long`은 어디서나 같습니다.";
    rand_is_small(file) "{file} uses `rand()`, which goes only up to 32,767 on Windows, so the verdict may differ from BOJ's."
        "{file}에서 `rand()`를 씁니다. Windows에서는 32,767까지만 나오므로 BOJ와 결과가 다를 수 있습니다.";
    long_double_is_short(file) "{file} uses `long double`, which on this Mac is no more exact than `double`, so the verdict may differ from BOJ's."
        "{file}에서 `long double`을 씁니다. 이 Mac에서는 `double`과 정밀도가 같아서 BOJ와 결과가 다를 수 있습니다.";
    header_is_missing(header) "the program includes <{header}>, which this compiler lacks. BOJ's gcc on Linux had headers of that kind, so this is no verdict"
        "이 컴파일러에는 코드에서 쓰는 <{header}> 헤더가 없습니다. BOJ의 Linux gcc에는 이런 헤더가 있었으므로 채점하지 않습니다";
    microsoft_only(file, name) "{file} uses `{name}`, which only Windows has. BOJ compiled on Linux, where that is an error."
        "{file}에서 Windows에만 있는 `{name}`‹을› 씁니다. BOJ는 Linux에서 컴파일했으므로 이를 쓰면 컴파일 에러가 납니다.";
    header_is_misspelt(file, header, right) "{file} includes <{header}>. BOJ compiled on Linux, which finds it only as <{right}>."
        "{file}에서 <{header}> 헤더를 포함합니다. BOJ는 Linux에서 컴파일했으므로 <{right}> 그대로 써야 합니다.";
    gets_is_gone(file) "{file} uses `gets`, which was removed in C++14 and was a Compile Error on BOJ. Use `fgets` or `getline`."
        "{file}에서 `gets`를 씁니다. C++14부터 없어진 함수라서 BOJ에서는 컴파일 에러가 납니다. `fgets`나 `getline`을 쓰세요.";
    unlike_here(file, text) "{file} has `{text}`, which works otherwise on this system than on BOJ's Linux, so the verdict may differ."
        "{file}에 `{text}`‹이› 있습니다. 이 운영체제에서는 BOJ의 Linux와 다르게 동작하므로 결과가 다를 수 있습니다.";
    header_left_out(file, name, header) "{file} uses `{name}` and does not include <{header}>. This compiler allows that, but BOJ's may have given a Compile Error."
        "{file}에서 <{header}> 헤더 없이 `{name}`‹을› 씁니다. 이 컴파일러에서는 되지만 BOJ에서는 컴파일 에러가 났을 수 있습니다.";
    fixed_recursion_limit() "In Python 3.12 and 3.13, a function with `@cache` or `@lru_cache` has a limit of depth that `setrecursionlimit` does not raise. With 3.11 or 3.14 the verdict may differ."
        "Python 3.12와 3.13에서는 `@cache`나 `@lru_cache`를 붙인 함수의 재귀 깊이가 `setrecursionlimit`으로 늘어나지 않습니다. 3.11이나 3.14에서는 결과가 다를 수 있습니다.";
    gcc_may_take_it(messages) "clang refuses the program for something that BOJ's gcc may have allowed, so this is no verdict\n{messages}"
        "clang에서는 오류지만 BOJ의 gcc에서는 컴파일되었을 수도 있는 코드이므로 채점하지 않습니다\n{messages}";
    not_gcc() "This compiler is clang. BOJ's was gcc, which allows a little more." "이 컴파일러는 clang입니다. BOJ의 gcc는 이보다 조금 더 너그러웠습니다.";
    old_gcc(version) "This is gcc {version}, and BOJ's was 11. An error at a newer feature is no mistake of yours."
        "이 컴파일러는 gcc {version}이고 BOJ는 gcc 11을 썼습니다. 새 문법에서 난 오류는 코드의 잘못이 아닙니다.";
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
    older_csharp() "Mono's compiler knows C# up to version 7. BOJ's took newer code, so an error at a newer feature is no mistake of yours."
        "Mono 컴파일러는 C# 7까지만 압니다. BOJ에서는 더 새로운 문법도 쓸 수 있었으므로, 새 문법에서 난 오류는 코드의 잘못이 아닙니다.";
    temporary_folder(path, reason) "cannot write in the temporary folder {path}: {reason}. Make room there, or set TMPDIR to another folder"
        "임시 폴더 {path}에 쓸 수 없습니다: {reason}. 공간을 비우거나 TMPDIR에 다른 폴더를 지정하세요";
    choose_folder(reason, variable) "{reason}. Set {variable} to a folder that you can write in"
        "{reason}. {variable}에 쓸 수 있는 폴더를 지정하세요";
    #[cfg(unix)]
    warden_lost(reason) "the process that supervises programs has gone: {reason}" "프로그램을 감시하던 프로세스가 사라졌습니다: {reason}";
    compile_too_slow(seconds) "The compiler was stopped after {seconds} s." "컴파일이 {seconds}초 안에 끝나지 않아 중단했습니다.";
    compile_too_large(megabytes) "The compiler was stopped at {megabytes} MB of memory." "컴파일러가 메모리를 {megabytes} MB 넘게 써서 중단했습니다.";
    java_package(name) "BOJ would have refused this program: remove the line `package {name};`."
        "BOJ에서는 통과하지 못했을 코드입니다. `package {name};` 줄을 지우세요.";
    java_class(name) "BOJ would have refused this program: the class `{name}` must be named `Main`."
        "BOJ에서는 통과하지 못했을 코드입니다. 클래스 `{name}`의 이름은 `Main`이어야 합니다.";
}

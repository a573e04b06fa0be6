//! Programs that are one function.

phrases! {
    in_source(file, line, column, reason, picture) "{file}, line {line}, column {column}: {reason}\n{picture}"
        "{file}의 {line}번째 줄 {column}번째 칸: {reason}\n{picture}";
    at_line(file, line, reason) "{file}, line {line}: {reason}" "{file}의 {line}번째 줄: {reason}";
    bad_name(name) "`{name}` is no name of a function; on Programmers it is `solution`"
        "`{name}`‹은› 함수 이름이 될 수 없습니다. 프로그래머스의 함수 이름은 `solution`입니다";
    language_unsupported(file, language) "{file} is in {language}, and functions are called only in Python, Java, C++ and JavaScript"
        "{file}의 언어는 {language}입니다. 함수는 Python, Java, C++, JavaScript에서만 호출할 수 있습니다";
    no_function(file, name) "{file} defines no function `{name}`" "{file}에 `{name}` 함수가 없습니다";
    use_the_flag(file) "{file} has a function `solution` and nothing that calls it. If that is the program, as on Programmers, add --function solution."
        "{file}에는 `solution` 함수만 있고 이를 호출하는 곳이 없습니다. 프로그래머스처럼 함수를 채점하려면 --function solution을 붙이세요.";
    built_in_is_no_function() "a built-in problem is solved on standard input, so --function needs a --ref that is a function too"
        "내장 문제는 표준 입력으로 푸는 문제이므로, --function을 쓰려면 함수로 된 정답 코드도 --ref로 주어야 합니다";
    cannot_export(id) "problem {id} asks for a function, which the other formats cannot hold" "문제 {id}‹은› 함수를 채점하는 문제라서 다른 형식으로 내보낼 수 없습니다";
    returns_nothing() "this function returns nothing, and its result is what is judged" "함수가 값을 반환하지 않습니다. 채점하는 것은 반환값입니다";
    type_unsupported(written) "`{written}` cannot be passed; the types are integers, reals, booleans, strings, and lists of these to two levels"
        "`{written}` 타입은 넘길 수 없습니다. 정수, 실수, 불리언, 문자열과 이들의 2차원까지의 배열만 쓸 수 있습니다";
    not_described(name, all) "the input description names nothing `{name}`; its names are: {all}\nA block, a grid or a graph gets a name as in `{name} = repeat N {{ … }}`."
        "입력 명세에 `{name}`‹이› 없습니다. 명세에 있는 이름: {all}\n블록, 격자, 그래프에는 `{name} = repeat N {{ … }}`처럼 이름을 붙입니다.";
    described_here(name) "`{name}` is described here" "`{name}`‹을› 정의한 곳입니다";
    too_deep(name, given) "`{name}` would be {given}, and lists go only two levels deep" "`{name}`에 {given}‹이› 들어가게 되는데, 배열은 2차원까지만 됩니다";
    past_javascript(name, range) "`{name}` ranges over {range}, but JavaScript's numbers are exact only up to 2^53; narrow it, or describe it as a word"
        "`{name}`의 범위는 {range}인데 JavaScript의 수는 2^53까지만 정확합니다. 범위를 줄이거나 문자열로 쓰세요";
    does_not_hold(name, written, range, held) "`{name}` ranges over {range}, but `{written}` holds only {held}"
        "`{name}`의 범위는 {range}인데 `{written}`에는 {held}만 담을 수 있습니다";
    other_type(name, written, given) "`{name}` is declared `{written}`, but the description makes it {given}"
        "`{name}`의 타입은 `{written}`인데 입력 명세대로라면 {given}입니다";
    other_count(name, taken, given) "`{name}` takes {taken} arguments, but the input gives {given}" "`{name}`의 매개변수는 {taken}개인데 입력에는 값이 {given}개 있습니다";
    cannot_take(name, written, value) "`{name}` is declared `{written}`, which cannot hold the input's {value}"
        "`{name}`의 타입은 `{written}`이므로 입력의 {value}‹을› 담을 수 없습니다";
    value_missing() "expected an argument such as 3, \"text\" or [1, 2], but the input ends here" "3, \"text\", [1, 2] 같은 인자가 와야 하는데 입력이 여기서 끝납니다";
    not_a_value(found) "expected an argument such as 3, \"text\" or [1, 2], but found `{found}`" "3, \"text\", [1, 2] 같은 인자가 와야 하는데 `{found}`‹이› 있습니다";
    reference_returns_no_value(file, line, result, input) "{file}, line {line}: the reference returned `{result}`, which is no integer, real, boolean, string or list of these, on:\n{input}"
        "{file}의 {line}번째 줄: 정답 코드가 반환한 `{result}`‹은› 정수, 실수, 불리언, 문자열이나 이들의 배열이 아닙니다. 입력:\n{input}";
    answer_is_no_value(answer) "the stored answer `{answer}` is no value such as 3, \"text\" or [1, 2]" "저장된 정답 `{answer}`‹은› 3, \"text\", [1, 2] 같은 값이 아닙니다";

    an_integer() "an integer" "정수";
    a_real() "a real" "실수";
    a_boolean() "a boolean" "불리언";
    a_string() "a string" "문자열";
    a_list() "a list" "배열";
    no_value() "of a type that cannot be a result" "쓸 수 없는 타입";
    integers() "integers" "정수";
    reals() "reals" "실수";
    booleans() "booleans" "불리언";
    strings() "strings" "문자열";
    a_list_of(items) "a list of {items}" "{items} 배열";
    lists_of(items) "lists of {items}" "{items} 배열의";

    the_result() "The result" "반환값";
    item_of_result(path) "The result's item {path}" "반환값의 {path} 원소";
    never_returned() "The program ended before the function returned." "함수가 반환하기 전에 프로그램이 끝났습니다.";
    returned_nothing(expected) "The function returned nothing, where {expected} is expected. Is a `return` missing?"
        "{expected}‹을› 반환해야 하는데 아무것도 반환하지 않았습니다. `return`이 빠지지 않았나요?";
    wrong_type(place, expected, actual, value) "{place} should be {expected}, but it is {actual}: {value}" "{place}‹은› {expected}‹이어야› 하는데 {actual}입니다: {value}";
    other_value(place, expected, actual) "{place} should be {expected}, but it is {actual}." "{place}‹은› {expected}‹이어야› 하는데 {actual}입니다.";
    other_length(place, expected, actual) "{place} should have {expected} items, but it has {actual}." "{place}의 길이는 {expected}‹이어야› 하는데 {actual}입니다.";

    call() "Call" "호출";
    expected_result() "Expected result" "기댓값";
    actual_result() "Your result" "실행한 결괏값";
    printed() "Printed, and not judged" "출력(채점하지 않음)";
}

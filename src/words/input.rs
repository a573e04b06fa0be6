//! Faults in inputs, and in their descriptions.

phrases! {
    at(line, column, reason) "line {line}, column {column}: {reason}" "{line}번째 줄 {column}번째 칸: {reason}";
    nul_byte() "there is a NUL byte, so this is not text, or it is UTF-16 with no byte-order mark; save it as UTF-8"
        "NUL 바이트가 있습니다. 텍스트 파일이 아니거나 BOM 없는 UTF-16 파일이니 UTF-8로 저장하세요";
    parser_says(format, message) "this cannot be read as {format}: \"{message}\"" "{format} 형식으로 읽을 수 없습니다: \"{message}\"";
    mismatch(wanted, found) "expected {wanted}, but found `{found}`" "{wanted}‹이› 와야 하는데 `{found}`‹이› 있습니다";
    missing(wanted) "expected {wanted}, but the input ends here" "{wanted}‹이› 와야 하는데 입력이 여기서 끝납니다";
    extra(found) "expected the end of the input, but found `{found}`" "입력이 끝나야 하는데 `{found}`‹이› 더 있습니다";
    named(name, wanted) "{name}, {wanted}" "{name} 자리에 {wanted}";
    nth(name, index, count) "{name} (value {index} of {count})" "{name}의 {count}개 중 {index}번째";
    an_integer(low, high) "an integer from {low} to {high}" "{low} 이상 {high} 이하의 정수";
    a_real(low, high, decimals) "a number from {low} to {high} with at most {decimals} decimals"
        "소수점 아래 {decimals}자리까지 쓴 {low} 이상 {high} 이하의 실수";
    a_word(low, high) "a word of {low} to {high} letters" "길이가 {low} 이상 {high} 이하인 문자열";
    a_word_of(length) "a word of {length} letters" "길이가 {length}인 문자열";
    bad_letter(name, allowed, found) "expected one of [{allowed}] in {name}, but found `{found}`"
        "{name}에는 [{allowed}]의 문자만 올 수 있는데 `{found}`‹이› 있습니다";
    grid_row(row) "row {row} of the grid" "격자의 {row}번째 행";
    vertex(edge) "a vertex of edge {edge}" "{edge}번째 간선의 정점";
    repeated(name, value) "the values of {name} must differ, but `{value}` comes again"
        "{name}의 값은 서로 달라야 하는데 `{value}`‹이› 또 나옵니다";
    unsorted(name, value) "{name} must be in ascending order, but `{value}` is less than the value before it"
        "{name}‹은› 오름차순이어야 하는데 `{value}`‹이› 앞의 값보다 작습니다";
    condition_fails(condition) "this line must satisfy `{condition}`" "이 줄은 조건 `{condition}`‹을› 만족해야 합니다";
    condition_fails_from_here(condition) "the lines from here on must together satisfy `{condition}`"
        "여기부터의 줄 전체가 조건 `{condition}`‹을› 만족해야 합니다";
    not_descending(name, value) "{name} must be in descending order, but `{value}` is greater than the value before it"
        "{name}‹은› 내림차순이어야 하는데 `{value}`‹이› 앞의 값보다 큽니다";
    the_rounds() "the rounds" "반복되는 부분";
    round_repeated(what) "{what} must differ, but this is the same as an earlier one" "{what}‹은› 서로 달라야 하는데 앞에 나온 것과 같습니다";
    round_falls(what) "{what} must be in ascending order, but this is less than the one before it"
        "{what}‹은› 오름차순이어야 하는데 바로 앞의 것보다 작습니다";
    round_rises(what) "{what} must be in descending order, but this is greater than the one before it"
        "{what}‹은› 내림차순이어야 하는데 바로 앞의 것보다 큽니다";
    token_ends(wanted) "expected {wanted} with no blank before it" "공백 없이 바로 {wanted}‹이› 와야 합니다";
    one_of(words) "one of {words}" "{words} 중 하나";
    with_digits(width) "a number written with {width} digits" "{width}자리로 쓴 수";
    unmatched(bracket) "this `{bracket}` has no matching bracket" "이 `{bracket}`에는 짝이 맞는 괄호가 없습니다";
    matrix_cell(row, column) "row {row}, column {column} of the matrix" "행렬의 {row}행 {column}열";
    only_once(value) "there must be exactly one `{value}` among the cells" "`{value}`인 칸이 정확히 하나 있어야 합니다";
    on_diagonal(values) "a cell on the diagonal must be `{values}`" "대각선의 칸은 값이 `{values}`‹이어야› 합니다";
    on_border(values) "a cell on the border must be `{values}`" "테두리의 칸은 값이 `{values}`‹이어야› 합니다";
    misplaced(value) "`{value}` may stand only on the border or the diagonal" "`{value}`‹은› 테두리나 대각선에만 올 수 있습니다";
    asymmetric(row, column) "the cells must be symmetric, but this one differs from that at row {row}, column {column}"
        "대칭이어야 하는데 이 칸의 값이 {row}행 {column}열과 다릅니다";
    not_square() "a symmetric table has as many rows as columns" "대칭이려면 행과 열의 수가 같아야 합니다";
    no_columns() "a matrix has at least one column" "행렬에는 열이 하나 이상 있어야 합니다";
    second_parent(root) "each edge goes from a parent to its child, and the root is {root}; so this vertex cannot be a child here"
        "간선은 부모, 자식 순서이고 루트는 {root}번이므로 이 정점은 여기서 자식이 될 수 없습니다";
    self_loop() "this edge joins a vertex to itself" "자기 자신으로 가는 간선입니다";
    repeated_edge() "this edge was given before" "앞에서 이미 나온 간선입니다";
    cycle() "this edge closes a cycle" "이 간선 때문에 사이클이 생깁니다";
    disconnected() "the graph must be connected, but these edges leave it in pieces"
        "연결 그래프여야 하는데 이 간선들로는 모든 정점이 이어지지 않습니다";
    too_many_cases(most) "expected the end, after at most {most} cases" "테스트 케이스는 {most}개까지이므로 여기서 끝나야 합니다";
    too_few_cases(least, found) "expected at least {least} cases, but found {found}"
        "테스트 케이스가 {least}개 이상이어야 하는데 {found}개입니다";
    limit_has_no_value() "with this value, a later limit overflows or divides by zero"
        "이 값으로는 뒤의 범위를 계산할 수 없습니다(오버플로 또는 0으로 나누기)";
    count_has_no_value() "with this value, a later count is negative or far too large"
        "이 값으로는 뒤에 올 개수가 음수이거나 지나치게 큽니다";
    too_large(megabytes) "larger than {megabytes} MB, the most that banrye reads here"
        "여기서 읽을 수 있는 최대 크기인 {megabytes} MB를 넘습니다";
    not_exact(wanted, found) "the exact form has {wanted} here, not {found}"
        "정확한 형식이라면 여기에 {wanted}‹이› 와야 하는데 {found}‹이› 있습니다";
    a_space() "a space" "공백";
    a_line_end() "a line end (LF)" "LF 줄바꿈";
    the_end() "the end of the file" "파일의 끝";
    a_byte(code) "the byte {code}" "바이트 {code}";
    no_chain(from, to) "these numbers form no chain: {to} would have to follow {from}, but it is neither a third of it nor its double"
        "나3곱2 수열을 만들 수 없습니다. {from} 다음에 {to}‹이› 와야 하는데, 3으로 나눈 수도 2를 곱한 수도 아닙니다";
    chain_repeats(number) "these numbers form no chain: {number} is given twice, and a chain never repeats a number"
        "나3곱2 수열을 만들 수 없습니다. {number}‹이› 두 번 나오는데, 수열에는 같은 수가 다시 나올 수 없습니다";

    in_description(line, column, reason, picture) "in the input description, line {line}, column {column}: {reason}\n{picture}"
        "입력 명세의 {line}번째 줄 {column}번째 칸: {reason}\n{picture}";
    description_too_long(kilobytes) "the input description is longer than {kilobytes} KB" "입력 명세가 {kilobytes} KB를 넘습니다";
    smallest_too_large(megabytes) "even the smallest input of this description is larger than {megabytes} MB, the most that banrye makes"
        "이 입력 명세는 가장 작은 입력도 만들 수 있는 최대 크기인 {megabytes} MB를 넘습니다";
    unsatisfiable() "no input satisfies the input description" "입력 명세를 만족하는 입력이 하나도 없습니다";
    none_found() "found no input that satisfies the input description: there is none, or its conditions are too rarely met or its inputs too large"
        "입력 명세를 만족하는 입력을 찾지 못했습니다. 그런 입력이 없거나, 조건이 너무 까다롭거나, 입력이 너무 큽니다";
    expected_symbol(symbol) "expected `{symbol}`" "`{symbol}`‹이› 와야 합니다";
    expected_field() "expected a field such as `N:1..100`, `S:[a-z]{{1,9}}` or `\"word\"`; a field holds no space"
        "`N:1..100`, `S:[a-z]{{1,9}}`, `\"word\"` 같은 필드가 와야 합니다. 필드 안에는 공백을 쓸 수 없습니다";
    expected_value() "expected a number or a name" "수나 이름이 와야 합니다";
    expected_comparison() "expected a comparison: ==, !=, <, <=, > or >=" "비교 연산자(==, !=, <, <=, >, >=)가 와야 합니다";
    expected_line_end() "expected the end of the line, `;` or `|`" "줄의 끝이나 `;`, `|`가 와야 합니다";
    stray_brace() "this `}}` closes no block" "짝이 없는 `}}`입니다";
    unknown_name(name) "`{name}` is not defined before this point, in this block or one around it"
        "`{name}`‹은› 이 블록이나 바깥 블록에서 앞서 정의한 이름이 아닙니다";
    no_not() "a condition cannot be negated: turn its sign round, as in `!=` or `>=`"
        "조건은 부정할 수 없습니다. `!=`나 `>=`처럼 부호를 뒤집어 쓰세요";
    index_from_one() "indices count from 1" "인덱스는 1부터 셉니다";
not_a_single_number(name) "`{name}` is a list or a word; in arithmetic it needs an index or a function, as in {name}[1] or len({name})"
        "`{name}`‹은› 목록이나 문자열입니다. 식에서는 {name}[1]이나 len({name})처럼 쓰세요";
    needs_integer() "only integers can stand here" "여기에는 정수만 쓸 수 있습니다";
    no_value() "this has no value: it is past 1.7·10^38 or 18 decimals, or it divides by zero"
        "계산할 수 없는 값입니다. 1.7·10^38이나 소수점 아래 18자리를 넘거나, 0으로 나눕니다";
    write_powers() "a letter cannot follow a number: write 10^9 for 1e9, and 2*N for 2N"
        "수 바로 뒤에는 문자가 올 수 없습니다. 1e9는 10^9로, 2N은 2*N으로 쓰세요";
    write_plainly() "write 100000 or 10^5, with no separators, and ^ for a power" "100000이나 10^5처럼 자릿수 구분 없이 쓰고, 거듭제곱은 ^로 쓰세요";
    needs_quotes() "fixed text goes in quotes, as in `\"0 0\"`, and a number needs a name, as in `N:1..9`"
        "정해진 글자는 `\"0 0\"`처럼 따옴표로 감싸고, 수에는 `N:1..9`처럼 이름을 붙이세요";
    list_touches() "a list cannot be a part of a token; put a space here, or use `repeat`"
        "목록은 토큰의 일부가 될 수 없습니다. 여기에 공백을 넣거나 `repeat`를 쓰세요";
    parts_run_together() "with no space here, it is not clear where the field before ends; give that a fixed width, as in `0..59{{2}}`, or put a space"
        "공백이 없으면 앞 필드가 어디서 끝나는지 알 수 없습니다. `0..59{{2}}`처럼 자릿수를 정하거나 공백을 넣으세요";
    bad_width(least, most) "the number of digits must be from {least} to {most}" "자릿수는 {least} 이상 {most} 이하여야 합니다";
    bad_option() "each word stands here once, and holds no space" "단어는 한 번씩만 쓰고, 공백을 넣을 수 없습니다";
    space_needs_text() "a word holds no space; for a line with spaces, write `text S:[a-z ]{{1,100}}`"
        "문자열 필드에는 공백이 들어갈 수 없습니다. 공백이 있는 줄은 `text S:[a-z ]{{1,100}}`처럼 쓰세요";
    text_is_last() "a field with spaces takes the rest of its line, so it cannot be a list or have another after it"
        "공백이 있는 필드는 줄의 나머지를 모두 차지하므로, 목록으로 쓰거나 뒤에 다른 필드를 둘 수 없습니다";
    no_brackets() "`balanced` needs both brackets of a pair among the letters: (), [], {{}} or <>"
        "`balanced`를 쓰려면 문자 집합에 (), [], {{}}, <> 중 한 쌍이 모두 있어야 합니다";
    from_zero_or_one() "numbering starts from 0 or from 1" "번호는 0이나 1부터 시작합니다";
    expected_index() "expected a name for the index, as in `as i`" "`as i`처럼 몇 번째인지를 가리킬 이름이 와야 합니다";
    expected_own_field() "expected the name of a field on one of this block's own lines" "이 블록의 줄에 있는 필드 이름이 와야 합니다";
    unique_takes_numbers() "`unique` takes numbers; for words, write `distinct(…)`" "`unique`에는 수만 쓸 수 있습니다. 문자열에는 `distinct(…)`를 쓰세요";
sorted_twice() "rounds have one order; name several fields at once, as in `sorted(x, y)`"
        "정렬 기준은 하나만 쓸 수 있습니다. 여러 필드는 `sorted(x, y)`처럼 함께 적으세요";
    sorted_with_index() "rounds that have an index cannot be sorted" "`as`로 번호를 붙인 반복은 정렬할 수 없습니다";
    unknown_function(name, all) "there is no function `{name}`; the functions are {all}" "`{name}` 함수는 없습니다. 쓸 수 있는 함수: {all}";
    only_tallied(name) "`{name}` has a value for each round of a `repeat` that has ended; here it can stand only in sum, min, max or count"
        "`{name}`‹은› 이미 끝난 `repeat` 안의 이름이므로 여기서는 sum, min, max, count 안에만 쓸 수 있습니다";
    one_for_each_round() "this has a value for each round of a `repeat`; put sum, min or max round it"
        "`repeat`의 반복마다 값이 하나씩 나오는 식입니다. sum, min, max로 감싸세요";
    different_repeats() "these names belong to different `repeat`s, so one function cannot take them together"
        "서로 다른 `repeat`에 속한 이름은 한 함수 안에 함께 쓸 수 없습니다";
    nothing_to_tally(function) "`{function}` takes a list, or a name from a `repeat` that has ended; a bound over all rounds goes after the `}}`"
        "`{function}`에는 목록이나 이미 끝난 `repeat` 안의 이름을 넣습니다. 반복 전체에 대한 조건은 `}}` 뒤에 쓰세요";
    has_no_length(name) "`{name}` has no length: it is no word, list or table" "`{name}`‹은› 문자열, 목록, 표가 아니므로 길이가 없습니다";
    known_too_late() "this needs a value that comes only after the list or the rounds" "목록이나 반복보다 뒤에 오는 값은 여기에 쓸 수 없습니다";
    never_there() "this is not one of the values that can be there" "그 자리에 올 수 있는 값이 아닙니다";
    too_many_decimals() "this has more decimals than the values that it is about" "대상이 되는 값보다 소수점 아래 자릿수가 많습니다";
    needs_length() "give the word's length, as in `[a-z]{{1,100}}`" "`[a-z]{{1,100}}`처럼 문자열의 길이를 적으세요";
    no_negation() "a set cannot be negated: list its letters, and put the letter ^ anywhere but first"
        "여집합은 쓸 수 없습니다. 문자를 모두 적고, ^ 문자는 맨 앞이 아닌 곳에 두세요";
    no_classes() "there are no classes such as \\d: write [0-9]" "\\d 같은 문자 클래스는 없습니다. [0-9]처럼 쓰세요";
    too_intricate() "this is nested too deeply, or has too many operators" "중첩이 너무 깊거나 연산자가 너무 많습니다";
    bad_letters() "expected a set such as [a-z]: not empty, with no blanks, and each range in ascending order"
        "[a-z] 같은 문자 집합이 와야 합니다. 비어 있거나, 공백이 있거나, 범위가 거꾸로이면 안 됩니다";
    empty_range() "this range is empty, so no input satisfies it" "범위가 비어 있어 만족하는 입력이 없습니다";
    empty_word() "a word has at least one letter" "문자열의 길이는 1 이상이어야 합니다";
    negative_count() "a count cannot be negative" "개수는 음수일 수 없습니다";
    needs_closing_line() "a repeat with a range must end the description, or be followed by a closing line such as \"0 0\""
        "횟수가 범위인 repeat는 명세의 맨 끝에 오거나, 바로 뒤에 \"0 0\" 같은 종료 줄이 있어야 합니다";
}

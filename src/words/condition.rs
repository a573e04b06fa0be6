//! When a program fails, and how its answer is wrong.

phrases! {
    heading() "When it fails" "언제 틀리는가";
    exactly(rule) "It fails when {rule}, and only then." "이럴 때 틀리고, 그 밖에는 맞습니다: {rule}.";
    almost_exactly(rule) "With few exceptions it fails when {rule}, and only then." "거의 예외 없이, 이럴 때 틀리고 그 밖에는 맞습니다: {rule}.";
    tested(failing, passing) "That was tested on new inputs: {failing} that fail and {passing} that pass."
        "새 입력(틀리는 것 {failing}개, 맞는 것 {passing}개)으로 확인했습니다.";
    seen_on(inputs) "That held on all {inputs} inputs that were tried." "넣어 본 입력 {inputs}개에서 모두 그랬습니다.";
    edge_between(edge, below, above) "The edge is only about {edge}: nothing between {below} and {above} was tried." "경계는 정확히 {edge}‹이› 아닐 수 있습니다. {below}‹과› {above} 사이는 넣어 보지 못했습니다.";
    only_when(rule) "It failed only when {rule}, though not always then." "이럴 때에만 틀렸습니다(이럴 때 늘 틀리지는 않습니다): {rule}.";
    always_when(rule) "It failed whenever {rule}, and on some other inputs too." "이럴 때는 늘 틀렸습니다(다른 입력에서도 틀립니다): {rule}.";
    every_input() "every input" "모든 입력";
    nearly_every_input() "nearly every input" "거의 모든 입력";
    fails_on_all(inputs) "It fails on {inputs} that was tried, so the mistake is not in a special case. Read the statement again, and compare your output with the sample's, letter by letter."
        "넣어 본 {inputs}에서 틀리므로, 특수한 경우를 빠뜨린 것이 아닙니다. 문제를 다시 읽고, 내 출력을 예제 출력과 한 글자씩 비교해 보세요.";
    both(first, second) "{first} and {second}" "{first}, 그리고 {second}";
    either(first, second) "{first}, or {second}" "{first}, 또는 {second}";

    the_answer() "the answer" "정답";
    the_table() "the table" "표";
    the_list() "the list" "목록";
    a_later_value() "the single value after the list" "목록 다음에 주어지는 값";
    the_input() "the input" "입력";
    the_other_lines() "the rest of the input" "둘째 줄부터의 입력";
    nth_of_input(place) "value {place} of the input" "입력의 {place}번째 값";
    some_value_of(name) "some value of {name}" "{name}의 어떤 값";
    every_value_of(name) "every value of {name}" "{name}의 모든 값";
    sum_of(name) "the sum of {name}" "{name}의 합";
    first_of(name) "the first value of {name}" "{name}의 첫 값";
    last_of(name) "the last value of {name}" "{name}의 마지막 값";
    length_of(name) "the length of {name}" "{name}의 길이";
    kinds_in(name) "the number of different values in {name}" "{name}의 서로 다른 값의 개수";
    first_letter_of(name) "the first character of {name}" "{name}의 첫 글자";
    last_letter_of(name) "the last character of {name}" "{name}의 마지막 글자";
    somewhere(clause) "{clause} in some place" "어느 한 곳에서라도 {clause}";
    everywhere(clause) "{clause} in every place" "모든 곳에서 {clause}";

    is(name, value) "{name} is {value}" "{name}‹이› {value}";
    is_not(name, value) "{name} is not {value}" "{name}‹이› {value}‹이› 아님";
    is_at_least(name, value) "{name} is at least {value}" "{name}‹이› {value} 이상";
    is_at_most(name, value) "{name} is at most {value}" "{name}‹이› {value} 이하";
    is_below(name, value) "{name} is less than {value}" "{name}‹이› {value} 미만";
    negative() "negative" "음수";
    even() "even" "짝수";
    odd() "odd" "홀수";
    a_multiple_of(factor) "a multiple of {factor}" "{factor}의 배수";
    a_square() "a perfect square" "제곱수";
    a_prime() "a prime" "소수";
    a_power_of_two() "a power of 2" "2의 거듭제곱";
    a_palindrome() "a palindrome" "팰린드롬";
    contains(name, letter) "{name} contains {letter}" "{name}에 {letter}‹이› 있음";
    lacks(name, letter) "{name} has no {letter}" "{name}에 {letter}‹이› 없음";
    contains_other(name, letter) "{name} has a character other than {letter}" "{name}에 {letter} 아닌 글자가 있음";
    contains_only(name, letter) "{name} consists of {letter} alone" "{name}‹이› {letter}만으로 이루어짐";
    capital_letter() "capital letter" "대문자";
    a_capital_letter() "a capital letter" "대문자";
    has_equal_values(name) "two values of {name} are equal" "{name}에 같은 값이 있음";
    has_no_equal_values(name) "no two values of {name} are equal" "{name}에 같은 값이 없음";
    has_equal_neighbours(name) "two neighbours in {name} are equal" "{name}에 같은 값이 연달아 나옴";
    has_no_equal_neighbours(name) "no two neighbours in {name} are equal" "{name}에 같은 값이 연달아 나오지 않음";
    ascends(name) "{name} is in ascending order" "{name}‹이› 오름차순";
    does_not_ascend(name) "{name} is not in ascending order" "{name}‹이› 오름차순이 아님";
    descends(name) "{name} is in descending order" "{name}‹이› 내림차순";
    does_not_descend(name) "{name} is not in descending order" "{name}‹이› 내림차순이 아님";
    greatest_of(name) "the greatest value of {name}" "{name}의 최댓값";
    least_of(name) "the least value of {name}" "{name}의 최솟값";
    is_tied(value) "{value} occurs more than once" "{value}‹이› 여러 번 나옴";
    is_not_tied(value) "{value} occurs just once" "{value}‹이› 한 번만 나옴";
    comes_first(value) "{value} comes first" "{value}‹이› 맨 앞에 있음";
    does_not_come_first(value) "{value} does not come first" "{value}‹이› 맨 앞에 있지 않음";
    comes_last(value) "{value} comes last" "{value}‹이› 맨 뒤에 있음";
    does_not_come_last(value) "{value} does not come last" "{value}‹이› 맨 뒤에 있지 않음";

    prints_nothing() "When it is wrong, it prints nothing." "틀릴 때는 아무것도 출력하지 않습니다.";
    prints_the_same(output) "When it is wrong, it prints {output}, whatever the answer is." "틀릴 때는 정답이 무엇이든 {output}‹을› 출력합니다.";
    prints_more() "The right answer is within your output, but you print more besides." "정답은 내 출력 안에 들어 있지만, 그 밖의 것도 함께 출력합니다.";
    stops_early() "What you print is right, but the answer has more." "출력한 것은 맞지만, 정답에는 그보다 더 많은 내용이 있습니다.";
    other_order() "You print the right values in another order." "값은 맞지만 출력하는 순서가 다릅니다.";
    other_case() "Only capital and small letters differ from the answer." "정답과 대소문자만 다릅니다.";
    other_spacing() "Only the spaces or the line breaks differ from the answer." "정답과 공백이나 줄바꿈만 다릅니다.";
    other_spelling() "The numbers are right, but are written in another form." "수의 값은 맞지만 출력 형식이 다릅니다.";
    last_digits() "Your numbers are close, and differ in their last digits." "값은 거의 맞지만 끝자리가 다릅니다.";
    too_large_by(amount) "When it is wrong, your answer is too large by exactly {amount}." "틀릴 때는 내 답이 정답보다 정확히 {amount} 큽니다.";
    too_small_by(amount) "When it is wrong, your answer is too small by exactly {amount}." "틀릴 때는 내 답이 정답보다 정확히 {amount} 작습니다.";
    other_sign() "When it is wrong, only the sign is." "틀릴 때는 부호만 반대입니다.";
    too_large() "When it is wrong, your answer is too large, and never too small." "틀릴 때는 내 답이 늘 정답보다 큽니다.";
    too_small() "When it is wrong, your answer is too small, and never too large." "틀릴 때는 내 답이 늘 정답보다 작습니다.";
    same_remainder(modulus) "Your answer differs from the right one by a multiple of {modulus}." "내 답과 정답의 차이가 늘 {modulus}의 배수입니다.";
}

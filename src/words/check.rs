//! Verdicts, and why an output is wrong.

phrases! {
    accepted() "Accepted" "맞았습니다!!";
    wrong_answer() "Wrong Answer" "틀렸습니다";
    presentation_error() "Presentation Error" "출력 형식이 잘못되었습니다";
    time_limit_exceeded() "Time Limit Exceeded" "시간 초과";
    memory_limit_exceeded() "Memory Limit Exceeded" "메모리 초과";
    output_limit_exceeded() "Output Limit Exceeded" "출력 초과";
    runtime_error() "Runtime Error" "런타임 에러";
    compile_error() "Compilation Error" "컴파일 에러";

    bad_compare(text) "`{text}` is no way to compare; use boj, tokens, nocase, lines or float:EPS, such as float:1e-6"
        "`{text}`‹은› 없는 비교 방식입니다. boj, tokens, nocase, lines 또는 float:1e-6 같은 float:오차 중에서 고르세요";
    nothing_printed(expected) "Nothing was printed; the answer starts with `{expected}`." "아무것도 출력하지 않았습니다. 정답은 `{expected}`‹으로› 시작합니다.";
    ends_early(line, expected) "Your output ends on its line {line}, but the answer goes on with `{expected}`."
        "내 출력은 {line}번째 줄에서 끝나는데, 정답에는 `{expected}`‹이› 더 있습니다.";
    goes_on(line, found) "Line {line} of the output: the answer has ended, but yours goes on with `{found}`."
        "출력 {line}번째 줄: 정답은 이미 끝났는데 내 출력에는 `{found}`‹이› 더 있습니다.";
    token_differs(line, expected, found) "Line {line} of the output: the answer is `{expected}`, yours is `{found}`."
        "출력 {line}번째 줄: 정답은 `{expected}`, 내 출력은 `{found}`";
    output_is_marked() "The output begins with a byte-order mark, which a judge counts as part of it. If PowerShell's `>` added it, let `banrye run` run the program, or save the output as UTF-8 with no mark."
        "출력이 BOM으로 시작합니다. 채점할 때는 BOM도 출력으로 봅니다. PowerShell의 `>`가 붙인 것이라면 `banrye run`으로 실행하거나 BOM 없는 UTF-8로 저장하세요.";
    layout_differs() "The layout differs from the answer's (a space for a line break, or the reverse), which BOJ accepts."
        "정답과 줄 나눔이 다릅니다(공백과 줄바꿈이 서로 바뀜). BOJ는 이것도 정답으로 인정합니다.";
    spacing(line, what) "The values are right, but at line {line} of the output there is {what}." "값은 모두 맞지만 출력 {line}번째 줄 부근에 {what}‹이› 있습니다.";
    blank_line() "a blank line too many" "불필요한 빈 줄";
    tab() "a tab" "탭 문자";
    leading_space() "a space at the start of the line" "줄 맨 앞의 공백";
    doubled_space() "more than one space in a row" "두 칸 이상 이어진 공백";
    other_spacing() "spacing that the answer does not have" "정답과 다른 공백이나 줄바꿈";

    not_among_the_numbers(place, found) "Number {place} of the output, `{found}`, is not one of the input's numbers, or has been used already."
        "출력의 {place}번째 수 `{found}`‹은› 입력에 없거나 이미 쓴 수입니다.";
    neither_step(step, from, to) "Step {step}, from {from} to {to}, is neither ÷3 nor ×2." "{step}번째 연산 {from} → {to}‹은› 나3도 곱2도 아닙니다.";
    wrong_count_of_numbers(wanted, found) "The chain has {wanted} numbers, but the output has {found}." "수열의 수는 {wanted}개인데 {found}개를 출력했습니다.";

    can_be_equal(states) "The groups can be made equal, so the answer is 1: {states}" "세 그룹을 같게 만들 수 있으므로 답은 1입니다: {states}";
    sum_not_divisible(sum) "The answer is 0: the sum, {sum}, never changes, and it is not a multiple of 3."
        "답은 0입니다. 돌의 합 {sum}‹은› 변하지 않는데 3의 배수가 아닙니다.";
    cannot_be_equal(third, divisor) "The answer is 0: the gcd would have to go from {divisor} to {third}, but a move can only keep it or double it."
        "답은 0입니다. 최대공약수가 {divisor}에서 {third}‹이› 되어야 하는데, 한 번 옮길 때 최대공약수는 그대로이거나 두 배가 될 뿐입니다.";

    best_plays(first, second, sum, found) "The best plays are {first} for N, and {second} for M. They add up to {sum}, not {found}."
        "최선은 N 쪽이 {first}, M 쪽이 {second}입니다. 둘의 합은 {found}‹이› 아니라 {sum}입니다.";

    not_one_two_three(place, digit) "Digit {place} is {digit}, but only 1, 2 and 3 may be used." "{place}번째 숫자가 {digit}인데, 1, 2, 3만 쓸 수 있습니다.";
    block_repeats(block, first, second) "The sequence is bad: the block `{block}` at digit {first} repeats at once, at digit {second}."
        "나쁜 수열입니다. {first}번째 자리의 `{block}`‹이› 바로 뒤 {second}번째 자리에서 반복됩니다.";
    wrong_length(wanted, found) "The sequence should have {wanted} digits, but has {found}." "수열의 길이는 {wanted}‹이어야› 하는데 {found}입니다.";
    good_but_not_smallest(place, wanted, found) "The sequence is good, but not the smallest: digit {place} can be {wanted} instead of {found}."
        "좋은 수열이지만 가장 작지는 않습니다. {place}번째 자리에 {found} 대신 {wanted}‹을› 쓸 수 있습니다.";

    wrong_move_count(discs, count, found) "The first line should be 2^{discs} − 1 = {count}, but is `{found}`."
        "첫째 줄은 2^{discs} − 1 = {count}‹이어야› 하는데 `{found}`입니다.";
    no_moves_wanted(most) "For N above {most}, print the count and nothing else." "N이 {most}보다 크면 횟수만 출력해야 합니다.";
    not_a_move(place) "Move {place} does not name two different pegs out of 1, 2 and 3." "{place}번째 이동이 1, 2, 3 중 서로 다른 두 장대로 되어 있지 않습니다.";
    empty_peg(place, from, to) "Move {place}, `{from} {to}`, takes a disc from peg {from}, which is empty."
        "{place}번째 이동 `{from} {to}`‹은› 비어 있는 {from}번 장대에서 원판을 꺼냅니다.";
    disc_on_smaller(place, step, disc, under) "Move {place}, `{step}`, puts disc {disc} on the smaller disc {under}."
        "{place}번째 이동 `{step}`‹은› 원판 {disc}‹을› 더 작은 원판 {under} 위에 올립니다.";
    tower_unfinished(made, disc) "After the {made} moves printed, disc {disc} is not on peg 3." "출력한 {made}번의 이동이 끝나도 원판 {disc}‹이› 3번 장대에 없습니다.";
    too_many_moves(made, count) "The tower arrives, but in {made} moves instead of {count}." "탑은 다 옮겼지만 {count}번이 아니라 {made}번 움직였습니다.";
    first_detour(place, best) "Move {place} is the first to go astray: it should be `{best}`." "{place}번째 이동부터 어긋납니다. `{best}`‹이어야› 합니다.";

    just_zero() "All the numbers are 0, so the number is a single `0`." "모든 수가 0이므로 `0` 하나만 출력해야 합니다.";
    repeat_the_greatest(extra, greatest, answer) "The wrong numbers were chosen: every spare choice ({extra} here) should be the greatest number, {greatest}, which gives {answer}."
        "고른 수가 다릅니다. 남는 {extra}번은 모두 가장 큰 수인 {greatest}‹을› 골라야 하고, 그러면 {answer}‹이› 됩니다.";
    not_the_same_digits(wanted, found) "These {found} digits are not the {wanted} digits of the input's numbers, each used once."
        "출력한 숫자 {found}개가 입력의 수를 한 번씩 이어 붙인 숫자 {wanted}개와 다릅니다.";
    no_such_order() "No order of the numbers makes this: it is larger than the largest." "수를 어떤 순서로 놓아도 만들 수 없는, 최댓값보다 큰 수입니다.";
    better_order(place, card, wanted, found) "A larger number is possible: with {card} at digit {place} it goes on {wanted}, which beats {found}."
        "더 큰 수를 만들 수 있습니다. {place}번째 자리에 {card}‹을› 놓으면 {wanted}‹으로› 이어져 {found}보다 큽니다.";
}

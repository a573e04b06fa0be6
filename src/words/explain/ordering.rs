//! 16496 and 1422, and the ordering in 29158.

phrases! {
    read_code() "cards ← the numbers" "카드 ← 주어진 수";
    repeat_code() "cards ← the numbers, and the greatest again until there are N" "카드 ← 주어진 수, 그리고 N장이 될 때까지 가장 큰 수";
    compare_code() "merge sort the cards:\n  a goes before b if a+b > b+a, joined as text\n  merge the two sorted halves\nprint them in a row, or 0 for all zeros"
        "카드를 병합 정렬한다:\n  이어 붙인 a+b > b+a이면 a가 앞\n  정렬된 두 쪽을 합친다\n이어 붙여 출력, 모두 0이면 0";
    key_code() "for each card:\n  key ← its digits, repeated to 18\nsort by key, the greatest first\nprint them in a row, or 0 for all zeros"
        "카드마다:\n  키 ← 자릿수를 되풀이한 18자리\n키가 큰 것부터 정렬\n이어 붙여 출력, 모두 0이면 0";
    cards() "The cards" "카드";
    this_pair() "This pair, by three rules" "이 쌍을 세 가지 기준으로 놓으면";
    orders() "All the cards, by three rules" "모든 카드를 세 가지 기준으로 놓으면";
    order_columns() "rule|makes|best?" "기준|만들어지는 수|최선?";
    by_joining() "joined: a+b > b+a" "이어 붙여 비교: a+b > b+a";
    by_value() "by number" "수의 크기순";
    as_text() "by string" "문자열순";
    keys() "Keys" "키";
    key_columns() "card|key" "카드|키";
    as_decimals() "Each card as a repeating decimal" "카드를 순환소수로 보면";
    decimal_columns() "card|value" "카드|값";

    opening(count) "Cards to put in a row: {count}. Every order has the same length, so the order with the best digits in front wins."
        "카드 {count}장을 한 줄로 놓습니다. 어떻게 놓아도 길이는 같으므로 앞자리가 큰 쪽이 이깁니다.";
    repeats(extra, greatest) "Choices to spare: {extra}. All go to the greatest number, {greatest}, as that adds the most digits."
        "{extra}번을 더 고를 수 있습니다. 자릿수를 가장 많이 늘리는, 가장 큰 수 {greatest}‹을› 모두 고릅니다.";
    compared(winner, loser) "{winner}{loser} > {loser}{winner}, so {winner} goes before {loser}." "{winner}{loser} > {loser}{winner}이므로 {winner}‹이› {loser}보다 앞에 옵니다.";
    tied(left, right) "{left} and {right} make {left}{right} either way, so their order does not matter." "{left}‹과› {right}‹은› 어느 쪽으로 놓아도 {left}{right}이므로 순서가 상관없습니다.";
    keyed(number, key) "Repeating {number} gives the key {key}." "{number}‹을› 되풀이하면 키는 {key}입니다.";
    merged(first, last) "Cards {first} to {last} are now in order." "{first}번째부터 {last}번째 카드까지 정렬되었습니다.";
    sorted_by_key() "Sort the cards by key, the greatest first." "키가 큰 것부터 카드를 정렬합니다.";
    joined_up() "Read the cards in a row." "카드를 차례로 이어 읽습니다.";
    all_zeros() "Every card is 0, and zero is written once." "모든 카드가 0이므로 0을 한 번만 씁니다.";

    why_a_valid_sort() "Why is this order a valid sort?" "이 비교는 왜 올바른 정렬 기준일까?";
    valid_sort() "A sort needs a rule that cannot go round in a circle. If a has p digits and b has q, then a+b > b+a says a·10^q + b > b·10^p + a, which is a / (10^p − 1) > b / (10^q − 1). So each card has a value of its own, the repeating decimal 0.aaa…, and the rule only compares those values.\nAnd the sorted row is the largest: any other row has two neighbours out of order, and swapping them changes only their own digits, for the better."
        "정렬 기준은 가위바위보처럼 돌고 돌아서는 안 됩니다. a가 p자리, b가 q자리이면 a+b > b+a는 a·10^q + b > b·10^p + a이고, 정리하면 a / (10^p − 1) > b / (10^q − 1)입니다. 즉 카드마다 순환소수 0.aaa…라는 고유한 값이 있고, 이 기준은 그 값을 비교할 뿐입니다.\n그렇게 정렬한 줄이 가장 큽니다. 다른 줄에는 순서가 뒤집힌 이웃이 반드시 있고, 그 둘을 맞바꾸면 그 자리의 숫자만 바뀌면서 수가 커지기 때문입니다.";
    why_the_key() "Why does a key of repeated digits give the same order, and how many repeats are enough?" "자릿수를 되풀이한 키는 왜 같은 순서를 주고, 몇 번 되풀이하면 충분할까?";
    the_key(here) "Repeating a card's digits writes out the start of its repeating decimal, so comparing keys compares the same values, provided that the keys are long enough to differ.\nRepetitions of p digits and of q digits that agree on their first p + q − gcd(p, q) digits agree for ever (the theorem of Fine and Wilf). So the two lengths added are always enough: 18 digits for numbers up to 10^9. Repeating each card as many times as the longest card has digits, plus one, reaches that. {here}"
        "자릿수를 되풀이하는 것은 그 카드의 순환소수를 앞에서부터 적는 일입니다. 그래서 키가 차이가 드러날 만큼 길기만 하면 같은 값을 비교하게 됩니다.\np자리와 q자리를 각각 되풀이한 것이 앞의 p + q − gcd(p, q)자리에서 같으면 끝까지 같습니다(Fine–Wilf 정리). 그러니 두 길이를 더한 만큼이면 언제나 충분하고, 10^9 이하의 수라면 18자리입니다. 가장 긴 카드의 자릿수보다 한 번 더 되풀이하면 그 길이가 됩니다. {here}";
    digits_needed(a, b, digits) "Here the closest neighbours are {a} and {b}, whose keys part at digit {digits}." "이 입력에서 가장 가리기 어려운 이웃은 {a}‹과› {b}이고, 키의 {digits}번째 자리에서 갈립니다.";
    all_keys_equal() "Here no two cards have different keys." "이 입력에는 키가 서로 다른 카드가 없습니다.";
    which_to_repeat() "Why repeat the greatest number?" "왜 가장 큰 수를 더 고를까?";
    repeat_the_greatest(greatest) "A number with more digits beats any with fewer, so the spare choices go to a longest number. Among those, putting a greater one in the same place makes the row greater. Here that is {greatest}. It need not be the card that stands first: 9 stands before 10, but 91010 beats 9910."
        "자릿수가 많은 수가 무조건 크므로, 남는 횟수는 가장 긴 수에 써야 합니다. 길이가 같다면 같은 자리에 더 큰 수를 놓는 쪽이 큽니다. 이 입력에서는 {greatest}입니다. 맨 앞에 놓이는 카드와는 다를 수 있습니다. 9는 10보다 앞에 놓이지만 91010이 9910보다 큽니다.";
}

//! 16936.

phrases! {
    dfs_code() "for each given number x:\n  dfs(x)\ndfs(x): push x\n  if N numbers are in: done\n  if 2x is given: dfs(2x)\n  if 3 | x and x/3 is given: dfs(x/3)\n  pop x"
        "주어진 수 x마다:\n  dfs(x)\ndfs(x): x를 push\n  N개가 모였으면 끝\n  2x가 있으면 dfs(2x)\n  x가 3의 배수이고 x/3이 있으면 dfs(x/3)\n  x를 pop";
    valuation_code() "for each given number x:\n  rank(x) = twos in x − threes in x\nsort the numbers by rank\nprint them"
        "주어진 수 x마다:\n  순위(x) = 2의 지수 − 3의 지수\n순위가 낮은 것부터 정렬\n출력";
    numbers() "The numbers" "수";
    given() "given" "입력";
    chain() "chain" "수열";
    grid() "The grid of exponents: ×2 goes right, ÷3 goes down" "지수의 격자: 곱2는 오른쪽, 나3은 아래로";
    twos() "exponent of 2" "2의 지수";
    threes() "exponent of 3" "3의 지수";
    search() "The search, a row for each start" "탐색 과정: 시작하는 수마다 한 줄";
    ranks() "Ranks" "순위";
    rank_columns() "number|twos|threes|rank" "수|2의 지수|3의 지수|순위";

    opening(count) "These {count} numbers are a shuffled chain. On the grid, each stands at its exponents of 2 and of 3."
        "수 {count}개가 뒤섞여 있습니다. 격자에서는 각 수가 2의 지수와 3의 지수에 해당하는 자리에 놓입니다.";
    start(number) "Try {number} as the start: push it." "{number}에서 시작해 봅니다. push합니다.";
    doubles(from, to) "{from} × 2 = {to} is among the numbers: push it." "{from} × 2 = {to}‹이› 입력에 있으므로 push합니다.";
    divides(from, to) "{from} ÷ 3 = {to} is among the numbers: push it." "{from} ÷ 3 = {to}‹이› 입력에 있으므로 push합니다.";
    dead_end(number, double, third) "A dead end: neither {double} nor {third} is given. Pop {number}." "막다른 길입니다. {double}도 {third}도 입력에 없으므로 {number}‹을› pop합니다.";
    dead_end_indivisible(number, double) "A dead end: {double} is not given, and {number} is no multiple of 3. Pop it."
        "막다른 길입니다. {double}‹은› 입력에 없고 {number}‹은› 3의 배수가 아니므로 pop합니다.";
    nothing_else(number) "Back at {number}, and no other step leads on from it. Pop it." "{number}‹으로› 돌아왔지만 달리 갈 곳이 없어 pop합니다.";
    start_fails(number, reached, count) "From {number} the search joins only {reached} of the {count} numbers, and pops them all again."
        "{number}에서 시작하면 {count}개 중 {reached}개만 이어져서 모두 다시 pop합니다.";
    folded(most) "With more than {most} numbers, each start that fails is folded into one step." "수가 {most}개보다 많아서, 실패하는 시작은 하나당 한 단계로 접었습니다.";
    ranked(number, twos, threes, rank) "{number} holds 2^{twos} and 3^{threes}, so its rank is {twos} − {threes} = {rank}."
        "{number}에는 2^{twos}‹과› 3^{threes}‹이› 들어 있으므로 순위는 {twos} − {threes} = {rank}입니다.";
    placed(number, rank, place) "{number}, of rank {rank}, takes place {place}." "순위가 {rank}인 {number}‹이› {place}번째 자리에 옵니다.";
    complete(count) "All {count} numbers are in the chain." "{count}개가 모두 이어졌습니다.";

    why_no_visited() "Why is visited not needed?" "visited 배열은 왜 필요 없을까?";
    no_visited() "A visited array stops a search from coming back to a number. Here it never can. Doubling moves one square right on the grid, and dividing by 3 one square down; no step goes left or up.\nIn numbers: to return to x after a doublings and b divisions needs 2^a = 3^b, and that holds only for a = b = 0."
        "visited는 같은 수로 되돌아오는 것을 막는 장치인데, 이 문제에서는 되돌아올 수가 없습니다. 격자에서 곱2는 오른쪽으로 한 칸, 나3은 아래로 한 칸이고, 왼쪽이나 위로 가는 연산은 없습니다.\n식으로 쓰면, 곱2를 a번, 나3을 b번 해서 제자리로 오려면 2^a = 3^b이어야 하는데 이는 a = b = 0일 때뿐입니다.";
    why_unique() "Why is the answer unique?" "답은 왜 하나뿐일까?";
    unique(first, low, last, high) "Call the exponent of 2 minus the exponent of 3 a number's rank. Either step raises the rank by exactly one. So a chain lists its numbers by rank, no two share a rank, and there is only one such order.\nHere the ranks run from {low}, for {first}, to {high}, for {last}. Sorting by rank solves the problem with no search at all: see --method valuation."
        "2의 지수에서 3의 지수를 뺀 값을 그 수의 순위라고 합시다. 어느 연산을 하든 순위는 정확히 1 오릅니다. 그러니 수열은 반드시 순위 순서이고, 순위가 같은 두 수는 없으며, 그런 순서는 하나뿐입니다.\n이 입력에서는 {first}의 순위 {low}부터 {last}의 순위 {high}까지입니다. 순위로 정렬하면 탐색 없이도 풀립니다(--method valuation).";
    what_int_does() "What does int do to it, and how can that end in 출력 초과 (output limit exceeded)?" "int를 쓰면 어떻게 되고, 왜 출력 초과까지 날까?";
    int_overflows(here) "An int ends at 2,147,483,647, and the numbers go to 10^18. Stored in one, a larger number typically keeps only its low 32 bits; with cin the read fails instead, and the numbers after it stay 0. {here}\nUsually the chain just breaks, and the verdict is 틀렸습니다 (wrong answer). But zeros are worse: 0 × 2 and 0 ÷ 3 are both 0 again. Now a number can follow itself, in two ways at every step, so a search without visited finds about 2^N chains. A program that prints each chain that it finds, without stopping, floods its output."
        "int는 2,147,483,647까지인데 이 문제의 수는 10^18까지 커집니다. 더 큰 수를 int에 담으면 보통 아래 32비트만 남고, cin으로 읽으면 읽기에 실패해 그 뒤의 수가 모두 0으로 남습니다. {here}\n대개는 수열이 끊겨서 틀렸습니다를 받습니다. 그런데 0이 생기면 더 나쁩니다. 0 × 2도 0 ÷ 3도 다시 0이어서 한 단계마다 두 가지 방법으로 자기 자신에게 이어지고, visited가 없는 탐색은 수열을 2^N개쯤 찾아냅니다. 찾을 때마다 출력하고 멈추지 않는 코드라면 출력 초과가 됩니다.";
    all_fit() "These numbers happen to fit, even doubled, which is why small tests hide the mistake. The table shows them times 2^29, which is a valid input too." "이 입력의 수는 두 배를 해도 int에 들어갑니다. 작은 예제에서 이 실수가 드러나지 않는 이유입니다. 표에는 이 수들에 2^29을 곱한 것을 실었는데, 이것도 올바른 입력입니다.";
    some_overflow(count) "Of these numbers, {count} overflow, as they are or when doubled." "이 입력에서는 {count}개가 그대로, 또는 두 배를 할 때 넘칩니다.";
    in_an_int() "In 32 bits" "32비트에 담으면";
    int_columns() "x|as an int|2x as an int" "x|int에 담은 x|int에 담은 2x";
}

//! 12886.

phrases! {
    bfs_code() "queue ← the start\nwhile the queue is not empty:\n  take a state from it\n  if all three are equal: print 1\n  for each pair X < Y: make 2X, Y−X\n    if that state is new: queue it\nprint 0"
        "큐에 처음 상태를 넣는다\n큐가 빌 때까지:\n  상태를 하나 꺼낸다\n  셋이 같으면 1을 출력\n  X < Y인 쌍마다 2X, Y−X로 바꾼다\n    처음 보는 상태면 큐에 넣는다\n0을 출력";
    formula_code() "sum ← A + B + C\nunits ← sum / gcd(A, B, C)\nif units is 3 × a power of 2:\n  print 1\nelse: print 0"
        "합 ← A + B + C\n몫 ← 합 / 최대공약수(A, B, C)\n몫이 3 × (2의 거듭제곱)이면:\n  1을 출력\n아니면 0을 출력";
    piles() "The three groups" "세 그룹";
    plane() "The states: start in orange, goal in green" "상태 공간: 주황은 시작, 초록은 목표";
    smallest() "smallest group" "가장 작은 그룹";
    middle() "middle group" "중간 그룹";

    opening(groups, sum) "The groups start as {groups}. A move only shifts stones, so the sum stays {sum}." "처음 상태는 {groups}입니다. 돌을 옮기기만 하므로 합은 언제나 {sum}입니다.";
    visits(groups, reached) "Take {groups} from the queue. It leads to new states: {reached}." "큐에서 {groups}‹을› 꺼냅니다. 새로 닿는 상태: {reached}.";
    visits_in_vain(groups) "Take {groups} from the queue. Every move from it leads to a state already seen." "큐에서 {groups}‹을› 꺼냅니다. 어떻게 옮겨도 이미 본 상태입니다.";
    visits_a_ring(distance, reached, found) "Finish the states at distance {distance} from the start. New states: {reached}; in all: {found}."
        "시작에서 {distance}번 옮긴 상태를 모두 꺼냅니다. 새 상태는 {reached}개, 지금까지 {found}개입니다.";
    visits_the_goal(groups, distance) "Take {groups} from the queue: all three are equal, at distance {distance}. Now follow that way from the start."
        "큐에서 꺼낸 {groups}‹은› 셋이 모두 같습니다. {distance}번 만에 닿았습니다. 그 길을 처음부터 따라가 봅시다.";
    exhausted(states) "The queue is empty. States that can be reached: {states}, and in none are all three equal." "큐가 비었습니다. 닿을 수 있는 상태 {states}개 중에 셋이 같은 것은 없습니다.";
    folded(most) "After the first {most} states, each step is a whole distance from the start." "처음 {most}개의 상태 뒤로는 같은 거리에 있는 상태를 한 단계로 접었습니다.";
    plane_cut(stride) "The states are too many to draw, so the plane shows one in {stride}." "상태가 너무 많아서 그림에는 {stride}개마다 하나씩만 그립니다.";
    divides(divisor, sum, units) "The gcd is {divisor}. In units of that, there are {sum} / {divisor} = {units} stones." "최대공약수는 {divisor}입니다. 이것을 한 묶음으로 보면 돌은 {sum} / {divisor} = {units}묶음입니다.";
    has_the_form(units, twos) "{units} = 3 × 2^{twos}, so they can be made equal. To see it, keep moving between the two groups that are odd in those units."
        "{units} = 3 × 2^{twos}이므로 같게 만들 수 있습니다. 묶음 수가 홀수인 두 그룹끼리 계속 옮겨 보면 됩니다.";
    lacks_the_form(units, odd) "Without its factors of 2, {units} is {odd}, and not 3." "{units}에서 2를 모두 나눠 내면 3이 아니라 {odd}‹이› 남습니다.";
    moved(number, small, large, groups, divisor) "Move {number}: the group of {small} doubles, at the cost of the group of {large}, giving {groups}. The gcd is {divisor}."
        "{number}번째: 돌이 {large}개인 그룹에서 가져와 {small}개인 그룹을 두 배로 만들면 {groups}입니다. 최대공약수는 {divisor}입니다.";
    equal(moves) "All three are equal; moves made: {moves}." "{moves}번 옮겨서 세 그룹이 같아졌습니다.";
    never_equal() "The groups can never be equal." "세 그룹은 같아질 수 없습니다.";

    why_two_dimensions() "Why do two dimensions suffice?" "왜 2차원이면 충분할까?";
    two_dimensions(sum) "A move adds X to one group and takes X from another, so the sum never changes: here it is always {sum}. Two groups therefore give the third, and the order of the groups does not matter. A state is a point in a plane: the smallest group and the middle one.\nMind the size of the table, though. The input's limit of 500 does not bind later states: a group can grow to nearly the whole sum, 1,500."
        "한 그룹에 X를 더하고 다른 그룹에서 X를 빼므로 합은 변하지 않습니다. 이 입력에서는 언제나 {sum}입니다. 그러니 두 그룹을 알면 나머지 하나가 정해지고, 그룹의 순서도 상관없습니다. 상태는 가장 작은 그룹과 중간 그룹을 좌표로 하는 평면의 한 점입니다.\n다만 배열의 크기는 조심해야 합니다. 500은 입력의 제한일 뿐이고, 한 그룹은 합인 1,500 가까이까지 커질 수 있습니다.";
    can_mathematics() "Can mathematics solve it?" "수학으로 풀 수 있을까?";
    mathematics(sum, divisor, units) "Yes: the answer is 1 exactly when sum / gcd is 3 times a power of 2. Here that is {sum} / {divisor} = {units}.\nIt is needed: an odd number divides 2X and Y − X exactly when it divides X and Y, so a move keeps the gcd or doubles it. At the goal the gcd is a third of the sum.\nIt is enough: count in units of the gcd. While the sum is even, exactly two groups are odd. One move between them makes all three even, which doubles the gcd and halves the sum. (If those two are equal, first make one move with the third.) When the sum is down to 3, the groups are 1, 1 and 1."
        "풀 수 있습니다. 합 / 최대공약수가 3 × (2의 거듭제곱)일 때, 그리고 그때만 답이 1입니다. 이 입력에서는 {sum} / {divisor} = {units}입니다.\n필요한 이유: 어떤 홀수가 2X와 Y − X를 모두 나누는 것은 X와 Y를 모두 나누는 것과 같습니다. 그래서 한 번 옮기면 최대공약수는 그대로이거나 두 배가 됩니다. 그런데 목표 상태의 최대공약수는 합의 1/3입니다.\n충분한 이유: 최대공약수를 한 묶음으로 셉니다. 합이 짝수인 동안에는 정확히 두 그룹이 홀수입니다. 그 둘끼리 옮기면 셋 다 짝수가 되어 최대공약수는 두 배, 합은 절반이 됩니다. (그 둘이 같으면 먼저 나머지 그룹과 한 번 옮깁니다.) 합이 3까지 줄면 1, 1, 1입니다.";
    why_impossible() "For a 0, why is it impossible?" "답이 0이라면, 왜 불가능할까?";
    sum_forbids(sum) "The sum is always {sum}, which is not a multiple of 3. Three equal groups cannot add up to it." "합은 언제나 {sum}인데 이것이 3의 배수가 아닙니다. 같은 수 셋을 더해서는 만들 수 없습니다.";
    gcd_forbids(third, divisor, wanted, held) "Equal groups would hold {third} each, and their gcd would be {third}. The gcd is now {divisor}, and a move only keeps it or doubles it. Doubling never turns {divisor} into {third}: their odd parts are {held} and {wanted}."
        "셋이 같아지면 각각 {third}개이고 최대공약수도 {third}입니다. 지금의 최대공약수는 {divisor}인데, 옮겨서는 그대로 두거나 두 배로 만들 수만 있습니다. {divisor}‹을› 몇 번 두 배 해도 {third}‹이› 되지 않습니다. 2를 모두 나눠 낸 값이 각각 {held}, {wanted}이기 때문입니다.";
    not_impossible_here() "This input's answer is 1. A 0 has one of two causes: the sum is not a multiple of 3, as in (1, 1, 2); or the gcd cannot reach a third of the sum by doubling, as in (1, 1, 7)."
        "이 입력의 답은 1입니다. 답이 0이 되는 이유는 둘 중 하나입니다. (1, 1, 2)처럼 합이 3의 배수가 아니거나, (1, 1, 7)처럼 최대공약수를 두 배씩 해서는 합의 1/3이 될 수 없는 경우입니다.";
}

//! 11729 and 1914.

phrases! {
    recursive_code() "move(n, from→to):\n  if n = 0: return\n  move(n−1, from→spare)\n  print from, to\n  move(n−1, spare→to)"
        "move(n, 출발→도착):\n  n = 0이면 돌아간다\n  move(n−1, 출발→보조)\n  출발, 도착을 출력\n  move(n−1, 보조→도착)";
    blocks_code() "move(n, from→to):\n  if n is a block's height: copy the block\n  move(n−1, from→spare)\n  print from, to\n  move(n−1, spare→to)"
        "move(n, 출발→도착):\n  n이 블록의 높이이면 블록을 복사한다\n  move(n−1, 출발→보조)\n  출발, 도착을 출력\n  move(n−1, 보조→도착)";
    count_code() "count(n), with count(0) = 0:\n  count(n−1) to clear the way\n  + 1 for the largest disc\n  + count(n−1) to pile back on\nprint count(N) = 2^N − 1"
        "count(n), 단 count(0) = 0:\n  위의 원판을 치우는 count(n−1)번\n  + 가장 큰 원판 1번\n  + 다시 쌓는 count(n−1)번\ncount(N) = 2^N − 1을 출력";
    pegs(made) "The pegs; moves made: {made}" "장대: {made}번 옮긴 뒤";
    call_stack() "The call stack" "호출 스택";
    recursion_tree() "The recursion tree (discs: from→to)" "재귀 트리(원판 수: 출발→도착)";
    counts() "Moves for n discs" "원판 n개의 이동 횟수";
    count_columns() "n|twice the last, plus 1|moves" "n|앞의 두 배 + 1|횟수";

    opening(n) "A tower of height {n} stands on peg 1, and must go to peg 3." "1번 장대의 원판 {n}개를 3번 장대로 옮겨야 합니다.";
    enters(n, from, to, above, spare) "To take a tower of {n} from peg {from} to peg {to}, first clear the top {above} away to peg {spare}."
        "원판 {n}개를 {from}번에서 {to}번으로 옮기려면, 먼저 위의 {above}개를 {spare}번으로 치워야 합니다.";
    moves(number, disc, from, to) "Move {number}: disc {disc} is free, and goes from peg {from} to peg {to}." "{number}번째 이동: 위가 비어 있는 원판 {disc}‹을› {from}번에서 {to}번으로 옮깁니다.";
    whole_tower(first, last, n, from, to) "Moves {first} to {last}: in the same way, the tower of {n} goes from peg {from} to peg {to}."
        "{first}번째부터 {last}번째 이동: 같은 방법으로 원판 {n}개를 {from}번에서 {to}번으로 옮깁니다.";
    block(first, last, n, from, to, how) "Moves {first} to {last} take a tower of {n} from peg {from} to peg {to}. {how}"
        "{first}번째부터 {last}번째 이동은 원판 {n}개를 {from}번에서 {to}번으로 옮깁니다. {how}";
    block_built() "Their text is written once, and kept as a block." "이 출력은 한 번 만들어 블록으로 저장해 둡니다.";
    block_reused() "That block is kept already, so it is only copied." "이미 저장해 둔 블록이므로 복사만 합니다.";
    folded(levels) "Calls more than {levels} deep are folded into one step each." "깊이가 {levels}‹을› 넘는 호출은 하나당 한 단계로 접었습니다.";
    finished(made, n) "The whole tower is on peg 3. Moves made: {made}, which is 2^{n} − 1." "탑을 모두 3번 장대로 옮겼습니다. 이동 횟수는 2^{n} − 1 = {made}입니다.";
    count_only(most) "For more than {most} discs only the count is printed, so the moves are folded into three stages." "원판이 {most}개보다 많으면 횟수만 출력하므로, 이동은 세 단계로 접었습니다.";
    stage_aside(above, moves) "The top {above} discs go to peg 2, in {moves} moves." "위의 원판 {above}개를 {moves}번 만에 2번 장대로 치웁니다.";
    stage_bottom(n) "Disc {n} goes to peg 3, in one move." "원판 {n}‹을› 한 번에 3번 장대로 옮깁니다.";
    stage_back(above, moves) "The {above} discs come back on top of it, in {moves} moves again." "치워 둔 {above}개를 다시 {moves}번 만에 그 위에 쌓습니다.";
    stages_add(n) "Together that is 2^{n} − 1 moves." "모두 합하면 2^{n} − 1번입니다.";

    why_this_count() "Why 2^N − 1?" "왜 2^N − 1번일까?";
    this_count(n, count) "Moving n discs is moving n − 1 discs, then one, then n − 1 again: T(n) = 2·T(n − 1) + 1, with T(0) = 0. Add 1 to both sides: T(n) + 1 = 2·(T(n − 1) + 1). So T + 1 starts at 1 and doubles with every disc, and T({n}) = 2^{n} − 1 = {count}.\nThe recursion tree says the same: each call makes one move, and its levels hold 1, 2, 4, … calls."
        "원판 n개를 옮기는 일은 n − 1개를 옮기고, 하나를 옮기고, 다시 n − 1개를 옮기는 일입니다. 즉 T(n) = 2·T(n − 1) + 1이고 T(0) = 0입니다. 양변에 1을 더하면 T(n) + 1 = 2·(T(n − 1) + 1)이므로, T + 1은 1에서 시작해 원판 하나마다 두 배가 됩니다. 그래서 T({n}) = 2^{n} − 1 = {count}입니다.\n재귀 트리로 보아도 같습니다. 호출 하나가 한 번씩 옮기고, 층마다 호출이 1, 2, 4, …개 있습니다.";
    why_no_shorter() "Why can nothing be shorter?" "더 짧은 방법은 왜 없을까?";
    no_shorter() "The largest disc must move at least once. When it first moves, nothing lies on it and nothing on the peg that it goes to, so all the other n − 1 discs stand on the third peg. Getting them there took at least T(n − 1) moves. After its last move they stand together on one peg again, and need at least T(n − 1) more to come back on top.\nSo any solution takes at least 2·T(n − 1) + 1 moves, and only this one takes no more."
        "가장 큰 원판은 적어도 한 번 움직여야 합니다. 처음 움직이는 순간 그 위에도, 도착할 장대에도 원판이 없어야 하므로 나머지 n − 1개는 모두 남은 장대에 있습니다. 그렇게 만드는 데 적어도 T(n − 1)번이 듭니다. 마지막으로 움직인 직후에도 나머지는 한 장대에 모여 있고, 다시 그 위에 쌓는 데 적어도 T(n − 1)번이 듭니다.\n그러니 어떤 방법도 2·T(n − 1) + 1번 이상이 필요하고, 딱 그만큼 드는 것은 이 방법뿐입니다.";
}

//! 2661.

phrases! {
    leaf_code() "fill(s):\n  if s has N digits:\n    if a block repeats anywhere: fail\n    else: print s and stop\n  for d in 1, 2, 3:\n    fill(s + d)\n  go back"
        "fill(s):\n  s가 N자리이면:\n    어딘가 반복이 있으면 실패\n    없으면 s를 출력하고 끝\n  d = 1, 2, 3마다:\n    fill(s + d)\n  되돌아간다";
    backtrack_code() "extend(s):\n  if s has N digits: print it and stop\n  for d in 1, 2, 3:\n    if s + d ends in a repeat: skip d\n    else: extend(s + d)\n  go back"
        "extend(s):\n  s가 N자리이면 출력하고 끝\n  d = 1, 2, 3마다:\n    s + d가 반복으로 끝나면 건너뛴다\n    아니면 extend(s + d)\n  되돌아간다";
    stack_code() "s ← empty, d ← 1\nwhile s is shorter than N:\n  if d > 3: d ← pop(s) + 1\n  elif s + d ends in a repeat: d ← d + 1\n  else: push d, d ← 1\nprint s"
        "s ← 빈 스택, d ← 1\ns가 N자리보다 짧은 동안:\n  d > 3이면 d ← pop(s) + 1\n  s + d가 반복으로 끝나면 d ← d + 1\n  아니면 d를 push, d ← 1\ns를 출력";
    fast_code() "s ← empty, d ← 1\nwhile s is shorter than N:\n  if d > 3: d ← pop(s) + 1, undo the detector\n  elif the detector sees a repeat in s + d: d ← d + 1\n  else: push d, d ← 1\nprint s"
        "s ← 빈 스택, d ← 1\ns가 N자리보다 짧은 동안:\n  d > 3이면 d ← pop(s) + 1, 탐지기도 되돌린다\n  탐지기가 s + d에서 반복을 찾으면 d ← d + 1\n  아니면 d를 push, d ← 1\ns를 출력";
    sequence() "The sequence" "수열";
    search_tree() "The search tree: crossed-out digits are pruned" "탐색 트리: 지운 숫자는 가지치기";
    stack() "The stack" "스택";
    frame(place, digit) "place {place}: {digit}" "{place}번째: {digit}";
    tries() "Digits tried, on a logarithmic scale" "시도한 숫자의 개수(로그 눈금)";
    with_pruning() "with pruning" "가지치기를 하면";
    without_pruning() "without pruning" "가지치기가 없으면";

    opening(n) "Build a good sequence of length {n}. Small digits are tried first, so the first one completed is the smallest."
        "길이가 {n}인 좋은 수열을 만듭니다. 작은 숫자부터 시도하므로 처음 완성되는 것이 가장 작습니다.";
    keeps(place, digit) "{digit} at place {place} repeats nothing, so it stays." "{place}번째 자리에 {digit}‹을› 놓아도 반복이 생기지 않으므로 그대로 둡니다.";
    appends(place, digit) "Put {digit} at place {place}. Only a whole sequence is checked." "{place}번째 자리에 {digit}‹을› 놓습니다. 검사는 수열이 다 찼을 때만 합니다.";
    rejects(place, digit, block) "{digit} at place {place} is rejected: the block {block} is followed at once by {block}."
        "{place}번째 자리에 {digit}‹을› 놓으면 {block} 바로 뒤에 {block}‹이› 또 나오므로 버립니다.";
    retreats(place, digit) "A dead end: nothing can follow the {digit} at place {place}. Take it back." "막다른 길입니다. {place}번째 자리의 {digit} 뒤에는 아무것도 올 수 없으므로 되돌아갑니다.";
    complete(n) "The sequence has reached length {n}, with no repeat." "반복 없이 길이 {n}‹을› 채웠습니다.";

    what_cost() "What is the true cost?" "실제 시간 복잡도는 얼마일까?";
    cost(n, tries, each, blind) "The tree of all sequences has 3^N leaves, and a search that checks only leaves really does walk a fixed share of it: for N = {n} it would try {blind} digits. With pruning, {tries} digits are tried, {each} for each digit of the answer.\nThe pruned search hardly ever retreats. Up to N = 10^7 it tries 2.19 digits for each one, and never takes back more than 8 in a row. That is a measurement: we know of no proof that it stays linear.\nEach try must look at N/2 block lengths. Comparing every digit of each makes the whole search O(N³); stopping at the first difference makes it about O(N²); and the detector of --method fast, O(N log N)."
        "모든 수열의 트리에는 잎이 3^N개 있고, 잎에서만 검사하는 탐색은 실제로 그중 일정한 비율을 다 돕니다. N = {n}이면 숫자를 {blind}번 시도합니다. 가지치기를 하면 {tries}번, 한 자리에 {each}번꼴입니다.\n가지치기를 한 탐색은 거의 되돌아가지 않습니다. N = 10^7까지 재어 보면 한 자리에 2.19번을 시도하고, 연달아 8자리 넘게 되돌아가는 일이 없습니다. 다만 이것은 측정값이고, 계속 선형이라는 증명은 알려져 있지 않습니다.\n한 번 시도할 때마다 구간의 길이 N/2가지를 살펴야 합니다. 구간을 끝까지 비교하면 전체가 O(N³), 다른 숫자가 나오자마자 멈추면 대략 O(N²), --method fast의 탐지기를 쓰면 O(N log N)입니다.";
}

//! 29158.

phrases! {
    trial_code() "cards ← N\nsplit off each divisor d, while d² ≤ what is left\nkey ← a card's digits, repeated\nsort by key, the greatest first\nM ← the largest 2^k or 3·2^k below N\nprint N's row + M's row"
        "카드 ← N\nd² ≤ 남은 수인 동안 약수 d를 떼어 낸다\n키 ← 카드의 자릿수를 되풀이한 것\n키가 큰 것부터 정렬\nM ← N보다 작은 가장 큰 2^k 또는 3·2^k\nN의 수 + M의 수를 출력";
    rho_code() "cards ← N\nsplit each card that is not prime, by rho\na goes before b if a+b > b+a\nmerge sort the cards so\nM ← the largest 2^k or 3·2^k below N\nprint N's row + M's row"
        "카드 ← N\n소수가 아닌 카드를 폴라드 로로 쪼갠다\n이어 붙인 a+b > b+a이면 a가 앞\n그 기준으로 병합 정렬\nM ← N보다 작은 가장 큰 2^k 또는 3·2^k\nN의 수 + M의 수를 출력";
    factor_tree() "The factor tree" "소인수분해 트리";
    candidates() "Candidates for M" "M의 후보";
    candidate_columns() "M|its best row|digits" "M|만들 수 있는 수|자릿수";

    opening(n) "The first player holds {n}. Splitting always helps, so split it all the way into primes." "첫째 사람의 카드는 {n}입니다. 쪼개면 언제나 이득이므로 소수가 될 때까지 쪼갭니다.";
    divided(number, factor, rest, tries) "{number} = {factor} × {rest}. Divisors tried to find it: {tries}." "{tries}번 나눠 본 끝에 {number} = {factor} × {rest}‹을› 찾았습니다.";
    split_at_once(number, factor, rest) "{number} = {factor} × {rest}: a small prime or a square root, which needs no search." "{number} = {factor} × {rest}입니다. 작은 소수나 제곱근은 바로 찾습니다.";
    split_by_rho(number, factor, rest, steps) "After {steps} steps of x → x² + c, two terms agree modulo {factor}, and a gcd shows it: {number} = {factor} × {rest}."
        "x → x² + c를 {steps}번 반복하자 두 항이 {factor}‹으로› 나눈 나머지가 같아졌고, 최대공약수로 {number} = {factor} × {rest}‹을› 얻습니다.";
    prime_by_trial(number, root) "{number} has no divisor from 2 up to its root, {root}, so it is prime." "{number}‹은› 제곱근인 {root} 이하에 2 이상의 약수가 없으므로 소수입니다.";
    prime_by_test(number) "The primality test says that {number} is prime." "소수 판정 결과 {number}‹은› 소수입니다.";
    first_number(number) "The first player's number is {number}." "첫째 사람의 수는 {number}입니다.";
    picks(pick, number) "The second player wants the most digits, and so picks M = {pick}, which makes {number}." "둘째 사람은 자릿수가 가장 많아지도록 M = {pick}‹을› 골라 {number}‹을› 만듭니다.";
    adds(first, second) "Add {first} and {second}." "{first}‹과› {second}‹을› 더합니다.";

    why_split() "Why always split?" "왜 항상 쪼개는 것이 이득일까?";
    always_split(here) "Put a and b side by side where a × b stood. If b has q digits, that spells a·10^q + b, which is more than a × b because 10^q is more than b. The row gets longer, or keeps its length and gets larger. So every split gains, every merge loses, and the best hand is all primes. {here}"
        "a × b가 있던 자리에 a와 b를 나란히 놓아 봅시다. b가 q자리이면 그 수는 a·10^q + b이고, 10^q이 b보다 크므로 a × b보다 큽니다. 줄은 더 길어지거나, 길이가 같으면서 더 커집니다. 그러니 쪼개면 늘 이득이고 합치면 늘 손해여서, 가장 좋은 패는 모두 소수입니다. {here}";
    splitting_gains(n, number) "Here {n} becomes {number}." "이 입력에서는 {n}‹이› {number}‹이› 됩니다.";
    nothing_to_split(n) "Here {n} is prime already." "이 입력의 {n}‹은› 이미 소수입니다.";
    why_these_picks() "Why only 2^k and 3·2^k?" "M은 왜 2^k 아니면 3·2^k일까?";
    these_picks(n, pick) "More digits beat everything, and a 2 is the cheapest digit: it only doubles M. If 2^k is the largest power of 2 below N, then k digits are possible and no more, and there is less than a factor of 2 to spare.\nSwapping a 2 for a 3 costs a factor of 1.5, which may fit. A second 3 would bring that to 2.25, a 5 costs 2.5, and an 11 for two 2s costs 2.75: none of those fit. So M has at most one 3, which goes in front. Below {n} that gives {pick}."
        "자릿수가 많은 것이 최우선이고, 한 자리를 가장 싸게 얻는 카드는 M을 두 배로만 만드는 2입니다. N보다 작은 가장 큰 2의 거듭제곱이 2^k이면 k자리까지 만들 수 있고, 남는 여유는 2배 미만입니다.\n2 하나를 3으로 바꾸면 1.5배이므로 들어갈 수도 있습니다. 3을 두 장 쓰면 2.25배, 5는 2.5배, 2 두 장을 11로 바꾸면 2.75배여서 모두 넘칩니다. 그래서 3은 많아야 한 장이고 맨 앞에 놓습니다. {n}보다 작은 수 중에서는 {pick}입니다.";
}

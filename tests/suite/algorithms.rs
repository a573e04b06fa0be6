//! Every method against a naive twin, and against values that are known from elsewhere.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use banrye::Problem;
use banrye::algo::{cards, chain, concat, factor, good_sequence, hanoi, stones};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use sha2::{Digest, Sha256};

use crate::home::BUILT_IN;

fn dice(seed: u64) -> impl FnMut(u64) -> u64 {
    let mut random = SplitMix64::seed_from_u64(seed);
    move |sides| random.next_u64() % sides
}

fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let with_first = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        orders(&rest)
            .into_iter()
            .map(move |rest| [&items[first..=first], &rest].concat())
    };
    if items.is_empty() {
        vec![Vec::new()]
    } else {
        (0..items.len()).flat_map(with_first).collect()
    }
}

fn largest_of_all_orders(cards: &[u128]) -> u128 {
    let spelt = |order: Vec<u128>| {
        order
            .iter()
            .map(u128::to_string)
            .collect::<String>()
            .parse::<u128>()
            .unwrap()
    };
    orders(cards).into_iter().map(spelt).max().unwrap()
}

fn solve(id: &str, method: Option<&str>, input: &[u8]) -> banrye::Result<Vec<u8>> {
    let mut answer = Vec::new();
    Problem::built_in(id)
        .unwrap()
        .solve(input, method, &mut answer)
        .map(|()| answer)
}

#[test]
fn every_method_agrees_on_generated_inputs() {
    for id in BUILT_IN {
        let problem = Problem::built_in(id).unwrap();
        for method in &problem.methods()[1..] {
            let mut compared = 0;
            for input in (0..60).map(|seed| problem.generate(seed).unwrap()) {
                problem.validate(&input).unwrap();
                let first: u128 = str::from_utf8(&input)
                    .unwrap()
                    .split_whitespace()
                    .next()
                    .unwrap()
                    .parse()
                    .unwrap();
                if *method != "leaf" || first <= 12 {
                    assert_eq!(
                        solve(id, Some(method), &input).unwrap(),
                        solve(id, None, &input).unwrap(),
                        "{id} {method}"
                    );
                    compared += 1;
                }
            }
            assert!(compared > 10, "{id} {method}");
        }
    }
}

#[test]
fn chains_are_the_only_order_that_works() {
    let mut roll = dice(16936);
    let mut chains = 0;
    for _ in 0..4000 {
        let numbers: Vec<u128> = (0..2 + roll(4))
            .map(|_| (1 << roll(3)) * 3u128.pow(roll(3) as u32))
            .collect();
        let is_chain = |order: &Vec<u128>| {
            order
                .windows(2)
                .all(|pair| pair[0] * 2 == pair[1] || pair[0] == pair[1] * 3)
        };
        let naive: Vec<_> = orders(&numbers).into_iter().filter(is_chain).collect();
        assert!(naive.len() <= 1);
        assert_eq!(
            chain::by_valuation(&numbers).as_ref(),
            naive.first(),
            "{numbers:?}"
        );
        if BTreeSet::from_iter(&numbers).len() == numbers.len() {
            assert_eq!(
                chain::by_dfs(&numbers).as_ref(),
                naive.first(),
                "{numbers:?}"
            );
        }
        chains += naive.len();
    }
    assert!(chains > 300);
}

#[test]
fn chains_reach_ten_to_the_38() {
    let big = 10u128.pow(38);
    let half = 10u128.pow(38) / 2;
    for method in ["valuation", "dfs"] {
        let answer = solve(
            "16936",
            Some(method),
            format!("2\n{big} {half}\n").as_bytes(),
        )
        .unwrap();
        assert_eq!(answer, format!("{half} {big}\n").as_bytes());
    }
}

/// The fewest moves, by a search that knows nothing but the rules.
fn stones_by_the_rules(start: [u64; 3]) -> Option<usize> {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((groups, moves)) = queue.pop_front() {
        if groups == [groups[0]; 3] {
            return Some(moves);
        }
        for (small, large) in (0..9)
            .map(|pair| (pair / 3, pair % 3))
            .filter(|&(i, j)| groups[i] < groups[j])
        {
            let mut next = groups;
            (next[small], next[large]) = (2 * groups[small], groups[large] - groups[small]);
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn assert_equalises(mut groups: [u64; 3], moves: &[stones::Move]) {
    for step in moves {
        assert!(groups[step.to] < groups[step.from]);
        groups[step.from] -= groups[step.to];
        groups[step.to] *= 2;
        assert_eq!(groups, step.groups);
    }
    assert_eq!(groups, [groups[0]; 3]);
}

#[test]
fn stones_agree_with_the_rules() {
    let mut possible = 0;
    for groups in (0..27_000).map(|index| [index / 900 + 1, index / 30 % 30 + 1, index % 30 + 1]) {
        let shortest = stones::shortest_moves(groups);
        let any = stones::moves(groups);
        if groups.is_sorted() {
            assert_eq!(
                shortest.as_ref().map(Vec::len),
                stones_by_the_rules(groups),
                "{groups:?}"
            );
        }
        assert_eq!(
            [stones::by_formula(groups), any.is_some()],
            [shortest.is_some(); 2],
            "{groups:?}"
        );
        shortest
            .iter()
            .chain(&any)
            .for_each(|moves| assert_equalises(groups, moves));
        possible += usize::from(any.is_some());
    }
    assert_eq!(possible, 1047);
    assert_eq!(stones::shortest_moves([1, 1, 382]).unwrap().len(), 14);
}

#[test]
fn stones_have_308939_possible_inputs() {
    let sorted =
        (1..=500).flat_map(|a| (a..=500).flat_map(move |b| (b..=500).map(move |c| [a, b, c])));
    let possible =
        sorted.filter(|groups| groups.iter().sum::<u64>() % 3 == 0 && stones::by_formula(*groups));
    assert_eq!(
        possible
            .map(|groups| [1, 3, 6][BTreeSet::from(groups).len() - 1])
            .sum::<u32>(),
        308_939
    );
}

#[test]
fn huge_stones_are_equalised_in_few_moves() {
    let mut roll = dice(12886);
    for _ in 0..500 {
        let unit = 1 + roll(1000);
        let sum = 3 << (1 + roll(48));
        let (a, b) = (1 + roll(sum / 2 - 1), 1 + roll(sum / 2 - 1));
        let groups = [a, b, sum - a - b].map(|group| group * unit);
        let moves = stones::moves(groups);
        assert_eq!(moves.is_none(), a % 3 == 0 && b % 3 == 0, "{groups:?}");
        if let Some(moves) = moves {
            assert!(moves.len() as u32 <= 2 * sum.ilog2());
            assert_equalises(groups, &moves);
        }
    }
}

/// The largest number from one card, over every hand that splitting and multiplying can reach.
fn cards_by_the_rules(card: u128) -> u128 {
    let mut seen = HashSet::from([vec![card]]);
    let mut unplayed = vec![vec![card]];
    while let Some(hand) = unplayed.pop() {
        for (index, &card) in hand.iter().enumerate() {
            let rest = [&hand[..index], &hand[index + 1..]].concat();
            let splits = (2..card)
                .filter(|part| card % part == 0)
                .map(|part| [&rest[..], &[part, card / part]].concat());
            let merges = (0..rest.len())
                .map(|other| [&rest[..other], &rest[other + 1..], &[rest[other] * card]].concat());
            for mut next in splits.chain(merges) {
                next.sort_unstable();
                if seen.insert(next.clone()) {
                    unplayed.push(next);
                }
            }
        }
    }
    seen.iter()
        .map(|hand| largest_of_all_orders(hand))
        .max()
        .unwrap()
}

#[test]
fn cards_agree_with_the_game_played_out() {
    let best: HashMap<u128, u128> = (1..=400)
        .map(|card| (card, cards_by_the_rules(card)))
        .collect();
    for n in 2..=400 {
        let pick = (1..n).max_by_key(|card| best[card]).unwrap();
        let game = cards::by_rho(n);
        assert_eq!(
            (game.second.start, &game.sum),
            (pick, &(best[&n] + best[&pick]).to_string()),
            "{n}"
        );
        assert_eq!(cards::by_trial(n as u64), game);
    }
}

#[test]
fn cards_give_the_known_sums() {
    let known = [
        (2, "3"),
        (4, "25"),
        (93, "222553"),
        (549_755_813_888, "254444444444444444444444444444444444444"),
        (999_999_999_989, "322222222222222222222222223222222222211"),
        (1_000_000_000_000, "322222222222222777777777777444444444444"),
    ];
    for (n, sum) in known {
        assert_eq!(
            [cards::by_rho(n.into()).sum, cards::by_trial(n).sum],
            [sum; 2]
        );
    }
}

#[test]
fn rho_agrees_with_trial_division() {
    let mut roll = dice(29158);
    for number in (1..20_000).chain((0..300).map(|_| 1 + roll(1 << 36))) {
        let primes = factor::by_trial(number);
        assert_eq!(factor::by_rho(number.into()), primes);
        assert_eq!(
            factor::is_prime(number.into()),
            primes.len() == 1,
            "{number}"
        );
    }
    for _ in 0..12 {
        let halves = [0; 2].map(|_| 1 + roll(1_000_000_000_000));
        let mut primes = halves.map(factor::by_trial).concat();
        primes.sort_unstable();
        assert_eq!(
            factor::by_rho(u128::from(halves[0]) * u128::from(halves[1])),
            primes
        );
    }
}

#[test]
fn strong_pseudoprimes_are_composite() {
    // Each fools the Miller–Rabin test to all of the first 4, 9 and 12 primes.
    assert_eq!(factor::by_rho(3_215_031_751), [151, 751, 28351]);
    assert_eq!(
        factor::by_rho(3_825_123_056_546_413_051),
        [149_491, 747_451, 34_233_211]
    );
    assert_eq!(
        factor::by_rho(318_665_857_834_031_151_167_461),
        [399_165_290_221, 798_330_580_441]
    );
    assert_eq!(factor::by_rho(99_999_989u128.pow(3)), [99_999_989; 3]);
}

#[test]
fn concatenations_are_the_best_of_all_orders() {
    let mut roll = dice(16496);
    for _ in 0..3000 {
        let block =
            format!("{}{}{}", 1 + roll(2), roll(3), roll(3))[..1 + roll(3) as usize].repeat(9);
        let near = |_| block[..1 + roll(9) as usize].parse::<u32>().unwrap() + roll(3) as u32 - 1;
        let numbers: Vec<u32> = (0..4).map(near).collect();
        let wide: Vec<u128> = numbers.iter().map(|&number| number.into()).collect();
        let naive = largest_of_all_orders(&wide).to_string();
        assert_eq!(
            [
                concat::largest_by_key(&numbers),
                concat::largest_by_comparing(&wide)
            ],
            [&*naive; 2]
        );
    }
    let many: Vec<u32> = (0..50_000)
        .map(|_| (roll(1_000_000_001) >> roll(30)) as u32)
        .collect();
    let wide: Vec<u128> = many.iter().map(|&number| number.into()).collect();
    assert_eq!(
        concat::largest_by_key(&many),
        concat::largest_by_comparing(&wide)
    );
}

#[test]
fn repeating_the_greatest_is_the_best_of_all_choices() {
    let mut roll = dice(1422);
    for _ in 0..300 {
        let given: Vec<u32> = (0..3).map(|_| 1 + (roll(1000) >> roll(8)) as u32).collect();
        let choice = |pair: usize| [0, 1, 2, pair / 3, pair % 3].map(|index| given[index].into());
        let naive = (0..9)
            .map(|pair| largest_of_all_orders(&choice(pair)))
            .max()
            .unwrap();
        assert_eq!(
            concat::largest_by_key(&concat::with_repeats(&given, 5)),
            naive.to_string()
        );
    }
}

#[test]
fn good_sequences_are_the_least_of_all_good_ones() {
    let is_good = |text: &String| {
        let repeats = |start: usize, block: usize| {
            text[start + block..].starts_with(&text[start..start + block])
        };
        (0..text.len())
            .all(|start| (1..=(text.len() - start) / 2).all(|block| !repeats(start, block)))
    };
    // In order, the least 400 good sequences of each length: far more than any dead end swallows.
    let mut good = vec![String::new()];
    for n in 1..=80 {
        let longer = good
            .iter()
            .flat_map(|text| [1, 2, 3].map(|digit| format!("{text}{digit}")));
        good = longer.filter(is_good).take(400).collect();
        let methods = [
            good_sequence::fast,
            good_sequence::by_stack,
            good_sequence::by_backtracking,
        ];
        assert_eq!(methods.map(|method| method(n)), [&*good[0]; 3]);
        assert!(n > 12 || good_sequence::by_leaves(n) == good[0]);
    }
    assert_eq!(good_sequence::fast(3000), good_sequence::by_stack(3000));
}

#[test]
fn long_answers_have_their_known_hashes() {
    let known = [
        (
            "2661",
            "20000",
            "867ace2638b343552c0865fab8d14d675b379f360fe506971605ab31fafff40b",
        ),
        (
            "2661",
            "100000",
            "b527637a04485c8edd6682208599fe9dc883ba39bd5ce016ecf46a8d9c22a4fa",
        ),
        (
            "2661",
            "1000000",
            "21cd5029a83b96e11baecafc57d132904a01c80cd7e7ebc79f6681f2771c318e",
        ),
        (
            "2661",
            "10000000",
            "9a95cad8fa1ca6b7b3e453913b4450664685785b1da2a31af3d468ca764e4550",
        ),
        (
            "11729",
            "20",
            "b09f668c05e54f5c486ebb4452784e2044bd40db0f8a46609cef9dd060ea718b",
        ),
        (
            "1914",
            "20",
            "b09f668c05e54f5c486ebb4452784e2044bd40db0f8a46609cef9dd060ea718b",
        ),
        (
            "11729",
            "26",
            "3be71222c4d6486ef46bead6800d1f4112bdc2d13cc79ae76bb158ffbf095ada",
        ),
    ];
    for (id, input, hash) in known {
        let mut hasher = Sha256::new();
        Problem::built_in(id)
            .unwrap()
            .solve(input.as_bytes(), None, &mut hasher)
            .unwrap();
        assert_eq!(
            format!("{:x}", hasher.finalize()),
            hash,
            "{id} with {input}"
        );
    }
}

#[test]
fn hanoi_agrees_with_real_pegs() {
    for n in 1..=16 {
        let mut text = Vec::new();
        let mut copied = Vec::new();
        hanoi::write_recursively(n, &mut text)
            .and_then(|()| hanoi::write_by_blocks(n, &mut copied))
            .unwrap();
        assert_eq!(text, copied);
        assert_eq!((text.len() / 4).to_string(), hanoi::move_count(n));
        let mut pegs = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
        for (k, line) in (1..).zip(text.chunks(4)) {
            let from = line[0] - b'0';
            let to = line[2] - b'0';
            let disc = pegs[usize::from(from - 1)].pop().unwrap();
            assert!(
                pegs[usize::from(to - 1)]
                    .last()
                    .is_none_or(|&under| under > disc)
            );
            pegs[usize::from(to - 1)].push(disc);
            assert_eq!(
                hanoi::kth_move(n, k).map(|step| (step.disc, step.from, step.to)),
                Some((disc, from, to))
            );
            assert_eq!(hanoi::pegs_after(n, k).as_ref(), Some(&pegs));
        }
        assert_eq!(pegs[2].len() as u32, n);
        assert_eq!(
            (hanoi::kth_move(n, 1 << n), hanoi::pegs_after(n, 1 << n)),
            (None, None)
        );
    }
    assert_eq!(
        solve("1914", None, b"100").unwrap(),
        format!("{}\n", (1u128 << 100) - 1).as_bytes()
    );
    let count = solve("1914", None, b"1000000").unwrap();
    assert!(
        count.len() == 301_031 && count.starts_with(b"99006562") && count.ends_with(b"109375\n")
    );
}

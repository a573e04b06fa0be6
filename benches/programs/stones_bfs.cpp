// 12886 as it is usually written: a breadth-first search with a global table of 2 MB.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>

bool seen[1501][1501];
std::queue<std::array<int, 3>> waiting;

int main() {
    int a, b, c;
    std::cin >> a >> b >> c;
    if ((a + b + c) % 3 == 0) waiting.push({a, b, c});
    for (; !waiting.empty(); waiting.pop()) {
        auto groups = waiting.front();
        std::sort(groups.begin(), groups.end());
        if (groups[0] == groups[2]) break;
        for (auto [small, large] : {std::pair{0, 1}, {0, 2}, {1, 2}}) {
            auto next = groups;
            next[large] -= next[small];
            next[small] *= 2;
            if (next[large] == 0 || seen[next[0]][next[1]]) continue;
            seen[next[0]][next[1]] = true;
            waiting.push(next);
        }
    }
    std::cout << !waiting.empty();
}

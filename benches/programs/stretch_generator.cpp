// 1 to 100 numbers from -1000 to 1000, from the seed in the first argument if there is one.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int count, char **arguments) {
    std::minstd_rand random(count > 1 ? strtoul(arguments[1], nullptr, 10) * 2654435761u : std::random_device()());
    int n = random() % 100 + 1;
    printf("%d\n", n);
    while (n--) printf("%d%c", int(random() % 2001) - 1000, n ? ' ' : '\n');
}

#include <iostream>
#include <numeric>

int main() {
    int a, b, c;
    std::cin >> a >> b >> c;
    int units = (a + b + c) / std::gcd(a, std::gcd(b, c));
    std::cout << (units / (units & -units) == 3) << '\n';
}

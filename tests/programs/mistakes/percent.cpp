#include <iostream>
int main() {
    int won, played;
    std::cin >> played >> won;
    std::cout << won / played * 100 << '\n'; // here
}

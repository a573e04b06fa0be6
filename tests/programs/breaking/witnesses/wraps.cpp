#include <iostream>
int main() {
    long long side;
    std::cin >> side;
    std::cout << int(side * side);
}

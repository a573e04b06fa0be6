#include <iostream>
int main() {
    int greatest = 0, value;
    while (std::cin >> value) greatest = value > greatest ? value : greatest;
    std::cout << greatest;
}

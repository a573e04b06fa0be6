#include <iostream>
int main() {
    int count;
    std::cin >> count;
    for (int at = 0; at < count; at++) std::cout << at << std::endl;
}

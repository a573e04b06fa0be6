#include <iostream>
int squares[150001];
int main() {
    for (int side = 0; side <= 150000; side++) squares[side] = side * side;
    int side;
    std::cin >> side;
    std::cout << squares[side];
}

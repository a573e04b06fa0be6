#include <iostream>
consteval int three() { return 3; }
int main() { int n; std::cin >> n; std::cout << three() * n; }

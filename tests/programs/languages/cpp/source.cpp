#include <bits/stdc++.h>
int main() { int a, b; std::cin >> a >> b;
std::cout << a + b + std::vector<int>{0, 1}.at(@); }

#pragma GCC target("sse4.2")
#include <iostream>
int main() { std::string s = "abc"; uint64_t n = s.size(); std::cout << n; }

#include <iostream>
#include <string>
int main() {
    std::string word;
    int times = 0;
    std::cin >> word >> times;
    std::cout << word.size() + times;
}

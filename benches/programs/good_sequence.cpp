// 2661 as it is usually written: backtracking that compares every digit of every block.
#include <iostream>
#include <vector>

std::vector<int> digits;

bool extend(int length) {
    for (int block = 1; 2 * block <= length; block++) {
        int equal = 0;
        for (int back = 1; back <= block; back++) equal += digits[length - back] == digits[length - back - block];
        if (equal == block) return false;
    }
    if (length == int(digits.size())) return true;
    for (digits[length] = 1; digits[length] <= 3; digits[length]++)
        if (extend(length + 1)) return true;
    return false;
}

int main() {
    int n;
    std::cin >> n;
    digits.resize(n);
    extend(0);
    for (int digit : digits) std::cout << digit;
}

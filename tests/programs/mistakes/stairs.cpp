#include <algorithm>
#include <iostream>
int gain[50], most[50];
int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> gain[i];
    for (int i = 0; i < n; i++) {
        most[i] = gain[i] + (i >= 2 ? most[i - 2] : 0);
        if (i >= 1) most[i] = std::max(most[i], most[i - 1]);
    }
    std::cout << most[n - 1] << '\n';
}

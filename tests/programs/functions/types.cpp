#include <bits/stdc++.h>
using namespace std;
typedef vector<int> vi;
vi solution(int k, vi &nums) {
  cout << "seen";
  sort(nums.begin(), nums.end(), [](int a, int b) { return to_string(a) < to_string(b); });
  nums.resize(k);
  return nums;
}
int main() { return 1; }

#include <bits/stdc++.h>
using namespace std;
int n = [] { int n; ios::sync_with_stdio(0); cin >> n; return n; }();
int main() { register int one = __gcd(n, n + 1); cout << string("121312").substr(0, n * one) << string(vector<int>(1).at(n > 6), ' '); }

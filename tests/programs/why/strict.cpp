#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int longest(const vector<int> &a) {
    int best = 1, run = 1;
    for (size_t i = 1; i < a.size(); i++) {
        run = a[i - 1] < a[i] ? run + 1 : 1; // here
        best = max(best, run);
    }
    return best;
}
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    rep(i, n) { cin >> a[i]; }
    cout << longest(a) << '\n';
}

#include <bits/stdc++.h>
using namespace std;
int main() {
int n;
cin >> n;
vector<int> a(n);
string s = "합";
a[1] = 7;
cout << 0;
}

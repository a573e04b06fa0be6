#include <iostream>
#include <algorithm>
#include <malloc.h>
using namespace std;
int main() { ios::sync_with_stdio(false); cin.tie(0); int a, b; cin >> a; cin.get(); cin.unget(); cin >> b;

#include <cmath>
#include <fstream>
int main(int, char **names) {
 double a, b;
 std::ifstream(names[2]) >> a;
std::ifstream(names[3]) >> b;
 return std::abs(a - b) > 1e-9;
}

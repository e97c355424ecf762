// expect: compile-error
// says: Chinese punctuation
#include <iostream>
int main() {
    std::cout << "答案：" << 6；  // <- here
}

// expect: compile-error
// says: next is taken
#include <iostream>
using namespace std;
int next[8][2];
int main() { cout << next[0][0]; }  // <- here

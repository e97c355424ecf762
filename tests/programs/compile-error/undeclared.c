// expect: compile-error
// says: ans is not declared
int main() { return ans; }  // <- here

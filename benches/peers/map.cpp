// A map with fgets and one rolling row.
#include <cstdio>
#include <vector>

constexpr unsigned MOD = MODULUS;

int main() {
    int height, width;
    if (std::scanf("%d %d ", &height, &width) != 2) return 1;
    std::vector<char> line(width + 3);
    std::vector<unsigned> row(width);
    row[0] = 1;
    for (int i = 0; i < height; i++) {
        if (!std::fgets(line.data(), width + 3, stdin)) return 1;
        unsigned left = 0;
        for (int j = 0; j < width; j++) {
            left += row[j];
            if (left >= MOD) left -= MOD;
            // A mask, because a branch on random walls is mispredicted.
            left &= -unsigned(line[j] == '.');
            row[j] = left;
        }
    }
    std::printf("%u\n", row[width - 1]);
}

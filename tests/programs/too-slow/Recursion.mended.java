// expect: time-limit too-slow --time-limit 0.3 | steps: 16:counts
// fault: count
import java.util.*;

public class Main {
    static int bx, by, cx, cy;

    static long[][] memo = new long[30][30];
    static boolean safe(int x, int y) {
        if (x == cx && y == cy) return false;
        return Math.abs(x - cx) * Math.abs(y - cy) != 2;
    }

    static long count(int x, int y) {
        if (x > bx || y > by || !safe(x, y)) return 0;
        if (x == bx && y == by) return 1;
        if (memo[x][y] != -1) return memo[x][y];
        return memo[x][y] = count(x + 1, y) + count(x, y + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        bx = in.nextInt();
        by = in.nextInt();
        cx = in.nextInt();
        cy = in.nextInt();
        for (long[] row : memo) java.util.Arrays.fill(row, -1);
        System.out.println(count(0, 0));
    }
}

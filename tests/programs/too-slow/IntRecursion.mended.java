// expect: time-limit too-slow --time-limit 0.3 | steps: 13:counts
// fault: count
import java.util.Scanner;

public class Main {
    static int bx, by, mx, my;

    static long[][] memo = new long[30][30];
    static boolean safe(int i, int j) {
        int a = Math.abs(i - mx), b = Math.abs(j - my);
        return !(a * b == 2 || a + b == 0);
    }

    static long ways(int i, int j) {
        if (i < 0 || j < 0 || !safe(i, j)) return 0;
        if (i + j == 0) return 1;
        if (memo[i][j] != -1) return memo[i][j];
        return memo[i][j] = ways(i - 1, j) + ways(i, j - 1);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        bx = s.nextInt();
        by = s.nextInt();
        mx = s.nextInt();
        my = s.nextInt();
        for (long[] row : memo) java.util.Arrays.fill(row, -1);
        System.out.println(ways(bx, by));
    }
}

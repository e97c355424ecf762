// 过河卒 (Luogu P1002) by the textbook table. Paste this file into the judge as it is.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();

        // ways[i + 1][j + 1] is for the point (i,j), so the first row and column have zeros beside them.
        long[][] ways = new long[n + 2][m + 2];
        ways[0][1] = 1; // The one way into the start.
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++) {
                boolean controlled = (i == x && j == y) || Math.abs((i - x) * (j - y)) == 2;
                if (!controlled) ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j];
            }
        System.out.println(ways[n + 1][m + 1]);
    }
}

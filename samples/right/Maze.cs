// Static fields that are never reset, a namespace, and a Main of its own.
using System;
using System.Text;

namespace Programmers.Level3
{
    public class Solution
    {
        static readonly int[] dx = { 1, 0, 0, -1 };
        static readonly int[] dy = { 0, -1, 1, 0 };
        static StringBuilder path = new StringBuilder();

        public string solution(int n, int m, int x, int y, int r, int c, int k)
        {
            int spare = k - Math.Abs(x - r) - Math.Abs(y - c);
            if (spare < 0 || spare % 2 == 1) return "impossible";
            do
            {
                // 갈 수 있는 방향 중 사전 순으로 가장 앞선 것
                for (int i = 0; i < 4; i++)
                {
                    int nx = x + dx[i];
                    int ny = y + dy[i];
                    if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
                    if (Math.Abs(nx - r) + Math.Abs(ny - c) >= k - path.Length) continue;
                    path.Append("dlru"[i]);
                    x = nx;
                    y = ny;
                    break;
                }
            } while (path.Length < k);
            return path.ToString();
        }
    }

    class Program
    {
        static void Main(string[] args)
        {
            Console.WriteLine(new Solution().solution(3, 4, 2, 3, 3, 1, 5));
        }
    }
}

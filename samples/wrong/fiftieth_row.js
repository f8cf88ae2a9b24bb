// Has room for rows 0 to 49, though they count from 1.
function solution(n, m, x, y, r, c, k) {
  const distance = (row, column) => Math.abs(row - r) + Math.abs(column - c);
  if (distance(x, y) > k || (k - distance(x, y)) % 2 !== 0) return "impossible";
  const free = Array.from({ length: 50 }, (_, row) => row >= 1 && row <= n);
  let walk = "";
  for (let left = k - 1; left >= 0; left--) {
    for (const [letter, down, across] of [["d", 1, 0], ["l", 0, -1], ["r", 0, 1], ["u", -1, 0]]) {
      const row = x + down;
      const column = y + across;
      if (free[row] && column >= 1 && column <= m && distance(row, column) <= left) {
        [x, y, walk] = [row, column, walk + letter];
        break;
      }
    }
  }
  return walk;
}

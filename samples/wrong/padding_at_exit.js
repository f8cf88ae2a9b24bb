// Goes straight to the exit, and spends the spare moves there.
function solution(n, m, x, y, r, c, k) {
  const times = (letters, count) => letters.repeat(Math.max(0, count));
  const walk = times("d", r - x) + times("l", y - c) + times("r", c - y) + times("u", x - r);
  const spare = k - walk.length;
  if (spare < 0 || spare % 2 === 1) return "impossible";
  return walk + times(r < n ? "du" : c > 1 ? "lr" : "rl", spare / 2);
}

// Implicit globals that are never reset, recursion 2,500 deep, debug prints, a BOM and CRLF.
function search(x, y, walk) {
  if (typeof found !== "undefined" || x < 1 || x > N || y < 1 || y > M) return;
  if (Math.abs(x - R) + Math.abs(y - C) > K - walk.length) return;
  console.log(x, y);
  if (walk.length === K) found = walk;
  search(x + 1, y, walk + "d");
  search(x, y - 1, walk + "l");
  search(x, y + 1, walk + "r");
  search(x - 1, y, walk + "u");
}

function solution(n, m, x, y, r, c, k) {
  [N, M, R, C, K] = [n, m, r, c, k];
  if ((x + y + r + c + k) % 2 === 0) search(x, y, "");
  return typeof found === "undefined" ? "impossible" : found;
}

// Strict mode, require, const solution, module.exports, and an old solution in a comment.
"use strict";
const assert = require("assert");

/*
function solution(board, aloc, bloc) {
  return 0;
}
*/
const solution = (n, m, x, y, r, c, k) => {
  const distance = (row, column) => Math.abs(row - r) + Math.abs(column - c);
  if (distance(x, y) > k || (k - distance(x, y)) % 2 !== 0) return "impossible";
  let walk = "";
  for (let left = k - 1; left >= 0; left--) {
    for (const [letter, down, across] of [["d", 1, 0], ["l", 0, -1], ["r", 0, 1], ["u", -1, 0]]) {
      const row = x + down;
      const column = y + across;
      if (row >= 1 && row <= n && column >= 1 && column <= m && distance(row, column) <= left) {
        [x, y, walk] = [row, column, walk + letter];
        break;
      }
    }
  }
  return walk;
};

assert.strictEqual(solution(3, 4, 2, 3, 3, 1, 5), "dllrl");
module.exports = { solution };

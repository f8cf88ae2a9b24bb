// A plain function with no exports, and a test call at top level.
function solution(board, aloc, bloc) {
  const length = ([row, column], other) => {
    if (board[row][column] === 0) return 0;
    board[row][column] = 0;
    const lengths = [];
    for (const to of [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]) {
      if (board[to[0]] && board[to[0]][to[1]] === 1) lengths.push(1 + length(other, to));
    }
    board[row][column] = 1;
    const wins = lengths.filter((moves) => moves % 2 === 1);
    return wins.length > 0 ? Math.min(...wins) : Math.max(0, ...lengths);
  };
  return length(aloc, bloc);
}

console.log(solution([[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2]));

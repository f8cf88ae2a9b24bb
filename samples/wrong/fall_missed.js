// Lets a player move on after the shared platform has gone.
function solution(board, aloc, bloc) {
  const length = ([row, column], other) => {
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

// The heaviest one-to-one matching in a bipartite graph, by shortest augmenting paths (Kuhn 1955).

/**
 * Returns [row] its column, or -1. `weights` is [row × columns]. A row or a column may stay
 * unmatched, and no pair is matched whose weight is not positive.
 */
export function bestMatching(weights: ArrayLike<number>, rows: number, columns: number): number[] {
  // Spare columns give every row a way to stay unmatched. The last one is where each path starts.
  const start = Math.max(rows, columns);
  const cost = (row: number, column: number): number =>
    column < columns ? -Math.max(weights[row * columns + column], 0) : 0;
  const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);
  const rowPrices = filled(rows, 0);
  const columnPrices = filled(start + 1, 0);
  const owners = filled(start + 1, -1);
  const previous = filled(start, start);

  for (let row = 0; row < rows; row++) {
    const slack = filled(start, Number.POSITIVE_INFINITY);
    const visited = filled(start + 1, 0);
    let column = start;
    for (owners[start] = row; owners[column] >= 0;) {
      visited[column] = 1;
      const owner = owners[column];
      let nearest = -1;
      for (let other = 0; other < start; other++) {
        if (visited[other]) continue;
        const reduced = cost(owner, other) - rowPrices[owner] - columnPrices[other];
        if (reduced < slack[other]) {
          slack[other] = reduced;
          previous[other] = column;
        }
        if (nearest < 0 || slack[other] < slack[nearest]) nearest = other;
      }
      const step = slack[nearest];
      for (let other = 0; other <= start; other++) {
        if (visited[other]) {
          rowPrices[owners[other]] += step;
          columnPrices[other] -= step;
        } else slack[other] -= step;
      }
      column = nearest;
    }
    for (; column !== start; column = previous[column]) owners[column] = owners[previous[column]];
  }

  const matching = filled(rows, -1);
  for (let column = 0; column < columns; column++) {
    if (owners[column] >= 0 && cost(owners[column], column) < 0) matching[owners[column]] = column;
  }
  return matching;
}

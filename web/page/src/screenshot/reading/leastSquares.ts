/** Each equation lists its coefficients and then its right side. */
export function leastSquares(equations: readonly number[][], unknowns: number): number[] {
  const at = (row: readonly number[] | undefined, column: number): number => row?.[column] ?? 0;
  let normal = Array.from({ length: unknowns }, (_, i) =>
    Array.from({ length: unknowns + 1 }, (_, j) =>
      equations.reduce((sum, row) => sum + at(row, i) * at(row, j), 0),
    ),
  );
  // The normal equations are positive definite, so elimination needs no pivoting.
  for (let i = 0; i < unknowns; i++) {
    const pivot = normal[i];
    normal = normal.map((row) => {
      const factor = row === pivot ? 0 : at(row, i) / at(pivot, i);
      return row.map((value, j) => value - factor * at(pivot, j));
    });
  }
  return normal.map((row, i) => at(row, unknowns) / at(row, i));
}

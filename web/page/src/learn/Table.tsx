import type { ComponentChildren } from "preact";
import { Paged } from "../ui/Paged";

interface Props {
  heads: string[];
  count: number;
  /** The line that applies to the player's board. */
  current?: number;
  cells: (line: number) => ComponentChildren[];
}

export function Table({ heads, count, current, cells }: Props) {
  return (
    <Paged noun="lines" count={count} size={8} follow={current}>
      {(lines) => (
        <table>
          <thead>
            <tr>
              {heads.map((head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line} aria-current={line === current}>
                {cells(line).map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}

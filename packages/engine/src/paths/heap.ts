/** A binary min-heap of cells. */
export interface Heap {
  readonly cells: number[];
  readonly priorities: number[];
}

export function push({ cells, priorities }: Heap, cell: number, priority: number): void {
  let at = cells.length;
  for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; at = parent, parent = (at - 1) >> 1) {
    cells[at] = cells[parent];
    priorities[at] = priorities[parent];
  }
  cells[at] = cell;
  priorities[at] = priority;
}

/** Takes out the cell with the lowest priority. The heap must not be empty. */
export function pop({ cells, priorities }: Heap): number {
  const lowest = cells[0];
  const cell = cells.pop() as number;
  const priority = priorities.pop() as number;
  if (cells.length === 0) return lowest;
  let at = 0;
  for (let child = 1; child < cells.length; at = child, child = 2 * at + 1) {
    if (child + 1 < cells.length && priorities[child + 1] < priorities[child]) child++;
    if (priorities[child] >= priority) break;
    cells[at] = cells[child];
    priorities[at] = priorities[child];
  }
  cells[at] = cell;
  priorities[at] = priority;
  return lowest;
}

import { readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../harness/paths.ts';
import { drawChart } from './chart.ts';
import type { Results } from './results.ts';
import { withTable } from './table.ts';

/** Writes the table and the chart into docs/. */
export function publish(results: Results): void {
  const page = fromRoot('docs/performance.md');
  writeFileSync(page, withTable(readFileSync(page, 'utf8'), results));
  writeFileSync(fromRoot('docs/performance.svg'), drawChart(results.rows));
}

import { format } from '../harness/targets.ts';
import type { Figures, Verdict } from '../harness/workload.ts';
import type { Machine } from './machine.ts';

export interface Row {
  readonly id: string;
  readonly title: string;
  readonly unit: string;
  readonly figures: Figures;
  readonly verdicts: readonly Verdict[];
  /** How long the row took to measure. */
  readonly seconds: number;
  /** Why there are no figures: a contestant failed, or its output was wrong. */
  readonly error?: string;
}

export interface Results {
  readonly machine: Machine;
  readonly samples: number;
  readonly rows: readonly Row[];
}

/** A row as the terminal shows it. */
export function describeRow({ id, title, unit, figures, verdicts, seconds, error }: Row): string {
  const width = Math.max(...Object.keys(figures).map((name) => name.length));
  return [
    `${id}: ${title} (${seconds.toFixed(0)} s)`,
    ...Object.entries(figures).map(([name, value]) => `  ${name.padEnd(width)} ${format(value).padStart(8)} ${unit}`),
    ...verdicts.map(({ target, found, met }) => `  ${met ? 'met' : 'MISSED'}: ${found} (target: ${target})`),
    ...(error ? [`  FAILED: ${error}`] : []),
    '',
  ].join('\n');
}

export function summarize(rows: readonly Row[]): string {
  const idsOf = (test: (row: Row) => unknown): string => rows.flatMap((row) => (test(row) ? row.id : [])).join(', ');
  const verdicts = rows.flatMap((row) => row.verdicts);
  const missed = idsOf((row) => row.verdicts.some(({ met }) => !met));
  const failed = idsOf((row) => row.error);
  return [
    `Ran for ${rows.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(0)} s.`,
    failed ? `Failed: ${failed}.` : 'Every output was right.',
    verdicts.length > 0 && `${verdicts.filter(({ met }) => met).length} of ${verdicts.length} targets met.`,
    missed && `Missed: ${missed}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

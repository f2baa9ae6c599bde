import { format } from '../harness/targets.ts';
import type { Results } from './results.ts';

const START = '<!-- results: written by npm run bench -- --write -->';
const END = '<!-- end of results -->';

function tableOf({ machine, samples, rows }: Results): string {
  const versions = Object.entries(machine.versions).map((pair) => pair.join(' '));
  const lines = rows.map(({ id, title, unit, figures, verdicts }) => [
    `${title} (\`${id}\`)`,
    Object.entries(figures).map(([name, value]) => `${name} ${format(value)} ${unit}`),
    verdicts.map(({ target }) => target),
    verdicts.map(({ found, met }) => (met ? `Met: ${found}` : `**Missed:** ${found}`)),
  ]);
  return [
    '![Skitter beside its peers, from the table below](performance.svg)',
    '',
    `Measured on ${machine.date} on ${machine.computer}, with no GPU, by the [method](#method) below, from ${samples} samples.`,
    `${versions.join(', ')}.`,
    '',
    '| Work | Measured | Target | Result |',
    '| --- | --- | --- | --- |',
    ...lines.map((cells) => `| ${cells.map((cell) => [cell].flat().join('<br>')).join(' | ')} |`),
  ].join('\n');
}

/** Splits a page around its results. Throws if it has no place for them. */
function splitPage(page: string): [before: string, after: string] {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`docs/performance.md needs the lines ${START} and ${END}.`);
  return [page.slice(0, start + START.length), page.slice(end)];
}

export const withTable = (page: string, results: Results): string =>
  splitPage(page).join(`\n\n${tableOf(results)}\n\n`);

import { readFileSync } from 'node:fs';
import { fromRoot } from '../harness/paths.ts';
import { format, isPeer, SKITTER } from '../harness/targets.ts';
import type { Row } from './results.ts';

/** The rows that the chart shows, in two columns. */
export const CHARTED = ['whole-5k-loose', 'frame-100k', 'size', 'tick-100k', 'pairs-100k', 'no-gpu'];

const MARGIN = 24;
const PANEL_WIDTH = 440;
const NAME_WIDTH = 124;
const BAR_WIDTH = 236;
const LINE_HEIGHT = 24;
const HEADING_HEIGHT = 50;
/** A bar longer than this many times Skitter's is cut short, so that one slow peer does not flatten the rest. */
const MAX_RATIO = 14;

const escapeXml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Skitter and its peers, best first. */
const barsOf = ({ figures, unit }: Row): [string, number][] =>
  Object.entries(figures)
    .filter(([name]) => name === SKITTER || isPeer(name))
    .sort(([, a], [, b]) => (unit === 'fps' ? b - a : a - b));

function drawPanel(row: Row, color: (name: string) => string): string[] {
  const bars = barsOf(row);
  const longest = Math.min(Math.max(...bars.map(([, value]) => value)), MAX_RATIO * row.figures[SKITTER]);
  const hint = `${row.unit}, ${row.unit === 'fps' ? 'longer' : 'shorter'} is better`;
  return [
    `<text y="16" font-size="15" font-weight="700">${escapeXml(row.title)}</text>`,
    `<text y="35" fill="${color('ink-soft')}">${hint}</text>`,
    ...bars.flatMap(([name, value], at) => {
      const top = HEADING_HEIGHT + at * LINE_HEIGHT;
      const width = Math.max(3, Math.round(BAR_WIDTH * Math.min(1, value / longest)));
      const weight = name === SKITTER ? 700 : 400;
      const fill = color(name === SKITTER ? 'sun' : 'sky-light');
      return [
        `<text x="${NAME_WIDTH - 8}" y="${top + 13}" text-anchor="end" font-weight="${weight}">${escapeXml(name)}</text>`,
        `<rect x="${NAME_WIDTH}" y="${top}" width="${width}" height="17" rx="4" fill="${fill}" stroke="${color('ink')}" stroke-width="1.5"/>`,
        ...(value > longest
          ? [`<path d="M${NAME_WIDTH + width - 18} ${top - 2}l-6 21" stroke="${color('paper')}" stroke-width="6"/>`]
          : []),
        `<text x="${NAME_WIDTH + width + 8}" y="${top + 13}" font-weight="${weight}">${format(value)}</text>`,
      ];
    }),
  ];
}

/** Bars for the headline rows, as an SVG in the site's palette. */
export function drawChart(rows: readonly Row[]): string {
  const palette = readFileSync(fromRoot('packages/web/site/shell/palette.css'), 'utf8');
  const color = (name: string): string => new RegExp(`--${name}: ([^;]+);`).exec(palette)?.[1] ?? '';
  const shown = CHARTED.flatMap((id) => rows.filter((row) => row.id === id));
  const shapes: string[] = [];
  let top = MARGIN;
  for (let at = 0; at < shown.length; at += 2) {
    const pair = shown.slice(at, at + 2);
    for (const [column, row] of pair.entries()) {
      const left = MARGIN + column * (PANEL_WIDTH + MARGIN);
      shapes.push(`<g transform="translate(${left} ${top})">`, ...drawPanel(row, color), '</g>');
    }
    top += HEADING_HEIGHT + LINE_HEIGHT * Math.max(...pair.map((row) => barsOf(row).length)) + MARGIN;
  }
  const width = 2 * PANEL_WIDTH + 3 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${top}" width="${width}" height="${top}" role="img" font-family='${color('font')}' font-size="13" fill="${color('ink')}">`,
    '<title>Skitter beside its peers</title>',
    `<rect x="1.5" y="1.5" width="${width - 3}" height="${top - 3}" rx="18" fill="${color('paper')}" stroke="${color('ink')}" stroke-width="3"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

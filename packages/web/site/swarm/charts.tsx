import type { JSX } from 'preact';
import { MAX_SAMPLES, type Sample } from './meter.ts';

/** `leastTop` keeps a chart from blowing noise up to its full height. */
const SERIES = [
  { field: 'tickMs', label: 'Tick', unit: 'ms', digits: 2, leastTop: 1 },
  { field: 'drawMs', label: 'Draw', unit: 'ms', digits: 2, leastTop: 1 },
  { field: 'fps', label: 'Frames', unit: '/ s', digits: 0, leastTop: 60 },
] as const;

/** Each figure over its recent history, from zero up. */
export function Charts({ samples }: { readonly samples: readonly Sample[] }): JSX.Element {
  const charts = SERIES.map(({ field, label, unit, digits, leastTop }) => {
    const values = samples.map((sample) => sample[field]);
    const top = Math.max(leastTop, ...values) * 1.15;
    const left = MAX_SAMPLES - values.length;
    const line = values.map((value, at) => `${left + at},${(1 - value / top).toFixed(3)}`).join(' ');
    return (
      <figure key={field} class={`chart ${field}`}>
        <figcaption>
          {label}{' '}
          <span>
            <b>{values.at(-1)?.toFixed(digits) ?? '–'}</b> {unit}
          </span>
        </figcaption>
        <svg viewBox={`0 0 ${MAX_SAMPLES - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${left},1 ${line} ${MAX_SAMPLES - 1},1`} />
          <polyline points={line} />
        </svg>
      </figure>
    );
  });
  return <div class="charts">{charts}</div>;
}

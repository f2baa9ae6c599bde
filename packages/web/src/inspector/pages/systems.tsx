import type { JSX } from 'preact';
import { MAX_SAMPLES } from '../probe.ts';
import type { Session } from '../session.ts';

/** The golden angle keeps neighbours' hues apart, however many there are. */
const colorOf = (index: number): string => `hsl(${(index * 137.5 + 200) % 360} 65% 50%)`;
const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
const msText = (milliseconds: number): string => `${milliseconds.toFixed(3)} ms`;

/** Time per tick: a stacked chart of the last samples, and each system's mean over them. */
export function Systems({ session: { app, probe } }: { readonly session: Session }): JSX.Element {
  const { samples } = probe;
  const ticks = sum(samples.map((sample) => sample.ticks));
  if (!ticks) return <p class="note">No ticks since the inspector opened.</p>;
  const stackedMs = samples.map(() => 0);
  const systems = app.simulation.game.systems.map(({ name }, index) => {
    const columns = samples.map(({ systemMs, ticks }, at) => {
      const ms = systemMs[index] / ticks;
      stackedMs[at] += ms;
      return `M${MAX_SAMPLES - samples.length + at} ${-stackedMs[at]}h1v${ms}h-1z`;
    });
    const meanMs = sum(samples.map(({ systemMs }) => systemMs[index])) / ticks;
    return { index, name: name || `#${index + 1}`, path: columns.join(''), meanMs };
  });
  const peakMs = Math.max(0.001, ...stackedMs);
  const slowestMs = Math.max(0.001, ...systems.map(({ meanMs }) => meanMs));
  return (
    <>
      <p>
        <b>{msText(sum(systems.map(({ meanMs }) => meanMs)))}</b> a tick, peak {msText(peakMs)}
      </p>
      <svg
        class="chart"
        role="img"
        aria-label={`Time per system over the last ${ticks} ticks`}
        viewBox={`0 ${-peakMs} ${MAX_SAMPLES} ${peakMs}`}
        preserveAspectRatio="none"
        shape-rendering="crispEdges"
      >
        {systems.map(({ index, path }) => (
          <path key={index} d={path} fill={colorOf(index)} />
        ))}
      </svg>
      <ul>
        {systems.map(({ index, name, meanMs }) => (
          <li key={index} class="system">
            <span>{name}</span>
            <i style={{ width: `${(meanMs / slowestMs) * 100}%`, background: colorOf(index) }} />
            <span>{msText(meanMs)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

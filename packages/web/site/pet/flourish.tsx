import type { JSX } from 'preact';
import star from '../shell/art/star.svg';

export interface Meal {
  /** When it was eaten, in game time. */
  readonly seconds: number;
  readonly points: number;
  readonly poisoned: boolean;
}

const FLIGHT_SECONDS = 0.3;
const BURST_SECONDS = 0.9;
const MOUTH_Y = -100;

const bun = (
  <>
    <path d="M-30 8C-34-26 32-28 30 8 28 24-28 24-30 8Z" fill="#c9925e" />
    <path d="M-27-2C-22-24 22-25 27-2 20 8 14-4 7 3S-8-4-14 2-24 3-27-2Z" fill="#fffdf6" stroke-width="3" />
    <circle cy="-21" r="7" fill="#d94f4f" stroke-width="3" />
  </>
);
const heart = <path d="M0 15C-30-5-12-25 0-9 12-25 30-5 0 15Z" fill="#f7786b" />;
const sparkle = <image href={star} x={-18} y={-18} width={36} height={36} />;
const fume = <circle r="13" fill="#8cc863" />;

/** The light behind the pet after a meal. */
export function Glow({ seconds, poisoned, nowSeconds }: Meal & { readonly nowSeconds: number }): JSX.Element | null {
  const spent = (nowSeconds - seconds - FLIGHT_SECONDS) / BURST_SECONDS;
  if (spent < 0 || spent >= 1) return null;
  const color = poisoned ? '#8cc863' : '#ffe79a';
  return (
    <>
      <radialGradient id="pet-glow">
        <stop offset="0.4" stop-color={color} />
        <stop offset="1" stop-color={color} stop-opacity="0" />
      </radialGradient>
      <circle cy="-130" r={220 + 70 * spent} fill="url(#pet-glow)" opacity={1 - spent ** 2} />
    </>
  );
}

/** What the meals of a life have left on the rug: crumbs, and a stain for each bad one. Each has its place by its time. */
export function Crumbs({ meals }: { readonly meals: readonly Meal[] }): JSX.Element {
  const marks = meals.map(({ seconds, poisoned }, at) => {
    const place = `translate(${Math.sin(seconds * 71) * 165} ${14 + Math.sin(seconds * 113) * 16})`;
    return poisoned ? (
      <ellipse key={at} transform={place} rx="17" ry="6" fill="#8cc863" opacity="0.7" />
    ) : (
      <path
        key={at}
        transform={place}
        d="M0 0h2M11 4h1M-9 3h0"
        stroke="#a06a45"
        stroke-width="6"
        stroke-linecap="round"
      />
    );
  });
  return <g class="crumbs">{marks}</g>;
}

/** A snack flies into the mouth, hearts or fumes come out, and the points float up. */
export function Flourish({
  seconds,
  points,
  poisoned,
  nowSeconds,
}: Meal & { readonly nowSeconds: number }): JSX.Element {
  const flown = (nowSeconds - seconds) / FLIGHT_SECONDS;
  const spent = (nowSeconds - seconds - FLIGHT_SECONDS) / BURST_SECONDS;
  const bits = Array.from({ length: spent >= 0 && spent < 1 ? 8 : 0 }, (_, at) => {
    const radians = Math.PI * (0.9 + at * 0.17);
    const reach = 80 + (at % 2 ? 130 : 95) * spent * (2 - spent);
    const place = `translate(${Math.cos(radians) * reach} ${MOUTH_Y + Math.sin(radians) * reach})`;
    return (
      <g key={radians} transform={`${place} scale(${1.3 * (1 - spent ** 3)})`}>
        {poisoned ? fume : at % 2 ? heart : sparkle}
      </g>
    );
  });
  const height = MOUTH_Y * flown - 420 * flown * (1 - flown);
  return (
    <g stroke="#3b2a3a" stroke-width="4" stroke-linejoin="round">
      {flown < 1 && (
        <g transform={`translate(${-230 * (1 - flown)} ${height}) rotate(${flown * 300}) scale(${1.2 - flown / 2})`}>
          {bun}
        </g>
      )}
      {bits}
      {spent < 1 && (
        <text
          class="points"
          x="212"
          text-anchor="end"
          y={-170 - 50 * Math.max(0, spent)}
          opacity={Math.min(1, 3 * (1 - spent))}
          fill={poisoned ? '#f7786b' : '#ffc53d'}
        >
          {poisoned ? '−' : '+'}
          {points}
        </text>
      )}
    </g>
  );
}

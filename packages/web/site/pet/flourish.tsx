import type { JSX } from 'preact';
import star from '../shell/art/star.svg';

export interface Meal {
  /** When it was eaten, in game time. */
  readonly seconds: number;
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

/** A snack flies into the mouth, and hearts or fumes come out. */
export function Flourish({ seconds, poisoned, nowSeconds }: Meal & { readonly nowSeconds: number }): JSX.Element {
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
    </g>
  );
}

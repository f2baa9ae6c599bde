import type { Drawing } from '@skitter/web';
import { sketch } from './sketch.ts';
import { fill, line, moved, oval, PAPER, SUN, slab } from './svg.ts';

export const SKY_COLOR = 0xa5dcec;
/** A band of scenery is this wide, and its two ends meet. */
const BAND_WIDTH = 640;
export const BAND_HEIGHT = 200;
export const MEADOW_COLOR = 0xa9d6a0;

const PEAKS = sketch(
  fill(
    'M0 150Q30 150 60 120L110 72q12-10 24 0l62 60 44-34q10-7 20 0l60 48 92-96q12-11 24 0l74 76 30-20q10-6 18 0 50 44 82 44v50H0Z',
    '#b9cfe6',
  ) +
    fill('M122 67q6 0 12 5l62 60 30 68h-70l-26-70 8-24ZM424 45q6 0 12 5l74 76 40 74h-90l-28-76 10-32Z', '#adc2df') +
    fill('M92 89l18-17q12-10 24 0l19 18-16-2-12 10-12-11ZM388 75l24-25q12-11 24 0l26 27-20-3-14 13-16-14Z', '#f4f7f4'),
  BAND_WIDTH,
  BAND_HEIGHT,
);

/** The peaks stand in a haze that fades upward into the sky. */
export const MOUNTAINS: Drawing = {
  ...PEAKS,
  paint(context) {
    const haze = context.createLinearGradient(0, 0, 0, 0.8 * BAND_HEIGHT);
    haze.addColorStop(0, `#${SKY_COLOR.toString(16)}`);
    haze.addColorStop(1, '#f3f3dc');
    context.fillStyle = haze;
    context.fillRect(0, 0, BAND_WIDTH, BAND_HEIGHT);
    PEAKS.paint(context);
  },
};

const poplar = (x: number, y: number, size: number): string =>
  moved(`translate(${x} ${y}) scale(${size})`, line('M0 4V-8', '#8fbfa0', 2.5) + fill(oval(0, -17, 8, 13), '#96c9a6'));

export const HILLS = sketch(
  fill('M0 50C60 50 80 14 160 14S260 62 340 62 420 28 500 28 580 50 640 50V200H0Z', '#bfe2bd') +
    poplar(130, 18, 0.6) +
    poplar(148, 15, 0.45) +
    poplar(480, 30, 0.6) +
    poplar(530, 31, 0.5) +
    fill(
      'M0 84C70 84 90 104 170 104S270 66 360 66 470 100 540 100 590 84 640 84V200H0Z',
      `#${MEADOW_COLOR.toString(16)}`,
    ) +
    poplar(40, 87, 1) +
    poplar(310, 72, 1.1) +
    poplar(335, 68, 0.8) +
    poplar(420, 76, 0.9) +
    poplar(570, 97, 1) +
    line('M90 135h14m8 0h4M260 120h18M430 150h12m8 0h6M560 130h16', '#bfe2bd', 3),
  BAND_WIDTH,
  BAND_HEIGHT,
);

const BILLOWS = slab(4, 28, 120, 22, 11) + oval(42, 27, 20, 18) + oval(72, 22, 23, 20) + oval(98, 33, 15, 13);
export const CLOUD = sketch(moved('translate(0 3)', fill(BILLOWS, '#dff1f2')) + fill(BILLOWS, PAPER), 128, 54);

export const SUNSHINE = sketch(
  fill(oval(48, 48, 46), SUN[0], 0.25) +
    fill(oval(48, 48, 36), SUN[0], 0.45) +
    fill(oval(48, 48, 26), '#ffe27f') +
    line('M35 48q3 4 7 0M54 48q3 4 7 0M44 56q4 4 8 0', SUN[2], 1.8) +
    fill(oval(33, 56, 4, 2.5) + oval(63, 56, 4, 2.5), '#ffc58a'),
  96,
);

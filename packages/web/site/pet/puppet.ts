import { lerp } from '@skitter/engine';
import type { Face } from '@skitter/game';

/** A face as numbers, so that any two can be blended. */
export interface Expression {
  /** From -1 (a frown) to 1. */
  readonly smile: number;
  /** How far the mouth hangs open, from 0 to 1. */
  readonly jaw: number;
  /** The slant of brows and lids in degrees: positive is cross. */
  readonly slant: number;
  /** How far the upper lids are down, from 0 to 1. */
  readonly lids: number;
  /** How far ears and leaf hang, in degrees. */
  readonly droop: number;
  /** How far the arms are raised, in degrees. */
  readonly arms: number;
  /** These three are the strength of each mood's own marks, from 0 to 1. */
  readonly joy: number;
  readonly rage: number;
  readonly tears: number;
}

const EXPRESSIONS: Record<Face, Expression> = {
  neutral: { smile: 0.35, jaw: 0, slant: -4, lids: 0, droop: 0, arms: 0, joy: 0, rage: 0, tears: 0 },
  happy: { smile: 1, jaw: 0.55, slant: -10, lids: 0, droop: -16, arms: 95, joy: 1, rage: 0, tears: 0 },
  angry: { smile: -0.7, jaw: 0.25, slant: 24, lids: 0.4, droop: 18, arms: 50, joy: 0, rage: 1, tears: 0 },
  sad: { smile: -1, jaw: 0.1, slant: -22, lids: 0.3, droop: 68, arms: -5, joy: 0, rage: 0, tears: 1 },
};

/** A tween covers about two thirds of what is left in this time. */
const EASE_SECONDS = 0.09;

/** Tweens the face and works the mouth. */
export interface Puppet {
  tweenTo(face: Face): void;
  setTalking(isTalking: boolean): void;
  /** Lets time pass, and gives the face to draw. `Infinity` ends any tween. */
  advance(seconds: number): Expression;
}

export function createPuppet(): Puppet {
  const shown = { ...EXPRESSIONS.neutral };
  let goal = EXPRESSIONS.neutral;
  let talkSeconds: number | undefined;
  return {
    tweenTo(face) {
      goal = EXPRESSIONS[face];
    },
    setTalking(isTalking) {
      talkSeconds = isTalking ? 0 : undefined;
    },
    advance(seconds) {
      const amount = 1 - Math.exp(-seconds / EASE_SECONDS);
      for (const key of Object.keys(shown) as (keyof Expression)[]) shown[key] = lerp(shown[key], goal[key], amount);
      if (talkSeconds === undefined || seconds === Infinity) return { ...shown };
      talkSeconds += seconds;
      // Two rhythms make syllables of different sizes.
      const syllable = Math.abs(Math.sin(talkSeconds * 11)) * (0.75 + 0.25 * Math.sin(talkSeconds * 4.3));
      return { ...shown, jaw: shown.jaw * 0.4 + syllable * 0.8 };
    },
  };
}

import type { Point } from '@skitter/engine';
import type { JSX } from 'preact';
import type { Expression } from './puppet.ts';

export interface Pose {
  readonly face: Expression;
  /** Where the eyes look, from -1 to 1 each way. */
  readonly gaze: Point;
  /** Factors of the body's width and height. */
  readonly girth: number;
  readonly stretch: number;
  /** Pixels off the floor. */
  readonly hop: number;
  /** Degrees. */
  readonly sway: number;
  /** From 0 to 1. */
  readonly blink: number;
  readonly sickness: number;
  readonly isDead: boolean;
}

const INK = '#3b2a3a';
const SKIN = '#ffc53d';
const SHADE = '#f2962c';
const PAPER = '#fffdf6';
const BODY =
  'M0-250C52-252 80-218 90-176 98-142 126-118 124-72 122-20 70-6 0-6S-122-20-124-72C-126-118-98-142-90-176-80-218-52-248 0-250Z';

/** Draws a part on the right, and its mirror image on the left. */
const bothSides = (part: (side: number) => JSX.Element): JSX.Element[] =>
  [1, -1].map((side) => (
    <g key={side} transform={`scale(${side} 1)`}>
      {part(side)}
    </g>
  ));

function Eye({ side, face, gaze, blink, isDead }: Pose & { readonly side: number }): JSX.Element {
  if (isDead) return <path d="M-14-12 14 12M14-12-14 12" stroke-width="6" />;
  const lidY = -28 + 58 * Math.max(face.lids, blink);
  const [x, y] = [gaze.x * 7 * side, gaze.y * 8];
  return (
    <>
      <g clip-path="url(#pet-eye)" stroke="none">
        <ellipse rx="23" ry="26" fill={PAPER} />
        <g class="pupil" transform={`translate(${x} ${y}) scale(${side} 1)`}>
          <ellipse rx={15 - 4 * face.rage} ry={18 - 5 * face.rage} fill={INK} />
          <circle cx="-5" cy="-6" r={5 + face.tears - face.rage} fill={PAPER} />
          <circle cx="6" cy="7" r="2.4" fill={PAPER} />
        </g>
        <g transform={`rotate(${-face.slant})`} stroke={INK} stroke-width="3.5">
          <rect class="lid" x="-40" y={lidY - 70} width="80" height="70" fill={SHADE} />
        </g>
        <ellipse cy={56 - 15 * face.joy} rx="36" ry="27" fill={SKIN} stroke={INK} stroke-width="3.5" />
      </g>
      <ellipse rx="23" ry="26" stroke-width="3.5" />
      <path d="M-15 0q15-7 29 0" transform={`translate(0 ${-36 + 6 * face.rage}) rotate(${-face.slant})`} />
      <path d="M16 20c-13 18-8 27 0 27s13-9 0-27Z" fill="#6cc5dd" stroke-width="3" opacity={face.tears} />
    </>
  );
}

function Mouth({ smile, jaw }: Expression): JSX.Element {
  const [half, corner, lip] = [20 + 8 * Math.abs(smile) - 5 * jaw, -7 * smile, 9 * smile - 8 * jaw];
  const chin = lip + 44 * jaw;
  const shape = `M${-half} ${corner}C-10 ${lip} 10 ${lip} ${half} ${corner}C${half * (0.5 + jaw / 2)} ${chin} ${-half * (0.5 + jaw / 2)} ${chin} ${-half} ${corner}Z`;
  return (
    <g transform="translate(0 -108)">
      <clipPath id="pet-mouth">
        <path d={shape} />
      </clipPath>
      <g clip-path="url(#pet-mouth)" stroke="none">
        <path d={shape} fill="#ad2f3b" />
        <ellipse cy={chin * 0.8} rx="14" ry="10" fill="#ff9d9d" />
        <rect x="3" y={lip * 0.75 - 10} width="10" height="16" rx="3" fill={PAPER} />
      </g>
      <path class="mouth" d={shape} stroke-width="4.5" />
    </g>
  );
}

/** Quince, standing at 0, 0. */
export function Figure(pose: Pose): JSX.Element {
  const { face, gaze, girth, stretch, hop, sway, sickness, isDead } = pose;
  const stance = isDead
    ? 'translate(112 -96) rotate(-80)'
    : `translate(0 ${-hop}) rotate(${sway}) scale(${girth / stretch} ${stretch})`;
  return (
    <g fill="none" stroke={INK} stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
      <clipPath id="pet-body">
        <path d={BODY} />
      </clipPath>
      <clipPath id="pet-eye">
        <ellipse rx="23" ry="26" />
      </clipPath>
      <ellipse rx={130 * girth - hop} ry="18" fill={INK} opacity="0.2" stroke="none" />
      <g class="body" transform={stance}>
        {bothSides((side) => (
          <>
            <g transform={`translate(56 -218) rotate(${40 + face.droop + 3 * sway * side})`}>
              <path d="M-17 8C-34-34-16-74 2-76 22-72 34-30 17 8Z" fill={SKIN} />
              <path d="M0-12C-13-30-8-52 2-56 11-50 13-28 0-12Z" fill="#ff9d9d" stroke="none" />
            </g>
            <g transform={`translate(106 -104) rotate(${-32 - face.arms})`}>
              <path d="M-15-4C-22 34-12 50 0 50S22 34 15-4Z" fill={SKIN} />
            </g>
          </>
        ))}
        <g transform={`translate(0 -246) rotate(${face.droop / 2 + 5 * sway})`}>
          <path d="M0 2Q-3-14 4-28" stroke-width="7" />
          <path d="M3-24C0-56 30-70 58-62 56-32 32-16 3-24Z" fill="#8cc863" />
          <path d="M8-28Q22-44 40-50" stroke="#2e6b3f" stroke-width="3" />
        </g>
        <g clip-path="url(#pet-body)" stroke="none">
          <path d={BODY} fill={SHADE} />
          <path d={BODY} fill={SKIN} transform="translate(-11 -11)" />
          <ellipse cy="-22" rx="70" ry="46" fill="#ffe79a" />
          <path d={BODY} fill="#f7786b" opacity={0.6 * face.rage} />
          <path d={BODY} fill="#8cc863" opacity={0.8 * sickness} />
        </g>
        <path d={BODY} />
        <path d="M-62-200q9-22 30-30" stroke={PAPER} stroke-width="7" />
        {bothSides(() => (
          <>
            <path d="M28-4C24-30 84-32 84-6 82 6 32 6 28-4Z" fill={SHADE} />
            <path d="M0-56C14-72 34-76 36-70 41-60 40-50 35-42 30-38 12-44 0-56Z" fill="#3f9cc4" stroke-width="4" />
          </>
        ))}
        <circle cy="-56" r="9" fill="#6cc5dd" stroke-width="4" />
        <g transform={`translate(${gaze.x * 7} ${gaze.y * 4})`}>
          {bothSides((side) => (
            <>
              <ellipse cx="72" cy="-116" rx={15 + 4 * face.joy} ry="10" fill="#ff9d9d" stroke="none" />
              <g transform="translate(44 -150)">
                <Eye {...pose} side={side} />
              </g>
            </>
          ))}
          <Mouth {...face} />
        </g>
        <path
          d="M128-222q12 2 12-12m10 0q0 14 12 12m0 10q-12-2-12 12m-10 0q0-14-12-12"
          stroke="#d94f4f"
          opacity={face.rage}
        />
      </g>
      {isDead && <ellipse cx="-110" cy="-262" rx="46" ry="13" transform="rotate(-6)" stroke={SKIN} stroke-width="9" />}
    </g>
  );
}

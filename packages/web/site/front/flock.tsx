import type { JSX } from 'preact';
import bad from '../critters/art/bad-1.svg';
import good from '../critters/art/good-1.svg';

const FLOCK_SIZE = 9;
const CROWD_SIZE = 170;
/** Turning by this many radians each time packs points evenly, like a sunflower's seeds. */
const GOLDEN_ANGLE = 2.39996;

const artOf = (at: number): string => (at % 3 ? good : bad);

function tumble({ currentTarget }: Event): void {
  const critter = currentTarget as Element;
  critter.classList.add('tumbling');
  critter.addEventListener('animationend', () => critter.classList.remove('tumbling'), { once: true });
}

/** Critters that bounce around the logo, and tumble when touched. CSS moves them, so no script runs for a frame. */
export function Flock(): JSX.Element {
  const critters = Array.from({ length: FLOCK_SIZE }, (_, at) => {
    const style = {
      '--across': `${13 + ((at * 7) % 10)}s`,
      '--down': `${2.1 + (at % 4) * 0.55}s`,
      '--start': `${at * -5.3}s`,
    };
    return (
      <span key={style['--start']} style={style}>
        <img src={artOf(at)} alt="" draggable={false} onPointerEnter={tumble} />
      </span>
    );
  });
  return <>{critters}</>;
}

/** The swarm's picture: a whirl of critters that grow toward its edge. */
export function Crowd(): JSX.Element {
  const critters = Array.from({ length: CROWD_SIZE }, (_, at) => {
    const reach = 2.4 * at ** 0.86;
    const size = 7 + reach * 0.2;
    const [x, y] = [Math.cos, Math.sin].map((part) => part(at * GOLDEN_ANGLE) * reach - size / 2);
    return (
      Math.abs(y + size / 2) < 110 && (
        <use key={reach} href={`#crowd-${at % 3}`} transform={`translate(${x} ${y}) scale(${size / 64})`} />
      )
    );
  });
  return (
    <svg viewBox="-160 -90 320 180" aria-hidden="true">
      <defs>
        {[0, 1, 2].map((at) => (
          <image key={at} id={`crowd-${at}`} href={artOf(at)} width={64} height={64} />
        ))}
      </defs>
      {critters}
    </svg>
  );
}

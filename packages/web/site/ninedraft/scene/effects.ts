import { type Point, Position } from '@skitter/engine';
import { type BlockId, type Ninedraft, playerOf } from '@skitter/game/ninedraft';
import { type App, type Burst, particles } from '@skitter/web';
import { particleArt } from '../../shell/particles.ts';
import { flame } from '../art/blocks.ts';
import { ICONS } from '../art/items.ts';
import { resized, sketch } from '../art/sketch.ts';
import { inked } from '../art/svg.ts';

const art = {
  leaf: particleArt.leaf,
  puff: particleArt.puff,
  star: particleArt.star,
  chip: sketch(inked('M2 3l5-1 1 5-5 1Z', '#fff', 0.9), 10),
  flame: sketch(flame('translate(8 10)'), 16, 19),
  heart: resized(ICONS.heart, 14),
};
type Effect = Burst<keyof typeof art>;

/** The colour of what flies off a block. Any other gives chips of stone. */
const CHIPS: Partial<Record<BlockId, number>> = {
  dirt: 0xc9925e,
  wood: 0xe0b078,
  crafting_table: 0xe0b078,
  iron_ore: 0xe8ad8c,
  gold_ore: 0xffc53d,
  diamond_ore: 0x7fe3ec,
  hive: 0xffc53d,
  honey: 0xf2962c,
  wool: 0xfffdf6,
  terracotta: 0xd97b5c,
};

const chips = ({ block, x, y }: Point & { block: BlockId }, count: number): Effect =>
  block === 'leaves'
    ? { art: 'leaf', x, y, count, speed: 90, gravity: 120, seconds: 1, scale: [0.45, 0.3] }
    : {
        art: 'chip',
        x,
        y,
        count,
        speed: 170,
        gravity: 600,
        spin: 10,
        scale: [1, 0.5],
        color: CHIPS[block] ?? 0xb3acbd,
      };
const dust = ({ x, y }: Point, count: number, below = 0): Effect => ({
  art: 'puff',
  x,
  y: y + below,
  count,
  speed: 30 + count * 10,
  seconds: 0.35,
  scale: [0.3, 0.1],
});
const stars = ({ x, y }: Point, count: number): Effect => ({
  art: 'star',
  x,
  y,
  count,
  speed: 130 + count * 9,
  gravity: 250,
  seconds: 0.4 + count / 20,
  scale: [0.5, 0.2],
});
const fire = ({ x, y }: Point, count: number): Effect => ({
  art: 'flame',
  x,
  y,
  count,
  speed: count * 7,
  gravity: -160,
  spin: 1,
  seconds: 0.8,
  scale: [1.2, 0.3],
});
const playerPlace = ({ simulation: { world } }: App<Ninedraft>): Point => world.get(playerOf(world), Position);

export const bursts = particles<keyof typeof art, Ninedraft>(art, {
  jumped: (place) => dust(place, 4, 15),
  landed: (place) => dust(place, 4, 15),
  stepped: (place) => dust(place, 1, 14),
  blockHit: (hit) => chips(hit, 3),
  blockMined: (mined) => [
    dust(mined, 5),
    chips(mined, 9),
    stars(mined, mined.dropped && /ore/.test(mined.block) ? 7 : 0),
  ],
  blockPlaced: (place) => dust(place, 7),
  blockBurned: (place) => [dust(place, 6), fire(place, 12)],
  arrowLanded: (place) => fire(place, 4),
  leavesGrew: (place) => chips({ ...place, block: 'leaves' }, 4),
  ate: ({ x, y }) => ({ art: 'heart', x, y: y - 14, count: 4, speed: 60, gravity: -160, spin: 1, seconds: 0.8 }),
  mobHit: (hit) => (hit.species === 'sheep' ? dust(hit, 7) : stars(hit, 4)),
  mobKilled: (place) => dust(place, 9),
  playerHurt: (place) => stars(place, 3),
  died: (place) => dust(place, 12),
  toolDepleted: (_, app) => chips({ ...playerPlace(app), block: 'stone' }, 8),
  goalReached: (_, app) => stars(playerPlace(app), 18),
});

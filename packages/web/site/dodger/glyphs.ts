import { glow } from '@skitter/web';
import bullet from './art/bullet.svg';
import heal from './art/heal.svg';
import heart from './art/heart.svg';
import player from './art/player.svg';
import ring from './art/ring.svg';
import warning from './art/warning.svg';

/** Widths are in cells, and take in the glow. */
export const glyphs = {
  player: { src: player, width: 2.3 },
  bullet: { src: bullet, width: 2 },
  heal: { src: heal, width: 2.1 },
  heart: { src: heart, width: 1.6 },
  warning: { src: warning, width: 2 },
  ring: { src: ring, width: 2 },
  bigEmber: glow({ radius: 0.5 }),
  ember: glow({ radius: 0.38 }),
  smallEmber: glow({ radius: 0.26 }),
  light: glow({ radius: 2 }),
};
export type Glyph = keyof typeof glyphs;

export const PHOSPHOR = { amber: 0xffc53d, red: 0xf7786b, green: 0x8cc863, blue: 0x6cc5dd };

/** Light adds up on the glass, and letters stay upright when the map is turned. */
export const GLOWING = { blend: 'add', upright: true } as const;

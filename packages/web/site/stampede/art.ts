import { Piece, type Upgrade } from '@skitter/game/stampede';
import ant1 from './art/ant-1.svg';
import ant2 from './art/ant-2.svg';
import beetle1 from './art/beetle-1.svg';
import beetle2 from './art/beetle-2.svg';
import bomb from './art/bomb.svg';
import boots from './art/boots.svg';
import burrow from './art/burrow.svg';
import butterfly1 from './art/butterfly-1.svg';
import butterfly2 from './art/butterfly-2.svg';
import clover from './art/clover.svg';
import daisies from './art/daisies.svg';
import drop from './art/drop.svg';
import gardener1 from './art/gardener-1.svg';
import gardener2 from './art/gardener-2.svg';
import gardener3 from './art/gardener-3.svg';
import gardener4 from './art/gardener-4.svg';
import gust from './art/gust.svg';
import hedge from './art/hedge.svg';
import hopper1 from './art/hopper-1.svg';
import hopper2 from './art/hopper-2.svg';
import hose from './art/hose.svg';
import magnet from './art/magnet.svg';
import net from './art/net.svg';
import nozzle from './art/nozzle.svg';
import patch from './art/patch.svg';
import pump from './art/pump.svg';
import queen1 from './art/queen-1.svg';
import queen2 from './art/queen-2.svg';
import rock from './art/rock.svg';
import soap from './art/soap.svg';
import sparks from './art/sparks.svg';
import stump from './art/stump.svg';
import tuft from './art/tuft.svg';
import wasp1 from './art/wasp-1.svg';
import wasp2 from './art/wasp-2.svg';

export const INK = 0x3b2a3a;
export const PAPER = 0xfffdf6;
export const GRASS = 0xbce08f;
export const SUN = 0xffc53d;
export const BERRY = 0xf7786b;

/** By seat. */
export const GARDENERS = [gardener1, gardener2, gardener3, gardener4];
export const PLAYER_COLORS = [BERRY, 0x6cc5dd, SUN, 0xab8be0];
/** By kind, for what a beaten bug leaves behind. */
export const BUG_COLORS = [0xab8be0, 0x4fc9a8, 0x3f9cc4, SUN, BERRY];

const flipbook = (sources: string[], width: number, durationMs: number) => ({
  frames: sources.map((src) => ({ src, width, durationMs })),
});

export const pieces = {
  [Piece.ant]: flipbook([ant1, ant2], 28, 140),
  [Piece.hopper]: flipbook([hopper1, hopper2], 32, 260),
  [Piece.beetle]: flipbook([beetle1, beetle2], 44, 220),
  [Piece.wasp]: flipbook([wasp1, wasp2], 30, 60),
  [Piece.queen]: flipbook([queen1, queen2], 140, 180),
  [Piece.rock]: rock,
  [Piece.stump]: stump,
};

export const butterflyArt = { [Piece.butterfly]: flipbook([butterfly1, butterfly2], 28, 150) };

export const scenery = { tuft, daisies, clover, patch, burrow: { src: burrow, width: 46 } };
export const hedgeArt = { hedge };

export const gear = {
  can: { src: nozzle, width: 28 },
  net: { src: net, width: 74, anchor: { x: 0.6, y: 0.4 } },
  bomb: { src: bomb, width: 30 },
  drop: { src: drop, width: 20 },
};

export const upgradeIcons: Record<Upgrade, string> = {
  nozzle,
  pump,
  hose,
  soap,
  net,
  sparks,
  bomb,
  gust,
  magnet,
  boots,
};
export const legendIcons = { ant: ant1, butterfly: butterfly1, burrow };

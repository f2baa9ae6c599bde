import * as Phaser from 'phaser';
import { start } from '../../page/contestants/phaser.ts';
import { createFlock, type Flock } from '../../page/flock.ts';
import { FRAMES } from '../../reference/looks.ts';
import {
  adornedIn,
  BAR,
  type BrushContestant,
  type BrushScene,
  colorOf,
  EVERY,
  FONT,
  GLOW,
  type Images,
  isCircle,
  NUMBER_ABOVE,
  numberOf,
  radiusOf,
  shareOf,
  slotsOf,
} from '../scene.ts';

/** Fills the stage, and gives the work of one frame. */
type Build = (stage: Phaser.Scene, scene: BrushScene, flock: Flock, images: Images) => () => void;

/** The depths of what lies over the sprites, whose depth is their y. */
const OVER = { glow: 1000, bar: 1001, number: 1002 };

/** Its Shapes, which are built once and then only moved. */
const shapes: Build = ({ add }, { count }, { x, y }) => {
  const all = slotsOf(count).map((slot) => {
    const radius = radiusOf(slot);
    return isCircle(slot)
      ? add.circle(0, 0, radius, colorOf(slot))
      : add.rectangle(0, 0, 3 * radius, 2 * radius, colorOf(slot));
  });
  return () => {
    for (let slot = 0; slot < count; slot++) all[slot].setPosition(x[slot], y[slot]);
  };
};

/** `BitmapText`, which its manual recommends for text that changes. */
function addNumbers(
  stage: Phaser.Scene,
  slots: number[],
  flock: Flock,
  font: HTMLImageElement,
  above: number,
): () => void {
  const chars = String.fromCharCode(...slotsOf(FONT.characters).map((at) => 32 + at));
  const grid = { image: 'font', width: FONT.width, height: FONT.height, chars, charsPerRow: chars.length };
  stage.textures.addImage('font', font);
  stage.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(stage, grid as never));
  const texts = slots.map(() => stage.add.bitmapText(0, 0, 'font', '0').setOrigin(0.5).setDepth(OVER.number));
  return () => {
    for (let at = 0; at < slots.length; at++) {
      texts[at]
        .setText(`${numberOf(slots[at], flock.tick)}`)
        .setPosition(flock.x[slots[at]], flock.y[slots[at]] - above);
    }
  };
}

const numbers: Build = (stage, { count }, flock, { font }) => addNumbers(stage, slotsOf(count), flock, font, 0);

/** Images sorted by `setDepth`, with Shapes over them. */
const mixed: Build = (stage, scene, flock, { font }) => {
  const { add } = stage;
  const { x, y, kind } = flock;
  const { count } = scene;
  const adorned = adornedIn(scene);
  const sprites = slotsOf(count).map((slot) => add.image(0, 0, 'sheet', kind[slot] * FRAMES));
  const glows = slotsOf(adorned, EVERY.glow).map(() =>
    add.circle(0, 0, GLOW.radius, GLOW.color).setBlendMode(Phaser.BlendModes.ADD).setDepth(OVER.glow),
  );
  const bars = slotsOf(adorned, EVERY.bar).map(() =>
    [BAR.background, BAR.color].map((color) =>
      add.rectangle(0, 0, BAR.width, BAR.height, color).setOrigin(0, 0.5).setDepth(OVER.bar),
    ),
  );
  const updateNumbers = addNumbers(stage, slotsOf(adorned, EVERY.number), flock, font, NUMBER_ABOVE);
  return () => {
    for (let slot = 0; slot < count; slot++) {
      sprites[slot].setPosition(x[slot], y[slot]).setDepth(y[slot]);
      if (slot >= adorned) continue;
      if (slot % EVERY.glow === 0) glows[slot / EVERY.glow].setPosition(x[slot], y[slot]);
      if (slot % EVERY.bar) continue;
      const parts = bars[slot / EVERY.bar];
      for (const part of parts) part.setPosition(x[slot] - BAR.width / 2, y[slot] - BAR.above);
      parts[1].scaleX = shareOf(slot, flock.tick);
    }
    updateNumbers();
  };
};

export const painter: BrushContestant = async (scene, images) => {
  const flock = createFlock(scene);
  const { canvas, frame } = await start(scene, images.sheet, (stage) => {
    const update = { shapes, numbers, mixed, sorted: mixed }[scene.name](stage, scene, flock, images);
    return () => {
      flock.advance();
      update();
    };
  });
  return { canvases: [canvas], frame };
};

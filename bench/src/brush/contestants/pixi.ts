import { Application, BitmapText, Container, Graphics, Rectangle, Sprite, Texture } from 'pixi.js';
import { createFlock, type Flock } from '../../page/flock.ts';
import { SIDE } from '../../page/sheet.ts';
import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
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
type Build = (stage: Container, scene: BrushScene, flock: Flock, images: Images) => () => void;

/** A `Graphics` for each, which is built once and then only moved. */
const shapes: Build = (stage, { count }, { x, y }) => {
  const all = slotsOf(count).map((slot) => {
    const radius = radiusOf(slot);
    const shape = stage.addChild(new Graphics());
    if (isCircle(slot)) shape.circle(0, 0, radius);
    else shape.rect(-1.5 * radius, -radius, 3 * radius, 2 * radius);
    return shape.fill(colorOf(slot));
  });
  return () => {
    for (let slot = 0; slot < count; slot++) all[slot].position.set(x[slot], y[slot]);
  };
};

/** `BitmapText`, which its manual recommends for text that changes. */
function addNumbers(stage: Container, slots: number[], flock: Flock, above: number): () => void {
  const style = { fontFamily: FONT.family, fontSize: FONT.size, fill: 0xffffff };
  const texts = slots.map(() => stage.addChild(new BitmapText({ text: '0123456789', style, anchor: 0.5 })));
  return () => {
    for (let at = 0; at < slots.length; at++) {
      texts[at].text = numberOf(slots[at], flock.tick);
      texts[at].position.set(flock.x[slots[at]], flock.y[slots[at]] - above);
    }
  };
}

const numbers: Build = (stage, { count }, flock) => addNumbers(stage, slotsOf(count), flock, 0);

/** Sprites sorted by `zIndex` in a render group of their own. A bar is two tinted sprites, which is faster than `Graphics`. */
const mixed: Build = (stage, scene, flock, { sheet }) => {
  const { x, y, kind } = flock;
  const { count } = scene;
  const adorned = adornedIn(scene);
  const { source } = Texture.from(sheet);
  const textures = [0, FRAMES].map((at) => new Texture({ source, frame: new Rectangle(at * SIDE, 0, SIDE, SIDE) }));
  const crowd = stage.addChild(new Container({ isRenderGroup: true, sortableChildren: true }));
  const over = stage.addChild(new Container({ isRenderGroup: true }));
  const sprites = slotsOf(count).map((slot) =>
    crowd.addChild(new Sprite({ texture: textures[kind[slot]], anchor: 0.5 })),
  );
  const glows = slotsOf(adorned, EVERY.glow).map(() =>
    over.addChild(new Graphics({ blendMode: 'add' }).circle(0, 0, GLOW.radius).fill(GLOW.color)),
  );
  const bars = slotsOf(adorned, EVERY.bar).map(() =>
    [BAR.background, BAR.color].map((tint) =>
      over.addChild(new Sprite({ texture: Texture.WHITE, tint, width: BAR.width, height: BAR.height })),
    ),
  );
  const updateNumbers = addNumbers(over, slotsOf(adorned, EVERY.number), flock, NUMBER_ABOVE);
  return () => {
    for (let slot = 0; slot < count; slot++) {
      sprites[slot].position.set(x[slot], y[slot]);
      sprites[slot].zIndex = y[slot];
      if (slot >= adorned) continue;
      if (slot % EVERY.glow === 0) glows[slot / EVERY.glow].position.set(x[slot], y[slot]);
      if (slot % EVERY.bar) continue;
      const parts = bars[slot / EVERY.bar];
      for (const part of parts) part.position.set(x[slot] - BAR.width / 2, y[slot] - BAR.above - BAR.height / 2);
      parts[1].width = BAR.width * shareOf(slot, flock.tick);
    }
    updateNumbers();
  };
};

export const painter: BrushContestant = async (scene, images) => {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, autoStart: false, antialias: false, preference: 'webgl' });
  document.body.append(app.canvas);
  const flock = createFlock(scene);
  const update = { shapes, numbers, mixed, sorted: mixed }[scene.name](app.stage, scene, flock, images);
  return {
    canvases: [app.canvas],
    frame() {
      flock.advance();
      update();
      app.render();
    },
  };
};

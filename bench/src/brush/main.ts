import { drawSheet } from '../page/sheet.ts';
import { timeFrames } from '../page/time-frames.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';
import { checkPicture, drawFont } from './picture.ts';
import type { BrushContestant, BrushScene } from './scene.ts';

declare global {
  /** Sets a contestant up. Unless draw calls are cut, it also draws some frames and checks the last. */
  var enterPainter: (contestant: string, scene: BrushScene) => Promise<void>;
  /** Runs frames, each between two trace events that carry `label`. */
  var timePainter: (frames: number, label: string) => void;
}

const PICTURE_FRAMES = 4;

globalThis.enterPainter = async (contestant, scene) => {
  document.body.style.cssText = `margin:0;width:${WIDTH}px;height:${HEIGHT}px;overflow:hidden;background:#000`;
  const [file, name = 'painter'] = contestant.split('#');
  const start: BrushContestant = (await import(`./contestants/${file}.ts`))[name];
  const sheet = await drawSheet();
  const painter = await start(scene, { sheet, font: await drawFont() });
  if (!('cut' in globalThis)) {
    for (let frame = 0; frame < PICTURE_FRAMES; frame++) painter.frame();
    return checkPicture(scene, sheet, PICTURE_FRAMES, painter);
  }
  document.body.style.visibility = 'hidden';
  globalThis.timePainter = (frames, label) => timeFrames(frames, label, painter.frame);
};

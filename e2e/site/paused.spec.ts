import { expect, openGame, test } from '../support/test.ts';

for (const id of ['critters', 'dodger', 'moles', 'ninedraft', 'stampede', 'swarm']) {
  test(`a paused game of ${id} is drawn again only when its picture changes`, async ({ page }) => {
    await openGame(page, `${id}/?seed=7&renderer=canvas`);
    const countDrawings = (frames) =>
      page.evaluate((frames) => {
        const { prototype } = CanvasRenderingContext2D;
        const { drawImage } = prototype;
        let count = 0;
        prototype.drawImage = function (...parts) {
          count++;
          drawImage.apply(this, parts);
        };
        for (let frame = 0; frame < frames; frame++) window.skitter.app.advance(17);
        prototype.drawImage = drawImage;
        return count;
      }, frames);
    expect(await countDrawings(1)).toBeGreaterThan(0);
    await page.keyboard.press('KeyP');
    await countDrawings(15);
    expect(await countDrawings(5)).toBe(0);

    // A canvas is wiped when it is resized.
    await page.setViewportSize({ width: 700, height: 600 });
    await page.waitForFunction(() => {
      const canvas = document.querySelector('.skitter-field canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return canvas.width <= 700 && new Set(new Uint32Array(data.buffer)).size > 20;
    });
  });
}

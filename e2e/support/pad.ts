/** Leans the stick of `plugInPad` until the pointer is within 20 pixels of the place in the world that `placeOf` gives. */
export async function aimPad(page, placeOf) {
  const target = await page.evaluateHandle(`(${placeOf})`);
  await page.evaluate((placeOf) => {
    const { app, engine, simulation } = window.skitter;
    app.speed = 1;
    for (let frame = 0; frame < 120; frame++) {
      const to = app.toField(placeOf(simulation.world, engine));
      const from = app.input.pointer ?? { x: -100, y: -100 };
      const gap = Math.hypot(to.x - from.x, to.y - from.y);
      if (gap < 20) break;
      window.pad.axes = [(to.x - from.x) / gap, (to.y - from.y) / gap];
      app.advance(1000 / 60);
    }
    window.pad.axes = [0, 0];
    app.speed = 0;
  }, target);
}

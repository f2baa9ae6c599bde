/** Each gardener's place, by seat. */
export const gardenersOf = (page) =>
  page.evaluate(() => {
    const { engine, simulation } = window.skitter;
    const { world, game } = simulation;
    const Gardener = game.components.find(({ name }) => name === 'Gardener');
    const places = [];
    for (const each of world.query(Gardener))
      places[world.get(each, Gardener).player] = world.get(each, engine.Position);
    return places;
  });

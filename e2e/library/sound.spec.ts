import { fakePads } from '../support/pads.ts';
import { expect, test } from '../support/test.ts';

/** Mounts a game whose `cue(...)` plays sounds on the next tick, and notes each sound that starts by its length. */
const start = async () => {
  window.voices = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    const voice = { seconds: +this.buffer.duration.toFixed(1), isOn: true, rate: this.playbackRate };
    if (voice.seconds) voices.push(voice);
    const { stop } = this;
    this.stop = () => (voice.isOn = !!stop.call(this));
    start.apply(this, given);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode && this.numberOfInputs) window.output = this;
    return connect.call(this, target, ...ports);
  };

  const sources = { tune: kit.tone(5, 200), jingle: kit.tone(4), beep: kit.tone(0.1) };
  sources.varied = { src: kit.tone(0.2), vary: 0.2 };
  window.song = 'tune';
  for (let i = 0; i < 20; i++) sources[`noise${i}`] = kit.tone(1);
  let wanted = [];
  window.cue = (...names) => (wanted = names);
  const play = (world) => {
    world.music = song;
    for (const each of wanted.splice(0)) {
      const { sound, hit, ...settings } = each.sound ? each : { sound: each };
      world.play(sound, settings);
      if (hit) world.emit('hit', hit);
    }
  };
  window.volume = web.createVolume();
  const cues = { hit: ({ x }) => ({ sound: 'noise0', x }) };
  const views = [web.sound(sources, volume, { cues, fadeSeconds: 0.6 })];
  const settings = { manual: false, element: kit.box(64, 48), views, bindings: { fire: ['PadA'] } };
  kit.box(9, 9).attachShadow({ mode: 'open' }).append(settings.element);
  window.app = await kit.start(
    { sounds: Object.keys(sources), actions: ['fire'], events: { hit: { x: 0 } }, systems: [play] },
    settings,
  );
  while (!window.Howler?._howls.every((howl) => howl.state() === 'loaded')) await kit.frames(1);
};
const started = (page) => page.evaluate(() => voices.map(({ seconds }) => seconds));
const sounding = (page) => page.evaluate(() => voices.filter(({ isOn }) => isOn).map(({ seconds }) => seconds));

test('cues before the first gesture are dropped, music starts once, and a cue after a long silence plays', async ({
  harness: page,
}) => {
  // Playwright's own `evaluate` counts as a gesture.
  const devtools = await page.context().newCDPSession(page);
  const early = async () => {
    cue(...Array(50).fill('beep'));
    await new Promise((resolve) => setTimeout(resolve, 300));
    return [Howler.ctx.state, voices.length];
  };
  const expression = `(${start})().then(${early})`;
  const { result } = await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
  expect(result.value).toEqual(['suspended', 0]);

  await page.mouse.click(20, 20);
  await expect.poll(() => started(page)).toEqual([5]);
  await page.clock.install();
  await page.evaluate(() => (app.paused = true));
  await page.evaluate(() => cue('beep') && app.step());
  await expect.poll(() => started(page)).toEqual([5, 0.1]);
  await page.clock.fastForward(2000);
  await page.clock.fastForward(40_000);
  await page.evaluate(() => cue('jingle') && app.step());
  await expect.poll(() => started(page)).toEqual([5, 0.1, 4]);
});

test('a flood of cues is merged and capped, does not clip, and spares the music', async ({ harness: page }) => {
  await page.evaluate(start);
  await page.mouse.click(20, 20);
  await expect.poll(() => sounding(page)).toEqual([5]);
  await page.evaluate(() => cue(...Array(200).fill('jingle')));
  await expect.poll(() => started(page)).toEqual([5, 4]);

  const peak = await page.evaluate(async () => {
    volume.update((level) => ({ ...level, music: 1, effects: 1 }));
    const analyser = output.connect(new AnalyserNode(Howler.ctx, { fftSize: 32768 }));
    cue(...Array.from({ length: 20 }, (_, i) => `noise${i}`));
    const endSeconds = Howler.ctx.currentTime + 0.3;
    while (Howler.ctx.currentTime < endSeconds) await kit.frames(1);
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  });
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(1);
  expect(await sounding(page)).toEqual([5, ...Array(8).fill(1)]);
});

test('effects that have ended do not cut off a long one', async ({ harness: page }) => {
  await page.clock.install();
  await page.evaluate(start);
  await page.mouse.click(20, 20);
  await expect.poll(() => sounding(page)).toEqual([5]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
  for (const name of ['jingle', ...Array(9).fill('beep')]) {
    await page.evaluate((name) => cue(name), name);
    await page.clock.runFor(150);
  }
  expect((await sounding(page)).slice(0, 3)).toEqual([5, 4, 0.1]);
});

test('music is never doubled by an interruption, and stops in a hidden tab and after a failure', async ({
  harness: page,
}) => {
  await page.evaluate(start);
  await page.mouse.click(20, 20);
  await expect.poll(() => sounding(page)).toEqual([5]);
  await page.evaluate(async () => {
    await Howler.ctx.suspend();
    Howler.ctx.resume = () => Promise.reject(new DOMException('Not now', 'InvalidStateError'));
    cue('jingle');
  });
  await page.mouse.click(20, 20);
  await page.waitForTimeout(250);
  expect(await page.evaluate(() => delete Howler.ctx.resume && Howler.ctx.state)).toBe('suspended');
  await page.keyboard.press('a');
  await page.waitForFunction(() => Howler.ctx.state === 'running');
  await page.evaluate(() => kit.frames());
  expect(await sounding(page)).toEqual([5]);

  await page.evaluate(() => kit.setHidden(true));
  expect(await sounding(page)).toEqual([]);
  await page.evaluate(() => kit.setHidden(false));
  expect(await sounding(page)).toEqual([5]);
  await page.evaluate(() => app.fail(new Error('Enough')));
  expect(await sounding(page)).toEqual([]);
});

test('a game plays, and leaves nothing behind, where there is no Web Audio', async ({ harness: page }) => {
  const seen = await page.evaluate(async () => {
    window.AudioContext = undefined;
    const rules = { sounds: ['beep'], systems: [(world) => world.play('beep')] };
    const app = await kit.start(rules, { views: [web.sound({ beep: kit.tone(0.1) })] });
    while (!window.Howler) await kit.frames(1);
    await kit.frames();
    app.advance(50);
    const { running } = app;
    app.dispose();
    return [running, Howler._howls.length];
  });
  expect(seen).toEqual([true, 0]);
});

/** Gives the page `listen`, which finds the peak in each ear over the next moments of the audio clock. */
const addEars = () => {
  window.listen = async (seconds) => {
    const splitter = Howler.masterGain.connect(new GainNode(Howler.ctx, { channelCountMode: 'explicit' }));
    const channels = splitter.connect(new ChannelSplitterNode(Howler.ctx, { numberOfOutputs: 2 }));
    const ears = [0, 1].map((ear) => channels.connect(new AnalyserNode(Howler.ctx, { fftSize: 32768 }), ear));
    for (const end = Howler.ctx.currentTime + seconds; Howler.ctx.currentTime < end; ) await kit.frames(1);
    const samples = new Float32Array(32768);
    return ears.map((ear) => ear.getFloatTimeDomainData(samples) ?? Math.max(...samples));
  };
};

test('a cue has its own volume, pan and place, and a view can place a sound that the rules only name', async ({
  harness: page,
}) => {
  await page.evaluate(start);
  await page.evaluate(addEars);
  await page.evaluate(() => (song = null));
  await page.mouse.click(20, 20);
  await page.waitForFunction(() => Howler.ctx.state === 'running' && !voices.some(({ isOn }) => isOn));
  const hear = (settings) =>
    page.evaluate(async (settings) => {
      Howler.stop();
      const before = voices.length;
      cue({ sound: 'noise0', ...settings });
      await kit.frames(4);
      const [left, right] = await listen(0.15);
      return { left, right, count: voices.length - before };
    }, settings);
  const near = (value) => expect.closeTo(value, 1);
  expect(await hear({})).toEqual({ left: near(0.8), right: near(0.8), count: 1 });
  expect(await hear({ volume: 0.5 })).toEqual({ left: near(0.4), right: near(0.4), count: 1 });
  expect(await hear({ pan: -1 })).toEqual({ left: near(0.8 * Math.SQRT2), right: near(0), count: 1 });
  const [edge, outside] = [await hear({ x: 64, y: 24 }), await hear({ x: 96, y: 24 })];
  expect(edge.right).toBeGreaterThan(3 * edge.left);
  expect(outside.right).toBeCloseTo(edge.right / 4, 1);
  expect((await hear({ x: 500, y: 24 })).count).toBe(0);
  const placed = await hear({ hit: { x: 0 } });
  expect(placed.count).toBe(1);
  expect(placed.left).toBeGreaterThan(3 * placed.right);
});

test('pitches make a chord, variation differs on each play, and thousands of cues start few voices', async ({
  harness: page,
}) => {
  await page.evaluate(start);
  await page.mouse.click(20, 20);
  await expect.poll(() => sounding(page)).toEqual([5]);
  const rates = (...cues) =>
    page.evaluate(async (cues) => {
      const before = voices.length;
      cue(...cues);
      while (voices.length === before) await kit.frames(1);
      for (const end = Howler.ctx.currentTime + 0.03; Howler.ctx.currentTime < end; ) await kit.frames(1);
      return voices.slice(before).map(({ rate }) => rate.value);
    }, cues);
  expect(await rates({ sound: 'jingle', pitch: 2 }, { sound: 'jingle', pitch: 0.5 })).toEqual([2, 0.5]);
  const varied = [...(await rates('varied')), ...(await rates('varied')), ...(await rates('varied'))];
  expect(new Set(varied).size).toBe(3);
  for (const rate of varied) expect(Math.abs(rate - 1)).toBeLessThanOrEqual(0.2001);
  const flood = Array.from({ length: 3000 }, (_, i) => ({
    sound: `noise${i % 20}`,
    pitch: 1 + i / 3000,
    x: i % 64,
    y: 0,
  }));
  const { started, elapsedMs } = await page.evaluate(async (flood) => {
    const [before, startMs] = [voices.length, performance.now()];
    for (let frame = 0; frame < 30; frame++) {
      cue(...flood);
      await kit.frames(1);
    }
    return { started: voices.length - before, elapsedMs: performance.now() - startMs };
  }, flood);
  expect(started).toBeGreaterThanOrEqual(8);
  expect(started, 'no voice is cut off in its first 80 ms').toBeLessThanOrEqual(8 * (1 + elapsedMs / 80));
});

test('one tune fades into the next, and a paused game previews its volume', async ({ harness: page }) => {
  await page.evaluate(start);
  await page.evaluate(addEars);
  await page.mouse.click(20, 20);
  await expect.poll(() => sounding(page)).toEqual([5]);
  const overlap = await page.evaluate(async () => {
    song = 'jingle';
    while (voices.length < 2) await kit.frames(1);
    return voices.map(({ isOn }) => isOn);
  });
  expect(overlap).toEqual([true, true]);
  await expect.poll(() => sounding(page)).toEqual([4]);
  const [early, late] = await page.evaluate(async () => {
    song = null;
    return [(await listen(0.3))[0], (await listen(0.1))[0]];
  });
  expect(early).toBeGreaterThan(0.5);
  expect(late).toBeLessThan(0.7 * early);
  await expect.poll(() => sounding(page)).toEqual([]);

  await page.evaluate(() => (song = 'tune'));
  await expect.poll(() => sounding(page)).toEqual([5]);
  await page.evaluate(() => (app.paused = true));
  await expect.poll(() => sounding(page)).toEqual([]);
  const previewed = await page.evaluate(async () => {
    volume.update((levels) => ({ ...levels, music: 0.5 }));
    await kit.frames();
    return voices.at(-1).isOn;
  });
  expect(previewed).toBe(true);
  await expect.poll(() => sounding(page)).toEqual([]);
});

test('a sound loads whatever its URL looks like, and a bad setting is named', async ({ harness: page }) => {
  const bytes = await page.evaluate(() => [...kit.tone(0.1)()]);
  await page.route('**/sounds/*', (route) => route.fulfill({ body: Buffer.from(bytes) }));
  await page.evaluate(async (base64) => {
    const sources = {
      blob: URL.createObjectURL(new Blob([kit.tone(0.1)()])),
      inlined: `data:video/webm;base64,${base64}`,
      bare: 'sounds/42',
      script: 'sounds/get.php?id=7#start',
    };
    await kit.start({ sounds: Object.keys(sources) }, { views: [web.sound(sources)] });
  }, Buffer.from(bytes).toString('base64'));
  await expect
    .poll(() => page.evaluate(() => window.Howler?._howls.map((howl) => howl.duration().toFixed(1))))
    .toEqual(Array(4).fill('0.1'));

  const views = () =>
    kit.start({ sounds: ['pop'] }, { views: [web.sound({ pop: { src: 'a', volume: 80 } })] }).then(() => {});
  await page.evaluate(views);
  await expect(page.getByRole('alert')).toHaveText(/volume of the sound "pop" must be from 0 to 1, not 80/);
});

test('a game played with a gamepad alone has sound', async ({ harness: page }) => {
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression, userGesture = false) =>
    (await devtools.send('Runtime.evaluate', { expression, userGesture, awaitPromise: true })).result.value;
  await run(`(${fakePads})(); plug(0); (${addEars})(); (${start})()`);
  expect(await run('Howler.ctx.state')).toBe('suspended');
  // A real pad's press counts as a gesture, but sends no event.
  await run(`push(0, 'A')`, true);
  await expect.poll(() => run('Howler.ctx.state')).toBe('running');
  expect(await run('listen(0.5).then(([left]) => left)')).toBeGreaterThan(0.2);
});

test('only the pad in use rumbles, and a weak rumble does not cut a strong one short', async ({ harness: page }) => {
  await page.evaluate(fakePads);
  const effects = await page.evaluate(async () => {
    const systems = [(world) => world.input.held.length && world.emit('hit', { strength: 1 / world.tick })];
    const views = [web.rumble({ hit: ({ strength }) => ({ strength, seconds: 5 }) })];
    const rules = { actions: ['fire'], events: { hit: { strength: 0 } }, systems };
    const app = await kit.start(rules, { views, bindings: { fire: ['PadA'] } });
    for (const index of [0, 1]) plug(index);
    push(1, 'A');
    for (const milliseconds of [0, 17, 17, 17]) app.advance(milliseconds);
    return [pads[0].effects, pads[1].effects];
  });
  expect(effects).toEqual([[], [{ duration: 5000, strongMagnitude: 1, weakMagnitude: 1 }]]);
});

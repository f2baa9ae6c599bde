import { expect, test } from '../support/test.ts';

/** Mounts a game whose `cue(...)` plays sounds on the next tick, and notes each sound that starts by its length. */
const start = async () => {
  window.voices = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    const voice = { seconds: +this.buffer.duration.toFixed(1), isOn: true };
    if (voice.seconds) voices.push(voice);
    const { stop } = this;
    this.stop = () => (voice.isOn = !!stop.call(this));
    start.apply(this, given);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode && this.numberOfInputs) window.output = this;
    return connect.call(this, target);
  };

  const sources = { tune: kit.tone(5, 200), jingle: kit.tone(4), beep: kit.tone(0.1) };
  for (let i = 0; i < 20; i++) sources[`noise${i}`] = kit.tone(1);
  let wanted = [];
  window.cue = (...names) => (wanted = names);
  const play = (world) => {
    world.music = 'tune';
    for (const name of wanted.splice(0)) world.play(name);
  };
  window.volume = web.createVolume();
  const settings = { manual: false, element: kit.box(64, 48), views: [web.sound(sources, volume)] };
  kit.box(9, 9).attachShadow({ mode: 'open' }).append(settings.element);
  window.app = await kit.start({ sounds: Object.keys(sources), systems: [play] }, settings);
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

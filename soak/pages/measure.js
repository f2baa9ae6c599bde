import { parseHeap, valuesOf, weigh } from './heap.js';

/** Runs in the page before its scripts, and leaves the soak's tools in `window.soak`. */
export function instrument() {
  const played = { frames: 0, ticks: 0, modes: {} };
  const find = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? find(selector, shadowRoot) : [])),
  ];
  const soak = {
    played,
    find,
    webgl: 0,
    /** While true, the page's intervals skip their turns. */
    isHeld: false,
    /** The bundler exports the module as it is, or as one value of a chunk that holds more. */
    async history(url) {
      const chunk = await import(url);
      return [chunk, ...Object.values(chunk)].find((part) => part.watchReplay && part.saveReplay);
    },
    begin() {
      const { app, engine, simulation } = window.skitter;
      soak.opening = engine.snapshot(simulation);
      let lastTick = simulation.world.tick;
      const draw = ({ world, jumped }) => {
        played.frames++;
        if (!jumped) played.ticks += world.tick - lastTick;
        lastTick = world.tick;
        played.modes[world.state.mode ?? 'playing'] = true;
      };
      app.add(() => ({ name: 'soak', draw }));
    },
  };
  window.soak = soak;
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((key) => /^(create|delete)/.test(key))) {
    const original = prototype[name];
    prototype[name] = function (...given) {
      if (name.startsWith('create')) soak.webgl++;
      else if (given[0]) soak.webgl--;
      return original.apply(this, given);
    };
  }
  // Filling pixels in software would leave these pages a few frames a second, and so little play. Every call is still made.
  const { viewport } = prototype;
  prototype.viewport = function () {
    viewport.call(this, 0, 0, 1, 1);
  };
  const repeat = setInterval;
  window.setInterval = (work, ms) => repeat(() => soak.isHeld || work(), ms);
  // Random keys can choose Exit.
  navigation.addEventListener('navigate', (event) => {
    if (event.downloadRequest === null && !event.destination.sameDocument) event.preventDefault();
  });
}

/** Holds the game and shows its opening state, so that every measurement sees the same screen. */
async function setAside() {
  const { soak, skitter, Howler } = window;
  const { app, engine, simulation, online } = skitter;
  const resume = app.wait();
  // A match waits for nobody, so the page stops following it, and catches up afterwards.
  const { source } = app.runner;
  const confirmedMode = online && Object.getOwnPropertyDescriptor(online, 'confirmedMode');
  if (online) {
    app.runner.source = { status: source.status, recording: source.recording, step() {} };
    Object.defineProperty(online, 'confirmedMode', { get: () => simulation.world.state.mode });
  }
  app.advance(0);
  const { live } = app;
  const present = engine.snapshot(simulation);
  app.live = false;
  engine.restore(simulation, soak.opening);
  app.advance(0);
  soak.putBack = () => {
    soak.putBack = undefined;
    engine.restore(simulation, present);
    app.advance(0);
    app.live = live;
    app.runner.source = source;
    if (online) Object.defineProperty(online, 'confirmedMode', confirmedMode);
    resume();
  };
  const howls = Howler?._howls ?? [];
  const voices = () => howls.flatMap((howl) => howl._sounds).filter((sound) => !sound._ended);
  const isBusy = () =>
    voices().some((sound) => !sound._loop) ||
    document
      .getAnimations()
      .some((each) => each.playState === 'running' && each.effect.getComputedTiming().endTime < Infinity);
  for (let tries = 0; tries < 50 && (tries < 3 || isBusy()); tries++)
    await new Promise((done) => setTimeout(done, 100));
  return { voices: voices().length, sounds: howls.length, webgl: soak.webgl, ownBytes: present.buffer.byteLength };
}

/** Takes the recording out of the page, as runs of equal frames. */
function takeRecording() {
  const runs = [];
  for (const frame of window.skitter.app.recording.frames.splice(0)) {
    if (runs.at(-1)?.[0] === frame) runs.at(-1)[1]++;
    else runs.push([frame, 1]);
  }
  return JSON.stringify(runs);
}

function putBack(recording) {
  const { frames } = window.skitter.app.recording;
  for (const [frame, count] of JSON.parse(recording)) for (let at = 0; at < count; at++) frames.push(frame);
  window.soak.putBack();
}

/**
 * Chromium keeps the node on which a context menu last opened, and with it a whole panel that has since closed. So this
 * opens one on a button of the soak's own, of which the game sees nothing.
 */
export async function letGoOfNodes(page) {
  await page.evaluate(() => {
    const { soak } = window;
    if (!soak.cover) {
      soak.cover = document.body.appendChild(document.createElement('button'));
      soak.cover.style.cssText = 'position:fixed;left:0;top:0;width:20px;height:20px;z-index:2147483647';
      for (const type of ['pointerdown', 'pointerup', 'contextmenu']) {
        soak.cover.addEventListener(type, (event) => event.stopPropagation());
      }
    }
    soak.cover.style.display = 'block';
  });
  await page.mouse.click(10, 10, { button: 'right' });
  await page.evaluate(() => {
    window.soak.cover.blur();
    window.soak.cover.style.display = 'none';
  });
}

/**
 * What is kept by design and has a budget of its own, by the properties of the objects that hold it: the snapshots and the
 * spare simulation that make a rewind quick, and an online client's checkpoints and confirmed input.
 */
const WEIGHED_APART = {
  keyframeBytes: ['byTick', 'origins'],
  spareBytes: ['spare'],
  checkpointBytes: ['spareCheckpoints', 'predictions', 'milestone', 'correction'],
  confirmedInputBytes: ['frames', 'holding'],
};

/** Counts the data, nodes and listeners of a page's process, and ends the session. */
export async function readProcess(session) {
  // The console keeps whatever was logged, for as long as a debugger is attached.
  await session.send('Runtime.discardConsoleEntries');
  await session.send('HeapProfiler.collectGarbage');
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  await session.detach();

  const heap = parseHeap(chunks.join(''));
  const [apart, excluded] = [{}, []];
  let rest = weigh(heap);
  for (const [name, properties] of Object.entries(WEIGHED_APART)) {
    const held = valuesOf(heap, properties);
    excluded.push(...held);
    const left = held.length > 0 ? weigh(heap, excluded) : rest;
    apart[name] = rest.heapBytes - left.heapBytes;
    rest = left;
  }
  return { ...rest, ...apart, nodes, listeners };
}

/** Counts all that a game's page holds. The recording grows by design, so it is weighed apart from the rest. */
export async function measure(page) {
  const session = await page.context().newCDPSession(page);
  const usedBytes = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  const { ownBytes, ...counts } = await page.evaluate(setAside);
  await letGoOfNodes(page);
  const bytesWithRecording = await usedBytes();
  const recording = await page.evaluate(takeRecording);
  const recordingBytes = Math.max(0, bytesWithRecording - (await usedBytes()));
  const held = await readProcess(session);
  await page.evaluate(putBack, recording);
  return { ...counts, recordingBytes, ...held, heapBytes: held.heapBytes - ownBytes };
}

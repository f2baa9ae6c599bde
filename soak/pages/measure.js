/** The kinds of node in a heap snapshot that hold a program's data. Compiled code and V8's own tables are left out. */
const DATA = /^(object|array|closure|regexp|number|symbol|bigint|(concatenated |sliced )?string)$/;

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
  // Random keys can choose Exit.
  navigation.addEventListener('navigate', (event) => event.downloadRequest === null && event.preventDefault());
}

/** Holds the game and shows its opening state, so that every measurement sees the same screen. */
async function setAside() {
  const { soak, skitter, Howler } = window;
  const { app, engine, simulation } = skitter;
  const resume = app.wait();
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

/** The bytes of reachable data, by the name of their constructor. */
async function readHeap(session) {
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const bytesByName = {};
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, name] = [types[typeAt][nodes[at + typeAt]], strings[nodes[at + nameAt]]];
    if (!DATA.test(type) && !name.endsWith('JSArrayBufferData')) continue;
    const key = `${type} ${type.endsWith('string') ? '' : name.slice(0, 60)}`.trim();
    bytesByName[key] = (bytesByName[key] ?? 0) + nodes[at + sizeAt];
  }
  return bytesByName;
}

/** Counts all that a page holds. The recording grows by design, so it is weighed apart from the rest. */
export async function measure(page) {
  const session = await page.context().newCDPSession(page);
  const usedBytes = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  const { ownBytes, ...counts } = await page.evaluate(setAside);
  const bytesWithRecording = await usedBytes();
  const recording = await page.evaluate(takeRecording);
  const recordingBytes = Math.max(0, bytesWithRecording - (await usedBytes()));
  const bytesByName = await readHeap(session);
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  await page.evaluate(putBack, recording);
  const heapBytes = Object.values(bytesByName).reduce((sum, bytes) => sum + bytes, -ownBytes);
  return { ...counts, nodes, listeners, heapBytes, recordingBytes, bytesByName };
}

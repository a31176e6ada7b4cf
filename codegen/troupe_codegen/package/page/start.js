// Downloads the game and starts it. The body's data-state is loading, running, waiting, ended or failed.
const byId = (id) => document.getElementById(id);

function show(state, message = '', details = '') {
  document.body.dataset.state = state;
  byId('cover').hidden = state == 'running';
  byId('progress').hidden = true;
  byId('again').hidden = state == 'running';
  byId('message').textContent = message;
  byId('details').textContent = details;
}

function warnOfLostSaves() {
  byId('warning').textContent = 'This browser is not keeping your saves. They last until you leave the page.';
  byId('warning').hidden = false;
  setTimeout(() => (byId('warning').hidden = true), 6000);
}

function offerFullScreen() {
  const update = () => (byId('full').hidden = !document.fullscreenEnabled || !!document.pointerLockElement);
  document.addEventListener('pointerlockchange', update);
  update();
  byId('full').onclick = () => {
    const page = document.documentElement;
    (document.fullscreenElement ? document.exitFullscreen() : page.requestFullscreen()).catch(() => {});
    byId('game').focus({ preventScroll: true });
  };
}

// The files that flags such as --screenshot have written become links.
function offerResults(FS, inputs) {
  for (const name of FS.readdir('/game')) {
    if (inputs.includes(name) || !FS.isFile(FS.stat(`/game/${name}`).mode)) continue;
    const href = URL.createObjectURL(new Blob([FS.readFile(`/game/${name}`)], { type: 'application/octet-stream' }));
    byId('results').append(Object.assign(document.createElement('a'), { href, download: name, textContent: name }));
  }
}

function checkBrowser(flags) {
  if (!globalThis.WebAssembly) {
    throw new Error('This game needs WebAssembly, which this browser lacks or has turned off.');
  }
  if (!flags.words.includes('--headless') && !document.createElement('canvas').getContext('webgl2')) {
    throw new Error('This game needs WebGL2, which this browser lacks or has turned off. ' +
                    'Turn on hardware acceleration in its settings, or try another browser.');
  }
  if (!globalThis.createTroupeGame) throw new Error('The game could not be downloaded: game.js did not arrive.');
}

function downloadAll(manifest, flags) {
  const bar = Object.assign(byId('progress'), { max: manifest.code.size + (manifest.data?.size ?? 0), value: 0 });
  const inputs = flags.inputs.map((path) => ({ address: path.split('/').map(encodeURIComponent).join('/') }));
  const files = [manifest.code, manifest.data, ...inputs];
  return Promise.all(files.map((file) => file && download(file, (count) => (bar.value += count))));
}

async function startGame() {
  const manifest = JSON.parse(byId('manifest').textContent);
  const flags = readFlags(location.search);
  checkBrowser(flags);
  const [store, [code, data, ...inputs]] = await Promise.all([openStore(manifest.name), downloadAll(manifest, flags)]);

  const errors = [];
  const fail = () => show('failed', 'The game has stopped with an error.', errors.join('\n'));
  const game = await createTroupeGame({
    wasmBinary: code,
    thisProgram: manifest.name,
    stdin: () => null,
    print: (line) => console.log('%s', line),
    printErr(line) {
      console.error('%s', line);
      if (errors.push(line) > 8) errors.shift();
    },
    onGraphicsLost(isLost) {
      if (!/running|waiting/.test(document.body.dataset.state)) return;
      if (isLost) show('waiting', 'The browser has taken the graphics away. Waiting for them to return…');
      else show('running');
    },
    onExit(status) {
      document.body.dataset.status = status;
      offerResults(game.FS, flags.inputs);
      if (status) fail();
      else show('ended', 'The game has ended.');
    },
  });
  game.FS.mkdirTree('/game/assets');
  game.FS.chdir('/game');
  let offset = 0;
  for (const [name, size] of manifest.assets) {
    placeFile(game.FS, `/game/assets/${name}`, data.subarray(offset, offset + size));
    offset += size;
  }
  flags.inputs.forEach((path, i) => placeFile(game.FS, `/game/${path}`, inputs[i]));
  keepUserFiles(game.FS, store, warnOfLostSaves);

  // A crash, such as a wild pointer's. A browser's extensions raise errors too.
  addEventListener('error', (event) => {
    if (!(event.error instanceof WebAssembly.RuntimeError || event.filename.includes('/game.'))) return;
    document.exitPointerLock?.();
    errors.push(event.message);
    fail();
  });
  offerFullScreen();
  show('running');
  // In a frame, the keyboard stays with the page round it until the player clicks.
  if (window == top) byId('game').focus();
  game.callMain(flags.words);
}

byId('again').onclick = () => location.reload();
startGame().catch((error) => show('failed', error.message));

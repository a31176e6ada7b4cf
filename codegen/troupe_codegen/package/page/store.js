// Keeps the folder /user, which is the game's user://, in a database of the game's own name.
// Emscripten's IDBFS would lose what is saved as the page closes, and delete what another tab has saved.
async function openStore(name) {
  const resultOf = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  try {
    const opening = indexedDB.open(`troupe:${name}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    return { database, files: await resultOf(database.transaction('files').objectStore('files').getAll()) };
  } catch {
    return { database: null, files: [] }; // as in a frame that is refused storage
  }
}

function placeFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, bytes, { canOwn: true });
}

// What a turn changes is stored as it ends, all or nothing. What the browser refuses is tried again.
function keepUserFiles(FS, store, onRefusal) {
  FS.mkdirTree('/user');
  for (const { path, bytes } of store.files.splice(0)) placeFile(FS, path, bytes);

  const changed = new Set();
  const refused = new Set();
  let timer = 0;
  let delay = 1000;
  const write = (waiting, onFailure) => {
    const paths = [...waiting];
    waiting.clear();
    for (const path of paths) refused.delete(path);
    const fail = () => {
      onFailure();
      if (!store.database) return;
      for (const path of paths) refused.add(path);
      timer ||= setTimeout(retry, delay);
    };
    try {
      const transaction = store.database.transaction('files', 'readwrite');
      transaction.onabort = fail;
      const files = transaction.objectStore('files');
      for (const path of paths) {
        const node = FS.analyzePath(path).object;
        if (node && FS.isFile(node.mode)) files.put({ path, bytes: FS.readFile(path) });
        else files.delete(path);
      }
      transaction.commit?.();
    } catch {
      fail();
    }
  };
  // Apart from newer changes, which a file that is too large would otherwise take down with it.
  const retry = () => {
    clearTimeout(timer);
    timer = 0;
    if (refused.size) write(refused, () => (delay = Math.min(2 * delay, 30000)));
  };
  const flush = () => {
    write(changed, onRefusal);
    retry();
  };
  addEventListener('pagehide', retry);
  const note = (path) => {
    const whole = FS.analyzePath(path);
    if (!whole.parentExists || !`${whole.parentPath}/`.startsWith('/user/')) return;
    if (!changed.size) queueMicrotask(flush);
    changed.add(`${whole.parentPath}/${path.split('/').pop()}`);
  };
  const after = (call, listener) => {
    const original = FS[call];
    FS[call] = (...given) => {
      original(...given);
      listener(...given);
    };
  };
  after('close', (stream) => stream.isWrite && note(stream.path));
  after('rename', (from, to) => [from, to].forEach(note));
  after('unlink', note);
}

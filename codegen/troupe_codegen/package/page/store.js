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

// What a turn changes is stored as it ends, all or nothing. If the browser refuses, files last as long as the page.
function keepUserFiles(FS, store, onRefusal) {
  FS.mkdirTree('/user');
  for (const { path, bytes } of store.files.splice(0)) placeFile(FS, path, bytes);

  const changed = new Set();
  const flush = () => {
    const paths = [...changed];
    changed.clear();
    try {
      const transaction = store.database.transaction('files', 'readwrite');
      transaction.onabort = onRefusal;
      const files = transaction.objectStore('files');
      for (const path of paths) {
        const node = FS.analyzePath(path).object;
        if (node && FS.isFile(node.mode)) files.put({ path, bytes: FS.readFile(path) });
        else files.delete(path);
      }
      transaction.commit?.();
    } catch {
      onRefusal();
    }
  };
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

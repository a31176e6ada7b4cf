// Gives a file's bytes, whatever type the host says it has. `size` is how many to expect, if that is known.
async function download({ address, size }, onBytes) {
  const failure = (cause) => new Error(`The game could not be downloaded: ${address.split('?')[0]} ${cause}.`);
  if (location.protocol == 'file:') throw new Error('This game starts only from a web server, not from a file.');
  const lost = () => Promise.reject(failure('did not arrive'));
  const response = await fetch(address).catch(lost);
  if (!response.ok) throw failure(`gave the status ${response.status}`);
  if (size === undefined) return new Uint8Array(await response.arrayBuffer().catch(lost));

  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let filled = 0;
  for (let piece; (piece = (await reader.read().catch(lost)).value); filled += piece.length) {
    if (filled + piece.length > size) throw failure('is not the file that this page was made with');
    bytes.set(piece, filled);
    onBytes(piece.length);
  }
  if (filled < size) throw failure('is not whole');
  return bytes;
}

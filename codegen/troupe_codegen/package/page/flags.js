'use strict';

// The flags are the parts of the query that start with "--", as in ?--level=keep&--seed=3. Hosts add other parts.
// Anybody can write a link, so a flag reads only what lies under the page or in user://, and writes over no save.
function readFlags(query) {
  const flags = { words: [], inputs: [] };
  for (const [flag, value] of new URLSearchParams(query)) {
    if (!/^--[\w-]+$/.test(flag)) continue;
    const reads = /^--(input|load|replay)$/.test(flag);
    const isUsers = value.startsWith('user://');
    if (isUsers && !reads) throw new Error(`In a link, ${flag} cannot name a file in user://.`);
    if (/^\/|(^|\/)\.\.(\/|$)|\0/.test(value)) throw new Error(`${flag} cannot lead out of the page's folder.`);
    if (reads && !isUsers && value) flags.inputs.push(value);
    flags.words.push(value ? `${flag}=${value}` : flag);
  }
  return flags;
}

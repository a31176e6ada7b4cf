'use strict';

// The flags are the parts of the query that start with "--", as in ?--level=keep&--seed=3. Hosts add other parts.
// Anybody can write a link, so a flag reads only what lies under the page or in user://, and writes over no save.
function readFlags(query) {
  const flags = { words: [], inputs: [], outputs: [] };
  for (const [flag, value] of new URLSearchParams(query)) {
    if (!/^--[\w-]+$/.test(flag)) continue;
    const isInput = /^--(input|load|replay)$/.test(flag) && !value.startsWith('user://');
    const isOutput = /^--(screenshot|video|dump|save|record)$/.test(flag) && !(flag == '--dump' && value == '-');
    const isPlain = value.split('/').every((name) => /^[^.\\:\0][^\\:\0]*$/.test(name));
    if (isInput && !isPlain) throw new Error(`${flag} takes a file in the page's folder, or in user://.`);
    if (isOutput && (!isPlain || value.includes('/'))) throw new Error(`${flag} takes a file's name, with no folder.`);
    if (isInput) flags.inputs.push(value);
    if (isOutput) flags.outputs.push(value);
    flags.words.push(value ? `${flag}=${value}` : flag);
  }
  return flags;
}

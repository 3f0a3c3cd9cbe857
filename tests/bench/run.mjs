// Runs the benchmarks named on the command line, or all of them. Each `NAME.bench.mjs` exports one function.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { launch, root } from '../support/browser.mjs';

const known = readdirSync(root('tests/bench')).flatMap((file) => file.match(/^(.*)\.bench\.mjs$/)?.slice(1) ?? []);
const words = process.argv.slice(2);
const flag = words.findIndex((word) => word.startsWith('--'));
const [names, flags] = flag < 0 ? [words, []] : [words.slice(0, flag), words.slice(flag)];
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`error: there is no benchmark ${unknown}; there are ${known.join(', ')}`);
  process.exit(2);
}

const browser = await launch();
console.log(`${cpus().length} × ${cpus()[0].model.trim()}, Chromium ${browser.version()}, Node ${process.version}`);
try {
  for (const name of names.length > 0 ? names : known) {
    console.log(`\n## ${name}\n`);
    await (await import(`./${name}.bench.mjs`)).default({ browser, flags });
  }
} finally {
  await browser.close();
}

// usage: npm run bench [name …]. Each benchmark gets a process of its own, so that none warms up or litters for another.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync('bench').flatMap((file) => file.match(/^(.*)\.bench\.js$/)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [`bench/${name}.bench.js`], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

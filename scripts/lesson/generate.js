// Writes each step's starter/ and solution/ folders, which git ignores, from the step's original/.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The text last generated for each path. A file that still has that text is unedited, and safe to update. */
const RECORD_PATH = 'lessons/.generated.json';

/** Writes the files that are missing, and updates those that nobody has edited. */
export function generateFolders(steps) {
  const generated = {};
  for (const { folder, starter, solution } of steps) {
    for (const [name, text] of Object.entries(starter)) generated[`${folder}/starter/${name}`] = text;
    for (const [name, text] of Object.entries(solution)) generated[`${folder}/solution/${name}`] = text;
  }
  const previous = readRecord();
  for (const [path, text] of Object.entries(generated)) {
    const isEdited = existsSync(path) && readFileSync(path, 'utf8') !== previous[path];
    if (!isEdited) writeIfChanged(path, text);
  }
  writeIfChanged(RECORD_PATH, JSON.stringify(generated, null, 2));
}

function readRecord() {
  try {
    return JSON.parse(readFileSync(RECORD_PATH, 'utf8'));
  } catch {
    // Without a record, every existing file counts as edited, so none is overwritten.
    return {};
  }
}

/** Writing the same text again would make `npm start` reload the student's page. */
function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

// Marks a folder of work that was downloaded from learn.html.
import { openAsBlob, readdirSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { openChecker } from './checker.js';
import { formatCsv, markFile, markTable, workFilesAmong } from './course.js';

/** Returns the text to print. */
export async function grade(folder, { json, csv }) {
  const names = readdirSync(folder, { recursive: true });
  const files = workFilesAmong(names.map((name) => ({ name, open: () => openAsBlob(join(folder, name)) })));
  if (files.length === 0) throw new Error(`There is no .json file in ${folder}.`);
  const checker = await openChecker();
  const marks = [];
  try {
    for (const file of files) marks.push(await markFile(file, checker.check));
  } finally {
    await checker.close();
  }
  if (json) return `${JSON.stringify(marks, null, 2)}\n`;
  return csv ? formatCsv(markTable(marks)) : formatColumns(markTable(marks));
}

function formatColumns(table) {
  const widthOf = (cell) => stringWidth(String(cell));
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => widthOf(row[column]))));
  const pad = (cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell));
  return table.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

import { FileStore, openSession } from 'minesweeper-mvc/session';
import { play } from './play.js';

const session = await openSession({ store: new FileStore('saved') });
await play(session, process.stdin, (text) => process.stdout.write(text));
await session.close();

import { openSession } from '../../src/library/session.ts';
import { SessionView } from './starter/SessionView.ts';

void openSession({ options: { settings: { rowCount: 6, columnCount: 8, mineCount: 7 } } }).then((session) => {
  new SessionView(session, document.body);
});

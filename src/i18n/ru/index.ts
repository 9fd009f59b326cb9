import { numbersIn } from '../numbers.ts';
import board from './board.ts';
import coach from './coach.ts';
import games from './games.ts';
import pages from './pages.ts';
import play from './play.ts';
import terminal from './terminal.ts';
import train from './train.ts';

export default {
  language: 'ru' as const,
  numbers: numbersIn('ru'),
  coach,
  ...board,
  ...play,
  ...games,
  ...train,
  ...terminal,
  ...pages,
};

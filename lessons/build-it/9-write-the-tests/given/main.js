import { runTests } from './testing.js';
import './tests.js';

const screen = document.createElement('pre');
screen.textContent = runTests()
  .map(({ name, error }) => (error ? `✗ ${name}\n  ${error.message}` : `✓ ${name}`))
  .join('\n');
document.body.append(screen);

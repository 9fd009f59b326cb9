/** What `npm run lesson` loads into a browser with no window, so that it checks exactly as learn.html does. */
import { check } from '../page/check.ts';
import { codeStep, type Files } from '../steps.ts';

export const checkStep = (id: string, files: Files) => check(codeStep(id), files);

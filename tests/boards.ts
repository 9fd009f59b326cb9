// The course's checks draw boards in the same way.
export * from '../lessons/boards.js';

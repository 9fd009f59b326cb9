// TypeScript wants types for `import 'minesweeper-mvc/style.css'`, though a stylesheet exports nothing.
export {};

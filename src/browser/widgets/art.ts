type Attributes = Record<string, string | number>;

export function svg(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

const ICONS = {
  mine: 'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 3v18M3 12h18M6 6l12 12M18 6 6 18M12 9l3 3-3 3-3-3z',
  flag: 'M7 21V4l12 4.5L7 13M9 7v3l5-1.5z',
  pause: 'M9 6v12M15 6v12',
  run: 'M8 5v14l11-7z',
  left: 'M14.5 6l-6 6 6 6',
  right: 'M9.5 6l6 6-6 6',
  play: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14.5 20v-7l5.5 2-5.5 2',
  train: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  games: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  analyse: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20',
  game: 'M4 7h16M4 12h16M4 17h16',
  options:
    'M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10 3h4l.6 2.6 1.7 1 2.5-.8 2 3.4-1.9 1.8v2l1.9 1.8-2 3.4-2.5-.8-1.7 1L14 21h-4l-.6-2.6-1.7-1-2.5.8-2-3.4L5.1 13v-2L3.2 9.2l2-3.4 2.5.8 1.7-1z',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.3-1 .9-1 1.7M12 16.5v.1',
  back: 'M7 6v12M18 6v12l-8-6z',
  forward: 'M17 6v12M6 6v12l8-6z',
  hint: 'M9.5 16c0-2.5-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7zM10 20h4',
  smaller: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5',
  larger: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5',
  dig: 'M15 4l5 5M17.5 6.5 11 13M8 10l6 6-3 3c-2 2-7 1-7 1s-1-5 1-7z',
  newGame: 'M12 5v14M5 12h14',
  custom: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  daily: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  close: 'M6 6l12 12M18 6 6 18',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));
}

const EXPRESSIONS = {
  calm: 'M12 18v1.5M20 18v1.5M12 23.5q4 3 8 0',
  tense: 'M12 17.5v2M20 17.5v2M16 23a1.7 1.9 0 1 0 .01 0',
  won: 'M10 19.5q2-3 4 0M18 19.5q2-3 4 0M11.5 22.5h9q-1 4.5-4.5 4.5t-4.5-4.5',
  lost: 'm10.5 17.5 3 3m0-3-3 3M18.5 17.5l3 3m0-3-3 3M12.5 25.5q1.75-2 3.5-.5t3.5-.5',
  asleep: 'M10 18.5q2 2 4 0M18 18.5q2 2 4 0M14.5 24.5h3',
};

export type Mood = keyof typeof EXPRESSIONS;

/** A sapper in a hard hat. It holds every expression; the stylesheet shows the one for the mood, and colours it. */
export function face(): SVGElement {
  return svg(
    'svg',
    { viewBox: '0 0 32 32', 'aria-hidden': 'true' },
    svg('circle', { cx: 16, cy: 19, r: 11 }),
    ...Object.entries(EXPRESSIONS).map(([mood, d]) => svg('path', { class: `expression ${mood}`, d })),
    svg('path', { class: 'hat', d: 'M5.5 13.5a10.5 10.5 0 0 1 21 0h2v2h-25v-2zM13.5 3.5v6M18.5 3.5v6' }),
  );
}

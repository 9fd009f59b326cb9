type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. Strings among the children are added as text, never as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  made.append(...children);
  return made;
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Writes in a live region. Orca drops a message that is the same as the last, so a repeated one gains a space. */
export function setSpokenText(region: Element, text: string): void {
  region.textContent = text && region.textContent === text ? `${text}\u00a0` : text;
}

/** The letter of a plain key press. On a layout without Latin letters, the key's position decides. */
export function letterOf(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>,
): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (/^[ -~]$/.test(event.key)) return event.key.toLowerCase();
  return event.code.match(/^Key(.)$/)?.[1].toLowerCase();
}

/** Small helpers for building and finding elements. Text is only ever set as text. */

type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}

/** An element from markup that ships with the site. Never pass it anything from a user. */
export function fromMarkup<Found extends Element = HTMLElement>(markup: string): Found {
  const template = html("template");
  template.innerHTML = markup;
  return document.adoptNode(find<Found>("*", template.content));
}

export function icon(markup: string): Element {
  const element = fromMarkup(markup);
  setAttributes(element, { class: "icon", "aria-hidden": "true" });
  return element;
}

export function button(label: string, act: () => void, kind = ""): HTMLButtonElement {
  const element = html("button", { type: "button", class: `control ${kind}` }, label);
  element.addEventListener("click", act);
  return element;
}

export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const element = root.querySelector<Found>(selector);
  if (!element) throw new Error(`The page lacks ${selector}`);
  return element;
}

/** Set text only if it differs: a live region would announce it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** What a colour token such as `ink` comes to, for painting on a canvas. */
export function colour(token: string, onWhite = false): string {
  const probe = document.body.appendChild(html("i", { class: onWhite && "on-white" }));
  probe.style.cssText = `forced-color-adjust:none;color:var(--${token})`;
  const value = getComputedStyle(probe).color;
  probe.remove();
  return value;
}

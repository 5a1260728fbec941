// Small helpers for the document. Text always goes in as text.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no element #${id}`);
  return element;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} enabled
 */
export const enable = (id, enabled) => byId(id).setAttribute("aria-disabled", String(!enabled));

/**
 * Shows the diagram, which the library drew from numbers alone, and returns its dots by state.
 * @param {HTMLElement} figure
 * @param {import("./types").Answer["diagram"]} diagram
 * @param {string} [caption]
 * @returns {Map<string, SVGCircleElement>}
 */
export function showDiagram(figure, diagram, caption = diagram?.notes) {
  figure.replaceChildren();
  if (diagram) {
    const picture = new DOMParser().parseFromString(diagram.svg, "image/svg+xml").documentElement;
    figure.append(picture, make("figcaption", "quiet", caption ?? ""));
  }
  return new Map([...figure.querySelectorAll("circle")].map((dot) => [dot.dataset.state ?? "", dot]));
}

import { html } from "./dom";

/** Add a mode's stylesheet to the page, and wait until it applies. */
export function useStyles(href: string): Promise<unknown> {
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  const link = document.head.appendChild(html("link", { rel: "stylesheet", href }));
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new TypeError(`Failed to fetch ${href}`));
    };
  });
}

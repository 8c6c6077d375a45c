/** The origin that a link's `parent` names, or `undefined` if it names no single web origin. */
export function parseParent(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.host.includes('*') ? url.origin : undefined;
}

/** The browser delivers it only if the page that frames this one is at `origin`. */
export function tellParent(origin: string, type: string, data: object): void {
  if (parent !== window) parent.postMessage({ source: 'ngx-hanoi', type, ...data }, origin);
}

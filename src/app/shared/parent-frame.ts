import { filter, fromEvent, type Observable } from 'rxjs';

const SOURCE = 'ngx-hanoi';

/** The origin that a link's `parent` names, or `undefined` if it names no single web origin. */
export function parseParent(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.host.includes('*') ? url.origin : undefined;
}

export function isFramed(): boolean {
  return typeof window !== 'undefined' && parent !== window;
}

/**
 * Whether this page is in a frame of `origin`. If the browser does not reveal the parent's origin,
 * any parent counts.
 */
export function isFramedBy(origin: string): boolean {
  const framer = (location.ancestorOrigins as DOMStringList | undefined)?.item(0) ?? 'null';
  return !!origin && isFramed() && [origin, 'null'].includes(framer);
}

/** Posts a message to the parent page. The browser delivers it only if that page is at `origin`. */
export function postToParent(origin: string, type: string, data: object): void {
  if (isFramed()) parent.postMessage({ source: SOURCE, type, ...data }, origin);
}

/** The messages of one type from the page that frames this one, if it is at `origin`. */
export function parentMessages(origin: string, type: string): Observable<unknown> {
  return fromEvent<MessageEvent<{ source?: unknown; type?: unknown } | null>>(
    window,
    'message',
  ).pipe(
    filter((event) => event.source === parent && event.origin === origin),
    filter(({ data }) => data?.source === SOURCE && data.type === type),
  );
}

/** Moves the focus, unless that would take it from the page around this frame. */
export function focusWithoutStealing(element?: HTMLElement, options?: FocusOptions): void {
  if (!isFramed() || document.hasFocus()) element?.focus(options);
}

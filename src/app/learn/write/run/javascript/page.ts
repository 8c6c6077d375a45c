const LINE_END = /<br\s*\/?>|<\/(?:p|li|div|tr)>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

/**
 * A fake `document`. Every element's `value` is the program's input, and text that is written to an
 * element is printed.
 */
export function documentFor(input: () => string | undefined, log: (text: string) => void): object {
  const ignore = (): void => undefined;
  const show = (...parts: unknown[]): void => {
    const html = parts.filter((part) => typeof part !== 'object').join('');
    const text = html.replace(LINE_END, '\n').replace(TAG, '').trimEnd();
    if (text) log(text);
  };
  // An element's content always reads as empty, so that `+=` prints only the added text.
  const content = { get: (): string => '', set: show };
  const element = (): object =>
    Object.defineProperties(
      {
        style: {},
        classList: { add: ignore, remove: ignore },
        addEventListener: ignore,
        setAttribute: ignore,
        appendChild: ignore,
        append: show,
        insertAdjacentHTML: (_: string, html: string): void => show(html),
      },
      {
        innerHTML: content,
        innerText: content,
        textContent: content,
        value: { get: input, set: ignore },
      },
    );
  return {
    body: element(),
    write: show,
    writeln: show,
    createTextNode: show,
    createElement: element,
    getElementById: element,
    querySelector: element,
    addEventListener: ignore,
  };
}

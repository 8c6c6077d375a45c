const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const NUMBER_OR_DATE = new RegExp(
  `^(?:true|false|(?=.*\\d)(?:[\\d\\s.,:/%$€£+e-]|${MONTH}|[ap]m)+)$`,
  'i',
);

/** Whether a spreadsheet may take a text for a number or a date, and reformat it on saving. */
export function mayBeRespelled(text: string): boolean {
  return text.length < 30 && NUMBER_OR_DATE.test(text);
}

/** A cell's text, without the apostrophes that were added to stop it running as a formula. */
export function readText(cell = ''): string {
  if (!cell.includes("'")) return cell.trim();
  return cell.trim().replace(/(?<=^|[;\t])'(?=[ "]*[=+\-@＝＋－＠])/g, '');
}

/**
 * Reads a whole number, however a spreadsheet has formatted it. Returns `undefined` for an empty
 * cell and `NaN` for an unreadable one. No column has fractions, so `1.234` means 1234.
 */
export function readCount(cell = ''): number | undefined {
  if (/^\d{1,15}$/.test(cell)) return Number(cell);
  const text = cell.trim().replace(/^'/, '').toLowerCase();
  if (text === '') return undefined;
  if (text === 'true' || text === 'false') return Number(text === 'true');
  const grouped = /^([1-9]\d{0,2}(?:[\s.,'’]\d{3})+)(?:[.,]0{1,2})?$/.exec(text);
  if (grouped) return Number(grouped[1].replace(/\D/g, ''));
  const number = /^\+?\d+(?:[.,]\d+)?(?:e\+?\d+)?$/.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
  return Number.isSafeInteger(number) ? number : NaN;
}

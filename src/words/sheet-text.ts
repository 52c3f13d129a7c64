/*
 * How text stands in a sheet's cell. A CSV file of ours has an apostrophe wherever a spreadsheet would begin a
 * formula, and reading takes it out again.
 */
const BEFORE_FORMULA = /(?<=^|;)'(?='{0,300}["\s]{0,300}[=+@＝＋＠－-])/g;

/** Doubles an apostrophe of the text's own that reading would take out. The CSV writer adds the others. */
export function cellOfText(text: string): string {
  return text.replace(BEFORE_FORMULA, "''");
}

export function textOfCell(cell = ''): string {
  return cell.replace(BEFORE_FORMULA, '');
}

/** Bars part the items, and `\|` is a bar within one. */
export function cellOfList(items: readonly string[] = []): string {
  return cellOfText(items.map((item) => item.replaceAll('|', '\\|')).join(' | '));
}

export function listOfCell(cell = ''): string[] {
  return textOfCell(cell)
    .split(/(?<!\\)\|/)
    .map((item) => item.replaceAll('\\|', '|').trim());
}

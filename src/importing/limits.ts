/** The bounds of an imported file. The largest board, in its wordiest form, is within them. */
export const IMPORT_LIMITS = {
  depth: 16,
  /** Values in JSON or YAML, with aliases written out; words and numbers in other text, but for tasks. */
  values: 30_000,
  keyLength: 200,
  /** Characters of YAML, also with its aliases written out. */
  yamlLength: 250_000,
  /** Of YAML: values, punctuation, indents and line ends. */
  yamlTokens: 100_000,
  /** These are of a table or of plain lines, without the empty rows at the end. */
  lines: 10_000,
  lineLength: 2000,
  /** In a sheet of tasks, where one row may hold a whole deck. */
  rowLength: 100_000,
  columns: 100,
  separators: 100_000,
  /** Of a workbook's sheets, texts and styles, once they are unzipped. */
  workbookBytes: 8 * 1024 * 1024,
  warnings: 50,
} as const;

/** The hash that a player was handed for a turn. */
export interface Receipt {
  readonly turn: number;
  readonly hash: string;
}

/** Finds `turn:hash` in what someone pasted, which may be a mail's whole line or link, and wrapped. */
export function receiptIn(text: string): Receipt | null {
  const match = /(?<![\w.-])(\d{1,9})(?::|%3A)((?:\s*[\da-f]){64})(?!\w)/i.exec(text);
  return match && { turn: Number(match[1]), hash: match[2].replace(/\s/g, '').toLowerCase() };
}

import { phrase, type Cause } from '../words/index.js';
import { excerpt, Unreadable } from './unreadable.js';

export interface Token {
  readonly is: 'string' | 'docstring' | 'word' | 'mark' | 'end';
  readonly text: string;
  readonly line: number;
}

const TOKEN = new RegExp(
  [
    /(?<gap>\s+|(?:\/\/|#).*|\/\*[^]*?\*\/)/,
    /(?<docstring>[ru]?(?:"""[^]*?"""|'''[^]*?'''))/,
    /(?<string>"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*')/,
    /(?<word>[\p{L}\p{M}\p{N}\p{So}_$.+-]+)/u,
    /(?<mark>=>|[^"'/])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

/** The tokens that JSON, JSON5, JavaScript and Python data share, without comments, read as they are needed. */
export class Tokens {
  next: Token;
  private second: Token | undefined;
  /** The line of the token last taken. */
  line = 1;
  private offset = 0;
  private lineAtOffset = 1;

  constructor(private readonly source: string) {
    this.next = this.scan();
  }

  take(): Token {
    const token = this.next;
    this.line = token.line;
    this.next = this.second ?? this.scan();
    this.second = undefined;
    return token;
  }

  afterNext(): Token {
    return (this.second ??= this.scan());
  }

  /** Takes the next token if it is one of these. */
  skip(...texts: string[]): boolean {
    const found = texts.includes(this.next.text);
    if (found) this.take();
    return found;
  }

  /** Whether nothing more stands on the line of the token last taken. */
  atLineEnd(): boolean {
    return this.next.is === 'end' || this.next.line > this.line;
  }

  unexpected(wanted: Cause, token = this.next): Unreadable {
    if (token.is === 'end') return new Unreadable(this.line, phrase('file-ends-early', { wanted }));
    return new Unreadable(token.line, phrase('text-unexpected', { ...excerpt(token.text), wanted }));
  }

  private scan(): Token {
    while (this.offset < this.source.length) {
      const line = this.lineAtOffset;
      TOKEN.lastIndex = this.offset;
      const found = TOKEN.exec(this.source)?.groups;
      if (!found) throw new Unreadable(line, phrase('never-closed'));

      const text = this.source.slice(this.offset, TOKEN.lastIndex);
      this.offset = TOKEN.lastIndex;
      if (text.includes('\n')) this.lineAtOffset += text.split('\n').length - 1;
      if (found.gap) continue;
      if (found.docstring) return { is: 'docstring', text, line };
      if (found.string) return { is: 'string', text, line };
      return { is: found.word ? 'word' : 'mark', text, line };
    }
    return { is: 'end', text: '', line: this.lineAtOffset };
  }
}

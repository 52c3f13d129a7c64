import type { VNode } from 'preact';
import { useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';

/** What spreadsheets save plain CSV in, around the world. Each has a message `designer-charset-…`. */
const CHARSETS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1256',
  'gbk',
  'big5',
  'shift-jis',
  'euc-kr',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'macintosh',
] as const;
const UNMARKED = ['utf-16le', 'utf-16be'] as const;
const SAMPLE_LENGTH = 40;

interface Props {
  readonly file: Blob;
  /** Where the first words that could not be read are. */
  readonly line: number | undefined;
  readonly onPick: (charset: string) => void;
}

/** A file's words as each code page reads them, since only a person can tell which is right. */
export function Charsets({ file, line = 1, onPick }: Props): VNode {
  const { value: bytes } = useLoad(async () => new Uint8Array(await file.arrayBuffer()), [file]);
  const charsets = bytes?.includes(0) ? UNMARKED : CHARSETS;
  const texts = charsets.map((charset) => (bytes ? new TextDecoder(charset).decode(bytes) : ''));
  return (
    <div class="charsets">
      <p>{t('designer-import-charset')}</p>
      {charsets.map(
        (charset, index) =>
          texts.indexOf(texts[index]) === index &&
          /^[^\uFFFD\x80-\x9F]+$/.test(texts[index]) && (
            <button class="small chip" onClick={() => onPick(charset)}>
              <bdi>{sampleOf(texts[index], line)}</bdi> <small>{t(`designer-charset-${charset}`)}</small>
            </button>
          ),
      )}
    </div>
  );
}

function sampleOf(text: string, line: number): string {
  const words = text
    .split(/\r\n?|\n/)
    .slice(line - 1)
    .flatMap((row) => row.split(/[\s,;|"]/));
  const telling = [...new Set(words.filter((word) => /[^ -~]/.test(word)))];
  return [...(telling.length > 0 ? telling : words).slice(0, 4).join(' ')].slice(0, SAMPLE_LENGTH).join('');
}

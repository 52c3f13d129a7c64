import type { Character } from '../../../drawing/index.js';
import { oneLine, type Letter, type Link, type List, type PlayerLine } from './letter.js';

export const PICTURE_ID = 'board@ladderpost';

const BUTTON = 'display:block;border-radius:10px;font-weight:bold;text-align:center;text-decoration:none';
/* Many mail programs drop style sheets, so each element carries its own style. */
const STYLES = {
  body: 'margin:0;background:#faf6ec;color:#2b2a33;font:18px/1.45 -apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif',
  page: 'max-width:560px;margin:0 auto;padding:20px 16px;overflow-wrap:anywhere;word-break:break-word',
  subtitle: 'margin:-6px 0 14px;color:#55525e;font-size:16px',
  heading: 'margin:0 0 12px;font-size:26px;line-height:1.2',
  paragraph: 'margin:0 0 14px',
  button: `${BUTTON};padding:15px 20px;background:#1c6b34;color:#fff;font-size:20px`,
  replyButton: `${BUTTON};padding:11px 20px;border:2px solid #3f9e58;color:inherit`,
  title: 'margin:22px 0 6px;font-size:18px',
  list: 'margin:0 0 14px;padding:0 22px',
  picture: 'display:block;width:100%;max-width:560px;height:auto;border:0',
  piece: 'font-size:24px;line-height:1.1',
  foot: 'margin-top:22px;padding-top:14px;border-top:1px solid #99958a;color:#55525e;font-size:14px',
};
/** For those that keep a style sheet. The others darken a mail in their own way. */
const DARK =
  '@media(prefers-color-scheme:dark){body{background:#1b2226!important;color:#efeadd!important}.quiet{color:#b9b5ab!important}}';

/** Few mail programs show SVG, so the list of players has the emoji of each piece on the board. */
// prettier-ignore
const EMOJI: Readonly<Record<Character, string>> = {
  fox: '🦊', frog: '🐸', panda: '🐼', octopus: '🐙', chick: '🐥', whale: '🐳', pig: '🐷', crab: '🦀', owl: '🦉',
  rabbit: '🐰', monkey: '🐵', elephant: '🐘', alien: '👽', unicorn: '🦄', lion: '🦁', penguin: '🐧', cat: '🐱', robot: '🤖',
};

export function letterHtml(letter: Letter): string {
  const { subtitle, outcome, reply, players, lists = [], receipt, unsubscribeUrl } = letter;
  const { t, locale, direction } = letter.words;
  // Webmail drops the root element, so the outermost block repeats these.
  const language = `lang="${locale}" dir="${direction}"`;
  return [
    '<!doctype html>',
    `<html ${language}><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">`,
    '<meta name="format-detection" content="telephone=no,address=no,email=no,date=no">',
    `<meta name="color-scheme" content="light dark"><style>${DARK}</style>`,
    `<title>${escape(letter.subject)}</title></head>`,
    `<body style="${STYLES.body}"><div ${language} style="${STYLES.page}">`,
    `<h1 style="${STYLES.heading}">${words(letter.heading)}</h1>`,
    subtitle && `<p class="quiet" style="${STYLES.subtitle}">${words(subtitle)}</p>`,
    outcome && list(outcome),
    letter.opening.map(paragraph),
    // The board pushes the reply's button out of view, so the offer comes before it.
    reply && letter.hasBoard && paragraph(reply.offer),
    letter.buttons.map((button) => link(button, STYLES.button)),
    letter.hasBoard &&
      `<img src="cid:${PICTURE_ID}" alt="${escape(t(players ? 'mail-board-alt' : 'race-mail-board-alt'))}" width="560" style="${STYLES.picture}">`,
    players && [
      title(t('mail-players')),
      '<table role="presentation">',
      ...players.map((player) => playerRow(player, letter)),
      '</table>',
    ],
    lists.flatMap(list),
    reply && ['<br>', link(reply.button, STYLES.replyButton), ...reply.tips.map(paragraph)],
    `<div class="quiet" style="${STYLES.foot}">`,
    letter.smallPrint.map(paragraph),
    receipt && link({ label: t('mail-check-game'), url: receipt.url }),
    unsubscribeUrl && link({ label: t('mail-unsubscribe'), url: unsubscribeUrl }),
    '</div></div></body></html>',
  ]
    .flat()
    .filter(Boolean)
    .join('\n');
}

function paragraph(text: string): string {
  return `<p style="${STYLES.paragraph}">${words(text)}</p>`;
}

function link({ label, url }: Link, style = 'color:inherit'): string {
  return `<p style="${STYLES.paragraph}"><a href="${escape(url)}" style="${style}">${words(label)}</a></p>`;
}

function title(text: string): string {
  return `<h2 style="${STYLES.title}">${words(text)}</h2>`;
}

function list({ title: text, items }: List): string[] {
  return [
    title(text),
    `<ul style="${STYLES.list}">`,
    ...items.map((item) => `<li>${words(item)}</li>`),
    '</ul>',
  ];
}

function playerRow({ character, text }: PlayerLine, { words: { t } }: Letter): string {
  const name = escape(t(`character-${character}`));
  const piece = `<span role="img" aria-label="${name}" style="${STYLES.piece}">${EMOJI[character]}</span>`;
  return `<tr valign="top"><td width="34">${piece}</td><td>${words(text)}</td></tr>`;
}

/** Some mail programs show the marks of `isolated` as boxes, so markup takes their place. */
function words(text: string): string {
  let depth = 0;
  const markup = escape(text).replace(/[\u2068\u2069]/g, (mark) => {
    if (mark === '\u2069' && depth === 0) return '';
    depth += mark === '\u2068' ? 1 : -1;
    return mark === '\u2068' ? '<span dir="auto">' : '</span>';
  });
  return markup + '</span>'.repeat(depth);
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

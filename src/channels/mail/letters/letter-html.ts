import {
  LEGEND_TITLE,
  oneLine,
  UNSUBSCRIBE,
  type LegendEntry,
  type Letter,
  type Link,
  type List,
} from './letter.js';

export const PICTURE_ID = 'board@ladderpost';

const BUTTON = 'display:block;border-radius:10px;font-weight:bold;text-align:center;text-decoration:none';
/* Many mail programs drop style sheets, so each element carries its own style. */
const STYLES = {
  body: 'margin:0;background:#faf6ec;color:#2b2a33;font:18px/1.45 -apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif',
  page: 'max-width:560px;margin:0 auto;padding:20px 16px;overflow-wrap:anywhere;word-break:break-word',
  heading: 'margin:0 0 12px;font-size:26px;line-height:1.2',
  paragraph: 'margin:0 0 14px',
  button: `${BUTTON};padding:15px 20px;background:#1c6b34;color:#fff;font-size:20px`,
  replyButton: `${BUTTON};padding:11px 20px;border:2px solid #3f9e58;color:inherit`,
  title: 'margin:22px 0 6px;font-size:18px',
  list: 'margin:0 0 14px;padding-left:22px',
  picture: 'display:block;width:100%;max-width:560px;height:auto;margin:22px 0 0;border:0',
  piece:
    'display:inline-block;width:26px;border:1px solid #888;border-radius:8px;font-weight:bold;text-align:center',
  foot: 'margin-top:22px;padding-top:14px;border-top:1px solid #99958a;color:#55525e;font-size:14px',
};
/** For those that keep a style sheet. The others darken a mail in their own way. */
const DARK =
  '@media(prefers-color-scheme:dark){body{background:#1b2226!important;color:#efeadd!important}.foot{color:#b9b5ab!important}}';

export function letterHtml(letter: Letter): string {
  const {
    heading,
    outcome,
    opening,
    buttons,
    reply,
    lists = [],
    pictureText,
    legend,
    unsubscribeUrl,
  } = letter;
  return [
    '<!doctype html>',
    '<html lang="en" dir="ltr"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta name="color-scheme" content="light dark"><style>${DARK}</style>`,
    `<title>${escape(letter.subject)}</title></head>`,
    `<body style="${STYLES.body}"><div style="${STYLES.page}">`,
    `<h1 style="${STYLES.heading}">${words(heading)}</h1>`,
    ...(outcome ? list(outcome) : []),
    ...opening.map(words).map(paragraph),
    ...buttons.map((button) => link(button, STYLES.button)),
    ...(reply ? [paragraph(words(reply.text)), link(reply.button, STYLES.replyButton)] : []),
    ...lists.flatMap(list),
    ...(pictureText
      ? [`<img src="cid:${PICTURE_ID}" alt="${escape(pictureText)}" width="560" style="${STYLES.picture}">`]
      : []),
    ...(legend ? [title(LEGEND_TITLE), ...legend.map(legendEntry)] : []),
    `<div class="foot" style="${STYLES.foot}">`,
    ...letter.smallPrint.map(words).map(paragraph),
    ...(unsubscribeUrl ? [link({ label: UNSUBSCRIBE, url: unsubscribeUrl }, 'color:inherit')] : []),
    '</div></div></body></html>',
  ].join('\n');
}

function paragraph(markup: string): string {
  return `<p style="${STYLES.paragraph}">${markup}</p>`;
}

function link({ label, url }: Link, style: string): string {
  return paragraph(`<a href="${escape(url)}" style="${style}">${words(label)}</a>`);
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

function legendEntry({ marker: { label, colour, labelColour }, text }: LegendEntry): string {
  const piece = `<span style="${STYLES.piece};background:${colour};color:${labelColour}">${label}</span>`;
  return `<div style="margin:4px 0">${piece} ${words(text)}</div>`;
}

/** Some mail programs show the marks of `isolated` as boxes, so markup takes their place. */
function words(text: string): string {
  return escape(text)
    .replace(/\u2068([^\u2068\u2069]*)\u2069/g, '<span dir="auto">$1</span>')
    .replace(/[\u2068\u2069]/g, '');
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

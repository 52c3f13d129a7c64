/** What a mail says. All of it is plain text: only `letterHtml` makes markup, and it escapes everything. */
export interface Letter {
  /** Never holds anyone's words. */
  readonly subject: string;
  readonly heading: string;
  readonly opening: readonly string[];
  readonly buttons: readonly Link[];
  readonly lists?: readonly List[];
  /** Says in words what the attached board shows. */
  readonly pictureText?: string;
  readonly smallPrint: readonly string[];
  readonly unsubscribeUrl?: string;
}

interface Link {
  readonly label: string;
  readonly url: string;
}

export interface List {
  readonly title: string;
  readonly items: readonly string[];
}

export const PICTURE_ID = 'board@ladderpost';

const UNSUBSCRIBE = 'Stop all mail about games';

/** A link stands alone on its line, where every mail program finds all of it. */
export function letterText({
  heading,
  opening,
  buttons,
  lists = [],
  smallPrint,
  unsubscribeUrl,
}: Letter): string {
  const blocks = [
    ...[heading, ...opening].map((line) => [line]),
    ...buttons.map(({ label, url }) => [`${label}:`, url]),
    ...lists.map(({ title, items }) => [`${title}:`, ...items.map((item) => `- ${item}`)]),
    ...smallPrint.map((line) => [line]),
    ...(unsubscribeUrl ? [[`${UNSUBSCRIBE}:`, unsubscribeUrl]] : []),
  ];
  return `${blocks.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}

/* Mail programs drop style sheets, so each element carries its own. */
const STYLES = {
  body: 'margin:0;background:#faf6ec;color:#2b2a33;font:18px/1.45 -apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif',
  page: 'max-width:560px;margin:0 auto;padding:20px 16px;overflow-wrap:anywhere;word-break:break-word',
  heading: 'margin:0 0 12px;font-size:26px;line-height:1.2',
  paragraph: 'margin:0 0 14px',
  button:
    'display:block;padding:15px 20px;border-radius:10px;background:#1c6b34;color:#fff;font-size:20px;font-weight:bold;text-align:center;text-decoration:none',
  title: 'margin:22px 0 6px;font-size:18px',
  list: 'margin:0;padding-left:22px',
  picture: 'display:block;width:100%;max-width:560px;height:auto;margin:22px 0 0;border:0',
  foot: 'margin-top:22px;padding-top:14px;border-top:1px solid #d8d2c2;color:#55525e;font-size:14px',
};

export function letterHtml(letter: Letter): string {
  const { heading, opening, buttons, lists = [], pictureText, smallPrint, unsubscribeUrl } = letter;
  const paragraph = (markup: string): string => `<p style="${STYLES.paragraph}">${markup}</p>`;
  const link = ({ label, url }: Link, style: string): string =>
    paragraph(`<a href="${escape(url)}" style="${style}">${escape(label)}</a>`);

  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">',
    `<title>${escape(letter.subject)}</title></head>`,
    `<body style="${STYLES.body}"><div style="${STYLES.page}">`,
    `<h1 style="${STYLES.heading}">${escape(heading)}</h1>`,
    ...opening.map(escape).map(paragraph),
    ...buttons.map((button) => link(button, STYLES.button)),
    ...lists.flatMap(({ title, items }) => [
      `<h2 style="${STYLES.title}">${escape(title)}</h2>`,
      `<ul style="${STYLES.list}">${items.map((item) => `<li>${escape(item)}</li>`).join('')}</ul>`,
    ]),
    ...(pictureText
      ? [`<img src="cid:${PICTURE_ID}" alt="${escape(pictureText)}" width="560" style="${STYLES.picture}">`]
      : []),
    `<div style="${STYLES.foot}">`,
    ...smallPrint.map(escape).map(paragraph),
    ...(unsubscribeUrl ? [link({ label: UNSUBSCRIBE, url: unsubscribeUrl }, 'color:inherit')] : []),
    '</div></div></body></html>',
  ].join('\n');
}

/** A card's text may hold line breaks, with which it could pass for a part of the letter. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ');
}

function escape(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

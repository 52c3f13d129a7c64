const stated = document.querySelector<HTMLMetaElement>('meta[name=mail]')?.content.split(' ') ?? [];

/** How this server mails. It is in the page's HTML, so that a visitor with no account knows before they invite anyone. */
export const serverMail = {
  sends: stated.includes('sends'),
  hostMustConfirm: stated.includes('host-must-confirm'),
};

/** Addresses and links are left out, since anyone may be called `no.such.user@`. */
const NAMES = /\S+@\S+|https?:\S+/g;

/** Signs that the trouble is with us, with the message or with the moment, whatever else the server says. */
const DOUBT = anyOf(
  /\b(?:sender|mail from|return.path|helo|ehlo|spf|dkim|dmarc|reverse|ptr|rdns|authenticat)/,
  /\b(?:spam|virus|polic(?:y|ies)|block(?:ed|list)|blacklist|banned|reputation|relay(?:ing)? (?:access|denied|not))/,
  /\b(?:full|quota|storage|too (?:large|big|many)|rate|temporar|try again later|timed? ?out)/,
  /(?<![\d.])(?:5\.1\.[78]|5\.2\.[23]|4\.[0-7]\.\d+)(?![\d.]*\d)/,
);

/** RFC 3463: no such mailbox, no such domain, bad syntax, moved, disabled. RFC 7505: a domain that takes no mail. */
const STATUS = /(?<![\d.])5\.(?:1\.(?:[1236]|10)|2\.1)(?![\d.]*\d)/;

const MAILBOX = '(?:user(?: ?name)?|recipient|mailbox|account|address|alias|local.part|domain|host)';
const WORDS = anyOf(
  `\\b(?:unknown|no such|no valid|invalid|non-?existent|unroute?able|inactive|disabled|not our|not a valid) (?:\\w+ ){0,2}${MAILBOX}`,
  `${MAILBOX}s?\\b[^.;]{0,45}\\b(?:unknown|not (?:be )?(?:found|known|listed|recogni[sz]ed)|(?:could|was)n.t (?:be )?found|(?:not|n.t) exist|no longer|disabled|deactivated|inactive|suspended|discontinued)`,
  /\bno mailbox here|\b(?:doesn.t|does not) have an? \S+ account|\bnxdomain|\bnull mx|\bno mx\b|\bno smtp service/,
  // Alone, "mailbox unavailable" is any 550. With this status it is how Outlook.com says that there is none.
  /\b5\.5\.0\b.*mailbox unavailable/,
);

/**
 * Whether a mail server's words say that the mailbox or its domain does not exist or is disabled.
 * A host may move a refused seat to another address, so any doubt gives false.
 */
export function saysAddressRefused(serverWords: string): boolean {
  const words = serverWords.toLowerCase().replace(NAMES, ' ').replace(/\s+/g, ' ');
  return !DOUBT.test(words) && (STATUS.test(words) || WORDS.test(words));
}

function anyOf(...patterns: (RegExp | string)[]): RegExp {
  return new RegExp(patterns.map((pattern) => new RegExp(pattern).source).join('|'));
}

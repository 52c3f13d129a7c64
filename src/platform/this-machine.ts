/** Whether a host's name or address is loopback, so that nothing sent to it crosses a network. */
export function isThisMachine(host: string): boolean {
  return /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** The address that someone means by what they typed. Null for anything that is not a page or a mailbox. */
export function linkAddress(typed: string): string | null {
  const address = typed.trim();
  if (/\s/.test(address)) return null;
  if (/^(?:https?:\/\/[^/]|mailto:.|\/(?![/\\]))/i.test(address)) return address;
  if (/^[^@:/]+@[^@:/]+\.\p{L}+$/u.test(address)) return `mailto:${address}`;
  return /^[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?:[/?#]|$)/u.test(address) ? `https://${address}` : null;
}

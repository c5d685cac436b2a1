import { eventually } from './waiting';

/** What the outbox holds for an address, newest first. */
export const mailTo = (site, address) =>
  site.rows('SELECT subject, text, html FROM emails WHERE recipient = $1 ORDER BY id DESC', [address]);

/** The token in the newest of an address's mails that links to `path`, once there are `count` of them. */
export function tokenMailedTo(site, address, path, count = 1) {
  return eventually(async () => {
    const tokens = (await mailTo(site, address)).flatMap(
      ({ text }) => text.match(`${path}\\?token=([\\w-]+)`)?.[1] ?? [],
    );
    expect(tokens).toHaveLength(count);
    return tokens[0];
  });
}

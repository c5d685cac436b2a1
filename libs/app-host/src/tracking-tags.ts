const TAG = /^(utm_\w+|fbclid|gclid|gbraid|wbraid|msclkid|ttclid|twclid|igshid|igsh|ScCid)=/;

/** Social sites give each click on a shared link a tag of its own. No page reads them, so all get the same page. */
export function withoutTrackingTags(pathAndQuery: string): string {
  const start = pathAndQuery.indexOf('?');
  if (start < 0) return pathAndQuery;
  const pairs = pathAndQuery.slice(start + 1).split('&');
  const query = pairs.filter((pair) => !TAG.test(pair)).join('&');
  return pathAndQuery.slice(0, start) + (query && `?${query}`);
}

import { FILE_URL_PREFIX } from '@mirqat/domain';

/** A link copied from the files page has this site's origin, while the API knows an upload by its path. */
export function uploadPath(typed: string): string {
  return typed.replaceAll(location.origin + FILE_URL_PREFIX, FILE_URL_PREFIX);
}

import { isolate } from '@mirqat/domain';
import type { ReactNode } from 'react';
import { Ltr, UserText } from './user-text';

function split(name: string): [stem: string, extension: string] {
  const at = name.search(/\.[a-z\d]{2,4}$/i);
  return at > 0 ? [name.slice(0, at), name.slice(at)] : [name, ''];
}

/** The name keeps its own direction and the extension stays at its right, where it cannot join a closing number. */
export function FileName({ children }: { children: string }): ReactNode {
  const [stem, extension] = split(children);
  return (
    <Ltr>
      <UserText>{stem}</UserText>
      {extension}
    </Ltr>
  );
}

/** `FileName` for a name inside a sentence. */
export function isolateFileName(name: string): string {
  const [stem, extension] = split(name);
  return `\u2066${isolate(stem)}${extension}\u2069`;
}

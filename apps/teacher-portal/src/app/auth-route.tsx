import { AuthPage } from '@mirqat/account';
import type { ReactNode } from 'react';
import { text } from './navigation';

export function Component(): ReactNode {
  return <AuthPage staffApp={text.appName} />;
}

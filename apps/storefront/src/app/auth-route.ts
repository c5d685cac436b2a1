export { AuthPage as Component } from '@mirqat/account';

export * from './new-account-fields';
export * from './sign-in/auth-page';

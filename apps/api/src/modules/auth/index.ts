export * from './account-token.entity';
export * from './accounts.service';
export * from './auth.module';
export * from './auth.requests';
export * from './passwords';
export * from './session.entity';
export * from './sign-in.entity';

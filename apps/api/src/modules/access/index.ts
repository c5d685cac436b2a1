export * from './access.events';
export * from './access.module';
export * from './access.service';
export * from './entitlement.entity';
export * from './entitlements.service';
export * from './path/path.entities';

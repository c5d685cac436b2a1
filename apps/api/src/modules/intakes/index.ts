export * from './intakes.errors';
export * from './intakes.module';
export * from './managing/intakes.service';
export * from './seats/seats.service';
export * from './waiting/intake-waiter.entity';
export * from './waiting/waiting-list.service';

export * from './balances.service';
export * from './payout-batches.service';
export * from './payout.entities';
export * from './payouts.module';
export * from './payouts.service';

export * from './item-address';
export * from './item-frame';
export * from './lock-reason';
export * from './use-refetch-on-opening';

// An entry of its own, so that the storefront never loads the chart library.
export * from './monthly-bars';
export * from './trend-bars';

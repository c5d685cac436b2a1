export * from './moyasar';

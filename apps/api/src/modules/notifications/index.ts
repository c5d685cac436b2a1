export * from './emails.requests';
export * from './emails.service';
export type { MailMessage } from './lanes';
export { figureValue, moneyValue, type Figure, type Message } from './message';
export * from './notifications.entities';
export * from './notifications.module';
export * from './notifications.responses';
export * from './notifications.service';

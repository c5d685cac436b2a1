export * from './attachments.service';
export * from './emails.requests';
export * from './emails.service';
export type { MailMessage } from './lanes';
export {
  dayValue,
  figureValue,
  momentValue,
  moneyValue,
  type Figure,
  type NotificationContent,
} from './notification-content';
export * from './notifications.entities';
export * from './notifications.module';
export * from './notifications.responses';
export * from './notifications.service';

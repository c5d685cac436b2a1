import { reasonField } from '@mirqat/domain';
import { Input } from './input';

export class ReasonRequest {
  @Input(reasonField) reason!: string;
}

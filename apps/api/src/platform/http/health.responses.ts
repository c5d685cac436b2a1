import { Output } from './output';

export class HealthResponse {
  @Output() status!: string;
}

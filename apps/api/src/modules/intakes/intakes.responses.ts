import { NullableOutput, Output } from '../../platform';
import type { Intake } from '../courses';

export class ManagedIntakeResponse {
  @Output() id!: number;
  @Output() name!: string;
  @Output() startsAt!: Date;
  @NullableOutput(Date) endsAt!: Date | null;
}

export function presentManagedIntake({ id, name, startsAt, endsAt }: Intake): ManagedIntakeResponse {
  return { id, name, startsAt, endsAt };
}

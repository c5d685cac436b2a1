import { defineErrors } from '../../../platform';
import type { Intake } from './intake.entity';

const errors = defineErrors({
  NOT_AN_INTAKE_OF_COURSE: {
    status: 400,
    field: 'intakeId',
    ar: 'ليست هذه من دفعات الدورة. اختر دفعة أخرى.',
    en: 'That is not one of the course’s intakes. Choose another.',
  },
});

/** The one of a course's intakes that a request names. */
export function chosenIntake(intakes: Intake[], intakeId: number): Intake {
  const intake = intakes.find(({ id }) => id === intakeId);
  if (!intake) throw errors.NOT_AN_INTAKE_OF_COURSE();
  return intake;
}

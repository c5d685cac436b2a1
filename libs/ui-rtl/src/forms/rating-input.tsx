import { definePhrases, reviewFields } from '@mirqat/domain';
import { Rating } from '@mui/material';
import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import { FieldFrame } from './field-frame';

const text = definePhrases('ratingInput', {
  stars: { ar: '{{stars}} من 5', en: '{{stars}} out of 5' },
  noStars: { ar: 'دون تقييم', en: 'No rating' },
});

/** One to five stars, held as a string. */
export function RatingInput<Values extends FieldValues>({
  control,
  name,
}: {
  control: Control<Values>;
  name: Path<Values>;
}): ReactNode {
  const { t } = useLocale();
  return (
    <FieldFrame control={control} name={name} field={reviewFields.rating}>
      {({ value, onChange, id }) => (
        <Rating
          id={id}
          role="radiogroup"
          aria-label={t(reviewFields.rating.label)}
          value={Number(value) || null}
          onChange={(_event, stars) => stars && onChange(String(stars))}
          getLabelText={(stars) => t(text.stars, { stars })}
          emptyLabelText={t(text.noStars)}
          sx={{ fontSize: 44, color: 'secondary.dark', alignSelf: 'flex-start' }}
        />
      )}
    </FieldFrame>
  );
}

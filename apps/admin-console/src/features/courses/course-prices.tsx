import { useListAllCoursesQuery, useSetCoursePriceMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import { CATALOGUE_SORTS, courseFields as fields, discountPercent, PRICE_BAND_NAMES } from '@mirqat/domain';
import {
  EmptyState,
  FilterSelect,
  FormDialog,
  ListFilters,
  ListPanel,
  NO_VALUE,
  optionsFrom,
  SearchBox,
  StatusChip,
  TextInput,
  useLocale,
  useRecordForm,
  UserText,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CourseCell, CourseSort } from './course-parts';
import { text as managing } from './management-text';
import { bandNames, text } from './pricing-text';
import { text as listing } from './text';

function PriceDialog({ course, onClose }: { course: ManagedCourseResponse; onClose: () => void }): ReactNode {
  const { t, pick, format } = useLocale();
  const toasts = useToasts();
  const [setPrice] = useSetCoursePriceMutation();
  const form = useRecordForm({
    record: course,
    valuesOf: (saved = course) => ({ price: String(saved.price), originalPrice: String(saved.originalPrice ?? '') }),
    requestOf: (prices) => prices,
    update: (_changes, { id }, coursePriceRequest) => setPrice({ id, coursePriceRequest }).unwrap(),
    onSaved() {
      toasts.success(t(words.succeeded), t(text.priceUpdated));
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      form={form}
      title={t(text.editPrice)}
      submitLabel={t(words.save)}
      errorTitle={t(words.error)}
      onClose={onClose}
    >
      <Typography variant="subtitle1">
        <UserText>{pick(course.titleAr, course.title)}</UserText>
      </Typography>
      <TextInput
        control={control}
        name="price"
        field={fields.price}
        inputMode="decimal"
        endAdornment={format.currencySign}
        hint={t(text.priceHint)}
      />
      <TextInput
        control={control}
        name="originalPrice"
        field={fields.originalPrice}
        inputMode="decimal"
        endAdornment={format.currencySign}
        hint={t(text.originalHint)}
        isOptional
      />
    </FormDialog>
  );
}

export function CoursePrices({ pageSize }: { pageSize: number }): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const band = url.choice('price', PRICE_BAND_NAMES);
  const courses = useListAllCoursesQuery({
    q: url.text('q'),
    price: band,
    sort: url.choice('sort', CATALOGUE_SORTS),
    page: url.page,
    limit: pageSize,
  });
  const [opened, setOpened] = useState<ManagedCourseResponse | null>(null);
  const discountOf = ({ price, originalPrice }: ManagedCourseResponse): string => {
    const percent = discountPercent(price, originalPrice);
    return percent === null ? NO_VALUE : format.percent(percent);
  };
  return (
    <>
      <ListFilters>
        <SearchBox label={t(listing.search)} />
        <FilterSelect
          label={t(fields.price.label)}
          value={band ?? ''}
          options={[{ value: '', label: t(text.allPrices) }, ...optionsFrom(bandNames, t)]}
          onChange={(price) => url.update({ price })}
        />
        <CourseSort />
      </ListFilters>
      <ListPanel
        label={t(text.courses)}
        query={courses}
        pageSize={pageSize}
        empty={<EmptyState title={t(listing.none)} />}
        columns={[
          { header: t(listing.course), cell: (course) => <CourseCell course={course} /> },
          { header: t(text.currentPrice), cell: ({ price }) => <strong>{format.money(price)}</strong> },
          {
            header: t(fields.originalPrice.label),
            cell: ({ originalPrice }) => (originalPrice === null ? NO_VALUE : format.money(originalPrice)),
          },
          { header: t(text.discount), cell: discountOf },
          {
            header: t(listing.status),
            cell: ({ price }) => (
              <StatusChip tone={price === 0 ? 'success' : 'neutral'}>
                {t(price === 0 ? words.free : text.paid)}
              </StatusChip>
            ),
          },
          {
            header: t(managing.actions),
            isActions: true,
            cell: (course) => (
              <Button size="small" onClick={() => setOpened(course)}>
                {t(text.editPrice)}
              </Button>
            ),
          },
        ]}
      />
      {opened && <PriceDialog course={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

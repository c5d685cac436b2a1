import {
  useCreateServiceTypeMutation,
  useListAllServiceTypesQuery,
  useUpdateServiceTypeMutation,
  type ServiceTypeResponse,
} from '@mirqat/api-client';
import { deliveryTime, serviceFields, serviceTypeFields, typedNumber } from '@mirqat/domain';
import {
  DataTable,
  FieldRow,
  FormDialog,
  PageHeading,
  Panel,
  QueryView,
  StatusChip,
  SwitchInput,
  TextInput,
  useLocale,
  useRecordForm,
  UserText,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text, typesText } from './text';

function TypeDialog({ type, onClose }: { type: ServiceTypeResponse | null; onClose: () => void }): ReactNode {
  const { t, format } = useLocale();
  const [[create], [update]] = [useCreateServiceTypeMutation(), useUpdateServiceTypeMutation()];
  const form = useRecordForm({
    draftKey: `service-type.${type?.id ?? 'new'}`,
    isLongWork: true,
    record: type ?? undefined,
    valuesOf: (saved) => ({
      nameAr: saved?.nameAr ?? '',
      name: saved?.name ?? '',
      descriptionAr: saved?.descriptionAr ?? '',
      description: saved?.description ?? '',
      isActive: saved?.isActive ?? true,
      basePrice: String(saved?.basePrice ?? ''),
      minDays: String(saved?.minDays ?? 3),
      maxDays: String(saved?.maxDays ?? 5),
    }),
    requestOf: (values) => ({ ...values, minDays: typedNumber(values.minDays), maxDays: typedNumber(values.maxDays) }),
    create: (saveServiceTypeRequest) => create({ saveServiceTypeRequest }).unwrap(),
    update: (_changes, { id }, updateServiceTypeRequest) => update({ id, updateServiceTypeRequest }).unwrap(),
    onSaved: onClose,
  });
  const { control } = form;
  const fields = serviceTypeFields;
  return (
    <FormDialog
      form={form}
      title={t(type ? typesText.edit : typesText.add)}
      submitLabel={t(words.save)}
      onClose={onClose}
    >
      <FieldRow>
        <TextInput control={control} name="nameAr" field={fields.nameAr} />
        <TextInput control={control} name="name" field={fields.name} isLtr />
      </FieldRow>
      <TextInput control={control} name="descriptionAr" field={fields.descriptionAr} rows={2} />
      <TextInput control={control} name="description" field={fields.description} rows={2} isLtr />
      <TextInput
        control={control}
        name="basePrice"
        field={fields.basePrice}
        inputMode="decimal"
        endAdornment={format.currencySign}
      />
      <FieldRow>
        <TextInput control={control} name="minDays" field={fields.minDays} inputMode="numeric" />
        <TextInput control={control} name="maxDays" field={fields.maxDays} inputMode="numeric" />
      </FieldRow>
      <SwitchInput control={control} name="isActive" field={fields.isActive} />
    </FormDialog>
  );
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const types = useListAllServiceTypesQuery();
  const [editing, setEditing] = useState<ServiceTypeResponse | null>();
  const add = (
    <Button variant="contained" color="secondary" onClick={() => setEditing(null)}>
      {t(typesText.add)}
    </Button>
  );
  return (
    <>
      <PageHeading back={{ to: '/admin/requests', label: t(text.title) }} title={t(typesText.title)} actions={add} />
      <Panel isFlush>
        <QueryView query={types}>
          {(rows) => (
            <DataTable
              label={t(typesText.title)}
              rows={rows}
              columns={[
                {
                  header: t(serviceFields.serviceTypeId.label),
                  cell: ({ nameAr, name }) => <UserText>{pick(nameAr, name)}</UserText>,
                },
                { header: t(serviceTypeFields.basePrice.label), cell: ({ basePrice }) => format.money(basePrice) },
                { header: t(typesText.days), cell: (type) => t(typesText.within, { time: deliveryTime(type) }) },
                {
                  header: t(serviceFields.status.label),
                  cell: ({ isActive }) => (
                    <StatusChip tone={isActive ? 'success' : 'neutral'}>
                      {t(isActive ? typesText.offered : typesText.hidden)}
                    </StatusChip>
                  ),
                },
                {
                  header: t(typesText.edit),
                  isActions: true,
                  cell: (type) => (
                    <Button size="small" onClick={() => setEditing(type)}>
                      {t(typesText.edit)}
                    </Button>
                  ),
                },
              ]}
            />
          )}
        </QueryView>
      </Panel>
      {editing !== undefined && <TypeDialog type={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

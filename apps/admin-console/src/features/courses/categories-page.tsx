import {
  useCreateCategoryMutation,
  useDeleteCategoryMutation,
  useListManagedCategoriesQuery,
  useUpdateCategoryMutation,
  type ManagedCategoryResponse,
} from '@mirqat/api-client';
import { categoryFields as fields, definePhrases } from '@mirqat/domain';
import {
  ConfirmDialog,
  counts,
  DataTable,
  EmptyState,
  FormDialog,
  isolate,
  PageHeading,
  Panel,
  QueryView,
  TextInput,
  TextLink,
  useLocale,
  useRecordForm,
  UserText,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RowButton } from './course-parts';
import { text as managing } from './management-text';

const text = definePhrases('categories', {
  title: { ar: 'الفئات', en: 'Categories' },
  intro: {
    ar: 'يتصفح بها الطلاب الدورات. لا تُحذف فئة فيها دورات.',
    en: 'Students browse courses by them. One that has courses cannot be deleted.',
  },
  add: { ar: 'إضافة فئة', en: 'Add a category' },
  edit: { ar: 'تعديل الفئة', en: 'Edit the category' },
  none: { ar: 'لا فئات بعد', en: 'No categories yet' },
  courses: { ar: 'الدورات', en: 'Courses' },
  saved: { ar: 'تم حفظ الفئة', en: 'The category was saved' },
  consequence: {
    ar: 'ستُحذف الفئة نهائياً، ولا يمكن التراجع عن هذا الإجراء.',
    en: 'The category will be deleted permanently. This cannot be undone.',
  },
  deleted: { ar: 'تم حذف الفئة', en: 'The category was deleted' },
});

type Category = ManagedCategoryResponse;
type Opened = { dialog: 'edit'; category?: Category } | { dialog: 'delete'; category: Category };

function CategoryDialog({ category, onClose }: { category?: Category; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [[create], [update]] = [useCreateCategoryMutation(), useUpdateCategoryMutation()];
  const form = useRecordForm({
    record: category,
    valuesOf: (saved) => ({ nameAr: saved?.nameAr ?? '', name: saved?.name ?? '' }),
    requestOf: (names) => names,
    create: (createCategoryRequest) => create({ createCategoryRequest }).unwrap(),
    update: (updateCategoryRequest, { id }) => update({ id, updateCategoryRequest }).unwrap(),
    onSaved() {
      toasts.success(t(words.succeeded), t(text.saved));
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t(category ? text.edit : text.add)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput control={form.control} name="nameAr" field={fields.nameAr} />
      <TextInput control={form.control} name="name" field={fields.name} />
    </FormDialog>
  );
}

export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [deleteCategory] = useDeleteCategoryMutation();
  const [opened, setOpened] = useState<Opened | null>(null);
  const close = (): void => setOpened(null);
  const named = ({ nameAr, name }: Category): { name: string } => ({ name: isolate(pick(nameAr, name)) });
  async function remove({ id }: Category): Promise<void> {
    await deleteCategory({ id }).unwrap();
    toasts.success(t(words.succeeded), t(text.deleted));
  }
  const add = (
    <Button
      variant="contained"
      color="secondary"
      startIcon={<Plus size={18} />}
      onClick={() => setOpened({ dialog: 'edit' })}
    >
      {t(text.add)}
    </Button>
  );
  const actionsOf = (category: Category): ReactNode => (
    <>
      <RowButton
        icon={Pencil}
        label={t(managing.editNamed, named(category))}
        onClick={() => setOpened({ dialog: 'edit', category })}
      />
      <RowButton
        icon={Trash2}
        label={t(managing.deleteNamed, named(category))}
        isDestructive
        isDisabled={category.courseCount > 0}
        onClick={() => setOpened({ dialog: 'delete', category })}
      />
    </>
  );
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} actions={add} />
      <Panel isFlush>
        <QueryView query={useListManagedCategoriesQuery()}>
          {(categories) =>
            categories.length === 0 ? (
              <EmptyState title={t(text.none)} />
            ) : (
              <DataTable
                label={t(text.title)}
                rows={categories}
                columns={[
                  {
                    header: t(fields.nameAr.label),
                    cell: ({ nameAr }) => (
                      <strong>
                        <UserText>{nameAr}</UserText>
                      </strong>
                    ),
                  },
                  { header: t(fields.name.label), cell: ({ name }) => <UserText>{name}</UserText> },
                  {
                    header: t(text.courses),
                    cell: ({ id, courseCount }) => (
                      <TextLink to={`/admin/courses?categoryId=${id}`}>
                        {t(counts.courses, { count: courseCount })}
                      </TextLink>
                    ),
                  },
                  { header: t(managing.actions), cell: actionsOf, isActions: true },
                ]}
              />
            )
          }
        </QueryView>
      </Panel>
      {opened?.dialog === 'edit' && <CategoryDialog category={opened.category} onClose={close} />}
      {opened?.dialog === 'delete' && (
        <ConfirmDialog
          title={t(managing.deleteNamed, named(opened.category))}
          consequence={t(text.consequence)}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={() => remove(opened.category)}
          onClose={close}
        />
      )}
    </>
  );
}

import { useListContentQuery, useUpdateContentMutation, type ContentResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { contentFields, definePhrases } from '@mirqat/domain';
import {
  FormDialog,
  LIST_PAGE_SIZE,
  ListPanel,
  Ltr,
  PageHeading,
  TextInput,
  useApiForm,
  useLocale,
  UserText,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button, Link } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('content', {
  title: { ar: 'المحتوى', en: 'Content' },
  intro: {
    ar: 'صفحات الموقع وسياساته. نصوصها الأولى نقطة بداية؛ راجعها مع مستشارك النظامي.',
    en: 'The site’s pages and policies. Their first text is a starting point; go over it with your legal adviser.',
  },
  page: { ar: 'الصفحة', en: 'Page' },
  path: { ar: 'الرابط', en: 'Address' },
  updated: { ar: 'آخر تحديث', en: 'Updated' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  markdown: {
    ar: 'بصيغة Markdown: ابدأ السطر بـ ## للعنوان، وبـ - للقائمة.',
    en: 'In Markdown: start a line with ## for a heading, or - for a list.',
  },
  saved: { ar: 'تم تحديث المحتوى', en: 'The content was updated' },
});

function EditDialog({ item, onClose }: { item: ContentResponse; onClose: () => void }): ReactNode {
  const { t, pick } = useLocale();
  const toasts = useToasts();
  const [update] = useUpdateContentMutation();
  const { id, titleAr, title, contentAr, content } = item;
  const form = useApiForm({
    draftKey: `content.${id}`,
    defaultValues: { titleAr, title, contentAr, content: content ?? '' },
    async submit(updateContentRequest) {
      await update({ id, updateContentRequest }).unwrap();
      toasts.success(t(text.saved));
      onClose();
    },
  });
  const { control } = form;
  return (
    <FormDialog form={form} title={pick(titleAr, title)} submitLabel={t(words.save)} onClose={onClose}>
      <TextInput control={control} name="titleAr" field={contentFields.titleAr} />
      <TextInput control={control} name="contentAr" field={contentFields.contentAr} rows={8} hint={t(text.markdown)} />
      <TextInput control={control} name="title" field={contentFields.title} isLtr isOptional />
      <TextInput control={control} name="content" field={contentFields.content} rows={4} isLtr isOptional />
    </FormDialog>
  );
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const { storefrontUrl } = useSite();
  const url = useUrlState();
  const items = useListContentQuery({ page: url.page, limit: LIST_PAGE_SIZE });
  const edit = (id?: number): void => url.update({ edit: id }, { replace: true });
  const edited = items.currentData?.items.find(({ id }) => id === url.integer('edit'));
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} />
      <ListPanel
        label={t(text.title)}
        query={items}
        pageSize={LIST_PAGE_SIZE}
        empty={null}
        columns={[
          {
            header: t(text.page),
            cell: ({ titleAr, title }) => (
              <strong>
                <UserText>{pick(titleAr, title)}</UserText>
              </strong>
            ),
          },
          {
            header: t(text.path),
            cell: ({ slug }) =>
              slug && (
                <Link href={`${storefrontUrl}/${slug}`} target="_blank">
                  <Ltr>{`/${slug}`}</Ltr>
                </Link>
              ),
          },
          { header: t(text.updated), cell: ({ updatedAt }) => format.date(updatedAt) },
          {
            header: t(text.actions),
            cell: ({ id }) => (
              <Button size="small" onClick={() => edit(id)}>
                {t(words.edit)}
              </Button>
            ),
            isActions: true,
          },
        ]}
      />
      {edited && <EditDialog item={edited} onClose={() => edit()} />}
    </>
  );
}

import { defineErrors } from '../../../platform';

export const itemErrors = defineErrors({
  ITEM_NOT_FOUND: { status: 404, ar: 'لم يعد هذا العنصر في المنهج', en: 'This item is no longer in the curriculum' },
  PREVIEW_CANNOT_LOCK: {
    status: 400,
    field: 'isPreview',
    ar: 'درس المعاينة المجانية مفتوح للجميع، فلا يكون له موعد فتح ولا ينتظر ما قبله. ألغِ المعاينة أو شرط الفتح.',
    en: 'A free preview is open to everyone, so it cannot have an opening date or wait for another item. Remove one of the two.',
  },
});

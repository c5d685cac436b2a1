import { definePhrases, type PriceBand, type RequestPriority } from '@mirqat/domain';

export const text = definePhrases('pricing', {
  title: { ar: 'الأسعار والخدمات', en: 'Pricing and services' },
  courses: { ar: 'أسعار الدورات', en: 'Course prices' },
  services: { ar: 'طلبات الخدمات', en: 'Service requests' },
  allPrices: { ar: 'كل الأسعار', en: 'All prices' },
  currentPrice: { ar: 'السعر الحالي', en: 'Current price' },
  discount: { ar: 'الخصم', en: 'Discount' },
  paid: { ar: 'مدفوعة', en: 'Paid' },
  editPrice: { ar: 'تعديل السعر', en: 'Edit the price' },
  priceHint: {
    ar: 'السعر 0 يجعلها مجانية. لا يتغير شيء لمن اشتراها من قبل.',
    en: 'A price of 0 makes it free. Nothing changes for those who have bought it.',
  },
  originalHint: { ar: 'يظهر مشطوباً إذا كان أعلى من السعر.', en: 'It is shown struck through when above the price.' },
  priceUpdated: { ar: 'تم تحديث السعر', en: 'The price was updated' },
  searchRequests: { ar: 'ابحث باسم المستخدم أو نوع الخدمة', en: 'Search by user or service type' },
  noRequests: { ar: 'لا توجد طلبات مطابقة', en: 'No requests match' },
  user: { ar: 'المستخدم', en: 'User' },
  serviceType: { ar: 'نوع الخدمة', en: 'Service type' },
  date: { ar: 'التاريخ', en: 'Date' },
  details: { ar: 'التفاصيل', en: 'Details' },
  requestDetails: { ar: 'تفاصيل الطلب', en: 'Request details' },
  openRequest: { ar: 'افتح الطلب', en: 'Open the request' },
  new: { ar: 'جديد', en: 'New' },
});

export const bandNames = definePhrases<PriceBand>('priceBands', {
  free: { ar: 'مجانية', en: 'Free' },
  low: { ar: 'منخفضة: حتى 100', en: 'Low: up to 100' },
  medium: { ar: 'متوسطة: فوق 100 حتى 500', en: 'Medium: over 100, up to 500' },
  high: { ar: 'مرتفعة: فوق 500', en: 'High: over 500' },
});

export const priorityNames = definePhrases<RequestPriority>('pricingPriorities', {
  low: { ar: 'منخفضة', en: 'Low' },
  medium: { ar: 'متوسطة', en: 'Medium' },
  high: { ar: 'عالية', en: 'High' },
});

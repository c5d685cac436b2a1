import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('signIn', {
  signIn: { ar: 'تسجيل الدخول', en: 'Sign in' },
  register: { ar: 'إنشاء حساب', en: 'Create an account' },
  signInIntro: { ar: 'أهلاً بعودتك. أدخل بياناتك لتواصل.', en: 'Welcome back. Enter your details to carry on.' },
  registerIntro: { ar: 'حساب واحد للتعلّم والتدريس.', en: 'One account for learning and teaching.' },
  submitSignIn: { ar: 'دخول', en: 'Continue' },
  submitRegister: { ar: 'أنشئ حسابي', en: 'Create my account' },
  signInFailed: { ar: 'خطأ في تسجيل الدخول', en: 'Could not sign in' },
  registerFailed: { ar: 'خطأ في إنشاء الحساب', en: 'Could not create the account' },
  welcome: { ar: 'مرحباً بك', en: 'Welcome' },
  signedIn: { ar: 'تم تسجيل الدخول بنجاح', en: 'You are signed in' },
  registered: { ar: 'تم إنشاء الحساب وتسجيل الدخول', en: 'Your account is ready and you are signed in' },
  forgot: { ar: 'نسيت كلمة المرور؟', en: 'Forgot your password?' },
  closed: { ar: 'إنشاء الحسابات متوقف حالياً.', en: 'Registration is closed for now.' },
  askForAccount: { ar: 'اطلب حساباً من الدعم', en: 'Ask support for an account' },
});

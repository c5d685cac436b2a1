import { signIn } from './sign-in';

it('an admin signs in and sees the revenue', () => {
  signIn('admin');
  cy.get('[aria-label="إجمالي الإيرادات"]').should('contain', 'ر.س');
});

import { signIn } from './sign-in';

it('a teacher signs in and sees their earnings', () => {
  signIn('teacher');
  cy.contains('nav a', 'الأرباح').click();
  cy.get('[aria-label="إجمالي الأرباح"]').should('contain', 'ر.س');
});

it('the storefront finds a course by another spelling and opens it', () => {
  cy.visit(`${Cypress.expose('storefront')}/courses?q=${encodeURIComponent('اساسيات python')}`);
  cy.contains('a', 'أساسيات Python 3').click();
  cy.get('h1').should('have.text', 'أساسيات Python 3');
});

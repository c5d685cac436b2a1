export function signIn(app: 'teacher' | 'admin'): void {
  cy.visit(`${Cypress.expose(app)}/auth`);
  cy.get('input[name=username]').type(app);
  cy.get('input[name=password]').type(`${Cypress.expose('demoPassword')}{enter}`, { log: false });
}

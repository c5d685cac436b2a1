const port = Number(process.env.PORT ?? 4200);

module.exports = {
  e2e: { specPattern: 'cypress/*.cy.ts', supportFile: false },
  expose: {
    storefront: `http://127.0.0.1:${port}`,
    teacher: `http://127.0.0.1:${port + 1}`,
    admin: `http://127.0.0.1:${port + 2}`,
    demoPassword: process.env.DEMO_PASSWORD,
  },
};

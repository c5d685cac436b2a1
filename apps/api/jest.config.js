module.exports = {
  ...require('../../jest.preset.js'),
  displayName: 'api',
  testEnvironment: require.resolve('./test/environment.js'),
  testTimeout: 60_000,
  maxWorkers: 2,
  // The same spec files, one batch for each worker.
  ...(process.env.TEST_BATCHES && { testMatch: ['<rootDir>/test/batches/*.batch.ts'] }),
};

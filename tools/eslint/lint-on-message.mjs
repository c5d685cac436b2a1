// For the rules' tests. One process serves them all, because reading a project's types takes ten seconds.
import { ESLint } from 'eslint';

const eslint = new ESLint();

process.on('message', async ({ file, source }) => {
  const [{ messages }] = await eslint.lintText(source, { filePath: file });
  process.send(messages);
});

// Stands for a style sheet, or for the address of a file that Vite would bundle.
module.exports = '/asset';

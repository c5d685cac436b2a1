// jsdom cannot edit rich text, so a screen's test gets the editor's box of Markdown, and fills it like any field.
module.exports = { VisualEditor: require('./src/source-box').SourceBox };

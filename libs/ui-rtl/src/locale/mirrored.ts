/** Give this class to an icon that points along the text, such as an arrow. Draw it as for English. */
export const MIRRORED = 'mirrored';

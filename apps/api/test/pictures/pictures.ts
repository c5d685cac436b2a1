import sharp from 'sharp';

export const smallPng = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

export const sendPicture = async (writer) => writer.post('/api/pictures').attach('file', await smallPng(), 'شكل.png');

/** An uploaded picture, with the Markdown that shows it. */
export async function pictureBy(writer) {
  const { status, body } = await sendPicture(writer);
  expect(status).toBe(201);
  return { ...body, markdown: `![شكل](${body.url})` };
}

/** The names of those people to whom the picture opens. To the others it must look missing. */
export async function whoSees({ url }, people) {
  const seeing = [];
  for (const [name, person] of Object.entries(people)) {
    const { status } = await person.get(url);
    expect([200, 404]).toContain(status);
    if (status === 200) seeing.push(name);
  }
  return seeing;
}

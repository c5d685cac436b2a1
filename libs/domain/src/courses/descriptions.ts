import { asMarkdown, type TextFormat } from '../text/text-format';
import { textAsLine } from '../text/excerpt';

/** Each of a course's two descriptions has its own format, because they are edited apart. */
export interface Descriptions {
  descriptionAr: string | null;
  descriptionArFormat: TextFormat;
  description: string | null;
  descriptionFormat: TextFormat;
}

type Texts<Text> = Record<'descriptionAr' | 'description', Text>;

export const descriptionWords = (course: Descriptions): Texts<string | null> => ({
  descriptionAr: textAsLine(course.descriptionAr ?? '', course.descriptionArFormat) || null,
  description: textAsLine(course.description ?? '', course.descriptionFormat) || null,
});

/** What a form's editors open with. */
export const descriptionsAsMarkdown = (course: Descriptions | undefined): Texts<string> => ({
  descriptionAr: course ? asMarkdown(course.descriptionAr ?? '', course.descriptionArFormat) : '',
  description: course ? asMarkdown(course.description ?? '', course.descriptionFormat) : '',
});

/** Says that the descriptions in a form's request are Markdown. One that the request leaves out keeps its format. */
export function withMarkdownDescriptions<Request extends Partial<Texts<string | null>>>(
  request: Request,
): Request & Partial<Record<'descriptionArFormat' | 'descriptionFormat', TextFormat>> {
  return {
    ...request,
    ...(request.descriptionAr !== undefined && { descriptionArFormat: 'markdown' }),
    ...(request.description !== undefined && { descriptionFormat: 'markdown' }),
  };
}

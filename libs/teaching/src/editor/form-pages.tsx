import { useEffect, useEffectEvent, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { DetailsPanels } from '../courses/details-panels';
import { coursePath } from '../courses/with-course';
import type { EditorContext } from './edited-course';
import { PricePage } from './price-page';

/** The pages whose fields belong to the course's one form, by their paths. */
const PAGES = new Map<string, ComponentType<EditorContext>>([
  ['edit', DetailsPanels],
  ['price', PricePage],
]);

/** The save bar stands below whichever page is open, outside the form's element. */
export const FORM_ID = 'course-form';

export const hasFields = (page: string): boolean => PAGES.has(page);

/**
 * A page that was opened stays in the document, hidden, while another tab is open. Its upload carries on. Once
 * anything is changed they are all there, so that a save from any tab can show why a field was refused.
 */
export function FormPages({ page, ...context }: EditorContext & { page: string }): ReactNode {
  const { course, form } = context;
  const navigate = useNavigate();
  const element = useRef<HTMLFormElement>(null);
  const [opened, setOpened] = useState([page]);
  if (!opened.includes(page)) setOpened([...opened, page]);

  // A save that was refused for a field under another tab opens that tab.
  const showRefusedField = useEffectEvent(() => {
    const refused = [...(element.current?.children ?? [])].filter((part) => part.querySelector('[aria-invalid=true]'));
    const paths = refused.flatMap((part) => part.getAttribute('data-page') ?? []);
    if (paths[0] && !paths.includes(page)) void navigate(`${coursePath(course.id)}/${paths[0]}`);
  });
  const { submitCount } = useFormState({ control: form.control });
  useEffect(() => showRefusedField(), [submitCount]);

  return (
    <form ref={element} id={FORM_ID} noValidate onSubmit={form.onSubmit}>
      {[...PAGES]
        .filter(([path]) => opened.includes(path) || form.hasChanges)
        .map(([path, Page]) => (
          <div key={path} data-page={path} hidden={path !== page}>
            <Page {...context} />
          </div>
        ))}
    </form>
  );
}

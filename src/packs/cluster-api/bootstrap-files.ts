import type { Resource } from '../../manifest/resource.ts';
import { type Selected, select } from '../../manifest/select.ts';
import { stringAt } from '../../manifest/value.ts';

/** The content of each file that a bootstrap configuration writes to its machines, and where it goes. */
export function filesOf({ body }: Resource): (Selected & { value: string; target: string })[] {
  return select(body, 'spec.**.files[]').map(({ value: file, path }) => {
    const content = stringAt(file, 'content') ?? '';
    const value = stringAt(file, 'encoding') === 'base64' ? Buffer.from(content, 'base64').toString() : content;
    return { value, path: [...path, 'content'], target: stringAt(file, 'path') ?? '' };
  });
}

import { useState } from 'preact/hooks';

type Bind<Values> = <Name extends keyof Values>(
  name: Name,
) => { value: Values[Name]; onChange: (value: Values[Name]) => void };

/** A form's values, what ties a control to one of them (`<Field {...bind('name')} />`), and what changes several. */
export function useFields<Values extends object>(
  first: Values,
): [Values, Bind<Values>, (changes: Partial<Values>) => void] {
  const [values, setValues] = useState(first);
  const change = (changes: object): void => setValues((earlier) => ({ ...earlier, ...changes }));
  return [
    values,
    (name) => ({ value: values[name], onChange: (value) => change({ [name]: value }) }),
    change,
  ];
}

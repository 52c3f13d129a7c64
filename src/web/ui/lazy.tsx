import type { FunctionComponent } from 'preact';
import { Unreachable } from '../api/client.js';
import { Loading, useLoad } from './loading.js';

/** A component whose script is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const { value: Loaded, error } = useLoad(load);
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers a script that failed, so only a reload asks for it again.
    return error && <Loading load={{ error: new Unreachable(), retry: () => location.reload() }} />;
  };
}

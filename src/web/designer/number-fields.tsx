import type { ComponentProps, VNode } from 'preact';
import { LIMITS } from '../../engine/index.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';

type Props = ComponentProps<typeof Field>;

/** A number from 1 up, which must be given. */
export function NumberField(props: Props): VNode {
  return <Field type="number" required min={1} {...props} />;
}

/** Turns to miss, which may be left empty. */
export function TurnsField(props: Props): VNode {
  return (
    <Field type="number" min={0} max={LIMITS.skipTurns.max} placeholder={t('designer-none')} {...props} />
  );
}

import type { VNode } from 'preact';

interface Props {
  /** Says in words what the picture shows. */
  readonly label: string;
  readonly values: readonly number[];
  /** A level to mark over each bar. */
  readonly marks?: readonly number[];
}

/** A bar chart that stretches to its box. Its labels are HTML beside it, so they never shrink. */
export function Bars({ label, values, marks = [] }: Props): VNode {
  const top = Math.max(...values, ...marks) || 1;
  const y = (value: number): string => (100 - (98 * value) / top).toFixed(1);
  return (
    <svg
      class="bars"
      viewBox={`0 0 ${values.length} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <path class="bar" d={values.map((value, x) => `M${x + 0.1} 100V${y(value)}h.8V100z`).join('')} />
      <path class="mark" d={marks.map((mark, x) => `M${x} ${y(mark)}h1`).join('')} />
    </svg>
  );
}

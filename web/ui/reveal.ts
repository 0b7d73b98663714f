/** A `ref` for a form's error. A dialog's buttons stay in sight, so the place above them may be scrolled away. */
export function reveal(node: HTMLElement | null): void {
  node?.scrollIntoView({ block: 'nearest' })
}

import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'

/** Stands in for an element written by a newer version. It can be moved and deleted, and keeps the rest. */
export const unknown = elementType({ props: commonProps, size: { width: 200, height: 200 }, text: () => '' })

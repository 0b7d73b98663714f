import type { ElementType } from './element-type.ts'
import type { ELEMENT_TYPES } from './kinds.ts'

export type ElementKind = keyof typeof ELEMENT_TYPES

export type PropsOf<Kind extends ElementKind> =
  (typeof ELEMENT_TYPES)[Kind] extends ElementType<infer Props> ? Props : never

/** An element as plain, validated data. Its id is empty while it is in no deck. */
export type ElementOf<Kind extends ElementKind> = {
  [Each in Kind]: { id: string; kind: Each } & PropsOf<Each>
}[Kind]

export type SlideElement = ElementOf<ElementKind>

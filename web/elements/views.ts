import type { Icon } from '@tabler/icons-react'
import type { ComponentType } from 'react'
import type { ElementKind, ElementOf } from '#schema/elements/element.ts'

export interface ElementProps<Kind extends ElementKind> {
  element: ElementOf<Kind>
}

/** What the editor needs from a kind of element, beyond what every element has. */
export interface ElementViews<Kind extends ElementKind> {
  icon: Icon
  /** What the selection's corner handles do. */
  resize: 'free' | 'ratio' | 'none'
  /** It is all border: it has no inside, corners or height. */
  isStroke?: true
  /** False where it has no corners to round. */
  hasCorners?(element: ElementOf<Kind>): boolean
  /** A single click inside it opens its `Editor`. */
  editsOnClick?: true
  /** What it is called, where its kind's name says too little. */
  nameOf?(element: ElementOf<Kind>): string
  /** Once it has words, they alone name it. */
  goesByWords?: true
  /** What it shows in the editor while it is empty. */
  hintOf?(element: ElementOf<Kind>): string
  /** The toolbar's control that adds one. */
  Insert?: ComponentType
  /** Its own section of the inspector. */
  Inspector?: ComponentType<ElementProps<Kind>>
  /** Edits its content, in place or in a dialog. A double click or Enter opens it. */
  Editor?: ComponentType<ElementProps<Kind>>
  /** What it adds to the context menu, about the part of it that is being edited. */
  MenuItems?: ComponentType<ElementProps<Kind>>
  /** Konva handles of its own. */
  Handles?: ComponentType<ElementProps<Kind>>
}

// What each screen gives a slide type's components. There is a registry for each screen, so that a phone
// loads none of the editor's or the projector's code.
import type { Icon } from '@tabler/icons-react'
import type { ComponentType, ReactNode } from 'react'
import type * as Y from 'yjs'
import type { Slide } from '#schema/deck/deck.ts'
import type { Seated, Stage } from '#schema/live/views.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'

export interface EditorProps<Kind extends KnownKind> {
  slide: Slide<Kind>
  /** Runs commands on the deck. It is absent for a reader. */
  edit: ((command: (doc: Y.Doc) => void) => void) | undefined
}

export interface EditorViews<Kind extends KnownKind> {
  icon: Icon
  /** A freeform slide's fills the workspace. Any other is set on the slide's background. */
  Canvas: ComponentType<EditorProps<Kind>>
  Settings?: ComponentType<EditorProps<Kind>>
}

interface LiveProps<Kind extends KnownKind> {
  view: SlideParts[Kind]['view']
  stage: Stage<Kind>
  code: string
}

export interface ProjectorProps<Kind extends KnownKind> extends LiveProps<Kind> {
  link: string
  /** Puts up the slide at this position. */
  show(position: number): void
  /** The timer and the count of answers, for a question to place. */
  gauges: [timer: ReactNode, answers: ReactNode]
}

export interface PhoneProps<Kind extends KnownKind> extends LiveProps<Kind> {
  me: Seated
  onAnswer(answer: SlideParts[Kind]['answer']): void
}

export interface PhoneViews<Kind extends KnownKind> {
  /** A question's controls while it can be answered, or the whole of a slide that is no question. */
  Slide: ComponentType<PhoneProps<Kind>>
  /** Show my answer once it is sent, and the key once it is revealed. */
  Answer?: ComponentType<{ view: SlideParts[Kind]['view']; value: SlideParts[Kind]['answer'] }>
  Key?: ComponentType<{ view: SlideParts[Kind]['view']; value: SlideParts[Kind]['key'] }>
}

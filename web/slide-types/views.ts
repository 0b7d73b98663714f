// What each screen gives a slide type's components. There is a registry for each screen, so that a phone
// loads none of the editor's or the projector's code.

import type { Icon } from '@tabler/icons-react'
import type { ComponentType } from 'react'
import type * as Y from 'yjs'
import type { Slide } from '#schema/deck/deck.ts'
import type { Seated } from '#schema/live/views/personal.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import type { AskingSettings, EntrySettings, Prompt } from '#schema/slide-types/asking.ts'
import type { ChoiceView } from '#schema/slide-types/choice/rules.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import type { ScoringSettings } from '#schema/slide-types/scoring.ts'

/** The kinds whose parts have this shape. */
type KindsWith<Parts> = { [Kind in KnownKind]: SlideParts[Kind] extends Parts ? Kind : never }[KnownKind]

export type ChoiceKind = KindsWith<{ view: ChoiceView }>
export type QuizKind = KindsWith<{ settings: ScoringSettings }>
export type QuestionKind = KindsWith<{ settings: AskingSettings }>
export type EntryKind = KindsWith<{ settings: EntrySettings }>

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

type Viewing<Kind extends KnownKind> = Pick<SlideParts[Kind], 'view'>

/** Every type's view has a title, which the compiler does not see through a type parameter. */
export const promptIn = <Kind extends KnownKind>(view: SlideParts[Kind]['view']) =>
  view as Prompt & { entries?: number; graded?: boolean }

interface LiveProps<Kind extends KnownKind> extends Viewing<Kind> {
  stage: Stage<Kind>
  code: string
  /** The server's time. */
  now(): number
}

/** A question's title, picture and gauges are drawn above its view. */
export interface ProjectorProps<Kind extends KnownKind> extends LiveProps<Kind> {
  link: string
  /** Puts up the slide at this position. */
  show(position: number): void
  /** The other vote's counts, when two stand side by side. Their charts should be drawn to one scale. */
  beside?: NonNullable<Stage<Kind>['results']>['tally']
}

export interface PhoneProps<Kind extends KnownKind> extends LiveProps<Kind> {
  me: Seated
  /** What a participant can do in a self-paced run. */
  own: { go(step: number): void; spin(): void } | undefined
}

export interface ControlsProps<Kind extends KnownKind> extends Viewing<Kind> {
  /** The entries that the server has taken, and whether another is on its way. */
  sent: SlideParts[Kind]['answer'][]
  busy: boolean
  /** Says whether the server took it. */
  onAnswer(answer: SlideParts[Kind]['answer']): Promise<boolean>
  /** What was picked or typed so far. It is kept, and sent if the time runs out. */
  draft: SlideParts[Kind]['answer'] | null
  onDraft(answer: SlideParts[Kind]['answer'] | null): void
}

export interface TallyProps<Kind extends KnownKind> extends Viewing<Kind> {
  tally: SlideParts[Kind]['tally']
  answered: number
}

/** A quiz has a `Key`, and a survey a `Tally`. A type that can be either has both, and its view says if it is `graded`. */
export interface QuestionViews<Kind extends KnownKind> {
  Controls: ComponentType<ControlsProps<Kind>>
  /** `right` is the key, once it is known. */
  Answer: ComponentType<
    Viewing<Kind> & { value: SlideParts[Kind]['answer']; right?: SlideParts[Kind]['key'] | null }
  >
  Key?: ComponentType<Viewing<Kind> & { value: SlideParts[Kind]['key'] }>
  Tally?: ComponentType<TallyProps<Kind>>
}

/** What a presenter changes a question's key with, once it has been asked. Null is no key yet. */
export interface KeyEditorProps<Kind extends KnownKind> extends Viewing<Kind> {
  value: SlideParts[Kind]['key'] | null
  onChange(key: SlideParts[Kind]['key'] | null): void
}

export type PhoneViews<Kind extends KnownKind> =
  QuestionViews<Kind> | { Slide: ComponentType<PhoneProps<Kind>> }

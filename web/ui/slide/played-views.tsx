// What each kind of element lays over its picture for an audience. These are apart from the views in
// `web/elements`, so that a phone loads none of the editor's code.

import type { ComponentType } from 'react'
import type { ElementKind, ElementOf, SlideElement } from '#schema/elements/element.ts'
import { textOf } from '#schema/elements/registry.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import { useSpoken } from '../../locales/use-spoken.ts'
import { SpokenChart } from './SpokenChart.tsx'
import { SpokenTable } from './SpokenTable.tsx'
import { SpokenText } from './SpokenText.tsx'
import { VideoPlayer } from './VideoPlayer.tsx'

interface PlayedProps<Kind extends ElementKind> {
  element: ElementOf<Kind>
  /** Its level, if it is a heading. */
  heading?: number
}

interface PlayedViews<Kind extends ElementKind> {
  /** What it says, for screen readers. */
  Spoken?: ComponentType<PlayedProps<Kind>>
  /** It says nothing but its words, so a link that they name can stand for it. */
  isWords?: true
  /** What the audience can operate. It names itself. */
  Player?: ComponentType<PlayedProps<Kind>>
}

const Plain = ({ element }: PlayedProps<ElementKind>) => <p>{textOf(element)}</p>

const Body = ({ element, heading }: PlayedProps<'text' | 'shape'>) => (
  <SpokenText body={element.body} heading={heading} />
)

const Picture = ({ element }: PlayedProps<'image'>) => (
  <>
    {element.alt && <p role="img" aria-label={element.alt} />}
    <SpokenText body={fromPlainText(element.transcript)} />
  </>
)

const Source = ({ element }: PlayedProps<'code'>) => (
  <pre>
    <code>{element.source}</code>
  </pre>
)

function Qr({ element }: PlayedProps<'qr'>) {
  const { t } = useSpoken()
  return <p role="img" aria-label={`${t('spoken:qr')}: ${element.content}`} />
}

const PLAYED_VIEWS: { [Kind in ElementKind]: PlayedViews<Kind> } = {
  text: { Spoken: Body, isWords: true },
  image: { Spoken: Picture },
  video: { Player: ({ element }) => <VideoPlayer url={element.url} title={element.title} /> },
  shape: { Spoken: Body, isWords: true },
  line: {},
  table: { Spoken: ({ element }) => <SpokenTable table={element} /> },
  chart: { Spoken: ({ element }) => <SpokenChart chart={element} /> },
  code: { Spoken: Source },
  contact: { Spoken: Plain, isWords: true },
  qr: { Spoken: Qr },
  unknown: {},
}

export const playedViewsOf = (element: SlideElement) => PLAYED_VIEWS[element.kind] as PlayedViews<ElementKind>

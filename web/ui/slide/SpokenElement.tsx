import type { SlideElement } from '#schema/elements/element.ts'
import { textOf } from '#schema/elements/registry.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import { useSpoken } from '../../locales/use-spoken.ts'
import { SpokenChart } from './SpokenChart.tsx'
import { SpokenTable } from './SpokenTable.tsx'
import { SpokenText } from './SpokenText.tsx'

/** What a painted element says, for screen readers. `heading` is its level, if it is one. */
export function SpokenElement({ element, heading }: { element: SlideElement; heading?: number }) {
  const { t } = useSpoken()
  switch (element.kind) {
    case 'text':
    case 'shape':
      return <SpokenText body={element.body} heading={heading} />
    case 'table':
      return <SpokenTable table={element} />
    case 'chart':
      return <SpokenChart chart={element} />
    case 'image':
      return (
        <>
          {element.alt && <p role="img" aria-label={element.alt} />}
          <SpokenText body={fromPlainText(element.transcript)} />
        </>
      )
    case 'qr':
      return <p role="img" aria-label={`${t('spoken:qr')}: ${element.content}`} />
    case 'code':
      return (
        <pre>
          <code>{element.source}</code>
        </pre>
      )
    // Its player has the title.
    case 'video':
      return null
    default:
      return <p>{textOf(element)}</p>
  }
}

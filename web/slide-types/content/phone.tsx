import { lazy, Suspense, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { Message } from '../../ui/stage/Message.tsx'
import type { PhoneProps, PhoneViews } from '../views.ts'
import classes from './content.module.css'
import { linksTo } from './links.ts'

function LookUp() {
  const { t } = useTranslation('live')
  return <Message glyph="screen" title={t('lookUp')} />
}

// The painters and fonts weigh as much as the rest of the phone's script, and a quiz needs none of them.
const PlayedSlide = lazy(() =>
  import('../../ui/slide/PlayedSlide.tsx').then(
    (loaded) => ({ default: loaded.PlayedSlide }),
    () => ({ default: LookUp }),
  ),
)

function Slide({ view: { elements }, stage: { look, links }, own }: PhoneProps<'content'>) {
  const scene = useMemo(() => ({ look, elements }), [look, elements])
  return (
    <div className={classes.phone} data-wide>
      <Suspense fallback={<LookUp />}>
        <PlayedSlide scene={scene} toSlide={own && linksTo(links, own.go)} />
      </Suspense>
    </div>
  )
}

export const contentPhone: PhoneViews<'content'> = { Slide }

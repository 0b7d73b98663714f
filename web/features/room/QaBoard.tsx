import { useTranslation } from 'react-i18next'
import type { QaItem } from '#schema/live/views/qa.ts'
import { joinAddress, spacedCode } from '../../ui/stage/code.ts'
import { FittedSlide, SlideTitle, titleSize } from '../../ui/stage/FittedSlide.tsx'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { usePresenting, useRoom } from './presenting.ts'
import classes from './QaBoard.module.css'

const SHOWN = 5

function Votes({ votes }: Pick<QaItem, 'votes'>) {
  const { t } = useTranslation(['app', 'live'])
  return (
    <span className={classes.votes}>
      <Glyph name="up" label={t('qa.votes')} />
      {t('live:number', { value: votes })}
    </span>
  )
}

/** The Q&A over the slide: the one question that a presenter has put up, or else the top of the list. */
export function QaBoard() {
  const { t } = useTranslation(['app', 'live'])
  const { totals, code, link } = usePresenting()
  const qa = useRoom((room) => room.qa)
  if (!qa || !(qa.spotlight || totals.display.qa)) return null
  const { spotlight, open, counts } = qa
  const author = ({ name }: QaItem) => name ?? t('live:qa.unnamed')
  return (
    <section className={classes.board} aria-label={t('live:qa.title')}>
      <FittedSlide content={qa}>
        {spotlight ? (
          <figure className={classes.spotlight}>
            <blockquote style={{ fontSize: titleSize(spotlight.text.slice(0, 160)) }}>
              {spotlight.text}
            </blockquote>
            <figcaption>
              {author(spotlight)} <Votes {...spotlight} />
            </figcaption>
          </figure>
        ) : (
          <>
            <SlideTitle>{t('live:qa.title')}</SlideTitle>
            <ol className={classes.list}>
              {open.slice(0, SHOWN).map((item) => (
                <li key={item.id} data-pinned={item.pinned}>
                  <Votes {...item} />
                  <p>
                    {item.text}
                    <small>{author(item)}</small>
                  </p>
                </li>
              ))}
            </ol>
            {open.length === 0 && <p className={classes.empty}>{t('qa.askOnPhone')}</p>}
          </>
        )}
        <p className={classes.join}>
          {!spotlight && counts.open > SHOWN && `${t('live:andMore', { count: counts.open - SHOWN })} · `}
          {joinAddress(link)} · {t('room.code')} <b>{spacedCode(code)}</b>
        </p>
      </FittedSlide>
    </section>
  )
}

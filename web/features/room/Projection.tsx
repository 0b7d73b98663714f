import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { pictureUrl } from '#schema/picture.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { HidingContext } from '../../slide-types/hiding.ts'
import { usePrefetchedFormulas } from '../../ui/notation/use-prefetched-formulas.ts'
import { Backdrop } from '../../ui/slide/Backdrop.tsx'
import { Countdown } from '../../ui/stage/Countdown.tsx'
import { joinAddress, spacedCode } from '../../ui/stage/code.ts'
import { stageStyle } from '../../ui/stage/colors.ts'
import { FittedSlide } from '../../ui/stage/FittedSlide.tsx'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import { LiveSlide } from './LiveSlide.tsx'
import { Lobby } from './Lobby.tsx'
import { Podium } from './Podium.tsx'
import { Progress } from './Progress.tsx'
import classes from './Projection.module.css'
import { usePresenting } from './presenting.ts'
import { QaBoard } from './QaBoard.tsx'
import { Reactions } from './Reactions.tsx'

function Scene({ passive }: { passive: boolean }) {
  const { t } = useTranslation()
  const { stage, presenter } = usePresenting()
  const hiding = useMemo(
    () => (passive ? null : { label: t('entries.hide'), hide: presenter.hide }),
    [passive, presenter, t],
  )
  if (stage.phase === 'lobby') return <Lobby passive={passive} />
  if (stage.phase === 'paced') return <Progress />
  if (stage.phase === 'finished')
    return <Podium name={stage.name} steps={stage.podium} teams={stage.teamPodium} />
  if (stage.phase !== 'countdown')
    return (
      <HidingContext value={hiding}>
        <LiveSlide stage={stage} />
      </HidingContext>
    )
  return (
    <FittedSlide content={null}>
      <Countdown timer={stage.timer} now={presenter.now} />
    </FittedSlide>
  )
}

/** What the room sees. Nothing in it is private. A `passive` one has no controls of its own. */
export function Projection({ passive = false }: { passive?: boolean }) {
  const { t } = useTranslation(['app', 'live'])
  const { stage, totals, code, link, online } = usePresenting()
  const { look } = stage
  usePrefetchedFormulas(stage.formulas)
  // Such a slide has its own background and logo.
  const isPainted = stage.slide && typeOf(stage.slide).freeform
  // Without the server, the standings on screen may be out of date.
  const isRating = stage.slide && typeOf(stage.slide).showsLeaders
  const logo = look.logo && !isPainted && (
    <img className={classes.logo} src={pictureUrl(look.logo, 'small')} alt="" />
  )
  const hasHeader = stage.slide !== null || stage.phase === 'countdown'
  return (
    <div className={classes.screen} style={stageStyle(look)}>
      {!isPainted && <Backdrop {...look} logo={null} />}
      <div className={classes.stage}>
        {hasHeader ? (
          <header className={classes.join}>
            <span>
              {joinAddress(link)} · {t('room.code')} <b>{spacedCode(code)}</b>
              {totals.entryClosed && <b> · {t('room.entryIsClosed')}</b>}
            </span>
            <span className={classes.place}>
              {totals.hands > 0 && (
                <b className={classes.hands}>
                  <Glyph name="hand" label={t('room.hands')} /> {totals.hands}
                </b>
              )}
              {stage.position + 1} / {stage.slideCount}
              {logo}
            </span>
          </header>
        ) : (
          logo
        )}
        <main className={classes.main}>
          <Scene passive={passive} />
        </main>
        {!totals.display.qr && <QaBoard />}
        {totals.display.qr && (
          <div className={classes.qr}>
            <FittedSlide content={link}>
              <JoinCard link={link} code={code} />
            </FittedSlide>
          </div>
        )}
        <Reactions />
      </div>
      <div role="status">
        {!online && (
          <div className={classes.banner}>
            {t('live:reconnecting')}
            {isRating && <div>{t('room.ratingFailed')}</div>}
          </div>
        )}
      </div>
    </div>
  )
}

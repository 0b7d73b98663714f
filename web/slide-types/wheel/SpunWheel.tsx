import { Fragment, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Stage } from '#schema/live/views/stage.ts'
import { byLongestWord } from '../../ui/stage/longest-word.ts'
import { useMoment } from '../../ui/use-moment.ts'
import { Worded } from '../../ui/Worded.tsx'
import { Wheel } from './Wheel.tsx'
import classes from './wheel.module.css'

/** Holds the list's place in a sentence. */
const LIST = '\ufffc'

interface SpunWheelProps {
  stage: Pick<Stage<'wheel'>, 'wheel' | 'look' | 'slide'>
  elimination: boolean
  now(): number
  /** What can be done while it stands still. */
  action?(isStill: boolean): ReactNode
}

/** A session's wheel, and beside it what was drawn, once it has stopped. */
export function SpunWheel({ stage: { wheel, look, slide }, elimination, now, action }: SpunWheelProps) {
  const { t } = useTranslation('live')
  const isStill = useMoment(wheel?.spin ? wheel.spin.at + wheel.spin.ms : undefined, now)
  if (!wheel) return null
  const { sections, spin, total, earlier } = wheel
  const drawn = spin && isStill ? sections[spin.drawn]?.text : undefined
  const winner = isStill ? spin?.winner : null
  const before = winner && drawn && drawn !== winner ? [drawn, ...earlier] : earlier
  const worded = slide?.view.worded ?? []
  const shown = (text: string) => (worded.includes(text) ? <Worded text={text} /> : text)
  const [lead, tail] = t(elimination ? 'wheel.wentOut' : 'wheel.earlier', { list: LIST }).split(LIST)
  const caption = winner ? 'winner' : elimination ? 'out' : 'drawn'
  return (
    <>
      <div className={classes.beside}>
        <Wheel {...{ sections, spin, look, worded, now }} />
        <div className={classes.outcome}>
          <p role="status">
            {drawn === undefined ? (
              t(spin ? 'wheel.spinning' : total > 0 ? 'wheel.sections' : 'wheel.empty', { total })
            ) : (
              <>
                {t(`wheel.${caption}`)}{' '}
                <b
                  style={byLongestWord(winner ?? drawn)}
                  data-long={(winner ?? drawn).length > 40 || undefined}
                >
                  {shown(winner ?? drawn)}
                </b>
              </>
            )}
          </p>
          {before.length > 0 && (
            <small>
              {lead}
              {before.map((text, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a section can be drawn twice
                <Fragment key={at}>
                  {at > 0 && ', '}
                  {shown(text)}
                </Fragment>
              ))}
              {tail}
            </small>
          )}
        </div>
      </div>
      {action?.(isStill)}
    </>
  )
}

import { type ReactNode, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { isUnattended } from '#schema/live/plan.ts'
import { REACTIONS } from '#schema/live/wire.ts'
import { melodyOf, setVolume, USUAL_VOLUME, useMusic, useVolume } from '../../ui/music/use-music.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from './Dock.module.css'
import type { SeatedProps } from './seated.ts'

interface DockProps extends SeatedProps {
  hidden: boolean
  /** The chat is open. */
  isReading: boolean
  onChat(): void
  /** The way through a self-paced run. */
  children: ReactNode
}

function useUnread({ participant, isReading }: DockProps): number {
  const chat = useStore(participant.store, (state) => state.chat)
  const latest = chat.at(-1)?.id ?? -1
  const [read, setRead] = useState(latest)
  useEffect(() => {
    if (isReading) setRead(latest)
  }, [isReading, latest])
  return chat.filter(({ id }) => id > read).length
}

/** The bar under the slide, with what the deck lets participants do besides answering. */
export function Dock(props: DockProps) {
  const { t } = useTranslation('live')
  const { participant, me, stage, hidden, onChat, children } = props
  const { raiseHand, reactions, chat } = stage.extras
  // In a room the music comes from the presenter's loudspeakers.
  const music = stage.extras.music && isUnattended(stage)
  const volume = useVolume() ?? USUAL_VOLUME
  useMusic(music ? melodyOf(stage) : null, volume)
  const unread = useUnread(props)
  const [reacting, setReacting] = useState<number>()
  if (hidden || !(raiseHand || reactions || chat || music || children)) return null

  const tools = (
    <>
      {raiseHand && (
        <button
          type="button"
          className={classes.tool}
          aria-pressed={me.hand ?? false}
          onClick={() => participant.setHand(!me.hand)}
        >
          <Glyph name="hand" label={t('raiseHand')} />
        </button>
      )}
      {reactions && (
        <button
          type="button"
          className={classes.tool}
          aria-expanded={reacting === stage.position}
          onClick={() => setReacting(reacting === stage.position ? undefined : stage.position)}
        >
          <Glyph name="smile" label={t('reactions')} />
        </button>
      )}
      {chat && (
        <button type="button" className={classes.tool} aria-label={t('chat.title')} onClick={onChat}>
          <Glyph name="chat" />
          {unread > 0 && <span className={classes.unread}>{unread}</span>}
        </button>
      )}
      {music && (
        <button
          type="button"
          className={classes.tool}
          onClick={() => setVolume(volume > 0 ? 0 : USUAL_VOLUME)}
        >
          <Glyph name={volume > 0 ? 'sound' : 'silent'} label={t(volume > 0 ? 'musicOff' : 'musicOn')} />
        </button>
      )}
    </>
  )
  return (
    <footer className={classes.dock}>
      {reacting === stage.position && (
        <div className={classes.reactions}>
          {REACTIONS.map((emoji, index) => (
            <button key={emoji} type="button" onClick={() => participant.react(index)}>
              {emoji}
            </button>
          ))}
        </div>
      )}
      <div className={classes.row}>
        {tools}
        {children && <div className={classes.pace}>{children}</div>}
      </div>
    </footer>
  )
}

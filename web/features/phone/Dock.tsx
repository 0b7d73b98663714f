import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { isUnattended } from '#schema/live/plan.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import { REACTIONS } from '#schema/live/wire.ts'
import { melodyOf, setVolume, USUAL_VOLUME, useMusic, useVolume } from '../../ui/music/use-music.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from './Dock.module.css'
import type { SeatedProps } from './seated.ts'

const TRAY_LINGERS_MS = 2000

interface DockProps extends SeatedProps {
  hidden: boolean
  /** The chat is open. */
  isReading: boolean
  onOpen(cover: 'chat' | 'qa'): void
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
  const { participant, me, stage, hidden, onOpen, children } = props
  // After the last slide only the Q&A goes on.
  const extras: Partial<Stage['extras']> = stage.phase === 'finished' ? { qa: stage.extras.qa } : stage.extras
  const { raiseHand, reactions, chat, qa } = extras
  // In a room the music comes from the presenter's loudspeakers.
  const music = extras.music && isUnattended(stage)
  const volume = useVolume() ?? USUAL_VOLUME
  useMusic(music ? melodyOf(stage) : null, volume)
  const unread = useUnread(props)
  // The tray is open at this slide. It closes by itself soon after a reaction, since it lies over the answers.
  const [trayAt, setTrayAt] = useState<number>()
  const closing = useRef<ReturnType<typeof setTimeout>>(undefined)
  const isOpen = trayAt === stage.position
  function setTray(open: boolean, afterMs = 0): void {
    clearTimeout(closing.current)
    closing.current = setTimeout(() => setTrayAt(open ? stage.position : undefined), afterMs)
  }
  if (hidden || !(raiseHand || reactions || chat || qa || music || children)) return null

  function open(cover: 'chat' | 'qa'): void {
    setTray(false)
    onOpen(cover)
  }
  const badge = unread > 0 && <span className={classes.unread}>{unread}</span>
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
      {chat && (
        <button
          type="button"
          className={classes.tool}
          aria-label={unread > 0 ? `${t('chat.title')} (${unread})` : t('chat.title')}
          onClick={() => open('chat')}
        >
          <Glyph name="chat" />
          {badge}
        </button>
      )}
      {qa && (
        <button type="button" className={classes.tool} data-worded onClick={() => open('qa')}>
          {t('qa.open')}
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
  // The bar is always one row high. Beside the way forward, the tools move into the tray.
  const isFolded = Boolean(children) && [raiseHand, reactions, chat, qa, music].filter(Boolean).length > 1
  function react(index: number): void {
    participant.react(index)
    setTray(false, TRAY_LINGERS_MS)
  }
  return (
    <footer className={classes.dock}>
      <div className={classes.row}>
        {!isFolded && tools}
        {(isFolded || reactions) && (
          <button
            type="button"
            className={classes.tool}
            aria-expanded={isOpen}
            onClick={() => setTray(!isOpen)}
          >
            <Glyph name={isFolded ? 'more' : 'smile'} label={t(isFolded ? 'more' : 'reactions')} />
            {isFolded && badge}
          </button>
        )}
        {isOpen && (
          <div className={classes.tray}>
            {reactions && (
              <div className={classes.reactions}>
                {REACTIONS.map((emoji, index) => (
                  <button key={emoji} type="button" onClick={() => react(index)}>
                    {emoji}
                  </button>
                ))}
              </div>
            )}
            {isFolded && <div className={classes.row}>{tools}</div>}
          </div>
        )}
        {children && <div className={classes.pace}>{children}</div>}
      </div>
    </footer>
  )
}

import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Look } from '#schema/design/look.ts'
import type { Seated } from '#schema/live/views.ts'
import { otherLanguage, setLanguage } from '../../locales/i18n.ts'
import { Logo } from '../../ui/Logo.tsx'
import { stageStyle } from '../../ui/stage/colors.ts'
import classes from './Screen.module.css'

interface ScreenProps {
  /** Pins the name and the score in place of the logo. */
  me?: Seated
  banner?: string
  look?: Look
  children: ReactNode
}

export function Screen({ me, banner, look, children }: ScreenProps) {
  const { t } = useTranslation('live')
  const other = otherLanguage()
  return (
    <div className={classes.screen} style={stageStyle(look)}>
      <header className={classes.top}>
        <div className={classes.bar}>
          {me ? <span className={classes.name}>{me.name}</span> : <Logo />}
          <button
            type="button"
            className={classes.language}
            lang={other}
            aria-label={t('language', { lng: other })}
            onClick={() => setLanguage(other)}
          >
            {t('language', { lng: other }).slice(0, me ? 3 : undefined)}
          </button>
          {me && <span className={classes.score}>{t('points', { count: me.score })}</span>}
        </div>
        <div role="status">{banner && <p className={classes.banner}>{banner}</p>}</div>
      </header>
      <main className={classes.body} aria-live="polite">
        {children}
      </main>
    </div>
  )
}

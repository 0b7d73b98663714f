import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { Look } from '#schema/design/look.ts'
import type { Seated } from '#schema/live/views/personal.ts'
import { pictureUrl } from '#schema/picture.ts'
import { otherLanguage, setLanguage } from '../../locales/i18n.ts'
import { Logo } from '../../ui/Logo.tsx'
import { stageStyle } from '../../ui/stage/colors.ts'
import classes from './Screen.module.css'
import { useKeptFocus } from './use-kept-focus.ts'

interface ScreenProps {
  /** Pins the name and the score in place of the product's logo. */
  me?: Seated
  banner?: string
  look?: Look
  /** Names what is shown. Each new thing starts at its top. */
  page?: string
  /** Takes the place of the children, which keep what was typed or picked in them. */
  cover?: ReactNode
  footer?: ReactNode
  /** Speaks for the children. Without it, a new heading takes the focus to be heard. */
  announcer?: ReactNode
  children: ReactNode
}

export function Screen({ me, banner, look, page, cover, footer, announcer, children }: ScreenProps) {
  const { t } = useTranslation('live')
  const other = otherLanguage()
  const ref = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page is the reason to scroll
  useLayoutEffect(() => void (ref.current?.closest('[data-phone]') ?? window).scrollTo(0, 0), [page])
  useKeptFocus(ref)
  return (
    <div ref={ref} className={classes.screen} style={stageStyle(look)}>
      <header className={classes.top}>
        <div className={classes.bar}>
          {look?.logo ? (
            <img className={classes.logo} src={pictureUrl(look.logo, 'small')} alt="" />
          ) : (
            !me && <Logo />
          )}
          {me && <span className={classes.name}>{me.name}</span>}
          <button
            type="button"
            className={classes.language}
            lang={other}
            aria-label={t('language', { lng: other })}
            onClick={() => setLanguage(other)}
          >
            {t('language', { lng: other }).slice(0, me ? 3 : undefined)}
          </button>
          {me && me.score !== null && (
            <span className={classes.score}>{t('points', { count: me.score })}</span>
          )}
        </div>
        <div role="status">{banner && <p className={classes.banner}>{banner}</p>}</div>
      </header>
      {announcer}
      {cover && <main className={classes.body}>{cover}</main>}
      <main className={classes.body} hidden={Boolean(cover)}>
        {children}
      </main>
      {footer}
    </div>
  )
}
